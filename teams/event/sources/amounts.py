"""What a sum of money or a percentage is a threshold of."""

import re
from dataclasses import replace

from echoline.teams.event.sources.conditions import is_spent
from echoline.teams.event.sources.figures import Figure, find_figures, is_range
from echoline.teams.event.sources.places import (
    UNCHECKED,
    UNCLEAR,
    Meaning,
    Place,
    doubt,
    without_asides,
    without_reasons,
)
from echoline.teams.event.sources.staffing import STAFF
from echoline.teams.event.sources.words import found, has, source

_SPENDING = ("meal_cap", "refreshment_cap", "prize", "speaker_fee_cap", "subsidy_cap", "contingency", "other", "aside")
_TOPICS = [f"money.{name}" for name in _SPENDING]


def is_amount(place: Place) -> bool:
    """A number with no currency, or with an unknown one, that is said of spending or of food for each person."""
    if place.figure.value > 20 and is_spent(place.before):
        return True
    if place.figure.value > 3 and place.label and has(place.clause.before, "money.meal_cap", "money.refreshment_cap"):
        return has(place.clause.before, "money.a_head") and not has(place.own, *STAFF)
    is_limited = has(place.clause.before, "cue.limit") and not re.match(r"[ -]?\w", place.after.removeprefix(" each"))
    if place.figure.value > 3 and is_limited and place.nearest(*_TOPICS, *STAFF, "venue.kind", reach=0) in _TOPICS[:3]:
        return True
    is_a_head = re.match(rf" (?:\w+ )?{source('money.a_head')}", place.after) or has(place.before[-6:], "money.a_head")
    is_food = has(place.before, "money.meal_cap", "money.refreshment_cap")
    return bool(is_a_head and is_food and place.figure.value > 3 and not has(place.own, *STAFF))


def threshold(figure: Figure) -> int:
    """The round amount that a tier lies above: 500 for "501 to 2,000" and for "500.01 and more"."""
    return int(figure.value) - (figure.value > 100 and figure.value % 10 == 1)


def money(place: Place) -> Meaning | None:
    figure, span = place.figure, place.figure.span
    is_floor = span is not None and span.least is not None and not has(place.before, "ban.forbidding", "cue.never")
    is_floor = is_floor or (span is None and has(place.near, "money.approval") and has(place.near, "cue.threshold"))
    is_ceiling = has(place.near, "cue.ceiling") and not is_floor and not place.after.startswith("的")
    topic = place.nearest(*_TOPICS, reach=2)
    if (
        is_floor
        and has(place.own, "money.approval")
        and not place.nearest(*_TOPICS, reach=int(";" not in place.before))
    ):
        topic = ""  # it is that of another clause
    if span and _is_of_the_whole(place):
        topic = ""
    office = place.nearest("money.quotes", "money.approval", reach=2 if topic else 99)
    if office == "money.quotes" and _is_of_the_whole(place) and not has(place.near + place.wider[1], "money.quotes"):
        office = "money.approval"
    if "money.quotes" in (office, place.nearest("money.quotes", reach=1)) and not (is_ceiling and topic):
        return Meaning("quotes")
    is_bound = span or has(place.rest, "size.larger")
    if (
        is_bound
        and not (office or topic)
        and has(place.wider[1], "money.office")
        and not has(place.own, "money.a_head")
    ):
        office = "money.approval" if is_floor or has(place.rest, "size.larger") else ""
    is_general = topic in ("", "money.subsidy_cap") and not has(place.near, "money.a_head")
    if (
        office == "money.approval"
        and is_general
        and (approval := _approval(place, is_floor, is_ceiling or bool(topic)))
    ):
        return approval
    if is_general and not topic and has(place.near, "money.total_cap"):
        topic = "money.total_cap"
    if not topic and has(place.near, "money.a_head"):
        topic = place.nearest(*_TOPICS[:2], "money.other", "money.aside")
    topic = topic or place.nearest(*_TOPICS) or place.nearest("money.total_cap")
    if topic == "money.aside":
        return doubt(place, UNCHECKED) if span and span.least is None else None
    if topic in ("money.other", "money.contingency"):
        return doubt(place, UNCHECKED) if topic == "money.other" else Meaning(UNCHECKED)
    if topic in ("", UNCLEAR):
        return Meaning(UNCLEAR)
    if is_range(figure) or (is_floor and topic in ("money.total_cap", "money.subsidy_cap")):
        return Meaning(UNCLEAR)
    return _cap(place, topic.removeprefix("money."), is_floor)


def _is_of_the_whole(place: Place) -> bool:
    """Whether its clause speaks of the event's whole cost and of no part of it, and its sentence of who decides."""
    clause = place.clause
    is_whole = clause.nearest(*_TOPICS, "money.total_cap", reach=0) == "money.total_cap"
    is_whole = is_whole and not has(clause.own, "money.a_head") and not has(clause.before, *_TOPICS[:4], "money.other")
    return is_whole and has(place.wider[1], "money.approval")


def _approval(place: Place, is_floor: bool, is_cap: bool) -> Meaning | None:
    """The total above which a higher office decides, which may be given as the most that a lower one may pass."""
    is_part = replace(place.clause, after="").nearest("money.purchase", "money.total_cap", reach=0) == "money.purchase"
    if is_floor:
        return Meaning("approval_above", threshold(place.figure), is_weak=is_part or place.figure.value < 100)
    if has(re.split(r"\d", place.rest)[0], "size.larger") and not is_range(place.figure):
        return Meaning("approval_above", place.figure.value, is_weak=is_part)
    if is_cap or not place.figure.span:
        return None
    is_capped = has(place.before, "cue.obligation") and has(place.before, "money.total_cap")
    is_capped = is_capped and not has(place.own, "cue.unless")
    return Meaning("total_cap" if is_capped else "approval_above", place.figure.value, is_weak=True)


def _cap(place: Place, name: str, is_weak: bool) -> Meaning:
    value, near = place.figure.value, place.near
    sentence = f"{near} {place.wider[0]}"
    if name == "subsidy_cap" and has(near, "money.a_head") and has(sentence, "money.meal_cap"):
        name = "meal_cap"
    if name in ("meal_cap", "refreshment_cap"):
        is_a_head = has(" ".join([near, *place.wider]), "money.a_head", "per.meal")
        if not has(near, "money.a_head", "per.meal") and (has(near, "money.together") or not is_a_head) and value > 100:
            return Meaning(UNCHECKED)
        if has(place.before, "money.for_several") and not has(place.own, "money.a_head"):
            return Meaning(UNCLEAR)
        if not (is_a_head or place.figure.span or has(f"{near} {place.wider[1]}", "cue.limit", "stale.changed")):
            return Meaning(UNCLEAR)
        if has(place.clause.near, "money.other") and not has(place.before + place.label, f"money.{name}"):
            return Meaning(UNCLEAR)
        meals = found("meal", without_asides(place.own)) or found("meal", place.label)
        unit = "day" if has(without_reasons(near), "per.day") and not has(place.own, "per.meal") else "meal"
        unit = meals[0] if len(meals) == 1 and unit == "meal" else unit
        is_price = has(place.before, "money.priced") and not (place.figure.span or has(near, "cue.limit"))
        return Meaning(name, value, unit, is_weak or is_price or has(without_reasons(sentence), "money.another_party"))
    if name == "prize":
        is_single = place.nearest("money.each", "money.together", reach=3) != "money.together"
        if has(place.before, "money.each") and not re.search(
            r"总额|合计|累计|together|combined|all prizes", place.before
        ):
            is_single = True
        elif has(place.after[:24], "money.each") != has(place.after[:24], "money.together"):
            is_single = has(place.after[:24], "money.each")
        if re.search(r"(?i)\bany (?:one|1|single)\b", place.after):
            is_single = True
        unit = "ranked" if is_single and has(near, "money.ranked") else ""
        return Meaning("prize_cap" if is_single else "prizes_cap", value, unit, is_weak)
    if name == "speaker_fee_cap":
        return Meaning(name, value, next((per for per in found("per", near) if per not in ("meal", "person")), ""))
    if has(near, "money.a_head") or has(place.own, "money.yearly"):
        return Meaning(UNCHECKED)
    return Meaning(name, value)


def _is_the_rest(place: Place) -> bool:
    """As 90% is in "spend only 90%, and keep 10% in reserve"."""
    shares = [one.value for one in find_figures(place.wider[1]) if one.kind == "percent"]
    return place.figure.value > 50 and 100 - place.figure.value in shares


def _answers(place: Place) -> bool:
    """Whether a percentage with no subject in its sentence can be the rate that was spoken of before."""
    words = place.clause.own
    is_brief = len(words.split()) <= 9 if words.isascii() else len(words) <= 20
    is_brief = is_brief or any(one.endswith("?") for one in place.wider[2:3])
    return is_brief or has(place.wider[1], "share.added", "cue.refers_back", "share.rate", "size.event")


def share(place: Place) -> Meaning | None:
    names = (
        "money.contingency",
        "money.prize",
        "staff.steward",
        "staff.helper",
        "money.other",
        "money.aside",
        "money.tax",
    )
    topic = place.nearest(*names, "money.meal_cap", "money.subsidy_cap", "venue.capacity")
    is_named = re.match(rf"(?: \w+){{0,2}} {source('money.aside', 'money.tax')}", place.after)
    if has(place.own, "money.contingency") and topic != "money.prize" and not is_named:
        topic = "money.contingency"
    is_added = has(place.own, "share.added") and has(place.near, "share.base")
    if _is_the_rest(place):
        return None
    is_guess = is_added and not place.nearest(*names, "money.meal_cap", "money.subsidy_cap", "staff.audience", reach=2)
    if topic == "money.contingency" and not (has(place.near + place.wider[1], topic) or _answers(place)):
        topic = UNCLEAR
    topic = "money.contingency" if is_guess else topic
    value = place.figure.value
    if has(place.after[:24], "money.yearly", "venue.places") or (
        topic == "money.prize" and has(place.own, "staff.audience")
    ):
        return Meaning(UNCHECKED)
    if topic in ("money.contingency", "money.prize") and not is_range(place.figure) and 0 < value < 100:
        is_upper = place.figure.span is not None and place.figure.span.least is None
        name = "contingency_rate" if topic == "money.contingency" else "prize_share"
        is_weak = name == "contingency_rate" and (is_upper or not has(" ".join(place.wider), topic))
        return Meaning(name, round(value / 100, 6), is_weak=is_weak)
    if topic in ("staff.steward", "staff.helper") and value and has(place.near, "staff.audience", "staff.ratio"):
        return Meaning("attendees_per_steward", round(100 / value, 2), is_weak=topic == "staff.helper")
    if topic in ("money.contingency", "money.prize"):
        return Meaning(UNCLEAR)
    return None if topic in ("money.aside", "money.tax") else Meaning(UNCHECKED if topic else UNCLEAR)
