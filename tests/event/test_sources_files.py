"""Whole files: citations, conditions, bans, and what goes to `unread`."""

from datetime import date

import docx
import pptx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from echoline.engine.documents.blocks import Block, Document, tidy
from echoline.teams.event.sources.applying import applying, required, venue_named
from echoline.teams.event.sources.bans import banned
from echoline.teams.event.sources.conditions import Classes
from echoline.teams.event.sources.reader import read_sources
from echoline.teams.event.sources.records import Event, Sources
from echoline.teams.event.sources.statements import parts
from echoline.teams.event.sources.thresholds import read_thresholds


def read(tmp_path, text):
    (tmp_path / "rules.md").write_text(text, "utf-8")
    return read_sources([tmp_path / "rules.md"])


def value(sources, name, **event):
    return next((rule.value for rule in applying(sources, Event(**event)) if rule.name == name), None)


def test_a_rule_cites_its_sentence_and_page_and_survives_json(tmp_path):
    document = docx.Document()
    document.add_paragraph("These rules bind every society.")
    document.add_page_break()
    document.add_paragraph("Spend with care. Meals may cost twelve pounds a head at most.")
    document.save(tmp_path / "anything.docx")
    pptx.Presentation().save(tmp_path / "house.potx")
    sources = read_sources([tmp_path / "anything.docx", tmp_path / "house.potx"])
    (rule,) = sources.rules
    assert (rule.value, rule.file, rule.page) == (12, "anything.docx", 2)
    assert rule.quote == "Meals may cost twelve pounds a head at most."
    assert (sources.currency, sources.deck_template) == ("GBP", str(tmp_path / "house.potx"))
    assert Sources.model_validate_json(sources.model_dump_json()) == sources


def test_the_longest_notice_applies_with_working_days_weighed(tmp_path):
    sources = read(tmp_path, "Apply 18 days ahead.\n\nEvents with a guest speaker need 15 working days' notice.")
    assert value(sources, "notice_days", attendees=50) == 18
    assert value(sources, "notice_days", attendees=50, outside_speaker=True) == 15


def test_the_end_time_follows_the_day_of_the_week(tmp_path):
    sources = read(tmp_path, "周日至周四的活动须在22:00前结束，周五、周六须在23:00前结束。")
    days = [date(2027, 5, 20), date(2027, 5, 21)]
    assert [value(sources, "end_time", attendees=9, day=day) for day in days] == ["22:00", "23:00"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Meals may cost £10 a head at most.\n\nThe meal limit is £12 per person.", "conflicts"),
        ("Large events need 30 days' notice.", "do not define"),
        ("Keep a contingency of 5-10%.", "confidence"),
        ("No more than £300 may go on it.", "confidence"),
        ("Printing is limited to £90.", "not checked"),
        ("These limits apply:\n\n| Where | Tal |\n|-|-|\n| Aula | 300 |", "this table"),
        ("Be kind to one another.", "no rule"),
    ],
)
def test_what_cannot_be_used_is_reported(tmp_path, text, cause):
    sources = read(tmp_path, text)
    assert sources.rules == ()
    passages = [one for one in sources.unread if not one.missing]
    assert passages
    assert all(cause in one.cause["en"] and one.file == "rules.md" for one in passages)


def test_main_thresholds_that_were_not_read_are_named_with_what_may_hold_them(tmp_path):
    sources = read(tmp_path, "Apply 10 days ahead. Meals are limited to £9 a head.\n\nKeep half as a contingency.")
    passage, summary = sources.unread
    assert passage.quote == "Keep half as a contingency."
    assert summary.missing == ("contingency_rate", "attendees_per_steward")
    assert "the contingency rate, or the steward ratio" in summary.cause["en"]
    assert "备用金比例、安全员配比" in summary.cause["zh"]


def test_a_price_list_alone_is_not_said_to_lack_rules(tmp_path):
    (tmp_path / "prices.csv").write_text("Item,Price\nBanner,40\nPoster,2\n", "utf-8")
    assert read_sources([tmp_path / "prices.csv"]).unread == ()


@pytest.mark.parametrize(
    "tier",
    [
        "Galas need 20 days' notice. Galas need 30 days' notice.",
        "For galas the period is half as long again.",
        "Galas need 20 to 30 days' notice.",
    ],
)
def test_a_tier_that_was_not_read_gets_no_other_figure(tmp_path, tier):
    sources = read(tmp_path, f"Apply 10 days before the event. {tier}")
    assert [value(sources, "notice_days", attendees=50, event_type=kind) for kind in ("fair", "gala")] == [10, None]
    assert any("alas" in one.quote for one in sources.unread)


def test_a_scanned_file_is_reported(tmp_path):
    Image.new("L", (200, 280)).save(tmp_path / "rules.pdf")
    (unread,) = read_sources([tmp_path / "rules.pdf"]).unread
    assert "scanned" in unread.cause["en"]
    assert "扫描" in unread.cause["zh"]


@pytest.mark.parametrize(
    ("text", "caught", "spared"),
    [
        (
            "Funds may not be spent on:\n\n- alcohol;\n- gift cards;\n- glow sticks.",
            ["Prosecco", "Gift card £20", "Glow stick", "啤酒"],
            ["Ginger beer", "Wine glasses", "Non-alcoholic punch", "Ale-battered fish"],
        ),
        ("经费不得用于购买烟酒、购物卡。", ["红酒", "超市购物卡", "香烟"], ["酒精消毒液", "酒店会议室", "烟雾机"]),
        ("Alcohol may be served by the bar. Fireworks are not permitted.", ["Sparklers"], ["Beer"]),
        ("不得接受烟酒企业的赞助。未经批准，不得使用无人机。", [], ["啤酒", "无人机"]),
    ],
)
def test_items_under_a_ban(tmp_path, text, caught, spared):
    bans = read(tmp_path, text).bans
    assert [item for item in caught + spared if banned(bans, item)] == caught


def test_a_requirement_holds_for_an_outdoor_venue_only(tmp_path):
    sources = read(
        tmp_path, "Outdoor events must have a wet weather plan.\n\nThe East Lawn holds 500, and the East Hall 90."
    )
    assert [one.topic for one in required(sources, Event(attendees=50, venue="east lawn"))] == ["weather"]
    assert required(sources, Event(attendees=50, venue="East Hall")) == []
    assert venue_named(sources, "East") is None


PIECES = (
    "meals|steward|per|every|£12|0|1:0|50%|days|before|(|)|;|, |提前|三|千|元|人|以上|大型|分别|respectively|11 pm"
    "|quotes|from|to|25:99|a further"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map(" ".join).map(tidy))
def test_any_wording_is_quoted_as_it_stands(text):
    statements = list(parts(Document("a", [Block("paragraph", text)])))
    for one in read_thresholds(statements, Classes(statements), "a"):
        assert getattr(one, "rule", one).quote in text
