"""A request cut into words, clauses and sentences. Every position is a position in the text as it was typed."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, cached_property

from echoline.engine.reading.language import table, word_set

HAN = "\u4e00-\u9fff"
TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[km]Hz|[A-Z]?[a-z]+|[A-Z]+(?![a-z]{3})[a-z]{0,2}|[^\W_①-⓿]")
SAME_LETTER = {"µ": "u", "μ": "u", "−": "-", "–": "-", "—": "-", "‑": "-", "～": "~", "’": "'", "\r": " "}
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    end: int
    clause: int
    sentence: int

    @property
    def is_han(self) -> bool:
        return "\u4e00" <= self.text <= "\u9fff"


@cache
def _simplified() -> dict[str, str]:
    pairs = table()["traditional"].replace(" ", "")
    return dict(zip(pairs[::2], pairs[1::2], strict=True))


@cache
def _plain(char: str) -> str:
    """Full-width, traditional and look-alike characters as their plain selves, one for one."""
    plain = SAME_LETTER.get(char) or (
        char if char in SUPERSCRIPTS or "①" <= char <= "⓿" else unicodedata.normalize("NFKC", char)
    )
    plain = plain if plain.isascii() else _simplified().get(plain, plain)
    return plain if len(plain) == 1 and len(plain.lower()) == 1 else char if len(char.lower()) == 1 else " "


def fold(text: str) -> str:
    """A full-width comma becomes a semicolon, since it never groups digits."""
    return "".join(";" if char in "，、" else _plain(char) for char in text)


class Passage:
    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.folded = fold(raw)
        self.lower = self.folded.lower()
        self.tokens: list[Token] = []
        clause = sentence = 0
        for match in TOKEN.finditer(self.folded):
            if self.tokens:
                level = _break(self.tokens[-1].text, self.folded[self.tokens[-1].end : match.start()])
                clause, sentence = clause + (level > 0), sentence + (level > 1)
            self.tokens.append(Token(match[0].lower(), match.start(), match.end(), clause, sentence))
        self._starts = [token.start for token in self.tokens]

    def index(self, position: int) -> int:
        """The first token that starts at this position or after it."""
        return bisect_left(self._starts, position)

    def quote(self, start: int, end: int) -> str:
        return " ".join(self.raw[start:end].split())

    def brief(self, start: int, end: int) -> str:
        quote = self.quote(start, end)
        return quote if len(quote) <= 80 else quote[:40] + "…"

    def heading_of(self, position: int) -> tuple[int, int] | None:
        """In a table, the span of the heading over the cell at this position."""
        return next((heading for start, end, heading in self._cells if start <= position < end), None)

    @cached_property
    def _cells(self) -> list[tuple[int, int, tuple[int, int]]]:
        """A table is a row of headings, none of them a number, and the rows with as many cells under it."""
        cells: list[tuple[int, int, tuple[int, int]]] = []
        headings: list[tuple[int, int]] = []
        parted_by: set[str] = set()
        for line in re.finditer(r"[^\n]+", self.lower):
            cell = re.compile(r"[^|\t]+" if re.search(r"[|\t]", line[0]) else "[^,]+")
            row = [found.span() for found in cell.finditer(self.lower, *line.span()) if found[0].strip()]
            has_number = any(re.match(r"\s*[-.]?[0-9]", self.lower[start:end]) for start, end in row)
            separators = set(re.findall(r"[|\t]", line[0]) or re.findall(",", line[0]))
            if has_number and len(row) == len(headings) > 1 and separators >= parted_by:
                cells += [(*cell, heading) for cell, heading in zip(row, headings, strict=True)]
            elif re.search(r"[^\W_]", line[0]):
                parted_by = separators
                headings = [] if has_number or any(end - start > 32 for start, end in row) else row
        return cells

    def between(self, first: int, second: int) -> str:
        """The text after one token and before another."""
        return self.lower[self.tokens[first].end : self.tokens[second].start]


def _break(word: str, gap: str) -> int:
    """0 inside a clause, 1 between clauses, 2 between sentences."""
    if "\n" in gap:
        return 0 if gap.strip() in (":", "=") else 2
    if re.search(r";\s*(?:%|#|//)", gap):  # a comment in code is about the line that it ends
        return 0
    if re.search(r"[!?。]", gap) or (
        re.search(r"(?<!\.)\.\s", re.sub("… +", "…", gap)[:8]) and word not in word_set("abbreviations")
    ):
        return 2
    return 1 if re.search(r"[,;…•]|\s/\s", gap) else 0
