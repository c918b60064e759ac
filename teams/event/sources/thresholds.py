"""The thresholds of a document's statements in turn. A figure may lean on those that were read before it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from echoline.teams.event.sources.conditions import ALWAYS, Classes, labels, stated
from echoline.teams.event.sources.continuations import is_parallel, meanings_of
from echoline.teams.event.sources.findings import BY_SIZE, COMPARED, Finding, Found, narrowed, unread, whole
from echoline.teams.event.sources.guards import excepted, unread_cases
from echoline.teams.event.sources.meanings import SUBJECTS, distance, value_of
from echoline.teams.event.sources.places import UNCHECKED, UNCLEAR, Meaning, Place, multiplying, without_reasons
from echoline.teams.event.sources.records import Condition, Unread
from echoline.teams.event.sources.staffing import RATIOS
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has


def read_thresholds(statements: Iterable[Statement], classes: Classes, file: str) -> Iterator[Found | Unread]:
    reading = _Reading(classes, file)
    for statement in statements:
        yield from reading.read(statement)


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
        meanings = meanings_of(statement, self.classes, _unambiguous(leant_on), is_a_case)
        if statement.is_doubtful or statement.is_too_long:
            yield unread(self.file, statement.cite(), "long_sentence" if statement.is_too_long else "not_in_force")
        for index, (place, said) in enumerate(meanings):
            last = next((one for one, what in reversed(self.found[-12:]) if what.name == said.name), None)
            is_beside = bool(last and last.statement.paragraph == statement.paragraph and not statement.is_cell)
            finding = Finding(statement, meanings, index, self.classes, self.file, is_beside)
            for one in finding.read(last.rule.when if last else ALWAYS):
                if isinstance(one, Found):
                    one = self._on_its_base(one, place) if said.adds else one
                    self.found.append((one, said))
                yield one
        for place, said in meanings:
            if said.name == UNCLEAR or (said.name == UNCHECKED and has(place.clause.own, "cue.raised")):
                yield from self._withheld(statement, place, self.found[count:][::-1] + leant_on)
        if not (statement.is_cell or statement.is_hearsay) and all(said.name == UNCLEAR for _, said in meanings):
            yield from unread_cases(statement, self.classes, self.file)
            yield from excepted(statement, leant_on[0][0], self.classes) if leant_on else ()
        if words := multiplying(statement.text):
            earlier = sum(place.figure.start < statement.text.find(words) for place, _ in meanings)
            bases = [one for one, _ in self.found[count:][:earlier][::-1] + leant_on]
            if meant := _spoken_of(words, bases):
                yield from self._multiplied(meant, statement, words)
            elif bases:
                yield unread(self.file, statement.cite(), UNCLEAR)

    def _withheld(self, statement: Statement, place: Place, bases: list[tuple[Found, Meaning]]) -> Iterator[Found]:
        """A figure that was not understood, for a case that was: that case must not get the general figure."""
        conditions = self.classes.of([without_reasons(place.own), *statement.given[:1]]) or [ALWAYS]
        is_uplift = place.figure.kind == "percent" and has(place.clause.own, "cue.raised")
        base = next(
            (one for one, said in bases if (is_uplift or value_of(said.name, place.figure)) and said.name in BY_SIZE),
            None,
        )
        if base and ALWAYS not in conditions and distance(place, base.rule.name) <= 3:
            quote, page = statement.cite()
            for when in (narrowed(when, base.rule.name) for when in conditions):
                if when != ALWAYS:
                    rule = base.rule.model_copy(update={"when": when, "quote": quote, "page": page})
                    yield Found(rule, statement, doubt=UNCLEAR)

    def _on_its_base(self, extra: Found, place: Place) -> Found:
        """ "5 days more than for university events", where that rule would not hold for the same event."""
        compared = (self.classes.of(COMPARED.findall(place.own)) or [ALWAYS])[0]
        bases = [one.rule for one, _ in self.found[-12:] if one.rule.name == extra.rule.name and not one.rule.adds]
        bases = [rule for rule in bases if compared in (ALWAYS, rule.when)]
        if not bases or not (compared != ALWAYS or extra.amends or _excludes(extra.rule.when, bases[-1].when)):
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
        is_plain = is_plain and base.rule.name != "end_time" and "again" not in words
        if base.rule.name in RATIOS:  # twice the stewards is half the guests to each
            factor, is_plain = 1 / factor, is_plain and has(words, "staff.steward", "cue.as_many")
        value = float(base.rule.value) * factor if is_plain else 0
        for when in conditions:
            update = {"value": whole(value), "when": narrowed(when, base.rule.name), "quote": quote, "page": page}
            yield Found(base.rule.model_copy(update=update), statement, base.is_weak, doubt="" if is_plain else UNCLEAR)


def _unambiguous(leant_on: list[tuple[Found, Meaning]]) -> list[Meaning]:
    """After a table of several caps, a sum with no subject could be any of them."""
    caps = {said.name for one, said in leant_on if one.statement.is_cell and said.name.endswith("_cap")}
    return [said for _, said in leant_on if len(caps) < 2 or said.name not in caps]


def _excludes(when: Condition, base: Condition) -> bool:
    if when.levels and base.levels:
        return True
    most = base.attendees.most if base.attendees else None
    return bool(most and when.attendees and (when.attendees.least or 0) >= most)


def _speaks_of_size(text: str) -> bool:
    return bool(stated(text).attendees or labels(text)) or has(text, "size.vague")


def _spoken_of(words: str, bases: list[Found]) -> list[Found]:
    """The thresholds that words such as "the period is doubled" can mean. "The deposit is doubled" means none."""
    named = [part for part, subjects in SUBJECTS.items() if has(words, *subjects) and part != "end_time"]
    if has(words, "money.aside", "money.other", "days.unrelated") and not named:
        return []
    return [one for one in bases if not named or any(part in one.rule.name for part in named)]
