"""A team's declared phrases, made ready to be found."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from echoline.engine import formulas
from echoline.engine.declaration import Subject, Template
from echoline.engine.reading.language import table, word_set
from echoline.engine.reading.lexicon import Lexicon, Speller, key_of, stem
from echoline.engine.reading.text import HAN
from echoline.engine.reading.units import measure
from echoline.engine.slots import NUMERIC, Slot
from echoline.engine.team import Team
from echoline.prompts import Lang, lines

PART = 5
EACH, GROUPS, PARTS, LESS, A_GROUP = "__each", "__groups", "__parts", "__less", "__a_group"
NAMELESS = {EACH: "for_each", PARTS: "part_of", LESS: "taken_off", A_GROUP: "for_a_group"}
"""Clues that no phrase names, since the slot's own phrases stand beside them."""
Use = Literal["name", "hint", "count", "word", "against"]


@dataclass(frozen=True)
class Label:
    """What a phrase says of a slot or clue."""

    field: str
    use: Use
    value: float = 0


@dataclass(frozen=True)
class Fields:
    """One template's slots and clues."""

    slots: dict[str, Slot]
    declared: dict[str, Slot]
    bindable: dict[str, Slot]
    """The numeric slots, and the clues that a formula needs. Any other clue only shows that a number is not used."""
    lexicon: Lexicon[Label]
    choices: Lexicon[tuple[str, str]]
    parts: dict[str, dict[str, None]]
    """For the start of each word, and each pair of Chinese characters, the fields whose phrases have it."""
    is_everyday: bool
    """False for a technical template: one with clues, whose slots are numbers and choices that only `said` makes."""
    worded: dict[str, Slot]
    """The slots and clues that are read from words and are no numbers."""
    topic: frozenset[str]
    """The stems of the words that the template is described in, which say what is wanted and are seldom a value."""
    template: Template

    @cached_property
    def cues(self) -> Lexicon[Label]:
        """The phrases of every slot that is read."""
        read = self.worded | self.bindable
        entries = (entry for name, slot in read.items() for entry in _field_phrases(name, slot))
        return Lexicon((phrase, label) for phrase, label in entries if label.use != "word")

    @cached_property
    def options(self) -> dict[str, Lexicon[str]]:
        return {name: Lexicon(_choice_phrases(slot)) for name, slot in self.worded.items()}

    @cached_property
    def subject(self) -> Lexicon[tuple[str, Use]]:
        return Lexicon(_subject_phrases(self.template.title["en"], self.template))

    @cached_property
    def suggestions(self) -> dict[str, set[str]]:
        """For each slot, the stems of the phrases that only suggest a choice."""
        return {
            name: {stem(key_of(phrase)) for own in slot.suggested.values() for phrase in own}
            for name, slot in self.worded.items()
        }

    @cached_property
    def choice_keys(self) -> set[str]:
        """The phrases that stand for a value of some slot."""
        said = [phrase for slot in self.worded.values() for phrase, _ in _choice_phrases(slot)]
        return {key_of(phrase) for phrase in (*said, *(word for slot in self.slots.values() for word in slot.words))}

    @cached_property
    def wide_speller(self) -> Speller:
        """It mends toward every declared word, which is safe only where a mended word is weighed and not trusted."""
        said = {phrase for slot in self.worded.values() for phrase, _ in _choice_phrases(slot)}
        named = {phrase for name, slot in self.slots.items() for phrase, _ in _field_phrases(name, slot)}
        return Speller(said | named, said | named, known=word_set("everyday", "function"))

    @cached_property
    def speller(self) -> Speller:
        said = {phrase for slot in self.worded.values() for phrase, _ in _choice_phrases(slot)}
        weak = {phrase for slot in self.worded.values() for own in slot.suggested.values() for phrase in own}
        return Speller(said - weak, said - weak, known=(*word_set("everyday", "function"), *weak))


def _choice_phrases(slot: Slot) -> list[tuple[str, str]]:
    return [
        (phrase, choice)
        for choice in slot.choices
        for phrase in (choice, *slot.said.get(choice, ()), *slot.suggested.get(choice, ()))
    ]


def _with_shares(slots: dict[str, Slot]) -> dict[str, Slot]:
    """The slots, with the clues and formulas that `per` and `groups` stand for."""
    declared = dict(slots)
    for name, slot in slots.items():
        if slot.kind in NUMERIC and (slot.groups or slot.per in slots):
            ways = {EACH: f"{name}{EACH} * {name + GROUPS if slot.groups else slot.per}", PARTS: name + PARTS}
            if not slot.groups and slots[str(slot.per)].groups:
                ways[A_GROUP] = f"{name}{A_GROUP} * {slot.per}{GROUPS}"
            for ending in (*ways, LESS):
                declared[name + ending] = Slot(title=_titled(NAMELESS[ending], slot), kind=slot.kind, unit=slot.unit)
            if slot.groups:
                declared[name + GROUPS] = Slot(title=_titled("groups_of", slot), kind="count", counts=slot.groups)
            declared[name] = slot.model_copy(update={"formulas": (*slot.formulas, *ways.values())})
    return declared


def _titled(key: str, slot: Slot) -> dict[Lang, str]:
    line = lines("reading")(key, slot=slot.called)
    return {"en": line.text("en"), "zh": line.text("zh")}


def _subject_phrases(name: str, subject: Subject) -> list[tuple[str, tuple[str, Use]]]:
    named: list[tuple[str, tuple[str, Use]]] = [
        (phrase, (name, "name")) for phrase in (name, *subject.title.values(), *subject.names)
    ]
    named += [(phrase, (name, "hint")) for phrase in subject.hints]
    return named + [(phrase, (name, "against")) for phrase in subject.against]


def _field_phrases(name: str, slot: Slot) -> list[tuple[str, Label]]:
    nouns = [slot.unit] if slot.unit and slot.kind != "money" and not measure(slot.unit).name else []
    return [
        *((phrase, Label(name, "name")) for phrase in (name, *slot.title.values(), *slot.names)),
        *((phrase, Label(name, "hint")) for phrase in slot.hints),
        *((phrase, Label(name, "count")) for phrase in (*slot.counts, *nouns)),
        *((phrase, Label(name, "word", value)) for phrase, value in slot.words.items()),
    ]


@lru_cache(maxsize=256)
def fields_of(team: Team, template_name: str) -> Fields:
    template = team.templates[template_name]
    declared = _with_shares(template.slots | template.clues)
    used = {name for slot in declared.values() for formula in slot.expressions for name in formulas.names_in(formula)}
    bindable = {
        name: slot
        for name, slot in declared.items()
        if slot.kind in NUMERIC and (name in template.slots or name in used) and not name.endswith((*NAMELESS,))
    }
    worded = {name: slot for name, slot in declared.items() if slot.kind not in (*NUMERIC, "text", "file")}
    is_everyday = not template.clues or any(slot.kind == "money" for slot in declared.values())
    is_everyday |= any(slot.kind != "choice" or slot.required or slot.names or slot.about for slot in worded.values())
    worded = worded if is_everyday else {}
    numeric = [
        (name, slot) for name, slot in declared.items() if slot.kind in NUMERIC and not name.endswith((*NAMELESS,))
    ]
    entries = [entry for name, slot in numeric for entry in _field_phrases(name, slot)]
    # What a template itself names or counts is no stray number there, whatever the team says of it in general.
    own = {key_of(phrase) for phrase, label in entries if label.field in bindable and label.use != "hint"}
    entries = [(phrase, label) for phrase, label in entries if label.field in bindable or key_of(phrase) not in own]
    choices = [
        (phrase, (name, choice))
        for name, slot in template.slots.items()
        if name not in worded
        for choice, phrases in slot.said.items()
        for phrase in phrases
    ]
    topic = frozenset(
        map(stem, re.findall(r"[^\W_]+", " ".join([*template.title.values(), *template.about.values()]).lower()))
    )
    parts: dict[str, dict[str, None]] = {}
    for phrase, label in entries:
        for part in re.findall(rf"(?<![a-z])([a-z]{{3,}})|(?=([{HAN}]{{2}}))", phrase.lower()):
            if (word := "".join(part)) not in word_set("fillers"):
                parts.setdefault(stem(word)[:PART], {})[label.field] = None
    return Fields(
        template.slots,
        declared,
        bindable,
        Lexicon(entries),
        Lexicon(choices),
        parts,
        is_everyday,
        worded,
        topic,
        template,
    )


@lru_cache(maxsize=64)
def subjects_of(team: Team) -> Lexicon[tuple[str, Use]]:
    subjects = {**team.templates, **team.file.unsupported}
    return Lexicon(entry for name, subject in subjects.items() for entry in _subject_phrases(name, subject))


@lru_cache(maxsize=64)
def speller_of(team: Team) -> Speller:
    subjects: dict[str, Subject] = {**team.templates, **team.file.unsupported}
    slots = [item for one in team.templates.values() for item in (one.slots | one.clues).items()]
    declared: list[tuple[str, Subject | Slot]] = [*subjects.items(), *slots]
    names = {phrase for name, one in declared for phrase in (name, *one.title.values(), *one.names)}
    others = {phrase for _, one in declared for phrase in one.hints} | {noun for _, one in slots for noun in one.counts}
    markers = (word for kind in table()["markers"] for word in word_set("markers", kind))
    return Speller(names | others, names, known=(*word_set("fillers"), *markers))
