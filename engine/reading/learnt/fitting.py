"""Learn a template's tables from cases, whose labels say only what each slot comes to."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence

from echoline.engine.cases import Case, matches, misreadings
from echoline.engine.reading.binding import NOTHING, Binding, Hypothesis
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.evidence import Option
from echoline.engine.reading.fitting import CONTRADICTION, left_by
from echoline.engine.reading.learnt.contests import Contests
from echoline.engine.reading.learnt.numbers import idle
from echoline.engine.reading.learnt.offers import KINDS
from echoline.engine.reading.learnt.tables import LONGEST, NUMBERS, SHARED, Evidence, Table
from echoline.engine.reading.stretches import masked
from echoline.engine.reading.vocabulary import LESS, PARTS, fields_of
from echoline.engine.reading.weights import UNFITTED, tuning
from echoline.engine.reading.wording import Wording
from echoline.engine.team import Team

FEWEST = 500
"""With fewer cases of a slot, its declaration alone reads better."""
SEED = 2.0
WIDTH = 32


def learn_all(team: Team, cases: Sequence[Case]) -> dict[str, dict[str, Table]]:
    """By template. Of two cases with the same text, the later stands."""
    distinct = {case.text: case for case in cases}.values()
    return {name: tables for name in team.templates if (tables := learn(team, name, distinct))}


def learn(team: Team, template: str, cases: Iterable[Case]) -> dict[str, Table]:
    """The tables of those slots for which there are cases enough."""
    fields = fields_of(team, template)
    own = [case for case in cases if template in (case.templates or team.templates) and len(case.text) <= LONGEST]
    own = [case for case in own if case.expect]
    if not fields.is_everyday or len(own) < FEWEST:
        return {}
    worded = [name for name, slot in fields.slots.items() if slot.kind in KINDS]
    contests = {name: Contests() for name in worded if sum(name in case.expect for case in own) >= FEWEST}
    own.sort(key=lambda case: zlib.crc32(case.text.encode()))  # so that each batch holds all kinds
    bindings = [pair for case in own for pair in _studied(team, template, case, contests)]
    tables = {name: one.fitted({}) for name, one in contests.items()}
    return tables | ({NUMBERS: _of_numbers(bindings)} if len(bindings) >= FEWEST else {})


def _studied(team: Team, template: str, case: Case, contests: Mapping[str, Contests]) -> Iterator[tuple[Case, Binding]]:
    """Add a case to the worded slots' contests, and give what the right readings leave to the numbers."""
    fields, claims = fields_of(team, template), team.templates[template].claims
    text = masked(case.text, team.function(claims)(case.text, False)) if claims else case.text
    wording = Wording(Discourse(text), fields, NOTHING, {}, tuning(team, "wording", UNFITTED), {})
    for name in (name for name in contests if name in wording.scores):
        if case.outcome == "plan" or name in case.expect:
            found = wording.alternatives(name)
            right = [one for one in found if matches(one.value, case.expect.get(name))]
            contests[name].add([(evidence, one in right) for one, evidence in found.items()])
            if right:
                wording.learnt[name] = {right[0]: 0}
    expected = {name: value for name, value in case.expect.items() if name in fields.bindable}
    if expected or case.outcome == "plan" or CONTRADICTION & set(case.tags):
        binding = left_by(wording, team, template, {})
        if binding.numbers:
            yield case.model_copy(update={"expect": expected}), binding


def _of_numbers(bindings: Sequence[tuple[Case, Binding]]) -> Table:
    """The first round's weights bring other hypotheses into the beam, and the earlier ones must stay beaten."""
    seen: list[dict[tuple[Option, ...], Hypothesis]] = [{} for _ in bindings]
    # Groups times size is also size times groups: only the declaration can tell which is which.
    seed = {name: {f"{name} chance": SEED} for name in bindings[0][1].fields.declared}
    table: Table = seed
    for _ in range(2):
        contests = Contests()
        for (case, binding), own in zip(bindings, seen, strict=True):
            binding.table = table
            found = binding.search({}, {}, width=WIDTH)
            if table is not seed and not any(_reads(case, one) for one in (*own.values(), *found)):
                found += _far_afield(case, binding)
            own |= {one.picks: one for one in found}
            contests.add(_contest(case, binding, list(own.values()), is_last=table is not seed))
        table = contests.fitted(seed)
    return table


def _far_afield(case: Case, binding: Binding) -> list[Hypothesis]:
    """Of a wider search, the right hypotheses; or else one that has the required values, or a few that lack them."""
    found, wanted = binding.search({}, {}, width=10 * WIDTH), _required(case, binding)
    right = [one for one in found if _reads(case, one)] or [one for one in found if _gives(one, wanted)][:1]
    return right or [one for one in found if _gives(one, dict.fromkeys(wanted))][:WIDTH]


def _required(case: Case, binding: Binding) -> dict[str, object]:
    return {name: value for name, value in case.expect.items() if binding.fields.bindable[name].required}


def _gives(hypothesis: Hypothesis, wanted: Mapping[str, object]) -> bool:
    values = hypothesis.derived.values
    return all(matches(values[name]["value"] if name in values else None, own) for name, own in wanted.items())


def _contest(case: Case, binding: Binding, found: Sequence[Hypothesis], is_last: bool) -> list[tuple[Evidence, bool]]:
    """Where no arithmetic reaches a required value, as in "half of our 80", the right reading is to ask for it."""
    assert binding.numbers
    right, wanted = [_reads(case, one) for one in found], _required(case, binding)
    if is_last and case.outcome == "plan" and not any(_gives(one, wanted) for one in found):
        right = [_gives(one, dict.fromkeys(wanted)) for one in found]
    return [
        ([*(cell for pick in one.picks for cell in binding.numbers.evidence[pick]), (one.joint, SHARED)], is_right)
        for one, is_right in zip(found, right, strict=True)
    ]


def _reads(case: Case, hypothesis: Hypothesis) -> bool:
    if CONTRADICTION & set(case.tags):
        return hypothesis.is_contradiction
    idling = idle(hypothesis.picks, hypothesis.derived, hypothesis.pieces)
    if any(case.outcome == "plan" or name.endswith((PARTS, LESS)) for name in idling):
        return False  # such a meaning would only be another name for none
    return not hypothesis.is_contradiction and not misreadings(case, hypothesis.derived.values)
