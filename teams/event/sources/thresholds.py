"""The thresholds of a set of statements, each with its condition, and what had to be left unread."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from echoline.teams.event.sources.amounts import threshold
from echoline.teams.event.sources.conditions import ALWAYS, Classes, above, below, labels, stated
from echoline.teams.event.sources.continuations import is_parallel, meanings_of
from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.meanings import distance, value_of
from echoline.teams.event.sources.places import (
    UNCHECKED,
    UNCLEAR,
    Meaning,
    Place,
    multiplying,
    without_reasons,
)
from echoline.teams.event.sources.records import Condition, Rule, Unread
from echoline.teams.event.sources.staffing import RATIOS
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import both, has, say

_COMPARED = re.compile(
    r"(?:比|较)[^,;\d]{2,10}?(?=再?[多早提增])|在[^,;\d]{1,8}?基础上"
    r"|\bthan (?:for |at )?(?:an? )?[a-z-]+(?: events?| ones?)?"
)
_OF_CONDUCT = {"notice_days", "end_time", "contingency_rate", *RATIOS, *RATIOS.values()}
"""Any feature of an event may bear on these. Beside a cap on spending, such a word is the thing that is paid for."""
_BY_SIZE = {"notice_days", "attendees_per_steward", "least_stewards", "contingency_rate", "meal_cap"}
_TIERED = {"approval_above", "quotes_needed", "quotes_from"}


@dataclass(frozen=True)
class Found:
    rule: Rule
    statement: Statement
    is_weak: bool = False
    amends: bool = False
    distance: int = 0
    under: str | None = None
    """For an entry of a list or table that is not marked as the general case, the list's lead-in."""
    doubt: str = ""
    """Why it cannot be used. Where it has no condition, the general rule of its name may not hold either."""
    hints: tuple[Condition, ...] = ()
    """What it holds for if the rules give another figure for the same thing."""
    is_narrowed: bool = False
    """Whether it is said of some kind of event, in words that gave no condition."""

    @property
    def is_exception(self) -> bool:
        """Whether a figure of its kind stands before it in its paragraph, so that its own case is a special one."""
        kinds = {figure.kind for figure in find_figures(self.statement.text) if not figure.span} - {"bare", "other"}
        earlier = [] if self.statement.is_cell else find_figures(" ".join(self.statement.about[:1]))
        return any(figure.kind in kinds for figure in earlier) or has(self.statement.text, "cue.excepted")


def unread(file: str, quote: tuple[str, int], cause: str) -> Unread:
    return Unread(file=file, quote=quote[0], page=quote[1], cause=both(say(cause)), is_minor=cause == UNCHECKED)


def _scopes(place: Place, said: Meaning, statement: Statement, earlier: list[tuple[Place, Meaning]]) -> list[str]:
    """The texts that may give a figure's condition. A clause shares the subject of an earlier one on another matter."""
    written = place.wider[1][place.figure.start : place.figure.end]
    own = place.before + (written if place.figure.kind == "money" and not place.figure.span else " … ") + place.after
    own = without_reasons(_COMPARED.sub("", own) if said.adds else own)
    opening = place.wider[0].rpartition(";")[2]
    is_shared = not place.before.startswith(";") and all(what.name != said.name for _, what in earlier)
    is_bare = stated(own) == ALWAYS and not labels(own)
    shared = [opening[: earlier[0][0].figure.start] if earlier else opening] if is_shared and is_bare else []
    title, colon, _ = place.wider[0].partition(":")
    is_title = colon and place.wider[1].count(":") == 1 and not statement.is_cell
    return [own, *map(without_reasons, shared), *([title] if is_title else []), *statement.given]


def _narrowed(when: Condition, name: str) -> Condition:
    if name in _TIERED:
        return ALWAYS
    features = when.features if name in _OF_CONDUCT else tuple({"off_campus"} & set(when.features))
    total = when.total if name in ("notice_days", "contingency_rate") else None
    types = () if name in ("speaker_fee_cap", "prize_cap", "prizes_cap", "prize_share") else when.types
    when = when.model_copy(update={"features": features, "total": total, "types": types})
    return when if sum(bool(value) for _, value in when) > 2 else when.model_copy(update={"either": False})


class _Reading:
    """What has been read so far, which a later figure may lean on."""

    def __init__(self, classes: Classes, file: str) -> None:
        self.classes, self.file = classes, file
        self.found: list[tuple[Found, Meaning]] = []

    def _leant_on(self, statement: Statement) -> list[tuple[Found, Meaning]]:
        """The thresholds of the article that a statement cites, or else those that stand just before it."""
        if statement.is_cell:  # a remark goes on from the figure in its own row
            return [
                pair
                for pair in self.found[:-4:-1]
                if pair[0].statement.quotes == statement.quotes and has(statement.text.partition(":")[0], "column.note")
            ]
        cited = [pair for pair in self.found[-200:] if statement.refers & pair[0].statement.articles]
        recent = [pair for pair in self.found[:-25:-1] if 0 <= statement.paragraph - pair[0].statement.paragraph <= 2]
        last = [pair for pair in recent if pair[0].statement == recent[0][0].statement]
        return cited or [pair for pair in last if pair[1].name == last[-1][1].name] + recent

    def read(self, statement: Statement) -> Iterator[Found | Unread]:
        leant_on, count = self._leant_on(statement), len(self.found)
        is_a_case = bool(leant_on) and is_parallel(statement, leant_on[0][0].statement)
        meanings = meanings_of(statement, self.classes, [said for _, said in leant_on], is_a_case)
        if statement.is_doubtful or statement.is_too_long:
            yield unread(self.file, statement.cite(), "long_sentence" if statement.is_too_long else "not_in_force")
        for index, (place, said) in enumerate(meanings):
            last = next((one for one, what in reversed(self.found[-12:]) if what.name == said.name), None)
            for one in _read(statement, meanings, index, self.classes, self.file, last.rule.when if last else ALWAYS):
                if isinstance(one, Found):
                    one = self._on_its_base(one, place) if said.adds else one
                    self.found.append((one, said))
                yield one
            if said.name == UNCLEAR or (said.name == UNCHECKED and has(place.clause.own, "cue.raised")):
                yield from self._withheld(statement, place, self.found[count:][::-1] + leant_on)
        if words := multiplying(statement.text):
            earlier = sum(place.figure.start < statement.text.find(words) for place, _ in meanings)
            bases = [one for one, _ in self.found[count:][:earlier][::-1] + leant_on]
            if bases:
                yield from self._multiplied(bases, statement, words)

    def _withheld(self, statement: Statement, place: Place, bases: list[tuple[Found, Meaning]]) -> Iterator[Found]:
        """A figure that was not understood, for a case that was: that case must not get the general figure."""
        conditions = self.classes.of([without_reasons(place.own), *statement.given[:1]]) or [ALWAYS]
        is_uplift = place.figure.kind == "percent" and has(place.clause.own, "cue.raised")
        base = next(
            (one for one, said in bases if (is_uplift or value_of(said.name, place.figure)) and said.name in _BY_SIZE),
            None,
        )
        if base and ALWAYS not in conditions and distance(place, base.rule.name) <= 3:
            quote, page = statement.cite()
            for when in (_narrowed(when, base.rule.name) for when in conditions):
                rule = base.rule.model_copy(update={"when": when, "quote": quote, "page": page})
                yield from [Found(rule, statement, doubt=UNCLEAR)] * (when != ALWAYS)

    def _on_its_base(self, extra: Found, place: Place) -> Found:
        """ "5 days more than for university events", where that rule would not hold for the same event."""
        compared = (self.classes.of(_COMPARED.findall(place.own)) or [ALWAYS])[0]
        bases = [one.rule for one, _ in self.found[-12:] if one.rule.name == extra.rule.name and not one.rule.adds]
        bases = [rule for rule in bases if compared in (ALWAYS, rule.when)]
        when = extra.rule.when
        if not bases or not (
            compared != ALWAYS or (when.levels and bases[-1].when.levels) or _is_beyond(when, bases[-1].when)
        ):
            return extra
        value = whole(round(float(bases[-1].value) + float(extra.rule.value), 6))
        return replace(extra, rule=extra.rule.model_copy(update={"value": value, "adds": False}))

    def _multiplied(self, bases: list[Found], statement: Statement, words: str) -> Iterator[Found | Unread]:
        """ "For large events the period is doubled"."""
        base = bases[0]
        conditions = self.classes.of([words, *statement.given])
        if conditions == [ALWAYS] and any(hint.venues for hint in base.hints):
            conditions = [Condition(venues=self.classes.hinted(statement.text).venues[:1])]
        quote, page = statement.cite()
        if conditions is None or conditions == [ALWAYS]:
            yield unread(self.file, (quote, page), UNCLEAR)
            if _speaks_of_size(words) or has(words, "size.kind"):
                yield replace(base, doubt="qualified", rule=base.rule.model_copy(update={"when": ALWAYS}))
            return
        factor = 3 if has(words, "cue.tripled") else 0.5 if has(words, "cue.halved") else 2
        is_plain = base.rule.when == ALWAYS or sum(one.rule.name == base.rule.name for one in set(bases)) == 1
        is_plain = is_plain and base.rule.name not in (*RATIOS, "end_time") and "again" not in words
        value = float(base.rule.value) * factor if is_plain else 0
        for when in conditions:
            update = {"value": whole(value), "when": _narrowed(when, base.rule.name), "quote": quote, "page": page}
            yield Found(base.rule.model_copy(update=update), statement, base.is_weak, doubt="" if is_plain else UNCLEAR)


def whole(value: float) -> float:
    return int(value) if value % 1 == 0 else value


def _is_beyond(when: Condition, base: Condition) -> bool:
    most = base.attendees.most if base.attendees else None
    return bool(most and when.attendees and (when.attendees.least or 0) >= most)


def read_thresholds(statements: Iterable[Statement], classes: Classes, file: str) -> Iterator[Found | Unread]:
    reading = _Reading(classes, file)
    for statement in statements:
        yield from reading.read(statement)


def _hints(place: Place, statement: Statement, classes: Classes, stated: list[Condition]) -> tuple[Condition, ...]:
    """From the conditions that were left out as unlikely, from vaguer words, or from the sentence before."""
    before = [one for one in statement.about[:1] if (not statement.is_cell and not find_figures(one)) or "…" in one]
    vague = [[classes.hinted(words)] for words in (place.own, place.label)]
    wider = [classes.hinted(words) for words in (place.wider[0].rpartition(";")[2], *statement.given)]
    vague += [[hint] for hint in wider if hint.venues]
    if has(place.own, "size.others"):
        return ()
    for conditions in (stated, classes.of([place.own]), *vague, classes.of(before)):
        if conditions and ALWAYS not in conditions:
            return tuple(conditions)
    return ()


def _repeats_a_myth(place: Place, statement: Statement) -> bool:
    myths = [words for words in statement.given if has(words, "stale.hearsay")]
    return any(figure.value == place.figure.value for words in myths for figure in find_figures(words))


def _speaks_of_size(text: str) -> bool:
    return bool(stated(text).attendees or labels(text)) or has(text, "size.vague")


def _has_unread_size(place: Place, meanings: list[tuple[Place, Meaning]]) -> bool:
    """Whether the figure's part of the sentence speaks of the event's size, although no condition came of it."""
    text, at = place.wider[1], place.figure.start
    start, end = text.rfind(";", 0, at) + 1, (text + ";").find(";", at)
    taken = [one.figure for one, said in meanings if said.name not in (UNCLEAR, UNCHECKED)]
    counts = [one for one in find_figures(text) if start <= one.start < end and one.start != at and not one.span]
    counts = [
        one for one in counts if not text[: one.start].endswith(("first ", "前", "per ", "every ", "each ", "每"))
    ]
    return has(place.own, "size.vague") or any(
        one.value >= 20 and one.start not in [other.start for other in taken]
        for one in counts
        if (one.kind == "people" and not has(text, "venue.capacity"))
        or (one.kind == "bare" and one.value < 1990 and has(text[: one.start][-24:], "staff.audience"))
    )


def _read(
    statement: Statement,
    meanings: list[tuple[Place, Meaning]],
    index: int,
    classes: Classes,
    file: str,
    last: Condition,
) -> Iterator[Found | Unread]:
    """`last` is the condition of the rule before, which "larger events" leans on."""
    place, said = meanings[index]
    quote = statement.cite(place.wider[1][place.figure.start : place.figure.end])
    if said.name in (UNCLEAR, UNCHECKED, "quotes"):
        is_used = said.name == "quotes" and (
            statement.is_cell or any(one.name == "quotes_needed" for _, one in meanings)
        )
        if said.name == UNCHECKED and statement.is_cell:  # the rest of its row may well be used
            quote = (statement.written, quote[1])
        if not is_used and (statement not in classes.defining or place.figure.kind != "money"):
            yield unread(file, quote, UNCHECKED if said.name == "quotes" else said.name)
        return
    if (statement.is_hearsay or has(place.wider[0] + place.before, "cue.waived")) and said.name not in _TIERED:
        yield unread(file, quote, "not_in_force")
        return
    scopes = _scopes(place, said, statement, meanings[:index])
    conditions = classes.of(scopes, of_time=said.name == "end_time")
    if statement.cases and conditions == [ALWAYS]:
        listed = [when for case in statement.cases for when in classes.of([case]) or []]
        conditions = [when for when in listed if _narrowed(when, said.name) != ALWAYS] or conditions
    if conditions in ([ALWAYS], None) and has(place.own, "size.larger") and said.name not in _TIERED:
        conditions = above(last)
    elif conditions == [ALWAYS] and has(place.own, "size.smaller") and said.name in _BY_SIZE:
        conditions = below(last) or conditions
    doubt = ""
    if conditions is None and said.name in _OF_CONDUCT | {"subsidy_cap", "total_cap"}:
        doubt = "undefined_class"
    elif conditions == [ALWAYS] and said.name in _BY_SIZE and not said.is_weak and _has_unread_size(place, meanings):
        doubt = "condition"
    value = said.value if isinstance(said.value, str) else whole(said.value)
    is_entry = (statement.lead or statement.is_cell) and not has(place.near, "size.others", "size.ordinary")
    for when in (_narrowed(when, said.name) for when in conditions or [ALWAYS]):
        if said.adds and when == ALWAYS and not doubt:
            yield unread(file, quote, "special")
            continue
        hints = _hints(place, statement, classes, conditions or []) if when == ALWAYS else ()
        is_open = when == ALWAYS and not any(hint.venues for hint in hints) and not statement.text.startswith("No ")
        is_hedged = has(scopes[0], "cue.advice") or (is_open and has(scopes[0] + place.label, "cue.qualified"))
        is_hedged = is_hedged or has(f"{place.wider[0].rpartition(';')[2] * (index == 0)} {scopes[0]}", "cue.outsider")
        is_hedged = is_hedged or _repeats_a_myth(place, statement)
        is_weak = said.is_weak or (is_hedged and said.name not in _TIERED)
        rule = Rule(
            name=said.name,
            value=value,
            unit=said.unit,
            when=when,
            adds=said.adds,
            quote=quote[0],
            page=quote[1],
            file=file,
        )
        for one in _with_amount(rule, place) if said.name == "quotes_needed" else [rule]:
            far = min(distance(other, said.name) for other in _siblings(place, said, meanings))
            far = 0 if has(place.before, "cue.correcting") or has(place.clause.before[-12:], "stale.now") else far
            under = statement.lead if is_entry else None
            if doubt and (is_weak or one.when.features):  # it is of a special case in any event
                yield unread(file, quote, doubt)
            else:
                is_narrowed = when == ALWAYS and not is_weak and has(scopes[0], "size.kind")
                is_narrowed = is_narrowed and not has(scopes[0], "size.others", "size.ordinary")
                yield Found(one, statement, is_weak, statement.amends, far, under, doubt, hints, is_narrowed)


def _siblings(place: Place, said: Meaning, meanings: list[tuple[Place, Meaning]]) -> list[Place]:
    """The figure for "all other events" has the subject of those before it."""
    return [one for one, what in meanings if one is place or (what.name == said.name and has(place.own, "size.others"))]


def _with_amount(rule: Rule, place: Place) -> list[Rule]:
    """A number of quotes, and the amount from which they are needed."""
    for text in (place.own, place.wider[0], place.label, place.wider[1]):
        amounts = [one for one in find_figures(text) if one.kind == "money" and (not one.span or one.span.least)]
        if amounts:
            amount = threshold(amounts[-1])
            rule = rule.model_copy(update={"when": Condition.model_validate({"total": {"least": amount}})})
            return [rule, rule.model_copy(update={"name": "quotes_from", "value": amount})]
    return [rule]
