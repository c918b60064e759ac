"""The budget's logic, on records made here."""

import tomllib
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from echoline.prompts import Refusal
from echoline.teams.event import knowledge, words
from echoline.teams.event.brief import brief_of
from echoline.teams.event.budget import Budget, Row, budget_of
from echoline.teams.event.naming import Index
from echoline.teams.event.needs import Planner
from echoline.teams.event.risks import register_of
from echoline.teams.event.sources.records import Ban, Band, Price, Rule, Sources
from echoline.teams.event.timeline import timeline

FOLDER = Path(words.__file__).parent
TYPES = ["", "gala", "sports", "lecture", "competition", "fair", "volunteer", "outing"]
CITED = {"quote": "…", "file": "rules.pdf", "page": 2}
TODAY = date(2027, 1, 4)


def files(role):
    return {path.name: path.read_text("utf-8") for path in (FOLDER / "roles" / role / "knowledge").iterdir()}


def brief(sources=None, lang="en", **values):
    values = {"attendees": 300, "date": "2027-05-20", "event_type": "gala"} | values
    known = knowledge.known(knowledge.Leading, files("lead"), values["event_type"], lang)
    return brief_of(values, known, sources or Sources(), lang, TODAY)


def price(item, *bands, **more):
    bands = tuple(band if isinstance(band, Band) else Band(price=band) for band in bands)
    return Price(item=item, bands=bands, file="prices.csv", row=2, **more)


def budget(prices=(), rules=(), bans=(), replies=(), lang="en", **values):
    made = brief(Sources(prices=prices, rules=rules, bans=bans), lang, **values)
    buying = knowledge.known(knowledge.Buying, files("budget"), made.event.event_type, lang)
    planner = Planner(made, buying, knowledge.catalogue(files("budget")["items.yaml"], lang))
    return budget_of(made, planner.after(["", *replies]).lines, 0)


def row(key, *args, **kwargs):
    return next(row for row in budget(*args, **kwargs).rows if row.key.startswith(key))


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("kind", TYPES)
def test_every_type_has_knowledge_in_both_languages_and_no_price(kind, lang):
    made = budget(lang=lang, event_type=kind)
    assert len(made.unpriced) == len(made.rows) >= 6
    guarding = knowledge.known(knowledge.Guarding, files("risk"), kind, lang)
    risks = register_of(brief(lang=lang, event_type=kind), guarding).risks
    assert {risk.kind for risk in risks} == {"people", "venue", "weather", "order"}
    wording = knowledge.known(knowledge.Wording, files("publicity"), kind, lang)
    texts = [
        *(row.item + row.purpose for row in made.rows),
        *(risk.measure for risk in guarding.risks),
        *wording.advice,
    ]
    assert {text.isascii() for text in texts} == {lang == "en"}


def test_every_line_has_both_languages():
    assert {frozenset(forms) for forms in tomllib.loads((FOLDER / "lines.toml").read_text("utf-8")).values()} == {
        frozenset({"en", "zh"})
    }


@pytest.mark.parametrize("text", ["items: [{item: x, rank: 1, when: guests > 1}]", "items: [", "just words"])
def test_a_mistake_in_knowledge_names_its_file(text):
    with pytest.raises(Refusal, match=r"gala\.yaml"):
        knowledge.known(knowledge.Buying, files("budget") | {"gala.yaml": text}, "gala", "en")


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Flyer A5, double-sided", "flyer"),
        ("Stage 6 x 4 m with lighting", "stage"),
        ("Stage lighting", "lighting"),
        ("Still water 0,5 l", "water"),
        ("Chair, folding", "chair"),
        ("Hire of PA system (large)", "sound"),
        ("盒饭B", "meal"),
        ("音响（大型）租赁", "sound"),
        ("矿泉水 550ml×24瓶", "water"),
        ("横幅制作", "banner"),
        ("Microphone stand", None),
        ("Water cooler", None),
        ("Table tennis table", None),
        ("Stage deck 2 x 1 m", None),
        ("Gift certificate", None),
        ("Table cloth", None),
        ("话筒支架", None),
        ("桶装饮用水", None),
        ("桌布", None),
    ],
)
def test_a_name_means_an_item_only_when_it_is_about_it(name, key):
    assert Index(knowledge.catalogue(files("budget")["items.yaml"], "en")).meant(name) == key


@pytest.mark.parametrize(
    ("key", "listed", "quantity", "unit_price"),
    [
        ("water", price("Water", 14.4, unit="crate of 24", pack=24), 13, 14.4),
        ("water", price("Water", 14.4, unit="crate"), 300, None),
        ("water", price("Water", Band(price=2), Band(price=1.5, least=200), Band(price=1, least=500)), 300, 1.5),
        ("water", price("Water (box)", 14.4, unit="box"), 300, None),
        ("flyer", price("Flyers, pack of 50", 9), 300, None),
        ("water", price("Water", 200, unit="per event"), 300, None),
        ("poster", price("Poster", 3, minimum=25), 25, 3),
        ("poster", price("Poster", Band(price=3, high=5)), 10, 5),
        ("poster", price("Poster", 30, unit="m²"), 10, None),
        ("banner", price("横幅", 12, unit="米"), 16, 12),
        ("steward", price("Steward", 21, unit="per hour", per="hour", minimum=4), 24, 21),
        ("sound", price("PA system", 145, note="Up to 150 people"), 1, None),
        ("sound", price("音响（小型）", 300), 1, None),
        ("stage", price("Stage"), 1, None),
    ],
)
def test_a_price_is_for_the_lists_own_unit_or_is_not_used(key, listed, quantity, unit_price):
    found = row(key, [listed])
    assert (found.quantity, found.price) == (quantity, unit_price)


def test_the_cheapest_whole_order_wins():
    coaches = [price("Minibus, 16 seats", 300), price("Coach, 53 seats", 650), price("Coach", 10)]
    found = row("coach", coaches, event_type="outing", attendees=100)
    assert (found.item, found.quantity) == ("Coach, 53 seats", 2)


def test_a_crowd_is_not_sent_in_a_fleet_of_minibuses():
    coaches = [price("Minibus, 12 seats", 100), price("Coach, 53 seats", 650)]
    chosen = [row("coach", coaches, event_type="outing", attendees=count).item for count in (20, 300)]
    assert chosen == ["Minibus, 12 seats", "Coach, 53 seats"]


def test_a_price_over_the_rules_cap_is_not_used():
    found = row("meal", [price("Hot buffet", 13.75)], [Rule(name="meal_cap", value=12, **CITED)])
    assert found.price is None
    assert "rules.pdf, page 2" in found.remark


def test_a_users_price_over_the_cap_stands_and_is_flagged():
    found = row("meal", rules=[Rule(name="meal_cap", value=12, **CITED)], replies=["the meal is 20"])
    assert found.price == 20
    assert "12.00" in found.breach


def test_optional_prizes_go_when_they_pass_their_cap_together():
    made = budget([price("Tote bag", 10)], [Rule(name="prizes_cap", value=100, **CITED)])
    assert [(gone.item, gone.why) for gone in made.left_out] == [("Tote bag", "rule")]


def test_a_banned_item_is_left_out():
    made = budget([price("Flyer", 1)], bans=[Ban(what="flyers", **CITED)])
    assert [gone.item for gone in made.left_out] == ["Flyer"]


@pytest.mark.parametrize(
    ("replies", "quantity", "unit_price"),
    [
        (["water is 12"], 13, 12),
        (["water is 0.5 each"], 300, 0.5),
        (["water is 150 in total"], 1, 150),
        (["make it 10 crates of water"], 10, 14.4),
        (["make it 10 crates of water", "add 2 crates of water"], 12, 14.4),
        (["make it 200 bottles of water for 150"], 200, 0.75),
        (["water: 48"], 2, 14.4),
        (["water is 12", "water: 48", "undo", "undo"], 13, 14.4),
        (["water is 12", "reset the water"], 13, 14.4),
        (["drop the watr", "put the water back"], 13, 14.4),
    ],
)
def test_replies_respect_pack_sizes(replies, quantity, unit_price):
    prices = [price("Water", 14.4, unit="crate of 24", pack=24)]
    found = row("water", prices, [Rule(name="refreshment_cap", value=4, **CITED)], replies=replies)
    assert (found.quantity, found.price, found.breach) == (quantity, unit_price, "")


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        (["the stage is -5"], "price"),
        (["add 2.5 trophies at 3"], "whole number"),
        (["add 99999999 trophies at 3"], "whole number"),
        (["drop the first aid"], "could mean"),
        (["the unicorn is 500"], "no line"),
        (["drop the banner", "make it 400 people", "undo"], "none to undo"),
    ],
)
def test_a_reply_that_cannot_be_heeded_is_refused(replies, cause):
    with pytest.raises(Refusal, match=cause):
        budget(rules=[Rule(name="first_aiders", value=1, **CITED)], replies=replies)


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(1, 500)), max_size=10), st.integers(0, 2000))
def test_trimming_keeps_essentials_and_takes_no_more_than_it_must(costs, cap):
    blank = dict.fromkeys(("item", "purpose", "spec", "unit"), "")
    rows = [Row(key=str(at), quantity=1, price=cost, rank=rank, **blank) for at, (rank, cost) in enumerate(costs)]
    whole = Budget(rows=rows, rate=0.08, rate_source="", cap=cap)
    gone = set(whole.to_trim())
    assert all(row.rank for row in rows if row.key in gone)
    assert not (whole.without(gone).is_over and whole.without(gone).optional())
    assert all(whole.without(gone - {key}).is_over for key in gone)


@pytest.mark.parametrize(
    ("unit", "country", "due"),
    [("calendar_days", "", "2026-10-02"), ("working_days", "", "2026-09-28"), ("working_days", "CN", "2026-09-21")],
)
def test_the_application_is_due_as_the_rules_count(unit, country, due):
    made = brief(Sources(rules=[Rule(name="notice_days", value=10, unit=unit, **CITED)]))
    made.today, made.country = date(2026, 1, 1), country
    made.event = made.event.model_copy(update={"day": date(2026, 10, 12)})
    assert [str(entry.day) for entry in timeline(made, made.rules()) if entry.basis] == [due]


def test_suggested_days_are_never_in_the_past():
    made = brief(date=str(TODAY + timedelta(3)))
    assert min(entry.day for entry in timeline(made, {})) == TODAY


def test_risks_follow_place_and_season():
    def risks(**values):
        known = knowledge.known(knowledge.Guarding, files("risk"), "gala", "en")
        return " ".join(risk.risk for risk in register_of(brief(**values), known).risks)

    assert "Heatstroke" in risks(venue="North Lawn", date="2027-07-01")
    assert "Heatstroke" not in risks(venue="Park Hall", date="2027-07-01")
    assert "snow" in risks(venue="North Lawn", date="2027-12-01")


def test_a_dish_that_is_asked_for_by_name_has_its_own_price_and_not_the_cheapest_meals():
    prices = (price("Sandwich lunch", 7.9), price("Hot buffet", 13.75))
    added = row("added", prices, replies=["add 10 hot buffets"])
    assert (added.item, added.quantity, added.price) == ("Hot buffet", 10, 13.75)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Flyers 8.5x11", "flyer"),
        ("Lunch bag “Campus”", "meal"),
        ("白米饭", None),
        ("A5 flyer 130gsm", "flyer"),
        ("Medals on ribbon", "medal"),
        ("無線麥克風", "microphone"),
        ("线阵音响全套", "sound"),
    ],
)
def test_sizes_and_trade_names_do_not_hide_an_item(name, key):
    assert Index(knowledge.catalogue(files("budget")["items.yaml"], "en")).meant(name) == key
