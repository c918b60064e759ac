"""Every short stretch of a request that could be a span's value, with the evidence of its ends and its words."""

import re
from collections.abc import Iterator
from functools import cache

from echoline.engine.reading.evidence import Features
from echoline.engine.reading.language import word_set
from echoline.engine.reading.learnt.context import Atom, Context, Line, shape
from echoline.engine.reading.learnt.tables import SHARED, Evidence
from echoline.engine.reading.stretches import Span, ends_as_place
from echoline.engine.reading.text import HAN

MOST_ATOMS = 13
MOST_WORDS = 6
JOINING = {"of", "and", "the", "on", "-", "&", "'", ".", "·", "#"}
PARTING = {*"的了在"}


def _can_end(context: Context, atom: Atom) -> bool:
    is_small = context.passage.folded[atom.start : atom.end] in word_set("everyday", "function")
    return atom.text[0].isalnum() and not is_small and atom.text not in PARTING


def cuts(context: Context) -> Iterator[Span]:
    moments = [one for one in context.survey.moments if not (one.faint or one.relative)]
    runs: list[list[Atom]] = [[]]
    for atom in context.atoms:
        is_stop = atom.text == "." and not re.search(r"\b[A-Z][a-z]?$", context.passage.folded[: atom.start][-3:])
        is_moment = any(one.start <= atom.start < one.end for one in moments)
        if (_can_end(context, atom) or atom.text in JOINING) and not (is_stop or is_moment):
            runs[-1].append(atom)
        else:
            runs.append([])
    for run in runs:
        for at, first in enumerate(run):
            for last in run[at : at + MOST_ATOMS] if _can_end(context, first) else ():
                text = context.survey.lower[first.start : last.end]
                if text.count(" ") >= MOST_WORDS or re.search(f"[{HAN}] [{HAN}]", text):
                    break
                if _can_end(context, last) and len(text) > 1 and text not in word_set("everyday", "unknown"):
                    yield first.start, last.end


class Cutting:
    """The evidence on stretches. That of an end or of a word is made once for all stretches that have it."""

    def __init__(self, context: Context) -> None:
        self.context, self.speech = context, Line("p", context.speech)
        self._edges = {at for atom in context.speech for at in (atom.start, atom.end)}
        self._end, self._word = cache(self._end_features), cache(self._word_features)

    def evidence(self, start: int, end: int) -> Evidence:
        inner = [self._word(atom) for atom in self.context.atoms if start <= atom.start < end]
        parts = [self._end("<", start), self._end(">", end), self._whole(start, end), *inner]
        return [(features, SHARED) for features in parts]

    def _end_features(self, side: str, position: int) -> Features:
        context, inward = self.context, ">" if side == "<" else "<"
        features = context.side(side, position)
        for line in (context.words, context.kinds, self.speech):
            inside, outside = line.outward(inward, position), line.outward(side, position)
            features |= {f"{line.name}{side}in {' '.join(inside[:size])}": 1 for size in (1, 2)}
            features[f"{line.name}{side} {outside[0]} | {inside[0]}"] = 1
            features[f"{line.name}{side}out {outside[0]}"] = 1
            features[f"{line.name}{side} splits"] = any(one.start < position < one.end for one in line.atoms)
        gap = context.passage.folded[max(0, position - 1) : position + 1]
        features[f"{side} across {' '.join(map(shape, gap))}"] = 1
        if side == "<":
            features |= context.stance(position, position + 1)
        return features

    def _word_features(self, atom: Atom) -> Features:
        context = self.context
        holding = [
            f"in {line.name} {one.text}"
            for line in (context.words, context.kinds, self.speech)
            for one in line.atoms
            if one.start <= atom.start < one.end
        ]
        return dict.fromkeys([*holding, f"in {shape(context.passage.folded[atom.start : atom.end])}"], 0.6)

    def _whole(self, start: int, end: int) -> Features:
        context, text = self.context, self.context.passage.folded[start:end]
        form, is_place = shape(text), ends_as_place(text)
        size = min(9, len(context.typed.within(start, end)))
        before, after = (context.words.outward(*edge)[0] for edge in (("<", start), (">", end)))
        outside = [context.kinds.outward(*edge)[0] for edge in (("<", start), (">", end))]
        names = [
            f"is {text.lower()}",
            f"form {form} {is_place}",
            f"size {size} {text.isascii()} {is_place}",
            f"after {before} {form}",
            f"after {before} {is_place}",
            f"before {after} {form}",
            f"between {before} {after}",
            f"between {outside} {is_place}",
            f"speech {self.speech.within(start, end)[:4]} {start in self._edges} {end in self._edges}",
        ]
        return dict.fromkeys(names, 1)
