"""Each event gets the figure of its own class, or else none and a report."""

import pytest

from echoline.teams.event.sources.applying import applying
from echoline.teams.event.sources.reader import read_sources
from echoline.teams.event.sources.records import Event

EVENTS = [
    Event(attendees=40, level="class", event_type="lecture"),
    Event(attendees=150, level="intercollegiate", event_type="outing"),
    Event(attendees=600, level="university", event_type="gala"),
]
NOTICE = "Apply 10 days before the event. "


def read(tmp_path, text):
    (tmp_path / "rules.md").write_text(text, "utf-8")
    return read_sources([tmp_path / "rules.md"])


def figures(sources):
    return [next((rule.value for rule in applying(sources, event)), None) for event in EVENTS]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (NOTICE + "Outings are an exception: allow a full term.", [10, None, 10]),
        (NOTICE + "Trips need a coach, so the paperwork is wanted 30 days ahead.", [10, None, 10]),
        (
            "Meals are capped at £15 a head.\n\nBe kind.\n\nBe tidy.\n\nBe brief.\n\nGalas may go to £25 a head.",
            [15, 15, None],
        ),
        ("活动须提前10天申请。春游不在此列。", [10, None, 10]),
        ("活动须提前10天申请。春游的保险和车辆手续须提前30天办妥。", [10, None, 10]),
        ("Meals are capped at £15 a head. Meals at Tier 3 events are capped at £25 a head.", [None, None, None]),
        ("甲类活动指500人以上的活动。活动须提前10天申请。甲类、乙类活动须提前20天申请。", [None, None, 20]),
        (
            "Tier 1 events have over 500 people. " + NOTICE + "Tier 1 and Tier 2 events must apply 20 days before.",
            [None, None, 20],
        ),
        (
            "Meals are capped at £15 a head for events of up to 200 people and £20 for larger ones. "
            + "At intercollegiate events meals are capped at £30 a head.",
            [15, None, 20],
        ),
        ("50人以下的活动须提前5天申请。300人以上的活动须提前20天申请。\n\n活动须提前90天申请。", [5, None, 20]),
        (
            "Events of up to 50 people must apply 5 days before. Events of over 300 people must apply 20 days before."
            + "\n\nApply 90 days before the event.",
            [5, None, 20],
        ),
    ],
)
def test_an_event_in_doubt_gets_no_figure(tmp_path, text, values):
    sources = read(tmp_path, text)
    assert figures(sources) == values
    assert any(one.quote for one in sources.unread)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (NOTICE + "Class events are exempt from the deposit.", [10, 10, 10]),
        ("预备费按预算的5%计提。出游类活动按一成二计。", [0.05, 0.12, 0.05]),
        (NOTICE + "Outings are an exception. For an outing, apply 30 days before.", [10, 30, 10]),
        (
            "A minor event has fewer than 200 people. A major event has 200 or more people, or is intercollegiate. "
            + "Meals are capped at £15 a head for minor events and £25 for major events.",
            [15, 25, 25],
        ),
        (
            "一般活动指少于200人的活动。重点活动指200人以上的活动。校际活动一律按重点活动管理。"
            + "一般活动餐费每人不超过25元，重点活动每人不超过40元。",
            [25, 40, 40],
        ),
        (
            "Route One takes events with no more than 80 guests. Route Two handles 81 to 250. Route Three is for the "
            + "rest.\n\nRoute One: apply 5 days before. Route Two: apply 9 days before. "
            + "Route Three: apply 20 days before.",
            [5, 9, 20],
        ),
        (
            "Type K means lectures. Type M means trips and galas.\n\n"
            + "Type K events must apply 5 days before. Type M events must apply 15 days before.",
            [5, 15, 15],
        ),
        (
            'We call an event of up to 60 people a "Huddle", one of 61 to 240 a "Forum" and anything bigger a "Summit".'
            + "\n\nA Huddle needs 5 days' notice, a Forum 12 days and a Summit 24 days.",
            [5, 12, 24],
        ),
        (
            "50人及以下叫“茶社”，51至200人叫“专场”，201人起叫“大典”。\n\n茶社提前5天申请；专场提前9天申请；大典提前20天申请。",
            [5, 9, 20],
        ),
        (
            "活动分三档：青苗档，80人以内；绿树档，81至250人；森林档，250人以上。\n\n"
            + "青苗档提前5天申请，绿树档提前10天，森林档提前20天。",
            [5, 10, 20],
        ),
        ("| 项目 | 100人以下 | 101人以上 |\n|-|-|-|\n| 每名安全员负责人数 | ≤40 | ≤25 |", [40, 25, 25]),
    ],
)
def test_each_event_gets_the_figure_of_its_class(tmp_path, text, values):
    assert figures(read(tmp_path, text)) == values


@pytest.mark.parametrize(
    "text", ["The Main Hall seats 175, though its lobby has held 230 standing.", "体育馆有175个座位，另可站100人。"]
)
def test_standing_room_elsewhere_leaves_the_seats_as_they_are(tmp_path, text):
    assert [venue.seated for venue in read(tmp_path, text).venues] == [175]
