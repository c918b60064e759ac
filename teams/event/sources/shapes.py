"""Thresholds told by their form alone. Such a reading stands only where the rules give that threshold nowhere else."""

from echoline.teams.event.sources.figures import is_range
from echoline.teams.event.sources.periods import days_of, is_paying, side_of
from echoline.teams.event.sources.places import DAYS, UNCLEAR, Meaning, Place
from echoline.teams.event.sources.staffing import STAFF, is_rate
from echoline.teams.event.sources.words import has

_SPENDING = tuple(f"money.{name}" for name in ("other", "aside", "tax", "prize", "subsidy_cap", "speaker_fee_cap"))
_ERRANDS = ("days.unrelated", "days.report", "days.side", "days.barred", "money.aside")


def by_shape(place: Place, said: Meaning | None) -> Meaning | None:
    """What a figure with no known subject can hardly fail to be."""
    if (said and said.name != UNCLEAR) or is_range(place.figure) or has(place.wider[1], "cue.narrating", "cue.advice"):
        return said
    kind = place.figure.kind
    guess = _period if kind in DAYS else {"money": _sum, "percent": _share, "people": _count, "bare": _count}.get(kind)
    return (guess(place) if guess else None) or said


def _words(place: Place) -> str:
    return f"{place.label} {place.wider[1]}"


def _period(place: Place) -> Meaning | None:
    span, side = place.figure.span, side_of(place)
    days, unit = days_of(place)
    if has(_words(place), *_ERRANDS) or is_paying(place) or not 3 <= days <= 90:
        return None
    if side == "days.before" or (not side and span and span.least):
        return Meaning("notice_days", days, unit, is_by_shape=True)
    is_due = side == "days.after" and (span or has(place.before, "cue.limit", "days.having"))
    return (
        Meaning("receipts_days", days, unit, is_by_shape=True) if is_due and has(_words(place), "days.spent") else None
    )


def _sum(place: Place) -> Meaning | None:
    is_limit = has(place.near, "money.a_head") and (place.figure.span or has(_words(place), "cue.limit"))
    is_other = has(" ".join([_words(place), *place.wider[2:3]]), *_SPENDING, "money.yearly", "money.another_party")
    is_other = is_other or has(_words(place), "money.refreshment_cap", "per.day", "per.hour")
    return Meaning("meal_cap", place.figure.value, "meal", is_by_shape=True) if is_limit and not is_other else None


def _share(place: Place) -> Meaning | None:
    figure, words = place.figure, _words(place)
    is_ceiling = figure.span is not None and figure.span.least is None
    if is_ceiling or not 2 <= figure.value <= 20 or has(words, *_SPENDING, "staff.audience", "money.meal_cap"):
        return None
    is_kept = has(words, "share.added", "share.kept") and has(" ".join([words, *place.wider[2:]]), "share.base")
    return Meaning("contingency_rate", round(figure.value / 100, 6), is_by_shape=True) if is_kept else None


def _count(place: Place) -> Meaning | None:
    words = _words(place)
    if not (10 <= place.figure.value <= 150 and is_rate(place)) or has(words, *STAFF[1:2], *STAFF[3:], *_SPENDING):
        return None
    is_of_people = place.figure.kind == "people" or has(words, "staff.audience")
    is_of_people = is_of_people and not has(
        words, "feature.alcohol", "money.meal_cap", "money.refreshment_cap", "venue.capacity"
    )
    return Meaning("attendees_per_steward", place.figure.value, is_by_shape=True) if is_of_people else None
