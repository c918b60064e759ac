"""Ways in which rules are worded and laid out."""

from pathlib import Path

import pytest
import yaml

from echoline.teams.event.sources.applying import applying
from echoline.teams.event.sources.reader import read_sources
from echoline.teams.event.sources.records import Event

CASES = [
    case
    for name in ("sources_wordings.yaml", "sources_styles.yaml", "sources_cases.yaml")
    for case in yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:40])
def test_the_thresholds_and_nothing_else_are_read(tmp_path, case):
    (tmp_path / "rules.md").write_text(case["text"], "utf-8")
    usual = {"attendees": 300, "level": "university", "event_type": "gala", "total": 2000}
    event = Event.model_validate(usual | {"venue": case.get("venue", "Main Hall")} | case.get("event", {}))
    rules = applying(read_sources([tmp_path / "rules.md"]), event)
    assert {rule.name: rule.value for rule in rules} == case["rules"]


@pytest.mark.parametrize(
    ("text", "reported"),
    [
        ("Apply 10 days before the event. Large events must apply 30 days before.", ["10 days", "30 days"]),
        ("Apply 10 days before the event. With big crowds the period is doubled.", ["10 days", "doubled"]),
        ("Apply 10 days before the event. With 200 guests on the list, apply 25 days before.", ["10 days", "25 days"]),
        ("Apply 20 days before events of up to 100 guests, and 5 days before larger ones.", ["20 days"]),
        ("Meals may cost up to £12 a head.\n\nUpdate: the £12 limit no longer applies.", ["up to £12", "Update"]),
        ("1.1 Meals cost up to £12 a head and snacks up to £3.\n\nClause 1.1 is amended to £14.", ["£12", "£14"]),
        ("Ms Gray proposed a meal limit of £20 a head.", ["£20"]),
        ("The Main Hall seats 500, but during the roof works it is limited to 350.", ["350"]),
        ("Contingencies take 3 parts in 50.", ["3 parts"]),
        ("Budgets carry a contingency of 80%.", ["80%"]),
        (
            "Provide one steward for each 60 guests. Gateway events double this to one for each 30.",
            ["each 60", "each 30"],
        ),
        ("活动应提前5天申请。大型活动应提前20天申请。", ["5天", "20天"]),
    ],
)
def test_a_doubtful_reading_is_reported_and_not_used(tmp_path, text, reported):
    (tmp_path / "rules.md").write_text(text, "utf-8")
    sources = read_sources([tmp_path / "rules.md"])
    assert applying(sources, Event(attendees=300, venue="Main Hall")) == []
    assert [words for words in reported if any(words in one.quote for one in sources.unread)] == reported
