"""A PDF's pages as blocks in reading order, without running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from echoline.engine.documents.blocks import (
    MARKER,
    WIDE,
    Block,
    Document,
    Skipped,
    ends_sentence,
    prose,
    table,
    unwrapped,
)
from echoline.engine.documents.layout import Grid, Piece, lines_of, phrases, ruled_tables, with_open_tables
from echoline.engine.documents.pdf_pages import Page, read_pages

_MARGIN = 0.11
_OVERHANG = 6
_PAGE_NUMBER = re.compile(r"[-—–·\[(]*(?:page|p\.|第)?(?:#|[ivx]+)页?(?:(?:of|[/,，]?共|/)#页?)?[-—–·\])]*")
_FIRST_WORD = re.compile(rf"[{WIDE}]|[^\s{WIDE}]+")

Item = Piece | Grid


@dataclass
class _Paragraph:
    lines: list[Piece]
    margin: float
    """The right edge of its column."""


def read_pdf(name: str, data: bytes) -> Document:
    pages = read_pages(data)
    grids = {}
    for page in pages:
        grids[page.number], words = ruled_tables(page.words, page.strokes)
        page.words = phrases(words)
    _drop_furniture(pages)
    sizes: Counter[float] = Counter()
    for piece in (piece for page in pages for piece in page.words):
        sizes[round(piece.size, 1)] += len(piece.text)
    body = max(sizes, key=sizes.__getitem__, default=10)

    blocks: list[Block] = []
    broken: set[str] = set()
    last: _Paragraph | Grid | None = None
    for page in pages:
        columns = _columns([*page.words, *grids[page.number]])
        for index, part in ((index, part) for column in columns for index, part in enumerate(_parts(column))):
            before, last = last if index == 0 else None, part
            if isinstance(part, Grid):
                goes_on = isinstance(before, Grid) and len(before.rows[0]) == len(part.rows[0])
                blocks.append(_table(part, page.number, blocks[-1] if goes_on else None))
                continue
            text = unwrapped(line.text for line in part.lines)
            broken.update(_broken(part.lines))
            goes_on = isinstance(before, _Paragraph) and _runs_on(before, part.lines[0])
            if goes_on and blocks[-1].page == page.number:
                blocks[-1] = replace(blocks[-1], text=unwrapped([blocks[-1].text, text]))
            elif text:
                stands_out = part.lines[0].size > body * 1.12 or all(line.bold for line in part.lines)
                blocks.append(prose(text, page.number, stands_out, continues=goes_on))
            else:
                last = None
    skipped = [Skipped(page.number, page.fault) for page in pages if page.fault]
    if len(skipped) == len(pages) > 0:
        return Document(name, [], [Skipped(None, skipped[0].cause)])
    return Document(name, blocks, skipped, frozenset(broken))


def _broken(lines: list[Piece]) -> Iterator[str]:
    for line, after in pairwise(lines):
        if line.text.endswith("-") and (start := re.search(r"[A-Za-z]+-$", line.text)):
            yield from (start[0] + end for end in re.findall(r"^[a-z]+", after.text))


def _table(grid: Grid, page: int, before: Block | None) -> Block:
    """A table of the same width at the top of the next page or column goes on, unless it has a header of its own."""
    if before is None or grid.rows[0] == before.rows[0]:
        return table(grid.rows, page, grid.own, continues=before is not None)
    has_figures = [any(re.search(r"\d", cell) for cell in row) for row in (grid.rows[0], before.rows[-1])]
    if has_figures == [False, True] and len(set(filter(None, grid.rows[0]))) > 1:
        return table(grid.rows, page, grid.own)
    return table([before.rows[0], *grid.rows], page, grid.own, continues=True)


def _drop_furniture(pages: list[Page]) -> None:
    """Leave out page numbers, and what stands apart at one height in the margins of several pages."""
    found = []
    for page in pages:
        lines, margin = lines_of(page.words), (page.bottom - page.top) * _MARGIN
        pitches = sorted(after[0].y - line[0].y for line, after in pairwise(lines))
        pitch = min(pitches[len(pitches) // 2], 30) if len(pitches) > 5 else 0
        for ordered, edge in ((lines, page.top), (lines[::-1], page.bottom)):
            outer = [line for line in ordered[:3] if abs(line[0].y - edge) < margin * 1.3]
            while outer and len(outer) < len(ordered):
                if abs(ordered[len(outer)][0].y - outer[-1][0].y) > max(outer[-1][0].size * 1.7, pitch * 1.15):
                    break
                outer.pop()
            for line in outer:
                text = "".join("".join(piece.text for piece in line).lower().split())
                found.append((page, line, text, re.sub(r"\d+", "#", text), round(abs(line[0].y - edge) / 4)))

    def counted(page: Page, text: str) -> Iterator[tuple[str, int]]:
        """The text itself, and the text with each number in turn taken for the page's."""
        yield text, 0
        for figure in re.finditer(r"\d{1,5}", text):
            yield f"{text[: figure.start()]}#{text[figure.end() :]}", int(figure[0]) - page.number

    seen = Counter((key, height) for page, _, text, _, height in found for key in counted(page, text))
    for page, line, text, shape, height in found:
        repeats = max(seen[key, height] for key in counted(page, text))
        is_title = page.number == 1 and line[0].size > 13
        is_running = repeats >= max(2, min(len(pages) * 0.3, 4)) or (len(pages) == 1 and _is_running_head(page, line))
        if _PAGE_NUMBER.fullmatch(shape) or (is_running and not is_title):
            page.words = [piece for piece in page.words if all(piece is not one for one in line)]


def _is_running_head(page: Page, line: list[Piece]) -> bool:
    """On a single page nothing repeats: it is small print in the margin that is no sentence and sets no figure."""
    sizes = sorted(piece.size for piece in page.words)
    text = " ".join(piece.text for piece in line)
    is_a_rule = ends_sentence(text) or re.search(r"[£$€¥%]|\d ?[元天人]|\d (?:[a-z]+ )?[a-z]+s\b", text)
    return line[0].size < sizes[len(sizes) // 2] - 0.4 and not is_a_rule


def _gutter(items: list[Item]) -> float | None:
    """Where a column starts that has full lines of prose on both sides, as the columns of a table have not."""
    left, right = min(item.left for item in items), max(item.right for item in items)
    width = right - left
    long = [
        item
        for item in items
        if isinstance(item, Piece) and item.right - item.left > max(width * 0.2, item.size * 9) and len(item.text) > 9
    ]
    starts = Counter(round(item.left) for item in items if left + width * 0.28 < item.left < left + width * 0.72)
    best: tuple[int, float] | None = None
    for start in starts:
        x = start - 2
        before = [
            one for one in long if x - width * 0.14 < one.right < x + _OVERHANG and one.left < left + (x - left) * 0.25
        ]
        after = sum(x < one.left < x + one.size * 4 for one in long)
        crossing = sum(item.left < x < item.right - _OVERHANG for item in items)
        is_column = after >= 3 or (after >= 1 and crossing * 2 < len(before))
        if len(before) >= 3 and is_column and (best is None or (-crossing, x) > best):
            best = (-crossing, x)
    return best and best[1]


def _columns(items: list[Item], depth: int = 0) -> Iterator[list[Item]]:
    """Each column's items, in reading order. What crosses the gutter parts the page into bands."""
    x = _gutter(items) if items and depth < 2 else None
    if x is None:
        yield items
        return
    across = [item for item in items if item.left < x < item.right - _OVERHANG]
    ordered = sorted(items, key=lambda item: item.y)
    for is_across, group in groupby(ordered, key=lambda item: any(abs(item.y - one.y) < 3 for one in across)):
        band = list(group)
        if is_across or not any(item.right - item.left > 100 for item in band):
            yield band
        else:
            yield from _columns([item for item in band if item.left < x], depth + 1)
            yield from _columns([item for item in band if item.left >= x], depth + 1)


def _parts(column: list[Item]) -> Iterator[_Paragraph | Grid]:
    grids = [item for item in column if isinstance(item, Grid)]
    items = sorted([*with_open_tables([i for i in column if isinstance(i, Piece)]), *grids], key=lambda item: item.y)
    lines = [item for item in items if isinstance(item, Piece)]
    ends = sorted(line.right for line in lines)
    margin = ends[-1 - len(ends) // 10] if ends else 0
    pitches = [b.y - a.y for a, b in pairwise(lines) if a.right > margin - a.size * 6 and not ends_sentence(a.text)]
    pitch = sorted(pitches)[len(pitches) // 3] if pitches else 0
    paragraph = None
    for item in items:
        if paragraph and isinstance(item, Piece) and _follows(paragraph, item, pitch):
            paragraph.lines.append(item)
            continue
        if paragraph:
            yield paragraph
        paragraph = _Paragraph([item], margin) if isinstance(item, Piece) else None
        if isinstance(item, Grid):
            yield item
    if paragraph:
        yield paragraph


def _is_wrapped(paragraph: _Paragraph, line: Piece) -> bool:
    """Whether the paragraph's last line ended because the first word of `line` did not fit on it."""
    last = paragraph.lines[-1]
    if abs(last.size - line.size) > line.size * 0.1:
        return False
    word = _FIRST_WORD.search(line.text)
    needed = (len(word[0]) if word else 0) * (line.right - line.left) / max(len(line.text), 1) + line.size * 2.5
    is_full = last.right + needed > paragraph.margin and last.right - last.left > last.size * 8
    if MARKER.match(line.text):
        is_reference = line.text.startswith(("第", "Article", "Section")) or re.match(
            r"\d+\.\d+ [a-z]|\(\d+\)", line.text
        )
        return is_full and bool(is_reference) and last.text[-1].isalpha() and not re.search(r"\b(and|or)$", last.text)
    if last.bold and not line.bold and not line.text[0].islower():
        return False
    return is_full or (line.text[0].islower() and not ends_sentence(last.text))


def _follows(paragraph: _Paragraph, line: Piece, pitch: float) -> bool:
    last = paragraph.lines[-1]
    if line.y - last.y > min(max(pitch * 1.18, line.size * 1.5), line.size * 2.7):
        return False
    is_indented = line.left > last.left + line.size * 0.8 and not MARKER.match(last.text)
    return _is_wrapped(paragraph, line) and not (is_indented and ends_sentence(last.text))


def _runs_on(paragraph: _Paragraph, line: Piece) -> bool:
    return not ends_sentence(paragraph.lines[-1].text) and _is_wrapped(paragraph, line)
