"""Signs, in no particular words, that the figure which was read may not be the one for some events."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from echoline.teams.event.sources.conditions import ALWAYS, Classes, gaps
from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.findings import Found, narrowed, whole
from echoline.teams.event.sources.leftovers import MAIN
from echoline.teams.event.sources.meanings import SOUGHT, value_of
from echoline.teams.event.sources.places import UNCLEAR, without_reasons
from echoline.teams.event.sources.records import Condition, Rule
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has

EXCEPTED = "excepted"
_ELSE = ("money.aside", "money.other", "days.unrelated")


def _names_a_case(when: Condition) -> bool:
    return bool(when.types or when.levels or when.attendees)


def _days(rule: Rule) -> float:
    return float(rule.value) * (1.4 if rule.unit == "working_days" else 1)


def may_override(aside: Rule, rules: list[Rule]) -> bool:
    """Whether a reading that was set aside is for a case with no rule of its own. A shorter period is an errand."""
    rivals = [rule for rule in rules if rule.name == aside.name and not rule.adds]
    if aside.name not in MAIN or not _names_a_case(aside.when) or any(rule.when == aside.when for rule in rivals):
        return False
    return aside.name != "notice_days" or any(_days(aside) > _days(rule) for rule in rivals)


def is_for_a_named_kind(aside: Rule) -> bool:
    """Whether a reading that has no condition stands in a sentence on "Showcase events", whatever those are."""
    kind = re.match(r"(?:For |At )?(?:an? |An? )?([A-Z][a-z]+) (?:event|activit)", aside.quote)
    is_named = kind is not None and not has(kind[1], "size.ordinary", "scope.general") and kind[1] not in ("The", "An")
    return is_named and aside.name in MAIN and aside.when == ALWAYS


def _may_speak_of(text: str, name: str) -> bool:
    if name == "notice_days":
        return has(text, "days.before") and has(text, *SOUGHT[name][0])
    is_a_head = has(text, "money.a_head") and not has(text, "money.refreshment_cap", "money.prize", *_ELSE)
    return has(text, SOUGHT[name][0][0]) or (name == "meal_cap" and is_a_head)


def unread_cases(statement: Statement, classes: Classes, file: str) -> Iterator[Found]:
    """From a sentence that gave nothing, though it names a threshold, a case and a figure of the right unit."""
    text = without_reasons(statement.written if statement.is_doubtful else statement.text)
    figures = [one for one in find_figures(text) if not (one.span and one.kind in ("people", "bare"))]
    quote, page = statement.cite()
    for name, figure in product(MAIN, figures):
        if figure.kind in SOUGHT[name][1] and _may_speak_of(text, name) and (value := value_of(name, figure)):
            for when in filter(_names_a_case, classes.of([text]) or []):
                rule = Rule(name=name, value=whole(value), when=narrowed(when, name), quote=quote, page=page, file=file)
                yield Found(rule, statement, doubt=UNCLEAR)


def excepted(statement: Statement, base: Found, classes: Classes) -> Iterator[Found]:
    """From a sentence that gave nothing, just after a threshold: "Trips are an exception", or a count like its own."""
    if base.rule.name not in MAIN or statement.paragraph != base.statement.paragraph or has(statement.text, *_ELSE):
        return
    figures, value = find_figures(statement.text), float(base.rule.value)
    counts = [one.value for one in figures if one.kind in ("bare", "people") and not one.span]
    is_alike = any(count != value and max(value / 4, 2) < count < value * 4 for count in counts)
    if is_alike or (not figures and has(statement.text, "size.exempt")):
        quote, page = statement.cite()
        for when in classes.of([statement.text]) or []:
            if when.types or when.levels:
                rule = base.rule.model_copy(update={"when": when, "quote": quote, "page": page})
                yield Found(rule, statement, doubt=EXCEPTED)


def with_open_exceptions(found: list[Found]) -> list[Found]:
    """An exception withholds the threshold, unless a later sentence gives it for some type or level."""

    def is_answered(one: Found) -> bool:
        later = [other.rule for other in found[found.index(one) :] if not other.doubt]
        return any(rule.name == one.rule.name and (rule.when.types or rule.when.levels) for rule in later)

    kept = [one for one in found if one.doubt != EXCEPTED or not is_answered(one)]
    return [replace(one, doubt=UNCLEAR) if one.doubt == EXCEPTED else one for one in kept]


def fills_between_tiers(one: Found, found: list[Found]) -> bool:
    """Whether a figure with no condition would fill a hole between two tiers, though weak or unlike both."""
    if one.rule.name not in MAIN or one.rule.when != ALWAYS:
        return False
    tiers = [
        (size, other.rule)
        for other in found
        if other.rule.name == one.rule.name and (size := other.rule.when.attendees)
        if other.rule.when.is_by_size and not (other.is_weak or other.rule.adds)
    ]
    holes = [gap for gap in gaps([size for size, _ in tiers]) if gap.most and gap.least != 1]
    values = [_days(rule) for _, rule in tiers]
    return bool(holes) and (one.is_weak or not min(values) <= _days(one.rule) <= max(values))


def crossing(rules: list[Rule]) -> Iterator[Rule]:
    """A cap by level and a lower one by size, for the events that both cover: neither is the more particular."""
    caps = [rule for rule in rules if rule.name == "meal_cap" and not rule.adds]
    sized = [rule for rule in caps if rule.when.is_by_size]
    classed = {(rule.quote, rule.value) for rule in caps if rule.when.attendees}
    by_level = [rule for rule in caps if rule.when.levels and rule.when == Condition(levels=rule.when.levels)]
    for rule, tier in product(by_level, sized):
        is_apart = rule.unit == tier.unit and (rule.quote, rule.value) not in classed
        if is_apart and float(rule.value) > float(tier.value):
            yield rule.model_copy(update={"when": Condition(levels=rule.when.levels, attendees=tier.when.attendees)})
