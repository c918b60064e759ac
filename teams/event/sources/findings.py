"""One figure with its meaning as rules, each with its condition and with what speaks against it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from echoline.teams.event.sources.amounts import threshold
from echoline.teams.event.sources.conditions import ALWAYS, Classes, above, below, labels, stated
from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.meanings import distance
from echoline.teams.event.sources.places import UNCHECKED, UNCLEAR, Meaning, Place, without_reasons
from echoline.teams.event.sources.records import Condition, Rule, Unread
from echoline.teams.event.sources.scopes import scope_of
from echoline.teams.event.sources.staffing import RATIOS
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import both, has, pattern, say

COMPARED = re.compile(
    r"(?:比|较)[^,;\d]{2,10}?(?=再?[多早提增])|在[^,;\d]{1,8}?基础上"
    r"|\bthan (?:for |at )?(?:an? )?[a-z-]+(?: events?| ones?)?"
)
_OF_CONDUCT = {"notice_days", "end_time", "contingency_rate", *RATIOS, *RATIOS.values()}
"""Any feature of an event may bear on these. Beside a cap on spending, such a word is the thing that is paid for."""
BY_SIZE = {"notice_days", "attendees_per_steward", "least_stewards", "contingency_rate", "meal_cap"}
_MAIN = {"notice_days", "attendees_per_steward", "contingency_rate", "meal_cap"}
_GUESSED = {"attendees_per_steward", "contingency_rate"}
"""A weak reading of these lacks a known name, and is as likely as not the same thing."""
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
    is_by_shape: bool = False
    scope: str = ""
    """A phrase that confines it to some case, whether or not a condition came of it."""
    is_aside: bool = False
    """Whether it is plainly advice, someone else's rule or about something else."""

    @property
    def is_special(self) -> bool:
        """Whether it is for a case that opens its sentence, or for the first of a row of cases."""
        text = self.statement.text
        is_marked = text.startswith(self.scope) or re.search(rf"{re.escape(self.scope)}, (?:and )?\d+ for ", text)
        return bool(is_marked) and has(self.scope, "scope.special") and not has(self.scope, "size.ordinary")

    @property
    def is_exception(self) -> bool:
        """Whether a figure of its kind stands before it in its paragraph, so that its own case is a special one."""
        kinds = {figure.kind for figure in find_figures(self.statement.text) if not figure.span} - {"bare", "other"}
        earlier = [] if self.statement.is_cell else find_figures(" ".join(self.statement.about[:1]))
        return any(figure.kind in kinds for figure in earlier) or has(self.statement.text, "cue.excepted")


def unread(file: str, quote: tuple[str, int], cause: str) -> Unread:
    return Unread(file=file, quote=quote[0], page=quote[1], cause=both(say(cause)), is_minor=cause == UNCHECKED)


def whole(value: float) -> float:
    return int(value) if value % 1 == 0 else value


def narrowed(when: Condition, name: str) -> Condition:
    if name in _TIERED:
        return ALWAYS
    features = when.features if name in _OF_CONDUCT else tuple({"off_campus"} & set(when.features))
    total = when.total if name in ("notice_days", "contingency_rate") else None
    types = () if name in ("speaker_fee_cap", "prize_cap", "prizes_cap", "prize_share") else when.types
    when = when.model_copy(update={"features": features, "total": total, "types": types})
    return when if sum(bool(value) for _, value in when) > 2 else when.model_copy(update={"either": False})


@dataclass(frozen=True)
class Finding:
    """One figure of a statement, among all that were given a meaning."""

    statement: Statement
    meanings: list[tuple[Place, Meaning]]
    index: int
    classes: Classes
    file: str
    is_beside_another: bool
    """Whether its paragraph has given the same threshold already."""

    @property
    def place(self) -> Place:
        return self.meanings[self.index][0]

    @property
    def said(self) -> Meaning:
        return self.meanings[self.index][1]

    @property
    def quote(self) -> tuple[str, int]:
        figure = self.place.figure
        return self.statement.cite(self.place.wider[1][figure.start : figure.end])

    @property
    def scopes(self) -> list[str]:
        return _scopes(self.place, self.said, self.statement, self.meanings[: self.index])

    def read(self, last: Condition) -> Iterator[Found | Unread]:
        """`last` is the condition of the rule before, which "larger events" leans on."""
        place, name = self.place, self.said.name
        if name in (UNCLEAR, UNCHECKED, "quotes"):
            yield from self._reports()
        elif name not in _TIERED and (self.statement.is_hearsay or has(place.wider[0] + place.before, "cue.waived")):
            yield unread(self.file, self.quote, "not_in_force")
        else:
            conditions = self._conditions(last)
            for when in conditions or [ALWAYS]:
                yield from self._under(narrowed(when, name), conditions)
            if conditions and name in _MAIN and self.classes.is_partly_defined(self.scopes[0]):
                yield from self._under(ALWAYS, None)

    def _reports(self) -> Iterator[Unread]:
        statement, name, (words, page) = self.statement, self.said.name, self.quote
        is_used = statement.is_cell or any(one.name == "quotes_needed" for _, one in self.meanings)
        is_defining = statement in self.classes.defining and self.place.figure.kind == "money"
        if name == UNCHECKED and statement.is_cell:  # the rest of its row may well be used
            words = statement.written
        if not (is_defining or (is_used and name == "quotes")):
            yield unread(self.file, (words, page), UNCHECKED if name == "quotes" else name)

    def _conditions(self, last: Condition) -> list[Condition] | None:
        name, own = self.said.name, self.place.own
        conditions = self.classes.of(self.scopes, of_time=name == "end_time")
        if self.statement.cases and conditions == [ALWAYS]:
            listed = [when for case in self.statement.cases for when in self.classes.of([case]) or []]
            return [when for when in listed if narrowed(when, name) != ALWAYS] or conditions
        if conditions in ([ALWAYS], None) and has(own, "size.larger") and name not in _TIERED:
            return above(last)
        if conditions == [ALWAYS] and has(own, "size.opposite") and name in BY_SIZE:
            return below(last) if last.attendees and not last.attendees.most else above(last)
        if conditions == [ALWAYS] and has(own, "size.smaller") and name in BY_SIZE:
            return below(last) or conditions
        return conditions

    def _doubt(self, conditions: list[Condition] | None) -> str:
        said = self.said
        if conditions is None and said.name in _OF_CONDUCT | {"meal_cap", "subsidy_cap", "total_cap"}:
            return "undefined_class"
        is_general = conditions == [ALWAYS] and said.name in BY_SIZE and not said.is_weak
        return "condition" if is_general and _has_unread_size(self.place, self.meanings) else ""

    def _is_hedged(self, is_general: bool) -> bool:
        """Whether it is advice, someone else's rule, a myth, or for a case that could not be told."""
        place, own = self.place, self.scopes[0]
        is_qualified = (
            is_general and has(own + place.label, "cue.qualified") and not self.statement.text.startswith("No ")
        )
        return (is_qualified and not has(own, "size.opposite")) or self._is_remote()

    def _is_remote(self) -> bool:
        place, own = self.place, self.scopes[0]
        opening = "" if self.index else place.wider[0].rpartition(";")[2]
        is_remote = has(own, "cue.advice") or has(f"{opening} {own}", "cue.outsider")
        return is_remote or _repeats_a_myth(place, self.statement)

    def _is_narrowed(self) -> bool:
        own = self.scopes[0]
        opening = "" if self.index else self.place.wider[0]
        is_second = any(said.name == self.said.name for _, said in self.meanings[: self.index])
        is_exception = is_second and has(
            self.place.wider[1][len(self.place.wider[0]) : self.place.figure.start], "cue.excepted"
        )
        is_exception = is_exception or (
            self.is_beside_another and self.said.name in _MAIN and has(opening + own, "size.case")
        )
        return (is_exception or has(own, "size.kind")) and not has(own, "size.others", "size.ordinary")

    def _distance(self) -> int:
        place, name = self.place, self.said.name
        if has(place.before, "cue.correcting") or has(place.clause.before[-12:], "stale.now"):
            return 0
        is_the_rest = has(place.own, "size.others")  # it has the subject of the figures before it
        return min(
            distance(one, name) for one, said in self.meanings if one is place or (is_the_rest and said.name == name)
        )

    def _under(self, when: Condition, conditions: list[Condition] | None) -> Iterator[Found | Unread]:
        statement, place, said = self.statement, self.place, self.said
        doubt = self._doubt(conditions)
        hints = _hints(place, statement, self.classes, conditions or []) if when == ALWAYS else ()
        is_general = when == ALWAYS and not any(hint.venues for hint in hints)
        is_weak = said.is_weak or (said.name not in _TIERED and self._is_hedged(is_general))
        if said.adds and when == ALWAYS and not (doubt or statement.amends):
            yield unread(self.file, self.quote, "special")
            return
        if doubt and (is_weak or when.features):  # it is of a special case in any event
            yield unread(self.file, self.quote, doubt)
            return
        value, (quote, page) = said.value if isinstance(said.value, str) else whole(said.value), self.quote
        rule = Rule(
            name=said.name,
            value=value,
            unit=said.unit,
            when=when,
            adds=said.adds,
            quote=quote,
            page=page,
            file=self.file,
        )
        is_entry = (statement.lead or statement.is_cell) and not has(place.near, "size.others", "size.ordinary")
        for one in _with_amount(rule, place) if said.name == "quotes_needed" else [rule]:
            yield Found(
                one,
                statement,
                is_weak,
                statement.amends,
                self._distance(),
                under=statement.lead if is_entry else None,
                doubt=doubt,
                hints=hints,
                is_narrowed=when == ALWAYS and not is_weak and self._is_narrowed(),
                is_by_shape=said.is_by_shape,
                scope="" if statement.is_cell else scope_of(place, said.name),
                is_aside=self._is_remote() or (said.is_weak and said.name not in _GUESSED),
            )


def _scopes(place: Place, said: Meaning, statement: Statement, earlier: list[tuple[Place, Meaning]]) -> list[str]:
    """The texts that may give a figure's condition. A clause shares the subject of an earlier one on another matter."""
    written = place.wider[1][place.figure.start : place.figure.end]
    own = place.before + (written if place.figure.kind == "money" and not place.figure.span else " … ") + place.after
    own = pattern("cue.likewise").sub("", own)
    own = without_reasons(COMPARED.sub("", own) if said.adds else own)
    opening = place.wider[0].rpartition(";")[2]
    is_shared = not place.before.startswith(";") and all(what.name != said.name for _, what in earlier)
    is_bare = stated(own) == ALWAYS and not labels(own)
    shared = [opening[: earlier[0][0].figure.start] if earlier else opening] if is_shared and is_bare else []
    title, colon, _ = place.wider[0].partition(":")
    is_title = colon and place.wider[1].count(":") == 1 and not statement.is_cell
    return [own, *map(without_reasons, shared), *([title] if is_title else []), *statement.given]


def _hints(place: Place, statement: Statement, classes: Classes, stated: list[Condition]) -> tuple[Condition, ...]:
    """From the conditions that were left out as unlikely, from vaguer words, or from what opens its passage."""
    if has(place.own, "size.others"):
        return ()
    before = [one for one in statement.about[:1] if (not statement.is_cell and not find_figures(one)) or "…" in one]
    vague = [[classes.hinted(words)] for words in (place.own, place.label)]
    wider = [classes.hinted(words) for words in (place.wider[0].rpartition(";")[2], *statement.given)]
    vague += [[hint] for hint in wider if hint.venues]
    opening = re.match(r"(?:For|At) [^,;\d]{3,40},|[^,;]{3,30}(?:的|活动)[,:]", place.wider[0])
    framing = [] if statement.is_cell else [one for one in statement.about[:6] if _holds_only_sizes(one)]
    frames = [classes.of([words]) for words in (opening[0] if opening else "", *framing)]
    for conditions in (stated, classes.of([place.own]), *vague, classes.of(before), *frames):
        if conditions and ALWAYS not in conditions:
            return tuple(conditions)
    return ()


def _holds_only_sizes(text: str) -> bool:
    return all(figure.span and figure.kind in ("people", "bare") for figure in find_figures(text))


def _repeats_a_myth(place: Place, statement: Statement) -> bool:
    myths = [words for words in statement.given if has(words, "stale.hearsay")]
    return any(figure.value == place.figure.value for words in myths for figure in find_figures(words))


def _has_unread_size(place: Place, meanings: list[tuple[Place, Meaning]]) -> bool:
    """Whether the figure's part of the sentence speaks of the event's size, although no condition came of it."""
    text, at = place.wider[1], place.figure.start
    start, end = text.rfind(";", 0, at) + 1, (text + ";").find(";", at)
    taken = [one.figure for one, said in meanings if said.name not in (UNCLEAR, UNCHECKED)]
    counts = [one for one in find_figures(text) if start <= one.start < end and one.start != at and not one.span]
    rates = ("per ", "every ", "each ", "每") if has(text, "staff.steward", "staff.helper") else ()
    counts = [one for one in counts if not text[: one.start].endswith(("first ", "前", *rates))]
    return has(place.own, "size.vague") or any(
        one.value >= 20 and one.start not in [other.start for other in taken]
        for one in counts
        if (one.kind == "people" and not has(text, "venue.capacity"))
        or (one.kind == "bare" and one.value < 1990 and has(text[: one.start][-24:], "staff.audience"))
    )


def _with_amount(rule: Rule, place: Place) -> list[Rule]:
    """A number of quotes, and the amount from which they are needed."""
    for text in (place.own, place.wider[0], place.label, place.wider[1]):
        amounts = [one for one in find_figures(text) if one.kind == "money" and (not one.span or one.span.least)]
        if amounts:
            amount = threshold(amounts[-1])
            rule = rule.model_copy(update={"when": Condition.model_validate({"total": {"least": amount}})})
            return [rule, rule.model_copy(update={"name": "quotes_from", "value": amount})]
    return [rule]
