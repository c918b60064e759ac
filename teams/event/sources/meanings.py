"""What one figure of a statement is a threshold of, judged by its unit and by the concept words nearest to it."""

import re
from dataclasses import replace

from echoline.teams.event.sources import amounts, periods, staffing
from echoline.teams.event.sources.figures import Figure, is_range
from echoline.teams.event.sources.places import DAYS, Meaning, Place, doubt, without_reasons
from echoline.teams.event.sources.words import has

SUBJECTS = {
    "notice": ("days.applying", "days.submitting"),
    "receipts": ("days.receipts",),
    "meal": ("money.meal_cap",),
    "refreshment": ("money.refreshment_cap",),
    "contingency": ("money.contingency",),
    "prize": ("money.prize",),
    "steward": ("staff.steward",),
    "first_aid": ("staff.first_aid",),
    "speaker": ("money.speaker_fee_cap",),
    "subsidy": ("money.subsidy_cap",),
    "end_time": ("time.event",),
}
_PERIODS = (*DAYS, "hours")
SOUGHT = {
    "notice_days": (SUBJECTS["notice"], _PERIODS),
    "receipts_days": (SUBJECTS["receipts"], _PERIODS),
    "meal_cap": (SUBJECTS["meal"], ("money",)),
    "refreshment_cap": (SUBJECTS["refreshment"], ("money",)),
    "prize_cap": (SUBJECTS["prize"], ("money",)),
    "approval_above": (("money.approval",), ("money",)),
    "contingency_rate": (SUBJECTS["contingency"], ("percent", "money")),
    "attendees_per_steward": (("staff.steward", "staff.helper"), ("people", "ratio", "percent")),
    "least_stewards": (("staff.steward",), ("people",)),
}
"""The words for each main threshold, and the kinds of figure that could state it."""


def value_of(name: str, figure: Figure) -> float | None:
    """The value that a figure would give a threshold, if it is of the right kind."""
    if name.endswith("_days"):
        return figure.value * DAYS[figure.kind] if figure.kind in DAYS else None
    if name in ("contingency_rate", "prize_share"):
        return round(figure.value / 100, 6) if figure.kind == "percent" else None
    if name.endswith("_cap") or name in ("approval_above", "quotes_from"):
        return figure.value if figure.kind == "money" else None
    return figure.value if name != "end_time" and figure.kind in ("people", "ratio", "bare") else None


def distance(place: Place, name: str) -> int:
    """How far out the words for a threshold's subject stand. Of two figures for one thing, the nearer is meant."""
    subjects = next((words for part, words in SUBJECTS.items() if part in name), ())
    scopes = (place.near, place.wider[1], *place.wider[2:])
    index = next((index for index, text in enumerate(scopes) if has(text, *subjects)), len(scopes))
    if name == "notice_days":
        applying = next((at for at, text in enumerate(scopes) if has(text, "days.applying", "days.deadline")), 9)
        return max(min(applying, index + 2), 1)
    if name == "receipts_days":
        return max(index, 1) + (not has(place.near, "days.after", "days.of"))
    if name.endswith("_cap") and not (
        place.label or place.figure.span or has(place.wider[1], "cue.limit", "stale.now")
    ):
        return index + 3 * has(place.before, "cue.telling")
    return index if name.endswith("_cap") else max(index, 1)


def meaning(place: Place) -> Meaning | None:
    """None for a figure that is no threshold."""
    kind = place.figure.kind
    if kind == "money" or (kind == "bare" and amounts.is_amount(place)):
        return amounts.money(place)
    if kind == "percent":
        return amounts.share(place)
    if kind == "time":
        return _time(place)
    if kind in ("working", "days", "weeks", "months", "hours"):
        return periods.period(place)
    return None if kind == "other" else staffing.count(place)


def _time(place: Place) -> Meaning | None:
    if re.match(r" ?(?:[-–—~至到]|to |until )(?:次日)? ?\d", place.after):  # the start of a stretch of hours
        return None
    if has(place.own, "days.applying") and has(place.wider[0], "days.before"):
        return None
    minutes = int(place.figure.value) % 1440
    if 240 < minutes < 1020 or place.nearest("time.other", "time.event") == "time.other":
        return None
    if not has(" ".join([place.near, *place.wider[:3]]), "time.ending") and not re.search(r"[-–—~至到]$", place.before):
        return doubt(place)
    is_weak = not has(place.near, "time.ending") or has(place.own, "time.other")
    return Meaning("end_time", f"{minutes // 60:02}:{minutes % 60:02}", is_weak=is_weak)


def _is_plausible(earlier: Meaning, place: Place) -> bool:
    """A number with no unit is the same threshold again only if it is of much the same size."""
    words = re.sub(r"\([^()]*\)", "", place.wider[0] + place.before) + place.clause.after
    if isinstance(earlier.value, str) or has(words, "venue.capacity"):
        return False
    return earlier.value / 5 <= place.figure.value * earlier.step <= earlier.value * 5


def like(earlier: Meaning, place: Place) -> Meaning | None:
    """The meaning of a figure that names no subject, if it has the unit of the threshold just before it."""
    figure = place.figure
    if is_range(figure) or has(
        without_reasons(place.clause.own), "days.unrelated", "days.barred", "money.other", "money.aside"
    ):
        return None
    if figure.kind in ("bare", "people") and not _is_plausible(earlier, place):
        return None
    if earlier.name in ("notice_days", "receipts_days") and figure.kind in ("bare", *DAYS):
        is_working = figure.kind == "working" or (figure.kind == "bare" and earlier.unit == "working_days")
        step = DAYS.get(figure.kind, earlier.step)
        unit = "working_days" if is_working else "calendar_days"
        return replace(earlier, value=figure.value * step, unit=unit, adds=periods.is_added(place), step=step)
    if "_per_" in earlier.name and figure.kind in ("bare", "people") and figure.value >= 10:
        return (
            replace(earlier, value=figure.value)
            if not figure.span and not has(place.own, *staffing.STAFF[1:])
            else None
        )
    if earlier.name.endswith("_cap") and figure.kind == "bare":
        return replace(earlier, value=figure.value)
    kind = "money" if earlier.name.endswith("_cap") else "ratio" if "_per_" in earlier.name else "percent"
    if figure.kind == kind and (kind != "percent" or earlier.name == "contingency_rate"):
        return replace(earlier, value=figure.value / 100 if kind == "percent" else figure.value)
    return None
