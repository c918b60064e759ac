"""Two figures for one thing, neither with a condition. A special case must never pass for the general rule."""

from dataclasses import replace

from echoline.teams.event.sources.conditions import ALWAYS
from echoline.teams.event.sources.findings import Found
from echoline.teams.event.sources.scopes import opens_with_a_count, really_amends
from echoline.teams.event.sources.words import has

_GUARDED = {
    "notice_days",
    "receipts_days",
    "meal_cap",
    "refreshment_cap",
    "prize_cap",
    "contingency_rate",
    "attendees_per_steward",
}
_WIDEST = 6
"""A figure that is more than so many times another is about something else."""


def _rivals(one: Found, found: list[Found]) -> list[Found]:
    rule = one.rule
    if rule.when != ALWAYS or rule.name not in _GUARDED or rule.unit == "ranked":
        return []
    is_marked = one.amends or bool(one.scope)
    return [
        other
        for other in found
        if other.rule.name == rule.name and other.rule.when == ALWAYS and other.rule.value != rule.value
        if other.rule.unit == rule.unit or rule.name.endswith("_days") or (rule.unit == "meal" and is_marked)
    ]


def _is_near(one: Found, other: Found, paragraphs: int) -> bool:
    return one.rule.file == other.rule.file and abs(one.statement.paragraph - other.statement.paragraph) <= paragraphs


def without_false_amendments(found: list[Found]) -> list[Found]:
    """ "This rises to 22" amends nothing. For a passing circumstance, just after the rule, it leaves that be."""
    judged = []
    for one in found:
        rivals = _rivals(one, found)
        is_beside = any(_is_near(one, other, 0) and not (other.scope or other.is_weak) for other in rivals)
        if rivals and one.amends and (one.is_special or not really_amends(one.statement)):
            one = replace(one, amends=False, doubt=one.doubt or ("" if one.hints or one.is_weak else "conflict"))
        if is_beside and not one.amends and has(one.scope, "scope.passing"):
            one = replace(one, is_weak=True, is_narrowed=False, doubt="" if one.doubt == "conflict" else one.doubt)
        judged.append(one)
    return judged


def is_contested(one: Found, found: list[Found]) -> bool:
    """Whether it is plainly for a special case, or outweighed a figure that may well be the general one."""
    name = one.rule.name
    if one.amends or one.rule.when != ALWAYS or name not in _GUARDED:
        return False
    if one.is_special:
        return all(other.rule.value != one.rule.value or other.scope for other in found if other.rule.name == name)
    rivals = [other for other in _rivals(one, found) if _is_comparable(one, other)]
    if any(_follows(other, one) and opens_with_a_count(other.statement) for other in rivals):
        return True
    if one.scope:
        return any(not (other.is_aside and (other.scope or other.distance > 2)) for other in rivals)
    return any(_follows(one, other) and not (other.scope or other.is_aside) for other in rivals)


def _is_comparable(one: Found, other: Found) -> bool:
    low, high = sorted(float(each.rule.value) for each in (one, other))
    return high <= low * _WIDEST


def _follows(one: Found, other: Found) -> bool:
    is_later = other.statement.paragraph < one.statement.paragraph or other.statement.written in one.statement.about
    return is_later and _is_near(one, other, 2)
