"""Whether a period is notice before the event, the time for receipts after it, or neither."""

import re
from dataclasses import replace

from echoline.teams.event.sources.figures import is_range
from echoline.teams.event.sources.places import DAYS, UNCHECKED, UNCLEAR, Meaning, Place, without_reasons
from echoline.teams.event.sources.words import has, pattern, source

_OFFICE = re.compile(r"\b[A-Z][a-z]+ (?:Office|Officer|Team|Department|Section|Committee|Manager)\b")
_TOPICS = ("days.receipts", "days.report", "days.unrelated", "days.applying", "days.side")


def period(place: Place) -> Meaning | None:
    wider = (*map(_gist, place.wider[:3]), *place.wider[3:])
    place = Place(place.figure, _gist(place.before), _gist(place.after), wider, _gist(place.label))
    figure, side = place.figure, side_of(place)
    days, unit = days_of(place)
    said = _notice(place) if side == "days.before" else _receipts(place, side)
    if said is None or said.name in (UNCLEAR, UNCHECKED):
        return said
    if is_range(figure) or days != int(days):
        return Meaning(UNCLEAR)
    return replace(said, value=days, unit=unit, step=round(days / (figure.value or 1)) or 1)


def _gist(text: str) -> str:
    """Without reasons, and without the names of offices: a form for the Training Office is not about training."""
    return _OFFICE.sub("office", without_reasons(text))


def days_of(place: Place) -> tuple[float, str]:
    """Its length in days, and how they are counted."""
    figure = place.figure
    if figure.kind == "working" or has(place.wider[1], "days.not_counting"):
        return figure.value * (5 if figure.kind == "weeks" else DAYS.get(figure.kind, 1 / 24)), "working_days"
    return figure.value * DAYS.get(figure.kind, 1 / 24), "calendar_days"


def is_added(place: Place) -> bool:
    """Whether it comes on top of another period."""
    return has(f"{place.clause.before[-20:]} {place.clause.after[:16]}", "cue.additional") and not re.search(
        r"(?:\bto|[至到为]) ?$", place.before
    )


def is_paying(place: Place) -> bool:
    """Whether it is the time that the office takes to pay, or for which papers are kept."""
    clause = place.clause
    act = clause.nearest("days.paying", "days.submitting", reach=0)
    act = act or replace(place, after="").nearest("days.paying", "days.submitting", reach=0)
    return act == "days.paying" or has(clause.before, "days.we_pay") or has(clause.after[:6], "days.paying")


def _receipts(place: Place, side: str) -> Meaning | None:
    if is_paying(place) or has(place.clause.own, "days.otherwise_from"):
        return None
    topic = place.nearest(*_TOPICS)
    is_claim = topic == "days.receipts" or (topic != "days.unrelated" and has(place.near, "days.receipts"))
    is_claim = is_claim or has(place.clause.after, "days.receipts")
    if side == "days.after" and not has(place.own, "days.unrelated", "days.report", "days.applying"):
        is_claim = is_claim or has(" ".join(place.wider[2:3]), "days.receipts")
    is_other = place.clause.nearest("days.receipts", "days.report", "days.unrelated", reach=0) not in ("", _TOPICS[0])
    if is_claim and not (is_other and not has(place.near, "days.receipts")):
        is_last = has(place.before, "days.overdue")  # when late claims lapse, not when they are due
        return Meaning("receipts_days", is_weak=is_last or not side)
    if side == "days.after" and not topic and has(place.own, "days.submitting"):
        return Meaning(UNCLEAR)
    return None if side or topic not in ("", "days.applying") or place.figure.kind == "hours" else Meaning(UNCLEAR)


def _notice(place: Place) -> Meaning | None:
    if has(place.before + place.clause.after, *_TOPICS, "days.submitting"):  # what follows the clause is another matter
        place = replace(place, after=place.clause.after)
    topic = place.nearest(*_TOPICS)
    subject = pattern("days.side").sub(" ", place.near)
    is_applying = has(subject, "days.applying")
    is_aside = has(place.near, "days.unrelated", "days.receipts")
    is_applying = is_applying or (
        has(place.before, "days.latest") and has(place.wider[0], "days.applying") and not is_aside
    )
    is_aside_before = topic == "days.receipts" and not pattern("days.before").match(place.after.lstrip())
    is_errand = not is_applying and (is_aside or is_aside_before or topic == "days.unrelated")
    asked = [words for words in place.wider[2:] if words.endswith("?")][:1]
    if is_errand or (
        has(" ".join([place.near, *asked]), "days.barred") and not (asked and has(asked[0], "days.applying"))
    ):
        return Meaning(UNCHECKED) if has(place.own, "days.before") else None
    everything = " ".join([place.near, *place.wider])
    is_known = has(everything, "days.applying", "days.submitting", "days.side", "days.deadline")
    if not (is_known or has(place.wider[1], "cue.limit")):
        return Meaning(UNCLEAR)
    is_weak = is_aside and (topic == "days.unrelated" or _is_led_by_aside(subject))
    is_weak = is_weak or not is_known or (not is_applying and topic == "days.side")
    return Meaning("notice_days", is_weak=is_weak, adds=is_added(place))


def is_needed(place: Place) -> bool:
    """Whether the sentence says no more than that some event needs so many days."""
    is_bare = not has(place.wider[1], *_TOPICS, "days.after", "days.paying") and place.figure.kind in DAYS
    return (
        is_bare
        and re.search(
            rf"(?i){source('days.needing')} (?:us |me )?(?:at least )?$",
            place.before + " " * (not place.before.isascii()),
        )
        is not None
    )


def is_ahead(place: Place) -> bool:
    """Whether it is a period before the event, or one that has to do with applying."""
    side = side_of(place) if place.figure.kind in DAYS else "none"
    topic = place.nearest("days.applying", "days.unrelated", "days.receipts", "days.report")
    return side == "days.before" or (not side and topic in ("", "days.applying") and place.figure.kind != "hours")


def _is_led_by_aside(text: str) -> bool:
    """As in "send the posters for approval"."""
    subject = pattern("days.applying", "days.unrelated").search(text)
    return subject is not None and has(subject[0], "days.unrelated")


def side_of(place: Place) -> str:
    """Whether a period lies before the event or after it."""
    after = place.after.lstrip("'s ")
    if has(place.clause.own, "days.from_applying") and has(place.wider[1], "days.holding"):
        return "days.before"
    if re.search(r"(?:提前|前)(?:至少|不少于|最少)?$", place.before) or pattern("days.before").match(after):
        return "days.before"
    if re.search(r"(?:后|之日起|[办完结]\w{0,2}活动|结束)的?$", place.before) or pattern("days.after", "days.of").match(
        after
    ):
        is_deadline = has(place.near, "days.applying") and not has(place.near, "days.receipts")
        return "" if is_deadline and after.startswith("of") else "days.after"
    if has(place.clause.before, "days.before") and not has(place.clause.own, "days.after", "days.receipts"):
        return "days.before"
    if has(place.near, "days.deadline") and not has(place.near, "days.after", "days.receipts"):
        return "days.before"
    if has(place.own, "days.receipts") and not has(place.wider[1], "days.before", "days.after", "days.applying"):
        return "days.after" if place.figure.span else ""
    side = place.nearest("days.before", "days.after").replace(UNCLEAR, "")
    is_floor = place.figure.span is not None and place.figure.span.most is None
    if has(place.own, "days.between") and has(place.own, "days.applying", "days.submitting"):
        return side or "days.before"
    is_applying = place.nearest("days.applying", "days.receipts", "days.unrelated", reach=1) == "days.applying"
    is_floor = is_floor or (place.figure.span is None and has(place.clause.before, "days.needing"))
    return side or ("days.before" if is_floor and is_applying else "")  # a least period can only lie before
