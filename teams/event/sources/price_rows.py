"""The rows under one header, each as prices or as a report."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from echoline.engine.documents import cells
from echoline.engine.documents.blocks import MARKER, once, tidy
from echoline.engine.documents.cells import Cell
from echoline.prompts import Lines
from echoline.teams.event.sources.price_cells import (
    LONGEST_CELL,
    NOT_QUOTED,
    Quote,
    UnreadableError,
    alternatives,
    is_unit,
    pack_of,
    quote_in,
    unit_in,
)
from echoline.teams.event.sources.price_columns import Layout, PriceColumn
from echoline.teams.event.sources.price_entries import LOT, Entry, as_lot, joined
from echoline.teams.event.sources.price_numbers import (
    band_named,
    numbers,
    only_band,
    quantities,
    simplified_script,
    worded,
)
from echoline.teams.event.sources.price_terms import in_order, with_terms
from echoline.teams.event.sources.records import Band, Price, Span, Unread
from echoline.teams.event.sources.words import both, first, found, has, pattern

say = Lines(Path(__file__).with_name("price_lines.toml"))

_REMARKING = ("note", "specification", "description", "")
_Quoted = tuple[PriceColumn, Span | None, Quote]
_SPLIT = re.compile(r"\D?\d{1,3},(?:\d{3}\.\d\d|\d\d[05]|[05]0|\d\d ?€)")
_ORNAMENT = " -–—=*#~【】[]<>▶▼★◆■:："


@dataclass
class Origin:
    file: str
    sheet: str = ""
    pages: Sequence[int] = ()
    """Each row's page, in a document."""
    across: int = 0
    """The row of the items' names, if they run across the sheet."""

    def at(self, row: int) -> dict[str, Any]:
        row = self.across or row
        return {"file": self.file, "sheet": self.sheet, "row": row, "page": self.pages[row - 1] if self.pages else None}

    def report(self, row: int, texts: Sequence[str], cause: str) -> Unread:
        quote = " ".join(dict.fromkeys(filter(None, texts)))[:300]
        return Unread(quote=quote, cause=both(say(cause)), is_minor=cause in ("charge", "other"), **self.at(row))


def texts_of(row: Sequence[Cell]) -> list[str]:
    return [tidy(cells.text(cell)[:LONGEST_CELL]) for cell in row]


def section_name(text: str) -> str:
    """The name of the section that a lone cell opens; nothing if it is a remark."""
    name = MARKER.sub("", text, 1) if MARKER.match(text) else text
    is_remark = any(one.kind in ("money", "percent") or one.span for one in numbers(worded(name)))
    is_sentence = re.search(r"\d{2}(?!\w)|\d\.\d|[:：].|[。;；]", name) or has(name, "term.bulk")
    return "" if is_remark or is_sentence or len(name) >= 50 else name.strip(_ORNAMENT)


@dataclass
class Rows:
    """One list under one header, as its rows go by."""

    layout: Layout
    origin: Origin
    decimal_comma: bool
    category: str = ""
    last: dict[str, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    reports: list[Unread] = field(default_factory=list)
    footnotes: list[tuple[int, str]] = field(default_factory=list)

    def read(self, row: list[Cell], number: int) -> None:
        texts, roles = texts_of(row), self.layout.roles
        filled = list(dict.fromkeys(texts[at] for at in self.layout.columns if texts[at]))
        if not filled or any(pattern("price.sum").fullmatch(worded(text)) for text in filled[:2]):
            return
        said = {role: " ".join(once([texts[at] for at in columns])) for role, columns in roles.items()}
        priced = [texts[column.at] for column in self.layout.prices]
        is_bare_item = "category" in said and not said["category"] and said["item"] and section_name(filled[0])
        is_lone = len(filled) == 1 and (not any(priced) or said["item"] or not cells.number(filled[0]))
        if is_lone and not is_bare_item:
            self._lone(filled[0], number)
            return
        if not any(priced) and not said["item"] and not said.get("quantity") and not said.get("specification"):
            self.footnotes.append((number, " ".join(filled)))
            return
        if self._has_new_bands(priced):
            self.category = section_name(said["item"]) or self.category
            return
        said = self._completed(said, texts)
        try:
            self._check(said, texts, priced)
            self.entries += list(self._entries(row, said, number))
        except UnreadableError as error:
            self.reports.append(self.origin.report(number, filled, error.args[0]))

    def _has_new_bands(self, priced: list[str]) -> bool:
        """Take up the bands that a section gives for itself, in a row where the prices would stand."""
        spans = [only_band(text) for text in priced if text]
        bands = [span for span in spans if span]
        is_rising = all(lower.most and lower.most <= (upper.least or 0) for lower, upper in pairwise(bands))
        if len(bands) < max(len(spans), 2) or not is_rising or not all(column.band for column in self.layout.prices):
            return False
        columns = zip(self.layout.prices, priced, strict=True)
        prices = [replace(column, band=only_band(text) or column.band) for column, text in columns]
        self.layout = replace(self.layout, prices=prices)
        return True

    def _lone(self, text: str, number: int) -> None:
        if name := section_name(text):
            self.category, self.last = name, {"item": text}
        if not name or re.search(r"\d$", name):
            self.footnotes.append((number, text))

    def _completed(self, said: dict[str, str], texts: list[str]) -> dict[str, str]:
        """What a row leaves blank or marks as the same is as in the row above."""
        name, *more = once([texts[at] for at in self.layout.roles["item"]]) or [""]
        if only_band(pattern("price.same").sub("", name)) and self.last.get("item"):
            name, said["quantity"] = "", name
        said["item"] = name
        if not said.get("unit"):
            spare = (texts[at] for role in ("", "pack", "specification") for at in self.layout.roles.get(role, []))
            said["unit"] = "" if "unit" in said else next(filter(is_unit, spare), "")
        said["specification"] = ", ".join(filter(None, [*more, said.get("specification"), said.get("description")]))
        is_same = not name or bool(pattern("price.same").fullmatch(name))
        for role in ("item", "specification", "unit", "category", "pack"):
            text = said.get(role, "")
            is_repeated = name == self.last.get("item") and role == "unit"
            if pattern("price.same").fullmatch(text) or (not text and (is_same or is_repeated or role == "category")):
                said[role] = self.last.get(role, "")
        self.last = said
        return said

    def _check(self, said: dict[str, str], texts: list[str], priced: list[str]) -> None:
        if not said["item"]:
            raise UnreadableError("no_item")
        if has(
            simplified_script(" | ".join([*priced, said.get("note", ""), said.get("", ""), said["item"]])), "price.gone"
        ):
            raise UnreadableError("withdrawn")
        if self._is_split(texts):
            raise UnreadableError("split_price")

    def _is_split(self, texts: list[str]) -> bool:
        """Whether the rest of an unquoted "1,250" stands in the next column, which is one for words or for nothing."""
        last, names = self.layout.prices[-1].at, self.layout.names
        if last + 1 == len(texts) or not names[last] or not _SPLIT.fullmatch(f"{texts[last]},{texts[last + 1]}"):
            return False
        is_overflowing = any(text and not name for text, name in zip(texts[last:], names[last:], strict=True))
        return is_overflowing or last + 1 in self.layout.roles.get("note", [])

    def _row_band(self, texts: list[str], said: dict[str, str]) -> tuple[Span | None, str]:
        roles = self.layout.roles
        columns = roles.get("quantity", [])
        columns = sorted(columns + (roles.get("minimum", []) if len(columns) < 2 else []))
        if len(columns) == 2 and has(self.layout.names[columns[1]], "column.upper"):
            least, most = (quantities(texts[at]) or Span() for at in columns)
            return Span(least=least.least, most=most.most or most.least), ""
        for text in [*(texts[at] for at in roles.get("quantity") or columns), said.get("quantity", "")]:
            if span := quantities(text, said["unit"]):
                is_upper = len(columns) == 1 and has(self.layout.names[columns[0]], "column.upper") and text.isdecimal()
                is_upper = is_upper and not has(self.layout.names[columns[0]], "column.minimum")
                return Span(most=span.least) if is_upper else span, text
        return None, ""

    def _variants(self, row: list[Cell], said: dict[str, str]) -> dict[str, list[tuple[PriceColumn, Cell]]]:
        variants: dict[str, list[tuple[PriceColumn, Cell]]] = {}
        for column in self.layout.prices:
            cell = row[column.at]
            if pattern("price.as_before").fullmatch(cells.text(cell)) and column.variant in variants:
                continue
            if parts := alternatives(cell):
                kept = [name for name in parts if has(name, "price.preferred")]
                for name in kept or [name for name in parts if not has(name, "price.passed_over")] or parts:
                    variants.setdefault(name, []).append((column, parts[name]))
            elif not NOT_QUOTED.fullmatch(cells.text(cell).strip()):
                variants.setdefault(column.variant, []).extend(self._split(column, cell, row))
        if not variants and not has(said.get("note", ""), "price.on_request"):
            raise UnreadableError("no_price")
        return variants or {"": []}

    def _split(self, column: PriceColumn, cell: Cell, row: list[Cell]) -> list[tuple[PriceColumn, Cell]]:
        """A cell such as "18/16/15" has a price for each band that its header or its row lists."""
        parts = re.split(r"\s*[/\n|]\s*", cell) if isinstance(cell, str) else []
        for text in [column.name, *(cells.text(row[at]) for at in self.layout.roles.get("quantity", []))]:
            counts = [one for one in numbers(worded(text)) if one.kind in ("count", "bare")] if len(parts) > 1 else []
            if counts and len(counts) == len(parts):
                spans = [one.span or Span(least=one.value) for one in counts]
                return [(replace(column, band=span), part) for span, part in zip(spans, parts, strict=True)]
        return [(column, cell)]

    def _entries(self, row: list[Cell], said: dict[str, str], number: int) -> Iterator[Entry]:
        texts = texts_of(row)
        row_band, count = self._row_band(texts, said)
        variants = self._variants(row, said)
        for variant, columns in variants.items():
            quotes = [(column, *self._quote(column, cell, texts, row_band)) for column, cell in columns]
            for group in _lots(quotes, said["unit"]):
                price = self._price(group, said, variant if len(variants) > 1 or first("per", variant) else "", number)
                remarks = [quote.remark for _, _, quote in quotes] + self._remarks(row, texts)
                yield Entry(price, texts, [one for one in dict.fromkeys(remarks) if one and one != price.unit], count)

    def _quote(
        self, column: PriceColumn, cell: Cell, texts: list[str], row_band: Span | None
    ) -> tuple[Span | None, Quote]:
        if column.quantity_at is None:
            is_minimum = len(self.layout.prices) > 1 and not self.layout.roles.get("quantity")
            span = column.band or (None if is_minimum else row_band)
        elif (span := quantities(texts[column.quantity_at])) is None and column is not self.layout.prices[0]:
            return None, Quote(remark=f"{column.name} {cells.text(cell)}")
        quote = quote_in(cell, self.decimal_comma, span)
        scale = 10_000 if "万元" in column.name else 0.01 if re.search(r"(?i)\bpence\b|\(p\)", column.name) else 1
        quote.bands = [
            band.model_copy(update={"price": round(band.price * scale, 6), "high": band.high and band.high * scale})
            for band in quote.bands
        ]
        quote.unit, quote.written = quote.unit or unit_in(column.name), cells.text(cell)
        return span, quote

    def _remarks(self, row: list[Cell], texts: list[str]) -> list[str]:
        roles, names = self.layout.roles, self.layout.names
        remarks = [cells.text(row[at])[:LONGEST_CELL] for role in _REMARKING for at in roles.get(role, [])]
        discounts = []
        for at in roles.get("discount", []):
            if not NOT_QUOTED.fullmatch(texts[at]):
                counted = [
                    texts[one]
                    for one in roles.get("quantity", []) + roles.get("threshold", []) + roles.get("minimum", [])
                ]
                span = band_named(names[at]) or next(filter(None, map(quantities, counted)), None)
                rate = _rate(texts[at])
                is_whole = span is None or len(numbers(worded(texts[at]))) > 1
                discounts.append(f"{texts[at]} off" if is_whole or not span else f"{span.least or 1:g}+ {rate} off")
        return [*remarks, "; ".join(discounts)]

    def _price(self, quotes: list[_Quoted], said: dict[str, str], variant: str, number: int) -> Price:
        own_unit = next((quote.unit for _, _, quote in quotes if quote.unit), "")
        unit = (
            variant
            if first("per", variant) or (is_unit(variant) and pack_of(variant) > 1)
            else said["unit"] or own_unit
        )
        if pack_of(own_unit) > 1 and pack_of(unit) == 1:
            unit = own_unit
        elif first("per", worded(own_unit)) and not first("per", worded(unit)):
            unit = f"{unit} {own_unit}"
        rows = {"row": self.origin.across or number}
        bands = in_order([band.model_copy(update=rows) for _, _, quote in quotes for band in quote.bands])
        if len({(band.least, band.most) for band in bands}) < len({(one.least, one.most, one.price) for one in bands}):
            raise UnreadableError("bad_price")
        asked = [span.least for _, span, quote in quotes if span and span.least and not quote.bands]
        minimum = quantities(said.get("minimum", ""))
        words = " ".join([said.get("currency", ""), *(f"{quote.written} {column.name}" for column, _, quote in quotes)])
        described = " | ".join([said["specification"], said["item"], said.get("note", ""), said.get("", "")])
        return Price(
            item=said["item"],
            specification=", ".join(filter(None, [said["specification"], "" if variant == unit else variant])),
            category=said.get("category") or self.category,
            unit=unit,
            pack=pack_of(unit, described, said.get("pack", "")),
            per=next((per for per in found("per", worded(unit)) if per != "meal"), ""),
            bands=bands,
            on_request_from=min(asked, default=None),
            minimum=minimum.least if minimum else None,
            currency=first("currency", worded(words)),
            note=said.get("note", ""),
            **self.origin.at(number),
        )

    def _settled(self, entries: list[Entry]) -> list[Entry]:
        """In "Cups | 100 | £4" the price may be for one cup or for all. Only the rest of the list can tell."""
        names = " | ".join(self.layout.names[at] for at in self.layout.columns)
        is_told = has(names, "price.a_piece", "price.total", "column.minimum", "term.tier", "bound.at_least")
        if is_told or any(len(entry.price.bands) > 1 for entry in entries):
            return entries
        has_lots, settled = any(entry.count == LOT for entry in entries), []
        for entry in entries:
            counts = numbers(worded(entry.count))
            if entry.price.unit or len(counts) != 1 or counts[0].span or counts[0].value < 2 or not entry.price.bands:
                settled.append(entry)
            elif has_lots or counts[0].unit:
                settled.append(as_lot(entry))
            else:
                self.reports.append(self.origin.report(entry.price.row, entry.texts, "one_or_all"))
        return settled

    def finished(self) -> list[Entry]:
        """The entries, with the bands of one item joined and with what their own rows remark applied."""
        entries = self._settled(joined(self.entries))
        for entry in entries:
            for remark in entry.remarks:
                entry.price, cause = with_terms(entry.price, remark, self.decimal_comma, entry.price.row)
                if cause:
                    self.reports.append(self.origin.report(entry.price.row, [entry.price.item, tidy(remark)], cause))
        return entries


def _rate(text: str) -> str:
    """A sheet holds 10% as 0.1, and 九折 as 0.9."""
    share = cells.number(text) if "%" not in text else None
    return text if share is None else f"{round(share if share >= 1 else 100 * min(share, 1 - share), 4):g}%"


def _lots(quotes: list[_Quoted], unit: str) -> list[list[_Quoted]]:
    """Under "100 | 250 | 500", prices that rise are for the whole lot."""
    amounts = [quote.bands[0].price for column, _, quote in quotes if column.is_step and quote.bands]
    if len(amounts) < max(len(quotes), 2) or not all(low < high for low, high in pairwise(amounts)):
        return [quotes]
    return [
        [
            (
                column,
                None,
                replace(quote, bands=[Band(price=quote.bands[0].price)], unit=f"{span.least:g} {unit}".strip()),
            )
        ]
        for column, span, quote in quotes
        if span
    ]
