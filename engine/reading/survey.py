"""A request's dates, stretches and slot names, and the evidence that its words give an offer."""

import json
import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from echoline.engine.reading.amounts import everyday
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.evidence import Features
from echoline.engine.reading.labels import fits
from echoline.engine.reading.language import word_set
from echoline.engine.reading.lexicon import Hit, key_of, stem
from echoline.engine.reading.moments import find_moments
from echoline.engine.reading.stretches import Span, Stretch, ends_as_place, find_stretches, literals
from echoline.engine.reading.text import HAN
from echoline.engine.reading.vocabulary import Fields, Label
from echoline.engine.slots import Plain

LABELLING = re.compile(
    r"""["'】\]*]*\s*(?:[=:]|(?<=】)|(?:is|are|to be|should be|will be|is now)\b:?|[改换设定]?[是为成在]|[改换]到)\s*"""
)
CHANGED_TO = re.compile(r"\W*(?:to|[改换调挪推延提][成为到迟期前至]+)\W*(?:the )?")
LEADING_TO = re.compile(r" ?(?:to|(?:(?:is|was|will be) )?(?:on|by))? ?")
COMPOUND = re.compile(r" [a-z]+(?: is |: ?)")  # the "request is" of "the special request is"
MOVED_TO = re.compile(
    r"(?:(?:moved?|moving|push(?:ed)?|put|postponed?|rescheduled?|brought|shifted|delayed)(?: it)?"
    r"(?: back| forward| off)? (?:to|until|for)|[改换调挪推延提][成为到迟期前至在]+了?) ?$"
)
IS_NOW = re.compile(r"[,;.。] ?[^,;.。]{0,16}(?:\bnow(?: it's| it is)?(?: on| set for)?|现在[是定在]*|现定[于在]?) ?$")
SIDES = ("labelled", "name_left", "pointed", "name_right")
INHERITED = (*SIDES[:3], "named_otherwise", "after_preposition", "uncued")
REACH = 14


@dataclass(frozen=True, eq=False)
class Offer:
    value: Plain
    """None for the offer of nothing."""
    start: int
    end: int
    features: Features
    source: str = ""

    @cached_property
    def key(self) -> str:
        return "" if self.value is None else json.dumps(self.value, ensure_ascii=False)

    def overlaps(self, start: int, end: int) -> bool:
        return max(self.start, start) < min(self.end, end)


class Survey:
    """One request against the worded slots of one template."""

    def __init__(self, talk: Discourse, fields: Fields, today: date, is_learnt: bool = False) -> None:
        self.is_learnt = is_learnt
        self.spelling = (fields.wide_speller if is_learnt else fields.speller).spelling(talk.passage)
        self.talk, self.fields, self.passage, self.lower = talk, fields, talk.passage, talk.passage.lower
        self.literals = literals(self.passage, any(slot.form == "json" for slot in fields.worded.values()))
        kinds = {slot.item.kind for slot in fields.worded.values()}
        self.moments = [
            one
            for one in find_moments(self.passage, today)
            if (not one.faint or {one.kind, "datetime"} & kinds)
            and not any(
                own.overlaps(one.start, one.end) and own.source in ("url", "email", "json") for own in self.literals
            )
        ]
        closed = [(one.start, one.end) for one in self.literals if one.source not in ("digits", "code")]
        self.closed = closed + [(one.start, one.end) for one in self.moments]
        self.cues = [hit for hit in fields.cues.find(self.passage) if not self._is_closed(*self.span(hit))][:200]

    def span(self, hit: Hit[Label] | Hit[str]) -> Span:
        return self.talk.tokens[hit.first].start, self.talk.tokens[hit.last].end

    def _is_closed(self, start: int, end: int) -> bool:
        """Whether this lies within a quotation, an address or a date. A quoted key, as in JSON, does not."""
        return any(
            low <= start and end <= high and not re.match("[\"'] ?:", self.lower[high:][:3])
            for low, high in self.closed
        )

    def tokens_of(self, start: int, end: int) -> Span:
        first = min(self.passage.index(start), len(self.talk.tokens) - 1)
        return first, max(first, self.passage.index(end) - 1)

    @cached_property
    def stretches(self) -> list[Stretch]:
        cues = [self.span(hit) for hit in self.cues if self._cuts_nouns(hit)]
        cues = [(start, end) for start, end in cues if not self._is_in_a_word(start, end)]
        cues += [
            self.span(hit)
            for name, hits in self.choices.items()
            for hit in hits
            if self.fields.suggestions[name] and self._is_no_place(name, hit)
        ]
        found = find_stretches(self.passage, self.literals, [(one.start, one.end) for one in self.moments], cues)
        amounts = [one for one in everyday(self.passage, self.talk.mentions) if one.units and not one.glued]
        amounts = [one for one in amounts if any(fits(slot, one) for slot in self.fields.bindable.values())]
        return [
            one
            for one in found
            if one.source not in ("digits", "nouns")
            or not any(own.start <= one.start and one.end <= own.end for own in amounts)
        ]

    @cached_property
    def choices(self) -> dict[str, list[Hit[str]]]:
        """For each slot, the phrases that say one of its choices."""
        return {name: own.find(self.passage, self.spelling) for name, own in self.fields.options.items()}

    @cached_property
    def _within_choices(self) -> set[Hit[Label]]:
        """The "level" of "entry level" names nothing that follows."""
        phrases = [hit for own in self.choices.values() for hit in own[:200]]
        return {cue for cue in self.cues if any(own.first < cue.first and own.last == cue.last for own in phrases)}

    def _cuts_nouns(self, hit: Hit[Label]) -> bool:
        """A Chinese noun that counts nothing here may be part of a name."""
        uses = {label.use for label in hit.meanings}
        is_counted = hit.key.isascii() or any(0 <= hit.first - one.last <= 2 for one in self.talk.mentions)
        return "name" in uses or ("count" in uses and is_counted)

    def _is_no_place(self, name: str, hit: Hit[str]) -> bool:
        """A Chinese phrase that makes a choice is no part of a place's name, unless the end of one follows it."""
        if hit.key.isascii() or hit.key in self.fields.suggestions[name]:
            return False
        start, end = self.span(hit)
        after = re.match(f"[{HAN}]{{1,4}}", self.lower[end : end + 4])
        return not (after and any(ends_as_place(self.lower[start : end + at + 1]) for at in range(len(after[0]))))

    def _is_in_a_word(self, start: int, end: int) -> bool:
        """One Chinese character is too often part of a name to end it."""
        return end - start == 1 and not self.lower[start].isascii()

    def own(self, name: str, *uses: str) -> list[Hit[Label]]:
        return [hit for hit in self.cues if any(label.field == name and label.use in uses for label in hit.meanings)]

    def is_label(self, hit: Hit[Label]) -> bool:
        return not is_pointer(hit) and bool(LABELLING.match(self.lower, self.span(hit)[1]))

    def is_topic(self, word: str) -> bool:
        return (
            stem(word) in self.fields.topic
            or key_of(word) in self.fields.choice_keys
            or word in word_set("everyday", "verbs")
        )

    def placed(self, name: str, offer: Offer) -> Offer:
        """The offer with the evidence of the words around it."""
        if offer.end == 0 or offer.source in ("whole", "switch"):
            return offer
        talk, (first, last) = self.talk, self.tokens_of(offer.start, offer.end)
        near: Features = {}
        for hit in self.cues:
            if 0 < max(first - hit.last, hit.first - last) <= REACH and hit not in self._within_choices:
                feature, closeness = self._tie(name, hit, offer, first, last)
                near[feature] = max(near.get(feature, 0), closeness)
        if heading := self.passage.heading_of(offer.start):
            is_own = any(heading[0] <= self.span(hit)[0] < heading[1] for hit in self.own(name, "name"))
            near = {"labelled": 1} if is_own else {}
        if offer.source == "name" and any(self.span(hit) == (offer.start, offer.end) for hit in self.cues):
            near["a_heading"] = float(self.lower[offer.end :].lstrip(" ").startswith(("|", "\t", ":")))
        weaker = sorted((side for side in SIDES if side in near), key=lambda side: -near[side])[1:]
        near = {feature: value for feature, value in near.items() if feature and feature not in weaker}
        is_cued = any(near.get(side, 0) > 0.4 for side in SIDES)
        if self.fields.worded[name].item.kind == "span" and not self.fields.worded[name].required:
            near["uncued"] = float(
                not is_cued and not any(map(offer.features.get, ("after_preposition", "place_word")))
            )
            near["uncued"] /= 1 + offer.features.get("same_shape", 0)
        needs_cue = name not in self.fields.slots or self.fields.worded[name].end == "last"
        near["uncued_clue"] = float(needs_cue and not is_cued and not offer.features.get("own_end"))
        if offer.source != "tail":
            reach = 1.3 if offer.source == "choice" else 0.45
            near["denied"] = float(talk.is_denied(first, last, reach) and not self._is_bare_no(first))
            is_own_word = talk.marks("past", first, last + 1)
            is_habit = (
                offer.source == "choice" and self.fields.worded[name].suggested
            )  # it holds unless another is said
            near["past_choice" if is_habit else "past"] = float(
                talk.is_bygone(first) and not is_own_word and "labelled" not in near
            )
        near["answer"] = float(offer.start >= talk.reply_at)
        return replace(offer, features=offer.features | near)

    def _tie(self, name: str, hit: Hit[Label], offer: Offer, first: int, last: int) -> tuple[str, float]:
        """What one declared phrase says of an offer for this slot, and how strongly."""
        is_left, uses = hit.last < first, {label.use for label in hit.meanings if label.field == name}
        closeness = 1 / (1 + (self.talk.gap(hit.last, first) if is_left else self.talk.gap(last, hit.first)))
        between = self.lower[self.span(hit)[1] : offer.start].rstrip("'\"“‘「《`*#") if is_left else "?"
        between = between.removesuffix("the ")
        is_label = bool(LABELLING.fullmatch(between))
        if is_pointer(hit):
            return "pointed" if "name" in uses and between.strip() in ("", "a", "on", "at") else "", closeness
        if "name" in uses and between == "的":  # in 甲主办的乙, the name is about what came before it
            return "", 0
        if "name" in uses and self.span(hit)[0] == offer.end and not self.lower[offer.end].isascii():
            return "name_right" if self.lower[self.span(hit)[1] :][:1] not in ("的", ";", "。", "") else "labelled", 1
        if "name" in uses and is_left:
            return ("labelled", 1) if is_label else ("name_left", 1 if COMPOUND.fullmatch(between) else closeness)
        if "name" in uses:
            return "name_right", closeness * (0.1 if self.is_label(hit) else 1)
        if uses:
            return "hint", closeness
        kinds = {self.fields.declared[label.field].item.kind for label in hit.meanings if label.use == "name"}
        could_take = is_label or self.fields.worded[name].item.kind in kinds or (offer.source == "digits" and kinds)
        touches = is_label or bool(LEADING_TO.fullmatch(between))
        if not is_left and offer.source == "moment" and not hit.key.isascii():  # Chinese names a day after it too
            touches = self.lower[offer.end : self.span(hit)[0]] in ("", "前", "之前") and not self.is_label(hit)
        return "named_otherwise" if kinds and could_take and touches else "", closeness

    def _is_bare_no(self, first: int) -> bool:
        """The "no" of "invoice no. 17" denies nothing."""
        return bool(re.search(r"\bno[.:] ?$", self.lower[: self.talk.tokens[first].start][-6:]))

    def corrected(self, offers: list[Offer]) -> list[Offer]:
        """After "sorry" or in "change it from a to b", a value takes the place of the last one of its sort."""
        offers = sorted(offers, key=lambda offer: offer.start)
        latest: dict[str, Offer] = {}
        for at, later in enumerate(offers):
            earlier = latest.get(later.source)
            if earlier and earlier.end <= later.start and self._puts_right(earlier, later):
                kept = {key: value for key, value in earlier.features.items() if key in INHERITED}
                own = {key: value for key, value in later.features.items() if not (kept and key in SIDES)}
                offers[at] = replace(
                    later, features=own | kept | {"corrects": 1, "loose": 0, "past": 0, "range_end": 0}
                )
                for index, one in enumerate(offers[:at]):
                    if one.overlaps(earlier.start, earlier.end):
                        offers[index] = replace(one, features=one.features | {"corrected": 1})
            if later.end and later.source not in ("tail", "whole") and not later.features.get("opening"):
                latest[later.source] = offers[at]
        return offers

    def _puts_right(self, earlier: Offer, later: Offer) -> bool:
        talk, between = self.talk, self.lower[earlier.end : later.start]
        since, first = self.tokens_of(earlier.start, earlier.end)[1] + 1, self.tokens_of(later.start, later.end)[0]
        if later.features.get("denied") or later.features.get("named_otherwise", 0) > 0.7:
            return False
        if later.source in ("nouns", "digits") and first - since > 4:
            return False
        if CHANGED_TO.fullmatch(between):
            before = self.tokens_of(earlier.start, earlier.end)[0]
            is_route = any(is_pointer(hit) and since <= hit.first < first for hit in self.cues)
            is_named = any(not is_pointer(hit) and before - 3 <= hit.last < before for hit in self.cues)
            return bool(talk.marks("change", since - 12, first)) and (is_named or not is_route)
        if later.source == "moment" and (MOVED_TO.search(between) or IS_NOW.search(between)) and first - since < REACH:
            return True
        is_marked = any(talk.gap(mark.last, first) < 3.5 for mark in talk.marks("correction", since, first))
        return bool((is_marked and re.search(r"[,;.。!…-]", between)) or re.search(r"[,;.] ?no[,;] ?$", between))


def is_pointer(hit: Hit[Label]) -> bool:
    """A small word such as "from" points at what follows it directly, and at nothing else."""
    return (
        hit.key in word_set("everyday", "function")
        or hit.key in word_set("everyday", "pointers")
        or (len(hit.key) == 1 and not hit.key.isascii())
    )
