"""The meanings of a statement's figures. One with no subject of its own may go on from a threshold just before it."""

import re
from dataclasses import replace

from echoline.teams.event.sources.conditions import ALWAYS, Classes, labels
from echoline.teams.event.sources.meanings import like, meaning
from echoline.teams.event.sources.periods import is_ahead, is_needed, is_paying
from echoline.teams.event.sources.places import DAYS, UNCHECKED, UNCLEAR, Meaning, Place, places_of
from echoline.teams.event.sources.shapes import by_shape
from echoline.teams.event.sources.staffing import RATIOS, is_least, per_one
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern

_OPENING = re.compile(r"(?:For|At|If|When|Where|With|In) |[^\d:,;]{1,24}(:)")
_CASES = (
    "size.others",
    "size.larger",
    "size.smaller",
    "size.opposite",
    "size.kind",
    "cue.refers_back",
    "cue.correcting",
)


def is_parallel(statement: Statement, earlier: Statement) -> bool:
    """Whether two sentences open alike, as the entries of a list or the cases of one rule do."""
    one, other = (_OPENING.match(words.text) for words in (statement, earlier))
    if not (one and other) or statement.is_cell or abs(statement.paragraph - earlier.paragraph) > 1:
        return False
    return bool(one[1] and other[1] and statement.about[-1:] == earlier.about[-1:]) or one[0] == other[0]


def meanings_of(
    statement: Statement, classes: Classes, recent: list[Meaning], is_a_case: bool
) -> list[tuple[Place, Meaning]]:
    """`recent` are the thresholds that it may go on from, nearest first."""
    read: list[tuple[Place, Meaning | None]] = []
    for place in places_of(statement):
        said = meaning(place)
        said = _continued(place, said, classes, recent, is_a_case and not read)
        if said and _is_a_step(place, said, recent):
            said = replace(said, adds=True)
        if (
            said == Meaning(UNCLEAR)
            and (is_ahead(place) or is_needed(place))
            and classes.of([place.near, *(one for one in statement.given[:1] if one.endswith("?"))])
            not in ([ALWAYS], None)
        ):
            said = (
                like(Meaning("notice_days", is_weak=not is_needed(place)), place) or said
            )  # only notice comes in such tiers
        said = said if any(what and what.adds for _, what in read) else by_shape(place, said)
        read.append((place, said))
        if said and said.name != UNCLEAR and not (said.name in RATIOS.values() and recent):
            recent = [said, *recent]
    return per_one(read)


def _continued(
    place: Place, said: Meaning | None, classes: Classes, recent: list[Meaning], is_a_case: bool
) -> Meaning | None:
    if not recent or (place.figure.kind in DAYS and is_paying(place)):
        return said
    if said and said.name != UNCLEAR and not (said.name == UNCHECKED and place.figure.kind in DAYS):
        recent = [one for one in recent[:1] if said.is_weak and one.name == said.name]
    is_a_case = is_a_case and place.figure.kind in DAYS and recent[:1] != [] and recent[0].name == "notice_days"
    is_a_case = is_a_case or (said is None and _is_elliptic(place))
    if recent and _is_a_value(place) and (is_a_case or _names_a_case(place, classes)):
        near = recent[:1] if place.figure.kind in ("bare", "people") else recent
        said = next(filter(None, (like(one, place) for one in near)), said)
    if said is None and recent[0].name in RATIOS and _is_least_of_the_same(place):
        return Meaning(RATIOS[recent[0].name], place.figure.value, is_weak=recent[0].is_weak)
    return said


def _is_a_step(place: Place, said: Meaning, recent: list[Meaning]) -> bool:
    """Whether a sum or a rate comes on top of the one just given, as "£5 more for galas" does."""
    if not (said.name.endswith("_cap") or said.name == "contingency_rate") or all(
        one.name != said.name for one in recent
    ):
        return False
    is_plus = said.name != "contingency_rate" and re.search(r"(?:\badd|\bplus|加) ?$", place.before)
    return bool(is_plus) or has(place.before[-16:], "cue.step_before") or has(place.after[:24], "cue.step_after")


def _is_elliptic(place: Place) -> bool:
    """As 20 is in "one kind needs 5 days' notice and another 20", whatever the kinds are."""
    is_last = place.figure.kind == "bare" and place.after.strip() in ("", ".", "。")
    return is_last and has(place.wider[0], "days.before") and len(place.before.split()) <= 5


def _is_a_value(place: Place) -> bool:
    """A number with no unit must stand where a value would, as in "make it 16"."""
    if place.figure.kind != "bare" or place.after.strip() in ("", ".", "。"):
        return True
    is_before = pattern("days.before").match(place.after.lstrip())
    is_after_a_class = re.search(r"[Ⓐ-Ⓩ\dA-E](?: [a-z]+){0,2} ?$", place.before) and labels(place.before)
    return (
        bool(is_before or is_after_a_class)
        or has(place.before[-16:], "cue.before_value")
        or has(place.after[:8], "cue.after_value")
    )


def _names_a_case(place: Place, classes: Classes) -> bool:
    scopes = [place.own, *(one for one in place.wider[2:3] if one.endswith("?"))]
    is_at_a_venue = classes.hinted(place.own).venues and place.figure.kind != "people"
    is_a_step = has(place.before[-16:], "cue.step_before")
    return bool(is_at_a_venue) or is_a_step or classes.of(scopes) != [ALWAYS] or has(place.own, *_CASES)


def _is_least_of_the_same(place: Place) -> bool:
    is_small = place.figure.kind in ("bare", "people") and 1 < place.figure.value < 13
    return is_small and is_least(place) and not has(place.clause.own, "staff.other", "staff.among")
