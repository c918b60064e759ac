"""The rules that apply to one event."""

import re
from collections.abc import Callable

from rapidfuzz import fuzz

from echoline.teams.event.sources.figures import folded, narrow
from echoline.teams.event.sources.records import Condition, Event, Requirement, Rule, Sources, Venue

_MEALS = ("meal", "lunch", "dinner", "day", "breakfast")
"""Where meals have caps of their own, the first of these that the rules give is the cap on a meal."""
_SIMILAR = 88


def _key(name: str) -> str:
    name = re.sub(r"\bthe\b|\([^()]*\)|^(?:学校|校内?)", "", folded(name).lower())
    return re.sub(r"[\W_]", "", name.replace("theater", "theatre").replace("center", "centre"))


def _is_same(name: str, other: str) -> bool:
    return bool(_key(other)) and (_key(name) in _key(other) or _key(other) in _key(name))


def venue_named(sources: Sources, name: str) -> Venue | None:
    """The one venue that a name means: in full, in part or misspelt. A name that fits several means none."""
    key = _key(name)

    def is_shortened(other: str) -> bool:
        return not key.isascii() and len(key) > 2 and re.search(".*".join(key), other) is not None

    def is_misspelt(other: str) -> bool:
        return (
            key.isascii()
            and re.findall(r"\d+", key) == re.findall(r"\d+", other)
            and fuzz.ratio(key, other) >= _SIMILAR
        )

    def is_within(other: str) -> bool:
        return re.search(rf"{re.escape(key)}(?!\d)", other) is not None or (len(other) > 2 and key.endswith(other))

    tests: list[Callable[[str], bool]] = [key.__eq__, is_within, is_shortened, is_misspelt]
    exact = [venue for venue in sources.venues if narrow(venue.name).lower() == narrow(name).lower()]
    for fitting in [exact, *([venue for venue in sources.venues if test(_key(venue.name))] for test in tests)]:
        if fitting and key:
            return fitting[0] if len({venue.name for venue in fitting}) == 1 else None
    return None


def _holds(when: Condition, event: Event, venue: Venue | None) -> bool:
    """A level that is not known may be any, and so may a total or a day."""
    features = {*event.features}
    features |= {"outside_speaker"} if event.outside_speaker else set()
    features |= {"outdoor"} if venue and venue.outdoor else set()
    features |= {"off_campus"} if event.event_type == "outing" else set()
    is_open = not when.either
    parts = [
        when.attendees and when.attendees.holds(event.attendees),
        when.total and (when.total.least is None if event.total is None else when.total.holds(event.total)),
        (event.level in when.levels or (is_open and not event.level)) if when.levels else None,
        event.event_type in when.types if when.types else None,
        any(_is_same(name, venue.name if venue else event.venue) for name in when.venues) if when.venues else None,
        not features.isdisjoint(when.features) if when.features else None,
        (event.day is None or event.day.weekday() in when.weekdays) if when.weekdays else None,
    ]
    given = [part for part in parts if part is not None]
    return any(given) if when.either else all(given)


def _strictness(rule: Rule) -> tuple[float, ...]:
    """The greatest applies: the longest notice and the most staff, and otherwise the most particular, lowest limit."""
    if isinstance(rule.value, str):
        value = (int(rule.value[:2]) - 12) % 24 * 60.0 + int(rule.value[3:])
    else:
        value = rule.value * (1.4 if rule.unit == "working_days" else 1)
    if rule.name in ("notice_days", "least_stewards", "first_aiders"):
        return (value,)
    when = rule.when
    parts = sum(bool(part) for name, part in when if name != "either")
    particular = min(parts, 1) if when.either else parts
    is_by_kind = rule.name.endswith("_cap") and bool(when.types or when.venues)
    meal = _MEALS.index(rule.unit) if rule.name.endswith("_cap") and rule.unit in _MEALS else 0
    return (
        meal < _MEALS.index("day"),
        particular,
        -meal,
        is_by_kind,
        value if rule.name == "contingency_rate" else -value,
    )


def _at_edge(rules: list[Rule], attendees: int) -> list[Rule]:
    """Beside "300人及以下", "300人以上" begins at 301."""
    sizes = [rule.when.attendees for rule in rules if rule.when.attendees]
    if not any(size.most == attendees and size.is_exact for size in sizes):
        return rules
    return [rule for rule in rules if not (size := rule.when.attendees) or size.least != attendees or size.is_exact]


def _innermost(rules: list[Rule]) -> list[Rule]:
    """Beside "up to 50", "up to 200" begins at 51."""
    tops = {rule: size.most for rule in rules if (size := rule.when.attendees) and size.most and not size.least}
    return [rule for rule in rules if rule not in tops or tops[rule] == min(tops.values())]


def _promoted(holding: list[Rule], rules: list[Rule], attendees: int) -> list[Rule]:
    """An event that its level or type puts in a higher class leaves the class of its size."""
    others = [rule for rule in holding if not rule.when.is_by_size]
    readings = {(rule.quote, rule.value) for rule in others if rule.when != Condition()}
    sizes = [rule.when.attendees for rule in rules if (rule.quote, rule.value) in readings]
    return others if any(size and (size.least or 0) > attendees for size in sizes) else holding


def _tier(rules: list[Rule], total: float | None) -> Rule:
    """The highest tier that the total reaches, or else the lowest."""

    def start(rule: Rule) -> float:
        return (rule.when.total.least or 0) if rule.when.total else float(rule.value) * (rule.name != "quotes_needed")

    reached = [rule for rule in rules if total is not None and total > start(rule)]
    return max(reached, key=start) if reached else min(rules, key=start)


def _capacity(venue: Venue, event: Event) -> Rule:
    """The seated figure, which is the lower, unless the event has the feature `standing`."""
    figures = {"seated": venue.seated, "": venue.capacity, "standing": venue.standing}
    order = list(figures)[:: -1 if "standing" in event.features else 1]
    unit = next(unit for unit in order if figures[unit] is not None)
    cited = venue.model_dump(include={"quote", "file", "page"})
    return Rule(name="venue_capacity", value=figures[unit] or 0, unit=unit, **cited)


def _sum(rule: Rule, extra: Rule) -> float:
    total = round(float(rule.value) + float(extra.value), 6)
    return int(total) if total.is_integer() else total


def applying(sources: Sources, event: Event) -> list[Rule]:
    """At most one rule of each name."""
    venue = venue_named(sources, event.venue)
    chosen = []
    for name in dict.fromkeys(rule.name for rule in sources.rules):
        rules = [rule for rule in sources.rules if rule.name == name]
        if name in ("approval_above", "quotes_needed", "quotes_from"):
            chosen.append(_tier(rules, event.total))
            continue
        if any(rule.name == name and _holds(rule.when, event, venue) for rule in sources.withheld):
            continue
        holding = [rule for rule in rules if _holds(rule.when, event, venue)]
        extras, holding = [rule for rule in holding if rule.adds], [rule for rule in holding if not rule.adds]
        if holding:
            if name == "notice_days" and any(
                r.when.attendees or r.when.levels or r.when.types or r.when.venues for r in holding
            ):
                holding = [rule for rule in holding if rule.when != Condition()]  # that one is for all other events
            if name != "notice_days":
                holding = _promoted(holding, rules, event.attendees)
            rule = max(_innermost(_at_edge(holding, event.attendees)), key=_strictness)
            for extra in extras:
                rule = extra.model_copy(update={"value": _sum(rule, extra), "unit": rule.unit, "adds": False})
            chosen.append(rule)
    return chosen + ([_capacity(venue, event)] if venue else [])


def required(sources: Sources, event: Event) -> list[Requirement]:
    venue = venue_named(sources, event.venue)
    holding = [one for one in sources.requirements if _holds(one.when, event, venue)]
    return list({(one.file, one.quote): one for one in holding}.values())
