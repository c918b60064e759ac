"""What every reader of documents gives."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from echoline.prompts import Line

WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
MARKER = re.compile(
    r"第[\d一二三四五六七八九十百零〇]+[条章节部條]|[一二三四五六七八九十]+、"
    r"|[（(](?:[一二三四五六七八九十]+|\d\d?|[a-z]|[ivx]+)[）)]"
    r"|\d\d?(?:\.\d\d?)+\.?(?=\s|$)|\d\d?[.)、．）](?!\d)|(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)](?=\s|$)"
    r"|\[[ xX✓]?\]|[•●○◦▪■□☐☑☒※◆◇·➢►✓①-⑳\ue000-\uf8ff]"
    r"|[-–*](?=\s|$)|(?:Article|Art\.|Section|Rule|Clause|§) ?\d+(?:\.\d+)*[.:]?(?=\s"
    r"|$)"
)
"""The number or bullet that opens a clause."""
_TITLE = re.compile(
    r"第[\d一二三四五六七八九十]+[章节部]|[一二三四五六七八九十]+、|附[件录表]|(?:Part|Chapter|Appendix|Schedule"
    r"|Annex) \w"
)
_SPACE = re.compile(r"[\s\x00-\x1f]+")
_WIDE = re.compile(f"[{WIDE}]")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "table"]
    text: str
    """The page's own characters, on one line. A table has a line for each of its rows on this page."""
    page: int = 1
    rows: list[list[str]] = field(default_factory=list)
    """A table's cells, with merged ones filled. A table that goes on from the page before gets its header again."""
    label: str = ""
    """An automatic number or bullet, which is no part of the text."""
    continues: bool = False
    """Whether it goes on from the block before it, across a page break."""


@dataclass(frozen=True)
class Skipped:
    page: int | None
    """None for the whole file."""
    cause: Line


@dataclass(frozen=True)
class Document:
    name: str
    blocks: list[Block]
    skipped: list[Skipped] = field(default_factory=list)
    broken: frozenset[str] = frozenset()
    """The words that a line's end broke, as the text has them: "organi-sers"."""

    def mended(self, text: str) -> str:
        """Text of this document without the hyphens of broken words: to search in, not to quote."""
        if not self.broken:
            return text
        return re.sub(
            r"([A-Za-z]+)-([a-z]+)", lambda word: word[1] + word[2] if word[0] in self.broken else word[0], text
        )


def tidy(text: str) -> str:
    return _SPACE.sub(" ", text).replace("\xad", "").replace("\u200b", "").strip()


def unwrapped(lines: Iterable[str]) -> str:
    """Lines as one. Chinese wraps with no space, and so does a word at its hyphen."""
    parts: list[str] = []
    for line in filter(None, map(tidy, lines)):
        last = parts[-1][-2:] if parts else ""
        is_tight = not last or _WIDE.match(last[-1]) or _WIDE.match(line) or (last[-1] == "-" and last[0].isalnum())
        parts.append(line if is_tight else " " + line)
    return "".join(parts)


def ends_sentence(text: str) -> bool:
    return text.rstrip("”’\"')）").endswith(tuple(".!?:;。！？：；"))


def prose(text: str, page: int, stands_out: bool = False, label: str = "", continues: bool = False) -> Block:
    """A heading if it is short and either stands out or is numbered as a chapter; otherwise a paragraph."""
    is_short = len(text) + 2 * len(_WIDE.findall(text[:120])) < 120 and not text.endswith(tuple(".;,。；，"))
    is_heading = is_short and not continues and (stands_out or _TITLE.match(label + text))
    return Block("heading" if is_heading else "paragraph", text, page, label=label, continues=continues)


def table(rows: list[list[str]], page: int, own: list[list[str]] | None = None, continues: bool = False) -> Block:
    """`own` are the rows as the page shows them, without what was filled in."""
    width = max(map(len, rows))
    text = "\n".join(filter(None, (" ".join(filter(None, row)) for row in own or rows)))
    return Block("table", text, page, [row + [""] * (width - len(row)) for row in rows], continues=continues)


def once(row: list[str]) -> list[str]:
    """A row in which a cell that was merged across columns stands once."""
    return [cell for cell, _ in groupby(row) if cell]
