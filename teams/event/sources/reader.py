"""A school's files as `Sources`. What a file is follows from its content."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from echoline.engine.documents import cells, files, tables
from echoline.engine.documents.blocks import Document, table, tidy
from echoline.engine.documents.read import read_document
from echoline.prompts import Line, Refusal
from echoline.teams.event.sources.amendments import amended
from echoline.teams.event.sources.bans import read_bans, read_requirement
from echoline.teams.event.sources.class_names import with_standard_names
from echoline.teams.event.sources.conditions import Classes
from echoline.teams.event.sources.doubts import settled
from echoline.teams.event.sources.figures import find_figures, narrow, plain
from echoline.teams.event.sources.findings import Found, unread
from echoline.teams.event.sources.leftovers import left_over, not_found
from echoline.teams.event.sources.price_columns import is_price_table
from echoline.teams.event.sources.prices import Origin, line_rows, read_prices
from echoline.teams.event.sources.records import Ban, Price, Requirement, Sources, Unread, Venue
from echoline.teams.event.sources.rule_tables import cell_statements, venue_rules
from echoline.teams.event.sources.statements import Statement, Table, parts, with_cases
from echoline.teams.event.sources.thresholds import read_thresholds
from echoline.teams.event.sources.venue_sentences import sentence_venues
from echoline.teams.event.sources.venues import merged, table_venues, undoubted
from echoline.teams.event.sources.words import both, first, has, say

MOST_FILES = 50
MOST_CHARACTERS = 400_000
MOST_ROWS = 20_000
MOST_RULES = 1000
MOST_FIGURES = 5000

Kind = TypeVar("Kind")


@dataclass
class _File:
    name: str
    statements: list[Statement] = field(default_factory=list)
    records: list[object] = field(default_factory=list)
    currencies: Counter[str] = field(default_factory=Counter)
    doubtful_tables: list[Table] = field(default_factory=list)
    """Tables of plain numbers among rules: each is reported unless something is read from it."""
    is_price_list: bool = False

    def report(self, cause: Line | str, page: int | None = None, sheet: str = "") -> None:
        line = cause if isinstance(cause, Line) else Line({"en": cause})
        self.records.append(Unread(file=self.name, page=page, sheet=sheet, cause=both(line)))


def _of(kind: type[Kind], records: Iterable[object]) -> list[Kind]:
    return list(dict.fromkeys(record for record in records if isinstance(record, kind)))


def read_sources(paths: Iterable[Path]) -> Sources:
    """A file that cannot be read is listed in `unread`, and stops nothing."""
    found = files.walk(paths)
    if len(found) > MOST_FILES:
        raise Refusal(say("too_many_files", most=MOST_FILES))
    read, templates = [], list[Path]()
    for path in found:
        read.append(file := _File(path.name))
        try:
            data = files.content(path)
            if _is_deck(data):
                templates.append(path)
                if len(templates) > 1:
                    file.report(say("second_template", name=templates[0].name))
            elif path.suffix.lower() in tables.SUFFIXES:
                _read_sheets(tables.sheets_of(data, path.suffix.lower()), file)
            else:
                _read_document(read_document(path), file)
        except Refusal as refusal:
            file.report(refusal.line)
        file.statements = with_cases(with_standard_names([replace(one, file=file.name) for one in file.statements]))
        file.records += [one for statement in file.statements for one in sentence_venues(statement, file.name)]
    venues = [venue.name for file in read for venue in _of(Venue, file.records)]
    classes = Classes([statement for file in read for statement in file.statements], venues)
    for file in read:
        _read_statements(file, classes)
        if not file.records and file.name not in [path.name for path in templates]:
            file.report(say("nothing"))
    return _joined(read, templates)


def _is_deck(data: bytes) -> bool:
    return data.startswith(files.ZIP) and "ppt/presentation.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()


def _read_sheets(sheets: list[tables.Sheet], file: _File) -> None:
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise Refusal(say("too_many_rows", most=MOST_ROWS))
    others = []
    for page, sheet in enumerate(sheets, 1):
        rows = [[tidy(cells.text(cell)) for cell in row] for row in sheet.rows]
        if len(sheets) > 1 and has(narrow(sheet.name), "stale.history"):
            file.report(say("old_sheet"), sheet=sheet.name)
            continue
        is_named = len(sheets) > 1 and not sheet.name.lower().startswith(("sheet", "工作表"))
        is_prices = is_price_table(rows[sheet.header()])
        prices = read_prices(sheet.rows, Origin(file.name, sheet.name), sheet.name * is_named) if is_prices else None
        file.records += prices or []
        if prices is None:
            others.append(table([row for row in rows[sheet.header() :] if any(row)], page))
    file.is_price_list = bool(_of(Price, file.records))
    for block in others:
        before = len(file.records)
        _read_document(Document(file.name, [block]), file)
        if len(file.records) == before and file.is_price_list and len(block.rows[0]) > 2:
            file.report(say("no_header"), sheet=sheets[block.page - 1].name)


def _read_document(document: Document, file: _File) -> None:
    if sum(len(block.text) for block in document.blocks) > MOST_CHARACTERS:
        raise Refusal(say("too_long", most=MOST_CHARACTERS))
    for skipped in document.skipped:
        file.report(skipped.cause, skipped.page)
    for part in parts(document):
        if isinstance(part, Table):
            _read_table(part, file)
        else:
            file.statements.append(part)
    if sum(len(re.findall(r"\d+", statement.text)) for statement in file.statements) > MOST_FIGURES:
        file.statements, file.doubtful_tables = [], []
        raise Refusal(say("too_many_figures", most=MOST_FIGURES))
    file.currencies.update(filter(None, (first("currency", narrow(block.text)) for block in document.blocks)))
    if has(" ".join(block.text for block in document.blocks[:2] if len(block.text) < 120), "price.title"):
        file.is_price_list = True
        if not _of(Price, file.records):
            lines = [(line, block.page) for block in document.blocks for line in block.text.split("\n")]
            origin = Origin(file.name, pages=[1, *(page for _, page in lines)])
            file.records += read_prices(line_rows([line for line, _ in lines]), origin) or []
            file.statements = [] if _of(Price, file.records) else file.statements


def _read_table(part: Table, file: _File) -> None:
    if (venues := table_venues(part, file.name)) is not None:
        file.records += venues
        file.statements += venue_rules(part)
        return
    is_of_limits = has(" ".join(part.context[:1]), "cue.ceiling") or not is_price_table(part.rows[0])
    origin = Origin(file.name, pages=[page for _, page in part.quotes])
    category = part.context[-1] if part.context and not has(part.context[-1], "price.title") else ""
    prices = (
        None if is_of_limits else read_prices([[cell or None for cell in row] for row in part.rows], origin, category)
    )
    listed = _of(Price, prices or [])
    is_ruled = sum(has(row[0], "days.applying", "days.receipts", "money.contingency") for row in part.rows) > 1
    is_ruled = is_ruled or has(plain(" | ".join(part.rows[0])), "days.applying", "money.contingency", "staff.steward")
    is_ruled = is_ruled or _gives_allowances(part)
    if (
        listed
        and not is_ruled
        and not any(has(f"{price.item} {price.note}", "cue.ceiling", "money.contingency") for price in listed[:8])
    ):
        file.records += prices or []
    else:
        statements = list(cell_statements(part))
        file.statements += statements
        figures = [figure for statement in statements for figure in find_figures(statement.text)]
        is_of_rules = has(" ".join([*part.context, *part.rows[0]]), "cue.limit", "venue.capacity", "days.applying")
        if is_of_rules and sum(figure.kind == "bare" and not figure.span for figure in figures) > len(figures) / 2:
            file.doubtful_tables.append(part)


def _gives_allowances(part: Table) -> bool:
    """ "Meal, per head" is a cap, unless the table or its title speaks of prices."""
    is_priced = has(" | ".join([*part.rows[0], *part.context]), "column.price", "price.title")
    return not is_priced and any(
        has(row[0], "money.meal_cap") and has(" ".join(row), "money.a_head") for row in part.rows
    )


def _read_statements(file: _File, classes: Classes) -> None:
    found: list[object] = list(read_thresholds(file.statements, classes, file.name))
    for statement in file.statements:
        found += [*read_bans(statement, file.name), *read_requirement(statement, classes, file.name)]
    rules = [one.rule for one in _of(Found, found)]
    quoted = {one.quote for one in (*rules, *_of(Venue, file.records))} | {one.quote for one in _of(Unread, found)}
    for part in file.doubtful_tables:
        if not any(quote in quoted for quote, _ in part.quotes):
            found.append(unread(file.name, part.quotes[0], "table"))
    if (file.is_price_list or _of(Price, file.records)) and len({rule.name for rule in rules}) < 3:
        terms = [unread(file.name, (rule.quote, rule.page), "suppliers_terms") for rule in rules]
        found = [*terms, *_of(Unread, found)]
    file.records += found


def _joined(read: list[_File], templates: list[Path]) -> Sources:
    records = [record for file in read for record in file.records]
    if len(_of(Found, records)) > MOST_RULES:
        raise Refusal(say("too_many_rules", most=MOST_RULES))
    statements = [one for file in read if not file.is_price_list for one in file.statements]
    found, doubts = amended(_of(Found, records), statements)
    rules, withheld, unsettled = settled(found)
    doubts += unsettled
    prices = _of(Price, records)
    named = sum((file.currencies for file in read), Counter[str]())
    currencies = Counter(price.currency for price in prices if price.currency) or named
    currency = max(currencies, key=currencies.__getitem__, default="")
    if currency == "USD":  # a bare dollar sign is the dollar that any file names
        currency = next((code for code in [*currencies, *named] if code.endswith("D") and code != "USD"), currency)
    own = ("", currency, "USD" * currency.endswith("D"))
    for price in (price for price in prices if price.currency not in own):
        place = price.model_dump(include={"file", "sheet", "row", "page"})
        doubts.append(Unread(quote=price.item, cause=both(say("currency", own=price.currency, main=currency)), **place))
    amending = {quote for file in read for one in file.statements if one.amends for quote, _ in one.quotes}
    spoken = {quote for file in read for one in file.statements if not one.is_cell for quote, _ in one.quotes}
    venues, clashes = merged(_of(Venue, records), amending, spoken)
    applied = {one.rule.quote for one in found if one.amends and one not in records}
    reports = _of(Unread, [*doubts, *clashes, *(one for one in _of(Unread, records) if one.quote not in applied)])
    quoted = {one.quote for one in reports}
    reports += [one for one in left_over(statements, rules, venues) if one.quote not in quoted]
    venues = undoubted(venues, reports)
    if ruling := next((file for file in read if _holds_rules(file)), None):
        reports += not_found(ruling.name, rules)
    return Sources(
        rules=tuple(rules),
        withheld=tuple(withheld),
        venues=tuple(venues),
        bans=tuple(_of(Ban, records)),
        requirements=tuple(_of(Requirement, records)),
        prices=tuple(price.model_copy(update={"currency": currency}) for price in prices if price.currency in own),
        currency=currency,
        deck_template=str(templates[0]) if templates else None,
        unread=tuple(_of(Unread, reports)),
    )


def _holds_rules(file: _File) -> bool:
    """A file of which nothing at all could be read is reported as that."""
    is_read = any(not isinstance(one, Unread) or one.quote for one in file.records)
    return is_read and bool(file.statements) and not file.is_price_list and not _of(Price, file.records)
