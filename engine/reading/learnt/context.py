"""The words around a stretch of a request as features: as they were typed, and by what the team knows them as."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from echoline.engine.reading.evidence import Features
from echoline.engine.reading.language import table, word_set
from echoline.engine.reading.lexicon import stem
from echoline.engine.reading.numbers import find_numbers
from echoline.engine.reading.stretches import Span
from echoline.engine.reading.survey import Survey
from echoline.engine.reading.text import HAN

ATOM = re.compile(rf"[0-9]+(?:[.,][0-9]+)*|[^\W\d_{HAN}]+(?:'[a-z]+)?|\n|\S")
BREAKS = {*",;.!?。\n|…"}
REACH = 12

Tag = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class Atom:
    text: str
    start: int
    end: int


def shape(text: str) -> str:
    for pattern, sign in (("[A-Z]+", "A"), ("[a-z]+", "a"), ("[0-9]+", "9"), (f"[{HAN}]+", "汉")):
        text = re.sub(pattern, sign, text)
    return text[:12]


def grams(texts: Sequence[str], longest: int = 2) -> list[str]:
    return [" ".join(texts[at : at + size]) for size in range(1, longest + 1) for at in range(len(texts) - size + 1)]


class Line:
    """A request as a row of atoms."""

    def __init__(self, name: str, atoms: Sequence[Atom]) -> None:
        self.name, self.atoms, self.texts = name, atoms, [atom.text for atom in atoms]
        self._starts, self._ends = [atom.start for atom in atoms], [atom.end for atom in atoms]

    def within(self, start: int, end: int) -> list[str]:
        return self.texts[bisect_left(self._starts, start) : bisect_right(self._ends, end)]

    def outward(self, side: str, position: int) -> list[str]:
        """The atoms on one side of a position, the nearest first."""
        if side == "<":
            at = bisect_right(self._ends, position)
            return [*self.texts[max(0, at - 3 * REACH) : at][::-1], "^"]
        at = bisect_left(self._starts, position)
        return [*self.texts[at : at + 3 * REACH], "$"]

    def touching(self, side: str, position: int) -> Features:
        texts = self.outward(side, position)
        return {f"{self.name}{side}{' '.join(texts[:size])}": 1 for size in (1, 2, 3)}

    def near(self, side: str, position: int) -> Features:
        """What touches a position, the rest of its clause, and the next clause on that side."""
        clauses: list[list[str]] = [[]]
        for text in self.outward(side, position):
            if text not in BREAKS:
                clauses[-1].append(text)
            elif clauses[-1] or len(clauses) == 1:
                clauses.append([])
        features = self.touching(side, position)
        for depth, clause in enumerate(clauses[:2]):
            for size in (1, 2):
                for at in range(min(REACH, len(clause) - size + 1)):
                    key = f"{self.name}{side}{depth} {' '.join(clause[at : at + size])}"
                    features.setdefault(key, 0.8 / (1 + at / 6 + depth / 2))
        return features


class Context:
    def __init__(self, survey: Survey, asides: Sequence[Span]) -> None:
        self.survey, self.passage, self.asides = survey, survey.passage, asides
        self.atoms = [Atom(found[0], *found.span()) for found in ATOM.finditer(survey.lower)]
        self.typed = Line("t", self.atoms)
        moments = [(one.start, one.end, f"<{one.kind}>") for one in survey.moments if not one.faint]
        numbers = [(one.start, one.end, "<n>", one) for one in find_numbers(survey.lower)]
        plain = [tag[:3] for tag in numbers if not tag[3].worded or tag[1] - tag[0] > 1]
        counted = [tag[:3] for tag in numbers if not (tag[3].worded and tag[3].value == 1)]
        self.words = Line("w", self._tagged([*moments, *plain], map(self._word, self.atoms)))
        self.kinds = Line("k", self._tagged([*moments, *self._phrases(), *counted], map(self._kind, self.atoms)))

    def _tagged(self, tags: Iterable[Tag], texts: Iterable[str]) -> list[Atom]:
        """The atoms, with each tag in the place of those that it covers. Of two that overlap, the first stands."""
        taken: set[int] = set()
        atoms = []
        for start, end, name in tags:
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                atoms.append(Atom(name, start, end))
        atoms += [
            Atom(text, atom.start, atom.end)
            for atom, text in zip(self.atoms, texts, strict=True)
            if atom.start not in taken
        ]
        return sorted(atoms, key=lambda atom: atom.start)

    def _phrases(self) -> list[Tag]:
        survey, found = self.survey, []
        for hit in survey.fields.lexicon.find(self.passage, survey.spelling) + survey.cues:
            if hit.key not in word_set("everyday", "function"):
                found.append((*survey.span(hit), f"<{hit.meanings[0].use} {hit.meanings[0].field}>"))
        for kind in ("negation", "correction", "past", "renewal", "dismissal"):
            found += [(*survey.span(hit), f"<{kind}>") for hit in survey.talk.marks(kind, 0, len(survey.talk.tokens))]
        found += [(*survey.span(hit), f"<{name}>") for name, hits in survey.choices.items() for hit in hits]
        return sorted(found, key=lambda tag: tag[0] - tag[1])

    def _word(self, atom: Atom) -> str:
        mended = self.survey.spelling.get(self.passage.index(atom.start)) if atom.text.isalpha() else None
        return "<n>" if atom.text[0].isdigit() else stem(mended or atom.text)

    def _kind(self, atom: Atom) -> str:
        text = atom.text
        if text in word_set("everyday", "place_ends"):
            return "<place>"
        if any(text in word_set("money", code) for code in table()["money"]):
            return "<money>"
        if not text[0].isalnum() or text in word_set("everyday", "function") or text in word_set("fillers"):
            return text
        return shape(self.passage.folded[atom.start : atom.end]) + "s" * text.endswith("s")

    def side(self, side: str, position: int) -> Features:
        return self.words.near(side, position) | self.kinds.near(side, position)

    def around(self, start: int, end: int) -> Features:
        features = self.side("<", start) | self.side(">", end) | self.stance(start, end)
        for line in (self.words, self.kinds):
            features[f"{line.name} {line.outward('<', start)[0]} _ {line.outward('>', end)[0]}"] = 1
        return features

    def stance(self, start: int, end: int) -> Features:
        talk = self.survey.talk
        first, last = self.survey.tokens_of(start, end)
        flags = {"denied": talk.is_denied(first, last), "bygone": talk.is_bygone(first)}
        return {name: 1 for name, holds in flags.items() if holds}

    @cached_property
    def whole(self) -> Features:
        """The request's words but for its asides, with the parts of each, which a slip leaves mostly as they are."""
        words, typed = (
            [atom.text for atom in line.atoms if not any(start <= atom.start < end for start, end in self.asides)]
            for line in (self.words, self.typed)
        )
        texts = ["^", *words]
        features = dict.fromkeys(grams(texts), 0.5)
        features |= {gram: 0.5 for gram in grams(texts, 3) if not gram.isascii()}
        features |= {f"~{part}": 0.2 for text in typed if text.isalpha() and text.isascii() for part in _parts(text)}
        return features | {"always": 1}

    @cached_property
    def speech(self) -> list[Atom]:
        """The Chinese words with their parts of speech."""
        if self.passage.lower.isascii() or not re.search(f"[{HAN}]", self.passage.lower):
            return []
        import rjieba

        tagged = rjieba.tag(self.passage.lower)
        ends = [0]
        for word, _ in tagged:
            ends.append(ends[-1] + len(word))
        return [Atom(tag, *span) for (_, tag), span in zip(tagged, pairwise(ends), strict=True)]


def _parts(word: str) -> Iterator[str]:
    marked = f"^{word}$"
    return (marked[at : at + size] for size in (3, 4) for at in range(len(marked) - size + 1))
