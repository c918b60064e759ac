"""A figure for a special case, or for a part of a venue, never passes for the general one."""

import pytest

from echoline.teams.event.sources.applying import applying
from echoline.teams.event.sources.reader import read_sources
from echoline.teams.event.sources.records import Event

MEALS = "Meals are capped at £16 a head. "
STEWARDS = "For every thirty persons present the organiser shall name one steward. "


def read(tmp_path, text):
    (tmp_path / "rules.md").write_text(text, "utf-8")
    sources = read_sources([tmp_path / "rules.md"])
    venue = "大礼堂" if "大礼堂" in text else "Main Hall"
    rules = applying(sources, Event(attendees=40, level="class", event_type="lecture", venue=venue))
    return [rule.value for rule in rules], [one for one in sources.unread if one.quote]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (MEALS + "During Founders' Week this rises to £22.", 16),
        (MEALS + "With the Treasurer's consent this may be raised to £20.", 16),
        (MEALS + "\n\nFrom 1 March 2026 the meal cap rises to £18.", 18),
        ("The Board has raised the meal limit, which was £15 last year, to £18 per person.", 18),
        (STEWARDS + "At a ball there shall be one for every twenty.", 30),
        ("Apply a week and three days before the event.", 10),
        ("工作餐每人不超过30元。校庆期间提高到50元。", 30),
        ("The Main Hall seats 720 across stalls and balcony, of which 180 are in the balcony.", 720),
        ("The Main Hall has 500 seats including the gallery, and the gallery has 120.", 500),
        ("| Venue | Stalls seats | Total seats |\n|-|-|-|\n| Main Hall | 300 | 400 |\n| Studio Room | 60 | 60 |", 400),
        ("大礼堂楼上楼下合计720座，其中楼座180个。", 720),
        ("大礼堂有450个座位，舞台同时站人不得多于60人。", 450),
    ],
)
def test_the_general_figure_is_read(tmp_path, text, value):
    assert read(tmp_path, text)[0] == [value]


@pytest.mark.parametrize(
    "text",
    [
        MEALS + "For the Boat Club, this is increased to £22.",
        MEALS + "For the Boat Club the cap is raised from £16 to £22.",
        "On residential weekends, meals are capped at £30 a head.",
        "Forms are due 14 days ahead. Newly affiliated societies must apply 30 days before the event.",
        "Apply 10 days before. Once you pass the three hundred mark, that becomes 20 days.",
        "Allow 7 days' notice for an intimate do, 14 for a middling one and 28 for a blowout.",
        "每50人安排1名志愿者维持秩序。水上项目每10人配1名安全员。",
        "活动须提前10天申请。例行训练缩短为3天。",
        "The Main Hall seats 400 in the stalls and 200 in the balcony.",
        "The Main Hall has 20 rows of 19 seats.",
        "The stage of the Main Hall holds 60 people.",
        "大礼堂二楼看台可坐150人。",
    ],
)
def test_a_figure_that_may_not_be_the_general_one_is_reported(tmp_path, text):
    values, reports = read(tmp_path, text)
    assert not values
    assert reports
