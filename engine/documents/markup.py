"""HTML, Markdown and plain text as blocks."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from echoline.engine.documents.blocks import MARKER, Block, ends_sentence, prose, table, tidy, unwrapped
from echoline.engine.documents.layout import Grid, Piece, with_open_tables

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_UNSEEN = "script, style, noscript, template, nav, svg, select, button, del, s, strike, [hidden]"
_INLINE = re.compile(
    r"a|abbr|b|bdi|big|cite|code|em|font|i|img|ins|kbd|label|mark|o:p|q|small|span|strong|su[bp]|time|u"
)
_WIDEST_SPAN = 100
_CELL_GAP = re.compile(r" *[\t|│] *|(?<![ .…]) ?(?:\.{4,}|…{2,}| \.{3} ) *(?=[^ .…])|[ \u3000]{2,}")
_RULE = re.compile(r"[-=+|:_*~ \t─━═┌┬┐├┼┤└┴┘]{3,}")


def markdown_blocks(text: str) -> list[Block]:
    from markdown_it import MarkdownIt

    text = re.sub(r"\A---\r?\n(?:\w+:.*\n)+---\r?\n", "", text)
    return html_blocks(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def html_blocks(text: str) -> list[Block]:
    from selectolax.lexbor import LexborHTMLParser

    tree = LexborHTMLParser(text)
    for node in reversed(tree.css(_UNSEEN)):
        node.decompose()
    return [block for block in _blocks(tree.body) if block.text] if tree.body else []


def _blocks(parent: "LexborNode", label: str = "") -> Iterator[Block]:
    pieces: list[str] = []
    start = parent.attributes.get("start") or ""
    count = int(start) if start.isdecimal() else 1
    for node in [*parent.iter(include_text=True), None]:
        tag = (node and node.tag) or ""
        if node and (tag == "-text" or (_INLINE.fullmatch(tag) and not node.css_first("p, div, table, br"))):
            pieces.append(node.text())
            continue
        if tag == "-comment":
            continue
        for words in _paragraphs("".join(pieces)):
            yield prose(words, 1, _is_bold(parent, words), label)
            label = ""
        pieces = []
        if node is None:
            break
        if re.fullmatch(r"h[1-6]", tag):
            yield Block("heading", tidy(node.text()))
        elif tag == "pre":
            yield from text_blocks(node.text())
        elif tag == "table" and not node.css_first("td table, td h1, td h2") and node.css_first("td + td, th + *"):
            yield from [prose(tidy(caption.text()), 1) for caption in node.css("caption")]
            yield _table(node)
        elif tag == "li":
            yield from _blocks(node, f"{count}." if parent.tag == "ol" else "•")
            count += 1
        else:
            yield from _blocks(node, label)
            label = ""


def _paragraphs(text: str) -> list[str]:
    """Lines are unwrapped, unless one opens a new clause."""
    groups: list[list[str]] = []
    for line in filter(None, map(tidy, text.splitlines())):
        if not groups or (MARKER.match(line) and (ends_sentence(groups[-1][-1]) or MARKER.match(groups[-1][-1]))):
            groups.append([])
        groups[-1].append(line)
    return [unwrapped(group) for group in groups]


def _is_bold(node: "LexborNode", words: str) -> bool:
    bold = node.css_first("b, strong") if node.tag == "p" else None
    return bold is not None and tidy(bold.text()) == words


def _table(node: "LexborNode") -> Block:
    for gap in node.css("td *, th *"):
        if gap.tag == "small" or not _INLINE.fullmatch(gap.tag or ""):
            gap.insert_before(" ")
            gap.insert_after(" ")
    lines = node.css("tr")
    grid: list[dict[int, str]] = [{} for _ in lines]
    own: list[list[str]] = [[] for _ in lines]
    for top, line in enumerate(lines):
        left = 0
        for cell in (cell for cell in line.iter() if cell.tag in ("td", "th")):
            while left in grid[top]:
                left += 1
            own[top].append(tidy(cell.text()))
            for row in grid[top : top + _span(cell, "rowspan")]:
                row.update(dict.fromkeys(range(left, left + _span(cell, "colspan")), own[top][-1]))
    return table([[row.get(left, "") for left in range(max(row) + 1)] for row in grid if row], 1, own)


def _span(cell: "LexborNode", name: str) -> int:
    written = (cell.attributes.get(name) or "")[:4]
    return min(max(int(written), 1), _WIDEST_SPAN) if written.isdecimal() else 1


def text_blocks(text: str) -> list[Block]:
    """A form feed starts a page. Cells are parted by tabs, bars or runs of spaces."""
    return [block for page, part in enumerate(text.split("\f"), 1) for block in _text_page(part, page)]


def _width(line: str) -> int:
    return (len(line) + len(line.encode(errors="replace"))) // 2


def _cells(line: str) -> list[str]:
    cells = [tidy(cell) for cell in _CELL_GAP.split(line.strip().strip("|│").strip())]
    is_clause = MARKER.fullmatch(cells[0]) and len(cells) == 2
    return cells if len(cells) > 1 and not is_clause and not any(map(ends_sentence, cells[:-1])) else []


def _text_page(text: str, page: int) -> Iterator[Block]:
    lines = [line.rstrip() for line in text.splitlines() if not _RULE.fullmatch(line)]
    widths = sorted(_width(line) for line in lines if line and not _cells(line))
    margin = widths[len(widths) * 9 // 10] if widths else 0
    for is_blank, paragraph in groupby(lines, key=lambda line: not line):
        if is_blank:
            continue
        waiting: list[str] = []
        for part in _rows_and_lines(list(paragraph), page):
            if isinstance(part, Block):
                yield from [*_wrapped(waiting, margin, page), part]
            waiting = [*waiting, part] if isinstance(part, str) else []
        yield from _wrapped(waiting, margin, page)


def _rows_and_lines(lines: list[str], page: int) -> Iterator[Block | str]:
    rows = [line for line in lines if _cells(line)]
    if len(rows) > 1 and not any(re.search(r"[\t|│]", line) for line in rows):
        pieces = [piece for at, line in enumerate(lines) for piece in _pieces(line, at)]
        parts = list(with_open_tables(pieces))
        if any(isinstance(part, Grid) and len(part.rows[0]) >= len(_cells(rows[-1])) for part in parts):
            yield from (table(part.rows, page, part.own) if isinstance(part, Grid) else part.text for part in parts)
            return
    for is_row, group in groupby(lines, key=lambda line: bool(_cells(line))):
        run = list(group)
        yield from [table([_cells(line) for line in run], page)] if is_row and len(run) > 1 else run


def _pieces(line: str, row: int) -> Iterator[Piece]:
    """A line's phrases where a fixed-width font would set them."""
    for phrase in re.finditer(r"\S+(?: \S+)*", line):
        yield Piece(phrase[0], _width(line[: phrase.start()]), _width(line[: phrase.end()]), row * 2.4, size=2)


def _wrapped(lines: list[str], margin: int, page: int) -> Iterator[Block]:
    groups: list[list[str]] = []
    for line in lines:
        last, words = groups[-1][-1] if groups else "", line.strip()
        is_full = 36 <= margin <= 140 and _width(last) >= margin * 0.75
        is_open = last and not ends_sentence(last) and (words[0].islower() or last.endswith(tuple(",，、")))
        opens = MARKER.match(words) or line.startswith("\u3000") or last.endswith(tuple("。：:"))
        if opens or not (is_full or is_open):
            groups.append([])
        groups[-1].append(line)
    for group in groups:
        words = unwrapped(group)
        if words:
            yield prose(words, page, words.isupper() and words.isascii())
