"""Which readings stand. One that another clause may qualify, amend or contradict is reported and not used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from echoline.teams.event.sources.conditions import ALWAYS, gaps, stated
from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.findings import BY_SIZE, Found, unread
from echoline.teams.event.sources.guards import (
    crossing,
    fills_between_tiers,
    is_for_a_named_kind,
    may_override,
    with_open_exceptions,
)
from echoline.teams.event.sources.records import Rule, Unread
from echoline.teams.event.sources.rivals import is_contested, without_false_amendments
from echoline.teams.event.sources.words import has

Doubt = tuple[Rule, str]
"""A rule that is not used, and the key of the line that says why."""

_LIKELY = {"notice_days": (1, 366), "contingency_rate": (0.005, 0.5), "attendees_per_steward": (4, 1000)}


def settled(found: list[Found]) -> tuple[list[Rule], list[Rule], list[Unread]]:
    """The rules that stand, and the tiers that are withheld. Of two that conflict neither stands, unless it amends."""
    found = with_open_exceptions(found)
    worded = {one.rule.name for one in found if not one.is_by_shape}
    needless = [
        one for one in found if one.is_by_shape and one.rule.name in worded and not _is_an_exception(one, found)
    ]
    read = without_false_amendments(found)
    found = [judged for judged, one in zip(read, found, strict=True) if one not in needless]
    doubts: list[Doubt] = [(one.rule, one.doubt) for one in found if one.doubt]
    qualified = {one.rule.name for one in found if one.doubt and one.rule.when == ALWAYS}
    found = _told_apart([one for one in found if not one.doubt])
    rules = []
    for group in _groups(found, doubts):
        rules += _standing(group, doubts)
    narrowed = [one.rule for one in found if one.is_narrowed]
    qualified |= {rule.name for rule, cause in doubts if cause == "special" and rule in narrowed}
    qualified |= {rule.name for rule, cause in doubts if cause == "special" and is_for_a_named_kind(rule)}
    qualified |= {one.rule.name for one in found if one.rule in rules and is_contested(one, found + needless)}
    doubts = [(rule, "unclear" if why == "special" and may_override(rule, rules) else why) for rule, why in doubts]
    doubts += [(rule, "conflict") for rule in crossing(rules)]
    mismatched = {*_out_of_order(rules), *_with_a_spare(rules)}
    mismatched |= {one.rule for one in found if fills_between_tiers(one, found)}
    for rule in rules:
        least, most = _LIKELY.get(rule.name, (None, None))
        is_odd = least is not None and most is not None and not least <= float(rule.value) <= most
        if is_odd or rule in mismatched or (rule.name in qualified and rule.when == ALWAYS):
            doubts.insert(0, (rule, "qualified" if rule.name in qualified else "unclear"))
    withdrawn = [rule for rule, cause in doubts if cause in ("qualified", "unclear")]
    withheld = [rule for rule, cause in doubts if cause in ("conflict", "unclear") and rule.when != ALWAYS]
    withheld += [one.rule for one in needless if one.rule.when.types and may_override(one.rule, rules)]
    reports = [unread(rule.file, (rule.quote, rule.page), cause) for rule, cause in doubts]
    reports += [unread(one.rule.file, (one.rule.quote, one.rule.page), "unclear") for one in needless]
    return [rule for rule in rules if rule not in withdrawn], withheld, reports


def _is_an_exception(one: Found, found: list[Found]) -> bool:
    """Whether it names a case of its own, beside the words that give the threshold."""
    rivals = [other for other in found if other.rule.name == one.rule.name and not other.is_by_shape]
    is_near = any(abs(other.statement.paragraph - one.statement.paragraph) <= 1 for other in rivals)
    return is_near and all(one.rule.when not in (ALWAYS, other.rule.when) for other in rivals)


def _told_apart(found: list[Found]) -> list[Found]:
    """Where the rules give another figure for the same thing, a hint of a condition is taken for one."""
    told = []
    for one in found:
        rivals = [other for other in found if other.rule.name == one.rule.name and other.rule.value != one.rule.value]
        rivals = [
            other for other in rivals if not other.is_weak and other.rule.unit == one.rule.unit and not other.amends
        ]
        is_by_level = any(other.rule.when.levels or any(hint.levels for hint in other.hints) for other in rivals)
        is_second = any(
            other.rule.when == ALWAYS and other.hints != one.hints for other in rivals if _is_plain_beside(other, one)
        )
        hints = [hint for hint in one.hints if (is_by_level if hint.levels else is_second)]
        hints = [hint for hint in hints if hint.venues or not one.amends]
        told += [replace(one, rule=one.rule.model_copy(update={"when": hint})) for hint in hints] or [one]
    return told


def _is_plain_beside(other: Found, one: Found) -> bool:
    """A rival with a hint of its own counts only if both hints are of one kind."""
    return (
        not other.hints or len({tuple(name for name, part in hint if part) for hint in (*one.hints, *other.hints)}) == 1
    )


def _groups(found: list[Found], doubts: list[Doubt]) -> list[list[Found]]:
    """The readings that speak of the same thing in the same case, without those that a plainer one outweighs."""
    groups: dict[tuple[object, ...], list[Found]] = defaultdict(list)
    for one in found:
        rule = one.rule
        rivals = [other for other in found if other.rule.name == rule.name]
        is_alone = rule.name != "notice_days" or len(find_figures(one.statement.text)) == 1
        is_alone = is_alone and len({other.rule.value for other in rivals}) == 1 and not one.is_exception
        if is_alone and rule.when.types and not (rule.when.features or _leads_with_a_type(one)):
            rule = rule.model_copy(update={"when": rule.when.model_copy(update={"types": ()})})
        firm = [other.rule for other in rivals if not other.is_weak]
        kinds = [other for other in rivals if other.under == one.under and _is_a_sibling(other, one)]
        beside = [o for o in rivals if one.statement.is_cell and o.rule.quote == rule.quote and o.rule.when.attendees]
        if one.under is not None and one.rule.when == ALWAYS and (len(kinds) > 1 or beside):
            doubts.append((rule, "undefined_class"))
            continue
        if one.is_weak and firm and not (_amends_a_tier(one) or _stands_beside(rule, firm, one is rivals[0])):
            doubts += [(rule, "special")] if all(other.value != rule.value for other in firm) else []
            continue
        unit = "" if rule.name in ("notice_days", "receipts_days") else rule.unit
        groups[rule.name, unit, rule.when, rule.adds, rule.value if rule.name == "approval_above" else 0].append(
            replace(one, rule=rule)
        )
    return list(groups.values())


def _leads_with_a_type(one: Found) -> bool:
    """Then the type is what the rule is for, and no mere instance of an event."""
    opening = " ".join(one.statement.text.split()[:2])[:20] if one.rule.name in BY_SIZE else ""
    return bool(stated(one.scope).types or stated(opening if opening.isascii() else opening[:4]).types)


def _stands_beside(weak: Rule, firm: list[Rule], is_first: bool) -> bool:
    """Whether a weak reading is for a case on which the firm ones are silent."""
    if weak.when.features or _fills_a_gap(weak, firm):
        return True
    if weak.name == "approval_above" and any(other.quote == weak.quote for other in firm):
        return True
    if weak.name != "notice_days" and all(other.when != weak.when for other in firm):
        return True
    return weak.when == ALWAYS and (all(other.when.features for other in firm) or (is_first and _leave_a_gap(firm)))


def _is_a_sibling(other: Found, one: Found) -> bool:
    """Whether another entry of the same list or column is for one kind of event, as this one then must be."""
    when = other.rule.when
    is_in_column = (
        one.statement.is_cell and other.statement.text.partition(":")[0] == one.statement.text.partition(":")[0]
    )
    return bool(when.types or when.levels or (when.attendees and is_in_column and ":" in one.statement.text))


def _amends_a_tier(one: Found) -> bool:
    return one.amends and one.rule.when != ALWAYS


def _fills_a_gap(rule: Rule, others: list[Rule]) -> bool:
    """Whether it is the one tier by size that the others leave open."""
    sizes = [other.when.attendees for other in others if other.when.attendees]
    size = rule.when.attendees
    return bool(
        size and len(sizes) == len(others) and not any(one.holds(size.most or size.least or 0) for one in sizes)
    )


def _leave_a_gap(rules: list[Rule]) -> bool:
    """Whether they are all exceptions, so that some other rule must be the general one."""
    sizes = [rule.when.attendees for rule in rules if rule.when.attendees]
    is_by_level = len({level for rule in rules for level in rule.when.levels}) > 2
    return all(rule.when != ALWAYS for rule in rules) and not is_by_level and (not sizes or bool(gaps(sizes)))


def _standing(group: list[Found], doubts: list[Doubt]) -> list[Rule]:
    group = [one for one in group if not one.is_weak or _amends_a_tier(one)] or group
    nearest = [one.rule for one in group if one.distance == min(other.distance for other in group)]
    standing = [one.rule for one in group if one.amends] or nearest
    if len(standing) > 1 and standing[0].name == "notice_days":  # the application, and lesser errands after it
        applications = [one.rule for one in group if has(one.statement.text, "days.applying")]
        standing = applications if applications == [max(standing, key=lambda rule: float(rule.value))] else standing
    passed = [one.rule for one in group if not any(o.amends for o in group) and one.rule.unit != "ranked"]
    doubts += [(rule, "special") for rule in passed if all(rule.value != other.value for other in standing)]
    if standing[0].unit == "ranked":
        return [max(standing, key=lambda rule: float(rule.value)).model_copy(update={"unit": ""})]
    if len({(rule.value, rule.unit) for rule in standing}) == 1:
        return standing[:1]
    doubts[:0] = [(rule, "conflict") for rule in standing]
    return []


def _out_of_order(rules: list[Rule]) -> Iterator[Rule]:
    """No school asks less notice of a larger event: such periods were matched to the wrong sizes."""
    tiers = [
        (rule.when.attendees.least or 0, rule)
        for rule in rules
        if rule.name == "notice_days" and rule.when.attendees and not rule.adds
        if rule.when.model_copy(update={"attendees": None}) == ALWAYS
    ]
    for (start, one), (later, other) in combinations(sorted(tiers[:20], key=lambda tier: tier[0]), 2):
        if start < later and one.unit == other.unit and float(one.value) > float(other.value):
            yield from (one, other)


def _with_a_spare(rules: list[Rule]) -> Iterator[Rule]:
    """Where a sentence has a period for every size and one more, one of them has the wrong condition."""
    periods = [rule for rule in rules if rule.name == "notice_days"]
    for spare in (rule for rule in periods if rule.when == ALWAYS):
        tiers = [rule for rule in periods if rule.quote == spare.quote and rule.when.attendees]
        if tiers and not gaps([rule.when.attendees for rule in tiers if rule.when.attendees]):
            yield from (spare, *tiers)
