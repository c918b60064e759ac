"""Give the slots that are no numbers their values, all together: the engine first, then the model, then the user."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from operator import itemgetter

from echoline.engine.limits import shown
from echoline.engine.reading import questions
from echoline.engine.reading.binding import Background
from echoline.engine.reading.decisions import MOST_CALLS, SURE, UNLIKELY, model_evidence
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.judging import Judge, judge_offers
from echoline.engine.reading.learnt.context import Context
from echoline.engine.reading.learnt.offers import alternatives, chances_of, is_set_apart
from echoline.engine.reading.learnt.tables import Evidence, Table, Tables
from echoline.engine.reading.moment_forms import TO
from echoline.engine.reading.offers import offers_for
from echoline.engine.reading.records import TURN, Fact, Origin
from echoline.engine.reading.stretches import masked
from echoline.engine.reading.survey import Offer, Survey
from echoline.engine.reading.vocabulary import Fields
from echoline.engine.reading.weights import Tuning, score, softmax
from echoline.engine.slots import CALENDAR
from echoline.engine.team import Team
from echoline.prompts import Line, lines

say = lines("reading")

BEAM = 256
HOPELESS = 25
"""A reading that scores this much under the best is not followed."""
MOST_OFFERS = 12
SHORTLIST = 4
DOUBTFUL = 0.04
"""An offer that was likelier than this is an open issue where its slot is left to the default."""

Chances = dict[str, dict[Offer, float]]


@dataclass(frozen=True)
class Worded:
    facts: dict[str, Fact]
    rest: str
    """The request without its dates and without what these slots took, for the numeric slots to read."""
    unused: list[str]
    doubts: dict[str, Line]


class Wording:
    """One request against the worded slots of one template."""

    def __init__(
        self,
        talk: Discourse,
        fields: Fields,
        background: Background,
        pins: Mapping[str, str],
        tuning: Tuning,
        tables: Tables | None = None,
    ) -> None:
        self.survey = Survey(talk, fields, date.today(), is_learnt=tables is not None)
        self.fields, self.background, self.pins, self.tuning = fields, background, pins, tuning
        exact = {name for name, fact in background.facts.items() if fact["order"] >= (background.turn + 1) * TURN - 1}
        self.offers: dict[str, list[Offer]] = {}
        self.scores = {name: self._scored(name) for name in fields.worded if name not in exact and talk.tokens}
        self.learnt = {
            name: self._learnt(name, table)
            for name, table in (tables or {}).items()
            if name in self.scores and questions.ANSWER + name not in pins
        }
        """The scores of the slots that are read one by one, by what was learnt."""

    @cached_property
    def context(self) -> Context:
        return Context(self.survey, [(one.start, one.end) for one in self._asides])

    @cached_property
    def _asides(self) -> list[Offer]:
        """The labelled text of optional prose slots, whose words make no choice."""
        slots = self.fields.slots
        picks = [
            next(iter(own))
            for name, own in self._declared.items()
            if slots[name].form == "prose" and not slots[name].required
        ]
        return [one for one in picks if "labelled" in one.features]

    def alternatives(self, name: str) -> dict[Offer, Evidence]:
        """The words of an aside make no choice, and a name that another slot surely takes is no span of this one."""
        slots, taken = self.fields.slots, self._asides * (self.fields.worded[name].kind == "choice")
        if slots[name].kind == "span":
            best = {other: next(iter(own.items())) for other, own in self._declared.items() if other != name}
            taken = [one for other, (one, chance) in best.items() if slots[other].form == "name" and chance >= SURE]
        found = alternatives(self.context, name, self.offers[name], self._declared[name])
        return {one: own for one, own in found.items() if not any(one.overlaps(it.start, it.end) for it in taken)}

    def _learnt(self, name: str, table: Table) -> dict[Offer, float]:
        slot, found = self.fields.worded[name], self.alternatives(name)
        chances = chances_of(found, table, slot)
        if marked := [one for one in found if slot.kind == "span" and is_set_apart(self.context, one, slot)]:
            chances = {marked[0]: 1} if next(iter(chances)).value is None else chances
        if (pick := self.pins.get(questions.PICK + name)) is not None:
            return {next((one for one in chances if one.key == pick), Offer(json.loads(pick or "null"), 0, 0, {})): 0}
        return {one: math.log(max(chance, 1e-9)) for one, chance in chances.items()}

    def _scored(self, name: str) -> dict[Offer, float]:
        """The best offer of each value, and last the offer of nothing."""
        slot, known = self.fields.worded[name], self.background.facts.get(name)
        reply = self.pins.get(questions.ANSWER + name)
        start, _, end = (reply or "").partition(":")
        offers = offers_for(self.survey, name, (int(start), int(end)) if reply else None, known and known["value"])
        self.offers[name] = offers
        is_needed = slot.required and not known
        if self.background.turn or reply:
            offers = [replace(one, features=one.features | {"unsaid_described": 0}) for one in offers]
        nothing = Offer(
            None, 0, 0, {"needed": float(is_needed), "stands": float(self.background.turn > 0 and slot.kind == "span")}
        )
        scored = {one: score(one.features, self.tuning.weights) for one in (*offers, nothing)}
        best: dict[str, Offer] = {}
        for one in sorted(offers, key=lambda one: -scored[one]):
            is_ruled_out = not one.end and any(own.key == one.key and own.features.get("denied") for own in offers)
            if not is_ruled_out:
                best.setdefault(one.key, one)
        kept = [*list(best.values())[: max(MOST_OFFERS, len(slot.choices))], nothing]
        pinned = [one for one in kept if one.key == self.pins.get(questions.PICK + name)]
        for one in kept[1:]:  # of two cuts of the same words, the engine's better one seldom loses
            if slot.item.kind == "span" and kept[0].source != "whole" and one.overlaps(kept[0].start, kept[0].end):
                scored[one] += self.tuning.weights["other_cut"]
        return {one: scored[one] for one in pinned or kept}

    def _together(self, name: str, one: Offer, other_name: str, other: Offer) -> float:
        """The evidence on two slots' offers, of which `other` is for the one declared first."""
        if not (one.end and other.end):
            return 0
        slots, weights = [self.fields.worded[own].item for own in (name, other_name)], self.tuning.weights
        if one.overlaps(other.start, other.end):
            if "whole" in (one.source, other.source) and slots[0].kind != slots[1].kind:
                return 0
            if any("suggested" in own.features for own in (one, other)) and "place" in (slots[0].form, slots[1].form):
                return 0
            kinds = {slot.kind for slot in slots}
            are_words = "choice" in kinds and kinds <= {"choice", "yes_no"} and any(slot.suggested for slot in slots)
            if are_words and set(slots[0].choices).isdisjoint(slots[1].choices):  # one phrase may tell two things
                return 0
            is_same = slots[0].kind == slots[1].kind or (one.start, one.end) == (other.start, other.end)
            is_same = is_same or any(own.features.get("answers") and own.source == "tail" for own in (one, other))
            is_free = any(slot.form in ("prose", "name", None) and slot.kind == "span" for slot in slots)
            is_word = any(slot.kind in ("choice", "yes_no") for slot in slots)
            is_aside = any(slot.form == "prose" and not slot.required for slot in slots)
            if is_word and is_aside and not is_same:
                return weights["in_prose"]
            return weights["shared"] if is_same else 0 if is_free and is_word else weights["overlapping"]
        is_pair = slots[0].kind == slots[1].kind and (
            slots[0].kind in CALENDAR or slots[0].form == slots[1].form == "place"
        )
        return weights["in_order"] * (is_pair and other.start < one.start and name in self.fields.slots)

    def chances(self) -> Chances:
        """For each slot the probability of each offer, the likeliest first."""
        learnt = {name: zip(own, softmax(list(own.values())), strict=True) for name, own in self.learnt.items()}
        return self._declared | {name: dict(sorted(own, key=lambda item: -item[1])) for name, own in learnt.items()}

    @cached_property
    def _declared(self) -> Chances:
        order = sorted(self.scores, key=lambda name: -max(self.scores[name].values()))
        beam: list[tuple[float, tuple[Offer, ...]]] = [(0, ())]
        for at, name in enumerate(order):
            grown = []
            for one, alone in self.scores[name].items():
                pairs = self._pairs(name, one, order[:at])
                grown += [
                    (total + alone + sum([own.get(picks[place], 0) for place, own in pairs]), picks, one)
                    for total, picks in beam
                ]
            grown.sort(key=itemgetter(0), reverse=True)
            beam = [(total, (*picks, one)) for total, picks, one in grown[:BEAM] if total > grown[0][0] - HOPELESS]
        found: Chances = {name: {} for name in self.scores if name in self.fields.slots}
        for (_, picks), chance in zip(beam, softmax([total for total, _ in beam]), strict=True):
            for name, one in zip(order, picks, strict=True):
                if name in found:
                    found[name][one] = found[name].get(one, 0) + chance
        return {name: dict(sorted(own.items(), key=lambda item: -item[1])) for name, own in found.items()}

    def _pairs(self, name: str, one: Offer, others: Sequence[str]) -> list[tuple[int, dict[Offer, float]]]:
        """For each of those slots whose offers bear on this one, its index and what each of them counts."""
        order, found = list(self.fields.worded), []
        for at, other_name in enumerate(others if one.end else ()):
            is_first = order.index(name) < order.index(other_name)
            pairs = {
                other: self._together(other_name, other, name, one)
                if is_first
                else self._together(name, one, other_name, other)
                for other in self.scores[other_name]
            }
            found += [(at, pairs)] * any(pairs.values())
        return found

    def likeliest(self) -> Worded:
        """The engine's own reading, however close the calls."""
        chances = self.chances()
        return self._result(chances, chances)

    def decide(self, team: Team, judge: Judge) -> Worded:
        trust = self.tuning.trust
        chances = unaided = self.chances()
        judged: set[str] = set()
        while len(judged) < MOST_CALLS:
            doubtful = [
                name for name, own in chances.items() if max(own.values()) < trust.consult and name not in judged
            ]
            doubtful = [name for name in doubtful if not _is_ambiguous(chances[name])]
            if not doubtful:
                break
            name = min(doubtful, key=lambda name: max(chances[name].values()))
            slot, shortlist = self.fields.worded[name], self._shortlist(name, chances[name])
            options = [None if one.value is None else shown(slot, one.value) for one in shortlist]
            said = judge_offers(judge, team, self.survey.passage.raw, slot, options) if len(options) > 1 else None
            judged.add(name)
            if said:
                verdict = dict(zip(shortlist, model_evidence(said, trust), strict=True))
                scores = self._scores_of(name)
                for one in scores:
                    scores[one] += verdict.get(one, min(verdict.values()))
                del self._declared
                chances = self.chances()
        for name, own in chances.items():
            best = next(iter(own))
            if own[best] < trust.accept or (best.features.get("misshapen") and questions.PICK + name not in self.pins):
                offers = self._shortlist(name, own)
                raise questions.which_offer(name, self.fields.worded[name], offers, name in self.background.facts)
        return self._result(chances, unaided)

    def _scores_of(self, name: str) -> dict[Offer, float]:
        return self.learnt.get(name) or self.scores[name]

    def _shortlist(self, name: str, chances: Mapping[Offer, float]) -> list[Offer]:
        """The offers in the running, in an order that tells a model nothing, and nothing last."""
        slot = self.fields.worded[name]
        likely = [one for at, (one, chance) in enumerate(chances.items()) if at < 2 or chance > UNLIKELY]
        if slot.kind == "choice" and any(one.value is not None and not one.end for one in likely):
            likely += [one for one in self._scores_of(name) if one not in likely and one.value is not None]
        likely = likely[: 25 if slot.kind == "choice" else SHORTLIST]
        place = {choice: at for at, choice in enumerate(slot.choices)} if slot.kind == "choice" else {}
        return sorted(likely, key=lambda one: (one.value is None, place.get(str(one.value), one.start)))

    def _leaves_words(self, one: Offer) -> bool:
        """A word that makes a choice may still be the noun that a number counts."""
        is_noun = one.source == "choice" and any(slot.suggested for slot in self.fields.worded.values())
        has_number = re.search("[0-9]|^[一二两三四五六七八九十百千万]", self.survey.lower[one.start : one.end])
        return one.source in ("whole", "switch") or (is_noun and not has_number)

    def _with_range_end(self, one: Offer, picks: Mapping[str, Offer]) -> Offer:
        """A time that opens a range is quoted with its end, unless that is another slot's."""
        ends = [
            own.end
            for own in self.survey.moments
            if one.source == "moment"
            and own.kind == "time"
            and re.fullmatch(TO, self.survey.lower[one.end : own.start])
            and not any(pick.overlaps(own.start, own.end) for pick in picks.values())
        ]
        return replace(one, end=ends[0]) if ends else one

    def _result(self, chances: Chances, unaided: Chances) -> Worded:
        passage, turn = self.survey.passage, self.background.turn
        picks = {name: one for name, own in chances.items() if (one := next(iter(own))).value is not None}
        picks = {name: self._with_range_end(one, picks) for name, one in picks.items()}
        facts = {}
        for name, one in picks.items():
            is_plain = unaided[name].get(next(iter(chances[name])), 0) >= SURE and (
                one.end or questions.PICK + name in self.pins
            )
            origin: Origin = "judged" if not is_plain else "derived" if one.features.get("relative") else "stated"
            quote = passage.brief(one.start, one.end) or shown(self.fields.worded[name], one.value)
            facts[name] = Fact(
                value=one.value, origin=origin, quote=quote, order=turn * TURN + one.start, overrides=True
            )

        def is_free(start: int, end: int) -> bool:
            return not any(one.overlaps(start, end) for one in picks.values())

        doubts = {}
        for name in (name for name in chances if name not in picks and name not in self.background.facts):
            for one, chance in unaided[name].items():
                if one.end and chance > DOUBTFUL and is_free(one.start, one.end):
                    quote = passage.brief(one.start, one.end)
                    doubts[quote] = say("default_beside", quote=quote, slot=self.fields.worded[name].called)
                    break
        moments = self.survey.moments
        days = {str(one.value)[:10] for one in picks.values()}
        left = [one for one in moments if one.values and is_free(one.start, one.end) and days.isdisjoint(one.values)]
        unused = [passage.brief(one.start, one.end) for one in left if not (one.relative or one.faint)]
        taken = [(one.start, one.end) for one in picks.values() if not self._leaves_words(one)]
        dates = [(one.start, one.end) for one in moments if not (one.faint and one in left)]
        return Worded(
            facts, masked(masked(passage.raw, taken, " "), dates), list(dict.fromkeys([*unused, *doubts])), doubts
        )


def _is_ambiguous(chances: Mapping[Offer, float]) -> bool:
    """Whether the best two are readings of the same words, such as 03/04, between which a model could only guess."""
    one, other, *_ = chances
    return one.source == "moment" and (one.start, one.end) == (other.start, other.end)
