"""The items of a price list. This finds the lists in a sheet; the other `price_` modules read them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from echoline.engine.documents import cells
from echoline.engine.documents.blocks import MARKER, once
from echoline.engine.documents.cells import Cell
from echoline.teams.event.sources.figures import find_figures, narrow
from echoline.teams.event.sources.price_cells import AMOUNT, is_amount, is_money
from echoline.teams.event.sources.price_columns import Layout, layouts, name_of, role_of, stacked
from echoline.teams.event.sources.price_contents import Contents
from echoline.teams.event.sources.price_footnotes import MOST_COMPARISONS, applied
from echoline.teams.event.sources.price_numbers import band_named, numbers, only_band, worded
from echoline.teams.event.sources.price_rows import Origin, Rows, section_name, texts_of
from echoline.teams.event.sources.records import Price, Span, Unread
from echoline.teams.event.sources.words import first, has

__all__ = ["Origin", "line_rows", "read_prices"]

LOOKED_AT = 40
"""Rows under a header by which its columns are judged."""
LATEST_HEADER = 200
MOST_HEADERS = 300
MONEY = "¤"
_SIGNED = re.compile(r"([A-Z][A-Za-z]{0,2}\.?) ?\d[\d,. ]*")


@dataclass
class _Header:
    at: int
    height: int
    layouts: list[Layout]


class _Grid:
    """The cells of a sheet as text, and the headers among its rows."""

    def __init__(self, rows: Sequence[list[Cell]], is_sheet: bool) -> None:
        self.texts = [texts_of(row) for row in rows]
        self.is_sheet = is_sheet

    def is_wide(self, at: int) -> bool:
        return at < len(self.texts) and len(set(filter(None, self.texts[at]))) > 1

    def is_heading(self, at: int) -> bool:
        """Whether the row could be part of a header: it holds no amount, unless as a rising run of quantities."""
        row = self.texts[at] if at < len(self.texts) else []
        amounts = [text for text in row if is_amount(text) and (is_money(text) or not only_band(text))]
        steps = [int(text.replace(",", "")) for text in amounts if re.fullmatch(r"\d{1,4}|\d\d?,\d{3}", text)]
        run = [column for column, text in enumerate(row) if text in amounts or only_band(text)]
        is_run = len(run) > 1 and run[-1] - run[0] < len(run) and (bool(steps[1:]) or row[run[0]] in amounts)
        is_stepped = is_run and len(steps) == len(amounts) and steps == sorted(set(steps))
        return any(row) and (not amounts or is_stepped)

    def named(self, at: int) -> int:
        """How many different things the row's cells name, as a header's would."""
        names = [name_of(text) for text in self.texts[at] if text]
        return len({role_of(name) for name in names if len(name) < 45 and not re.search(r"[:：] ?\S", name)} - {""})

    def body(self, start: int) -> list[list[str]]:
        rows: list[list[str]] = []
        for at in range(start, min(start + LOOKED_AT, len(self.texts))):
            if self.is_wide(at) and rows and self.is_new_header(at):
                break
            if self.is_wide(at) and (not self.is_heading(at) or any(map(is_amount, self.texts[at]))):
                rows.append(self.texts[at])
        return rows or [self.texts[at] for at in range(start, start + 5) if self.is_wide(at)]

    def is_new_header(self, at: int, above: Sequence[Layout] = ()) -> bool:
        """Among the rows of a list, where "Equipment | per day | 80-120" is an item, a header must leave no doubt."""
        row = self.texts[at]
        if not self.is_wide(at) or not self.is_heading(at):
            return False
        names = [name_of(text) for text in once(row)]
        bands = [name for name in names if band_named(name)]
        words = [name for name in names if name not in bands and not name.isdecimal()]
        if any(has(name, "price.on_request", "price.gone") for name in words):
            return False
        known = [name for name in words if role_of(name) and not has(name, "price.only_a_unit")]
        if any(row[one.roles["item"][0]] == one.names[one.roles["item"][0]] != "" for one in above):
            return True
        if len(bands) > 1 and (band_named(bands[-1]) or Span()).most is None:
            return True
        is_priced = any(role_of(name) in ("price", "amount") and not re.search(r"\d", name) for name in known)
        is_stepped = len(names) - len(words) > 1 and len(known) == len(words) and self.named(at) > 1
        return is_stepped or (is_priced and len(known) >= max(len(words) - 1 - len(words) // 4, 1) and not bands[1:])

    def header(self, at: int) -> _Header | None:
        """The header that starts at this row, alone or with the row under it."""
        row = self.texts[at]
        if not self.is_wide(at) or not self.is_heading(at):
            return None
        if self._is_lower_half(at):
            names = stacked(row, self.texts[at + 1])
            if found := layouts(self._explained(names), self.body(at + 2), self.is_sheet):
                return _Header(at, 2, found)
        following = next((later for later in range(at + 1, at + 5) if self.is_wide(later)), None)
        if following and self.named(following) > max(self.named(at), 1) and self.header(following):
            return None  # a title, or the names of the lists that stand side by side
        body = self.body(at + 1)
        covered = sum(any(cells[column] for cells in body) for column, text in enumerate(row) if text)
        width = max((sum(map(bool, cells)) for cells in body), default=0)
        if self.named(at) < 2 and (covered < max(width - 1, 2) or any(re.search(r"[:：] ?\S", text) for text in row)):
            return None
        found = layouts(self._explained(row), body, self.is_sheet)
        return _Header(at, 1, found) if found else None

    def _is_lower_half(self, at: int) -> bool:
        """Whether the next row only divides some of this row's columns."""
        if not self.is_heading(at + 1):
            return False
        pairs = list(zip(self.texts[at], self.texts[at + 1], strict=True))
        divided = [(over, under) for over, under in pairs if under and under != over]
        is_spanned = any(not over or self.texts[at].count(over) > 1 for over, _ in divided)
        over, under = next((over, under) for over, under in pairs if over)
        is_of_bands = len(divided) > 1 and all(
            only_band(under) or re.fullmatch(r"\(.*\)", under) for _, under in divided
        )
        lower = [name_of(under) for _, under in divided if role_of(name_of(under)) == "price"]
        is_of_kinds = has(" ".join(self.texts[at]), "price.preferred", "price.passed_over", "term.variant")
        is_doubled = is_of_kinds and len(set(lower)) < len(lower) and not pairs[0][0]
        return len(divided) > 1 and (is_of_bands or is_doubled or (is_spanned and under in ("", over)))

    def _explained(self, names: list[str]) -> list[str]:
        """A header such as "Tier B" or "批发价", with the quantities that a legend gives for it."""
        legend = worded(" ; ".join(once(row)[0] for row in self.texts[:15] + self.texts[-15:] if len(once(row)) == 1))
        return [f"{name} {_legend(name, legend)}".strip() for name in names]


def _legend(name: str, legend: str) -> str:
    label = re.sub(r"(?i) ?\(.*\)| ?\b(?:price|rate)s?\b ?|单?价格?$", "", name_of(name))
    if not label or band_named(name) or not has(name, "term.tier", "term.bulk"):
        return ""
    for place in re.finditer(rf"(?i)(?<![a-z]){re.escape(label)}(?![a-z\d])", legend):
        after = re.split(r"[;。]|, ", legend[place.end() :])[0]
        before = re.split(r"[;。:]|, ", legend[: place.start()])[-1]
        for text in (after[:70], before):
            if count := next((one for one in numbers(text) if one.kind == "count" and one.span), None):
                return f"({text[count.start : count.end]})"
    return ""


def _headers(grid: _Grid) -> list[_Header]:
    headers: list[_Header] = []
    at = 0
    while at < len(grid.texts) and len(headers) < MOST_HEADERS and (headers or at < LATEST_HEADER):
        is_open = not headers or grid.is_new_header(at, headers[-1].layouts)
        header = grid.header(at) if is_open else None
        headers += [header] if header else []
        at += header.height if header else 1
    start = next((at for at in range(min(len(grid.texts), 20)) if grid.is_wide(at) and not grid.is_heading(at)), None)
    if not headers and grid.is_sheet and start is not None:
        body = grid.body(start)
        found = layouts([""] * len(body[0]), body)
        is_list = len(body) > 2 and not any(
            has(" ".join(row), "cue.limit") for row in body if not any(map(band_named, row))
        )
        headers = [_Header(start, 0, found)] if found and is_list else []
    return headers


def read_prices(rows: Sequence[list[Cell]], origin: Origin, category: str = "") -> list[Price | Unread] | None:
    """None if the rows hold no price list."""
    sign, start = _own_sign(rows)
    if not sign:
        return _read(rows, origin, category)
    signed = re.compile(rf"\b{re.escape(sign)} ?(?=\d)")
    rows = [
        [signed.sub(MONEY, cell) if isinstance(cell, str) and at >= start else cell for at, cell in enumerate(row)]
        for row in rows
    ]
    found = _read(rows, origin, category)
    return found and [_with_sign(one, sign) for one in found]


def _own_sign(rows: Sequence[list[Cell]]) -> tuple[str, int]:
    """Letters that stand for an unknown currency, as the R of "R78" does, and the first column of prices with them."""
    for at, column in enumerate(zip(*rows[: LOOKED_AT * 2], strict=False)):
        texts = [cell for cell in column if isinstance(cell, str)]
        signs = Counter(match[1] for text in texts if (match := _SIGNED.fullmatch(text)))
        for sign, count in signs.most_common(1):
            is_priced = any(role_of(name_of(text)) == "price" for text in texts[:5])
            if is_priced and count * 2 >= len(texts) and not is_money(f"{sign}1"):
                return sign, at
    return "", 0


def _with_sign(record: Price | Unread, sign: str) -> Price | Unread:
    texts = {name: text.replace(MONEY, sign) for name, text in record if isinstance(text, str)}
    return record.model_copy(update=texts)


def _read(rows: Sequence[list[Cell]], origin: Origin, category: str) -> list[Price | Unread] | None:
    grid = _Grid(rows, is_sheet=not origin.pages)
    top = None if origin.across else _across(grid)
    if top is not None and (across := _read_across(rows, top, origin, category)):
        return across
    headers = _headers(grid)
    if not headers:
        return None
    written = [cell for row in rows for cell in row if isinstance(cell, str) and len(cell) < 24]
    decimal_comma = cells.has_decimal_comma([amount for cell in written for amount in AMOUNT.findall(cell)[:1]])
    lists, reports = list[Rows](), list[Unread]()
    for header, end in zip(headers, [*(one.at for one in headers[1:]), len(rows)], strict=True):
        for layout in header.layouts:
            section = _section(grid, header, layout) or (lists[-1].category if lists else category)
            lists.append(one := Rows(layout, origin, decimal_comma, section))
            for at in range(header.at + header.height, end):
                one.read(rows[at], at + 1)
            reports += [origin.report(header.at + 1, [layout.names[at]], "column") for at in layout.unused]
    entries = [entry for one in lists for entry in one.finished()]
    titles = [(at + 1, " ".join(once(row))) for at, row in enumerate(grid.texts[: headers[0].at])]
    footnotes = [one for one in titles if is_money(one[1]) or re.search(r"[%折]|\d\.\d\d$", one[1])]
    footnotes += dict.fromkeys(footnote for one in lists for footnote in one.footnotes)
    bands = {column.band for one in lists for column in one.layout.prices}
    for number, text in (one for one in footnotes if not _is_legend(one[1], bands)):
        reports += applied(
            text, number, entries if len(footnotes) * len(entries) <= MOST_COMPARISONS else [], origin, decimal_comma
        )
    reports += [report for one in lists for report in one.reports]
    prices = _in_currency([entry.price for entry in entries], grid)
    return [*prices, *sorted(reports, key=lambda report: report.row or 0)]


def _is_legend(text: str, bands: set[Span | None]) -> bool:
    """Whether its only numbers are the bands of the list's columns."""
    found = numbers(worded(text))
    return bool(found) and all(number.span and number.span in bands for number in found)


def _section(grid: _Grid, header: _Header, layout: Layout) -> str:
    above = once([grid.texts[header.at - 1][at] for at in layout.columns]) if header.at else []
    is_section = len(above) == 1 and len(above[0]) < 30 and not has(above[0], "price.title")
    return section_name(above[0]) if is_section else ""


def _in_currency(prices: list[Price], grid: _Grid) -> list[Price]:
    """A price that names no currency, or only a dollar sign, is in the one that the list's title or footnotes name."""
    currency = first("currency", narrow(" ".join(text for row in grid.texts[:12] + grid.texts[-8:] for text in row)))
    unnamed = ("", "USD" * currency.endswith("D"))
    return [one.model_copy(update={"currency": currency}) if one.currency in unnamed else one for one in prices]


def _across(grid: _Grid) -> int | None:
    """The row of the items' names, in a list that has an item in each column and its header down the left side."""
    top = next((at for at, row in enumerate(grid.texts[:20]) if len(once(row)) > 2 and grid.is_heading(at)), None)
    if top is None or len(grid.texts) > top + 30:
        return None
    left = next(at for at in range(len(grid.texts[top])) if any(row[at] for row in grid.texts[top:]))
    side = [name_of(grid.texts[at][left]) for at in range(top + 1, len(grid.texts)) if grid.is_wide(at)]
    headings = [name for name in side if len(name) < 40 and (role_of(name) or name.isdecimal())]
    is_priced = any(role_of(name) == "price" for name in side) or role_of(name_of(grid.texts[top][left])) == "quantity"
    figures = [text for row in grid.texts[top + 1 :] for text in row[left + 1 :]]
    is_priced = is_priced and (
        has(" | ".join(side), "column.price") or "unit" in map(role_of, side) or Contents(figures).are_money
    )
    along = [role_of(name_of(text)) for text in grid.texts[top][left + 1 :] if text]
    is_down = sum(role in ("price", "unit", "amount") for role in along) * 3 >= len(along) or "unit" in along
    return top if is_priced and len(headings) * 3 >= len(side) * 2 and not is_down else None


def _read_across(rows: Sequence[list[Cell]], top: int, origin: Origin, category: str) -> list[Price | Unread] | None:
    wide = [row for row in rows[top:] if len(set(row) - {None}) > 1]
    columns = [list(column) for column in zip(*wide, strict=False) if any(column)]
    columns[0][0] = "Item"
    found = read_prices(columns, replace(origin, across=top + 1), category)
    lone = [(at + 1, texts_of(row)) for at, row in enumerate(rows) if at > top and row not in wide]
    remarks = [origin.report(number, texts, "remark") for number, texts in lone if re.search(r"\d", "".join(texts))]
    return None if found is None else [*found, *remarks]


def line_rows(lines: list[str]) -> list[list[Cell]]:
    """A list that is typed as lines, such as "Poster A2 ..... £2.85 each", as rows under a header."""
    rows: list[list[Cell]] = [["Item", "Price"]]
    for line in map(narrow, lines):
        line = line[marker.end() :].strip() if (marker := MARKER.match(line)) else line
        amount = next((figure.start for figure in find_figures(line) if figure.kind == "money"), None)
        if (
            amount is None
            and (asked := re.search(r"[:–—.-] ?(?=\D{2,20}$)", line))
            and has(line[asked.end() :], "price.on_request")
        ):
            amount = asked.end()
        name = line[:amount].strip(" .:…·–—-")
        is_item = amount and len(name) < 60 and not has(name, "cue.obligation", "price.floor")
        rows.append([name, line[amount:].rstrip(".;。")] if is_item else [line, None])
    return rows
