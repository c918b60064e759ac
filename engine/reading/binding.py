"""Weigh the ways to give all of a request's quantities their meanings at once."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from echoline.engine import formulas
from echoline.engine.reading.derive import Derived, derive
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.evidence import UNUSED, Features, Option, options_for, plainly_named
from echoline.engine.reading.labels import Labelled, label_mentions
from echoline.engine.reading.learnt.context import Context
from echoline.engine.reading.learnt.numbers import MOST_NUMBERS, Numbers, outcome
from echoline.engine.reading.learnt.tables import SHARED, Table
from echoline.engine.reading.records import TURN, Fact
from echoline.engine.reading.sums import summed
from echoline.engine.reading.vocabulary import LESS, PARTS, fields_of, speller_of
from echoline.engine.reading.weights import Weights, added, score, shipped_weights, softmax
from echoline.engine.team import Team
from echoline.engine.tools import Scalar

BEAM = 48
LISTED = re.compile(r"\s*(?:[-,;+*/x×和与到至加减]|[乘除]以?|and|to|with|plus|minus|times|(?:[a-z]+ )?by)\s*")
HOPELESS = 14
"""An option that scores this much under a quantity's best is not tried."""


@dataclass(frozen=True)
class Background:
    """What stands before the words are read."""

    facts: Mapping[str, Fact]
    current: Mapping[str, Scalar]
    """The waiting plan's values, for a change such as "double it"."""
    turn: int


NOTHING = Background({}, {}, 0)


@dataclass
class Hypothesis:
    picks: tuple[Option, ...]
    joint: Features
    """The evidence that is about several quantities together."""
    score: float
    facts: dict[str, Fact]
    derived: Derived
    clash: tuple[int, int] | None
    """Two quantities that give one slot different values."""
    pieces: set[int]
    """The quantities that were added up."""
    probability: float = 0

    @property
    def is_contradiction(self) -> bool:
        return bool(self.clash or self.derived.conflicts or self.derived.broken)

    @cached_property
    def outcome(self) -> tuple[object, ...]:
        """What the user would get. Hypotheses with the same outcome are not worth a question."""
        if self.is_contradiction:
            return ("contradiction",)
        return tuple((name, _hashable(bound["value"])) for name, bound in self.derived.values.items())


def _hashable(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value


class Binding:
    """One request against one template."""

    def __init__(self, talk: Discourse, team: Team, template: str, background: Background) -> None:
        self.talk, self.team, self.template, self.background = talk, team, template, background
        self.fields = fields_of(team, template)
        spelling = speller_of(team).spelling(talk.passage)
        self.found: list[Labelled] = label_mentions(talk, self.fields, spelling, bool(background.current))
        taken = {name for one in self.found if talk.is_everyday for name in plainly_named(one)}
        self.options = [
            options_for(talk, self.fields, one, self.found, background.current, taken) for one in self.found
        ]
        self.numbers: Numbers | None = None
        self.table: Table = {}

    def learnt(self, context: Context, table: Table) -> None:
        """Give each number every meaning that it could have, and let this table weigh them in place of the weights."""
        if 0 < len(self.found) <= MOST_NUMBERS:
            weights = shipped_weights(self.team, "values")
            self.numbers, self.table = Numbers(context, self.found, self.options, weights), table
            self.options = self.numbers.options

    @cached_property
    def chosen(self) -> dict[str, Fact]:
        """The choices that the words make; of two for one slot, the later."""
        talk, facts = self.talk, {}
        for hit in self.fields.choices.find(talk.passage):
            if not (talk.is_denied(hit.first, hit.last) or talk.is_past(hit.first)):
                start, end = talk.tokens[hit.first].start, talk.tokens[hit.last].end
                order = self.background.turn * TURN + start
                for name, choice in hit.meanings:
                    quote = talk.passage.quote(start, end)
                    facts[name] = Fact(value=choice, origin="stated", quote=quote, order=order, overrides=True)
        return facts

    def fit(self, weights: Weights) -> float:
        """About how many quantities this template has a good place for."""
        gains: dict[str, float] = {}
        for unused, *bound in self.options:
            if best := max(bound, key=lambda option: score(option.features, weights), default=None):
                gain = score(best.features, weights) - score(unused.features, weights)
                gains[best.field] = max(gains.get(best.field, 0), min(1.0, gain / 10))
        return sum(gains.values())

    def search(
        self,
        weights: Weights,
        pins: Mapping[str, str],
        extra: Mapping[tuple[int, str], float] | None = None,
        width: int = BEAM,
    ) -> list[Hypothesis]:
        """The likeliest hypotheses, best first. `extra` adds to the score of a quantity's option, by index and key."""
        beam: list[tuple[float, tuple[Option, ...], Features]] = [(0.0, (), {})]
        if self.numbers:
            worth, weights = self.numbers.scored(self.table), self.table.get(SHARED, {})
        else:
            worth = {option: score(option.features, weights) for options in self.options for option in options}
        for index, options in enumerate(self.options):
            pinned = [option for option in options if option.key == pins.get(str(self.found[index].mention.start))]
            scored = [
                (worth[option] + (extra or {}).get((index, option.key), 0), option) for option in pinned or options
            ]
            least = max(own for own, _ in scored) - HOPELESS
            grown = []
            for total, picks, joint in beam:
                for own, option in scored:
                    if own >= least or not option.field:
                        pair = self._pair_features(picks, option)
                        pair = self.numbers.following(picks, option, pair) if self.numbers else pair
                        grown.append((total + own + score(pair, weights), (*picks, option), joint, pair))
            grown.sort(key=lambda entry: -entry[0])
            least = grown[0][0] - HOPELESS if self.numbers and width <= BEAM else -math.inf
            beam = [(total, picks, added(*parts)) for total, picks, *parts in grown[:width] if total >= least]

        hypotheses = sorted((self._finished(*entry, weights) for entry in beam), key=lambda one: -one.score)
        for hypothesis, probability in zip(hypotheses, softmax([one.score for one in hypotheses]), strict=True):
            hypothesis.probability = probability
        return hypotheses

    def _pair_features(self, picks: tuple[Option, ...], option: Option) -> Features:
        """The evidence on giving a slot a second value."""
        index = len(picks)
        earlier = (
            next((at for at in reversed(range(index)) if picks[at].field == option.field), None)
            if option.field
            else None
        )
        if earlier is None:
            return {}
        old, stance = picks[earlier].value, self.found[index].stance
        if math.isclose(old, option.value, rel_tol=1e-6):
            return {"restated": 1}
        if not stance.correcting:
            if stance.renewals > self.found[earlier].stance.renewals:
                return {"renews": 1}
            return {"overrides": 1} if stance.overrides else {"conflict": 1}
        decades = abs(math.log10(abs(old / option.value))) if old and option.value else 0
        named = any(tie.label.field == option.field and tie.closeness > 0.3 for tie in self.found[index].ties)
        far = self.talk.gap(self.found[earlier].mention.last, self.found[index].mention.first)
        return {
            **{f"corrects after {marker}": 1 for marker in stance.markers},
            "corrects": 1,
            "corrects_unnamed": float(not named),
            "corrects_far": math.log1p(far) * (not named),
            "corrects_last": float(earlier == index - 1),
            "corrects_decades": min(3.0, decades),
        }

    def _implausible(self, derived: Derived) -> int:
        known = {name: bound["value"] for name, bound in derived.values.items() if name in self.fields.bindable}
        conditions = self.team.templates[self.template].plausible
        return sum(formulas.names_in(one) <= known.keys() and not formulas.evaluate(one, known) for one in conditions)

    def _everyday_features(self, picks: tuple[Option, ...], derived: Derived) -> Features:
        """Numbers that nothing names fill what is required, and in the slots' order if they are merely listed."""
        order, lower = list(self.fields.declared), self.talk.passage.lower
        required = [name for name, slot in self.fields.bindable.items() if slot.required]
        bound = [(one, pick) for one, pick in zip(self.found, picks, strict=True) if pick.field and not one.is_named]
        listed = [
            order.index(first.field) < order.index(second.field)
            for (one, first), (other, second) in pairwise(bound)
            if LISTED.fullmatch(lower, one.mention.end, other.mention.start)
        ]
        return {"missing": sum(name not in derived.values for name in required), "in_order": sum(listed)}

    def _finished(self, total: float, picks: tuple[Option, ...], joint: Features, weights: Weights) -> Hypothesis:
        said = dict(self.chosen)
        where: dict[str, int] = {}
        clash = None
        pieces = self._add_up(picks, said) if self.numbers else set()
        for index, option in enumerate(picks):
            if option.field == UNUSED or index in pieces or option.field.endswith((PARTS, LESS)):
                continue
            one = self.found[index]
            if option.field in said and not one.stance.overrides:
                if not math.isclose(float(said[option.field]["value"]), option.value, rel_tol=1e-6):
                    clash = clash or (where[option.field], index)
                continue
            where[option.field] = index
            said[option.field] = Fact(
                value=option.value,
                origin="stated",
                quote=option.quote,
                order=self.background.turn * TURN + one.mention.start,
                overrides=one.stance.overrides or self.background.turn > 0,
            )
        facts = dict(self.background.facts)
        facts |= {
            name: fact for name, fact in said.items() if name not in facts or facts[name]["order"] < fact["order"]
        }
        derived = derive(self.fields, self.team.file.constants, facts)
        last = {
            "conflict": float(bool(derived.conflicts or derived.broken)),
            "idle_clue": len(said.keys() - derived.used),
        }
        if last["conflict"]:
            last["idle_clue"] = 0
        if self.talk.is_everyday:
            last |= self._everyday_features(picks, derived)
        last["agrees"] = derived.agreements
        last["implausible"] = self._implausible(derived)
        if self.numbers:
            last |= outcome(picks, derived, pieces, bool(clash))
        joint = added(joint, last)
        return Hypothesis(picks, joint, total + score(last, weights), facts, derived, clash, pieces)

    def _add_up(self, picks: tuple[Option, ...], said: dict[str, Fact]) -> set[int]:
        """Say the sum of each slot that was given in pieces, and return those picks."""
        pieces: set[int] = set()
        for name in self.fields.slots:
            if name + PARTS in self.fields.declared and (found := summed(name, picks)):
                value, taken = found
                quote = ", ".join(picks[index].quote for index in sorted(taken))
                order = self.background.turn * TURN + self.found[max(taken)].mention.start
                said[name + PARTS] = Fact(value=value, origin="stated", quote=quote, order=order, overrides=False)
                pieces.update(taken)
        return pieces


def likeliest(hypotheses: list[Hypothesis]) -> tuple[Hypothesis, float]:
    """The best hypothesis of the likeliest outcome, and that outcome's probability."""
    mass: dict[tuple[object, ...], float] = {}
    for hypothesis in hypotheses:
        mass[hypothesis.outcome] = mass.get(hypothesis.outcome, 0) + hypothesis.probability
    best = max(hypotheses, key=lambda one: mass[one.outcome])
    return best, mass[best.outcome]


def most_doubtful(hypotheses: list[Hypothesis], best: Hypothesis) -> int:
    """The quantity whose meaning most decides between this outcome and the others."""
    rivals = [one for one in hypotheses if one.outcome != best.outcome]
    return max(
        range(len(best.picks)),
        key=lambda index: sum(one.probability for one in rivals if one.picks[index].key != best.picks[index].key),
    )


def meanings(hypotheses: list[Hypothesis], index: int) -> dict[str, tuple[Option, float]]:
    """One quantity's meanings with their probabilities, the likeliest first."""
    found: dict[str, tuple[Option, float]] = {}
    for hypothesis in hypotheses:
        option = hypothesis.picks[index]
        found[option.key] = option, found.get(option.key, (option, 0))[1] + hypothesis.probability
    return dict(sorted(found.items(), key=lambda item: -item[1][1]))
