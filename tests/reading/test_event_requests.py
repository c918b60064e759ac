"""The event team's requests, and the kinds of wording that they brought to reading."""

from collections import Counter
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from echoline.engine.cases import verdict_on
from echoline.engine.display import show
from echoline.engine.limits import titled
from echoline.engine.reading import choice, wording
from echoline.engine.reading.given import exact
from echoline.engine.reading.moments import find_moments
from echoline.engine.reading.reader import read
from echoline.engine.reading.records import blank_reading
from echoline.engine.reading.stretches import find_stretches, literals
from echoline.engine.reading.text import Passage
from echoline.engine.team import named_team
from echoline.prompts import Refusal, echo, language_of


class NoModel:
    def model_name(self, team, role):
        return "none"

    def choose(self, team, role, question, labels, shots):
        return None


@pytest.fixture(autouse=True)
def early_in_2027(monkeypatch):
    class Day(date):
        @classmethod
        def today(cls):
            return date(2027, 1, 4)

    for module in (choice, wording):
        monkeypatch.setattr(module, "date", Day)


def reading_of(text):
    return read([named_team("event")], blank_reading(), text, {}, {}, NoModel(), language_of(text))


def answer_to(text):
    try:
        reading = reading_of(text)
    except Refusal as refusal:
        return {"kind": "error", "line": str(refusal)}
    return {"kind": "question", "line": ""} if reading["question"] else {"kind": "confirm", **reading}


def test_a_sample_of_the_shipped_cases_is_read_right():
    cases = [case for case in named_team("event").cases if "past" not in case.tags][::3]
    verdicts = Counter(verdict_on(case, answer_to(case.text))[0] for case in cases)
    assert verdicts["right"] >= 0.9 * len(cases)
    assert verdicts["silently wrong"] <= 0.04 * len(cases)


@pytest.mark.parametrize(
    ("words", "slot", "value"),
    [
        ("a gala, purpose: to thank our volunteers", "event_type", "gala"),
        ("an event, purpose: to raise money for the hiking trip", "event_type", None),
        ("晚会在青年剧场办", "venue", "青年剧场"),
        ("讲座，地点科技园3号楼", "venue", "科技园3号楼"),
        ("讲座，地点理科楼B12", "venue", "理科楼B12"),
        ("a quiz, budget 1 300.", "budget_cap", 1300),
        ("a study abroad fair", "event_type", "fair"),
        ("在302教室办讲座", "venue", "302教室"),
        ("比赛，场地是模拟法庭", "venue", "模拟法庭"),
        ("we can't have the Main Hall, so the gala is in the Drama Studio", "venue", "Drama Studio"),
        ("a volleyball competition", "event_type", "sports"),
        ("a football quiz", "event_type", "competition"),
        ('a gala called "Winter Sparks"', "venue", None),
        ("a gala, venue: =1+1 <b>", "venue", "=1+1 <b>"),
        ('a gala in "x = 1"', "venue", "x = 1"),
        ("a gala, venue: not decided yet", "venue", None),
        ("a dance contest", "event_type", "competition"),
        ("a seminar on football", "event_type", "lecture"),
        ("a concert in the Sports Hall", "event_type", "gala"),
        ("体育部办的讲座", "event_type", "lecture"),
        ("[ ] gala [x] fair", "event_type", "fair"),
        ("a gala for our class at university", "level", "class"),
        ("a talk by a retired judge in Elm Hall", "venue", "Elm Hall"),
        ("讲座在知行书屋举办", "venue", "知行书屋"),
        ("晚会，经费壹万贰仟元整", "budget_cap", 12000),
        ("晚会，预算（万元）：1.5", "budget_cap", 15000),
        ("a gala, five grand max", "budget_cap", 5000),
        ("a gala that starts at 6", "start_time", "18:00"),
    ],
)
def test_wording(words, slot, value):
    reading = reading_of(f"90 people on 2028-05-20: {words}")
    assert not reading["question"]
    assert reading["values"].get(slot, {}).get("value") == value


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("on 3 Febuary 2029", "2029-02-03"),
        ("on 3 Feb '29", "2029-02-03"),
        ("on 3 February, twenty twenty-nine", "2029-02-03"),
        ("next year on 3 June", "2028-06-03"),
        ("on 3 June 2029, postponed to 10 June", "2029-06-10"),
        ("on 3 June 2029, sorry, the 4th", "2029-06-04"),
        ("on Monday 4 June 2029. Sorry, it's Tuesday the 5th.", "2029-06-05"),
        ("on 3 June 2027 - oops, 2028", "2028-06-03"),
        ("on the 9th day of June, 2028", "2028-06-09"),
        ("on the last day of February 2028", "2028-02-29"),
        ("on the second Tuesday of May 2028", "2028-05-09"),
        ("on the last Friday in June 2028", "2028-06-30"),
        ("2028年5月的第三个周六", "2028-05-20"),
        ("on 9 June 2028. If it rains it is put off a week.", "2028-06-09"),
        ("on 9 Jnu 2028", "2028-06-09"),
        ("on 9 June 28.", "2028-06-09"),
        ("贰零贰捌年陆月拾玖日", "2028-06-19"),
        ("二八年六月廿二日", "2028-06-22"),
    ],
)
def test_days(words, day):
    assert reading_of(f"A gala for 90 people {words}")["values"]["date"]["value"] == day


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("from 18:00 to 21:00", "18:00", "21:00"),
        ("7-9pm", "19:00", "21:00"),
        ("at 7pm", "19:00", None),
        ("ends at 10pm", None, "22:00"),
        ("doors 6pm, show 7pm", "19:00", None),
        ("晚上7点开始，9点半结束", "19:00", "21:30"),
    ],
)
def test_an_end_time_is_a_ranges_end_or_is_named(words, start, end):
    values = reading_of(f"a gala for 90 on 2028-05-20, {words}")["values"]
    assert [values.get(slot, {}).get("value") for slot in ("start_time", "end_time")] == [start, end]


@pytest.mark.parametrize(
    ("words", "attendees", "cap"),
    [
        ("a class trip, 31 students plus 3 teachers, 40 yuan a head at most", 34, 1360),
        ("郊游，男生17人、女生26人，预算2000", 43, 2000),
        ("a quiz, 14 teams of 5 and no audience", 70, None),
        ("a lecture: 62 signed up, but 4 have dropped out", 58, None),
        ("a chess contest for 21 pairs, nobody else", 42, None),
        ("a gala for 80 people, budget three and a half thousand", 80, 3500),
        ("a gala for 80 people, budget 1,40,000", 80, 140000),
        ("a gala for 80 people, budget 6.000 euros", 80, 6000),
        ("晚会80人，上限2w4", 80, 24000),
        ("晚會，廿八人，預算兩萬", 28, 20000),
        ("晚会一百廿人，2k5封顶", 120, 2500),
        ("讲座/96人/3k封顶", 96, 3000),
    ],
)
def test_amounts(words, attendees, cap):
    values = reading_of(f"2028-05-20, {words}")["values"]
    assert [values.get(slot, {}).get("value") for slot in ("attendees", "budget_cap")] == [attendees, cap]


@pytest.mark.parametrize(
    ("words", "later"),
    [
        ("it was on 2028-05-09 but is delayed by two weeks", "2028-05-23"),
        ("原来是2028年5月9日，现在推迟三天", "2028-05-12"),
        ("term ends on 2028-05-31 and we go the following day", "2028-06-01"),
    ],
)
def test_a_day_counted_from_the_date_is_asked_for(words, later):
    assert find_moments(Passage(words), date(2027, 1, 4))[0].values[1] == later
    assert reading_of(f"A trip for 40 people: {words}")["question"]["missing"] == ["date"]


PIECES = [
    *(
        "gala",
        "讲座",
        "our class",
        "全校",
        "in Elm Hall",
        "在大礼堂",
        "venue:",
        "地点",
        "called",
        '"',
        "purpose:",
        "half",
    ),
    *("2028-05-20", "5月9日", "the 7th", "Friday", "pushed back a week", "7pm", "to", "9999-12-31", "sorry", "not"),
    *("0", "3", "120", "1e308", "-4", "2.5k", "廿", "pairs", "teams of", "people", "人", "each", "plus", "budget", "¥"),
    *(",", "。", "\n", "/", "…", "ß", "İ", "🎉"),
]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=14), st.sampled_from([" ", ""]))
def test_any_words_give_a_refusal_a_question_or_values_from_those_words(pieces, joint):
    text = f"90 people on 2028-05-20 {joint.join(pieces)}"
    answer = answer_to(text)
    assert answer["kind"] != "confirm" or (
        answer["values"]["attendees"]["value"] >= 1 and answer["values"].get("venue", {"value": ""})["value"] in text
    )


def test_parts_beyond_their_total_stop_the_request():
    assert (
        answer_to("A trip on 2028-05-20 for 30 people in total: 22 first-years and 19 second-years")["kind"]
        != "confirm"
    )


def test_a_change_replaces_a_sum_and_keeps_the_rest():
    team, first = named_team("event"), reading_of("A class trip to Elm Lake on 2028-05-20, 31 students plus 3 teachers")
    now = {name: own["value"] for name, own in first["values"].items()}
    changed = read([team], first, "make it 40 people", {}, now, NoModel(), "en")["values"]
    assert {name: own["value"] for name, own in changed.items()} == now | {"attendees": 40}


@pytest.mark.parametrize(
    "reply", ["120", "about 120 people", "一百二十人", "30 teams of 4", "115 students plus 5 teachers"]
)
def test_an_answer_gives_the_missing_number(reply):
    first = reading_of("A lecture on 2028-05-20 in Elm Hall, budget 900. Last year we had 75.")
    values = read([named_team("event")], first, reply, {}, {}, NoModel(), "en")["values"]
    assert (values["attendees"]["value"], values["budget_cap"]["value"]) == (120, 900)


def test_a_type_that_is_described_in_unknown_words_is_asked_for():
    assert reading_of("90 people on 2028-05-20 will carve pumpkins together")["question"]["missing"] == ["event_type"]
    assert not reading_of("An event for 90 people on 2028-05-20, whatever is quickest to arrange")["question"]


def test_a_choice_is_shown_and_set_by_its_title():
    slot = named_team("event").templates["event"].slots["event_type"]
    assert echo(titled(slot, "gala"), "zh") == "文艺晚会"
    assert exact(slot, "文艺晚会") == "gala"


def test_the_parts_of_a_name_with_a_slash_are_no_values_of_their_own():
    passage = Passage("the time in Asia/Shanghai")
    found = find_stretches(passage, literals(passage, wants_json=False), [], [])
    whole = {passage.raw[one.start : one.end] for one in found if not one.inside}
    assert "Asia/Shanghai" in whole
    assert not {"Asia", "Shanghai"} & whole


@pytest.mark.parametrize(("value", "text"), [(12345.0, "12345"), (1234567.25, "1234567.25"), (18.7365, "18.74")])
def test_a_figure_without_a_unit_keeps_its_whole_digits(value, text):
    assert show(value) == text
