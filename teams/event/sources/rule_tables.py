"""A table of rules as statements, one for each cell."""

import re
from collections.abc import Iterator
from dataclasses import replace

from echoline.engine.documents.blocks import once
from echoline.teams.event.sources import stale
from echoline.teams.event.sources.figures import find_figures, plain
from echoline.teams.event.sources.statements import LONGEST_SENTENCE, Statement, Table, header_of, outdated
from echoline.teams.event.sources.words import has, pattern

_RAND = re.compile(r"^R(?=\d[\d ,.]*(?:$|per|each|a ))")


def _with_unit(cell: str, *labels: str) -> str:
    """A bare number takes the unit that its column or its row names."""
    figures = [figure for figure in find_figures(cell) if figure.kind == "bare"]
    figures = [
        figure
        for figure in figures
        if not re.match(r" ?(?!or |and |for |if |to )[a-z]{2}", cell[figure.end :]) or figure.span
    ]
    word = _unit_of(labels, cell.isascii()) if figures else ""
    for figure in reversed(figures) if word else ():
        cell = f"{cell[: figure.end]}{' ' * word.isascii()}{word}{cell[figure.end :]}"
    return cell


def _is_of_a_ratio(label: str) -> bool:
    return has(label, "staff.steward") and has(label, "staff.looks_after", "cue.every")


def _with_bound(cell: str, names: list[str], at: int, row: str) -> str:
    """Under "Guests up to", or under "From" and "To", a number is one end of a range of sizes."""
    name = names[at]
    if at and _is_of_a_ratio(f"{name} | {row}"):  # "at most 45" to a steward is no size
        return re.sub(r"(?i)^(?:≤|<=|up to|at most|max\w*\.?|不超过|不多于|最多) ?(?=\d+人?$)", "", cell)
    if not re.fullmatch(r"\d[\d,]*", cell) or has(name, "staff.steward", "staff.helper", "money.a_head", "days.before"):
        return cell
    is_of_sizes = has(name, "staff.audience") or [one.lower() for one in names[:2]] == ["from", "to"]
    if is_of_sizes and has(name, "size.upper_end"):
        return f"up to {cell} people"
    return f"at least {cell} people" if is_of_sizes and has(name, "size.lower_end") else cell


def _worded(cells: list[str]) -> list[str]:
    return [cell for at, cell in enumerate(cells) if not at or not re.search(r"\d", cell)]


def _unit_of(labels: tuple[str, ...], is_english: bool) -> str:
    units = pattern("unit.percent", "unit.working", "unit.currency", "unit.days", "unit.weeks")
    for label in labels:
        if unit := units.search(re.sub(r"(?i)(?:per|half|a|the|event|/)[ -]?day|[每半当/][天日]|日期", "", label)):
            return "万" * ("万元" in label) + unit[0]
        is_staff = has(label, "staff.steward", "staff.first_aid", "staff.helper", "money.a_head")
        if has(label, "staff.audience") and not is_staff and not has(label, "size.label"):
            return "people" if is_english else "人"
    is_period = any(has(label, "days.before", "days.deadline") for label in labels[:2])
    return ("days" if is_english else "天") * is_period


def cell_statements(table: Table) -> Iterator[Statement]:
    """A statement for each cell. The cells to its left say what it is about and when it applies."""
    names, start = header_of(table)
    left_out = outdated(names) | {at for at, name in enumerate(names) if re.fullmatch(r"(?i)序号|no\.?|#|ref\.?", name)}
    units = [at for at, name in enumerate(names) if has(name, "column.unit")]
    caption = " ".join(
        re.findall(
            r"\([^()]*\)|单位:.*|\bin \w+(?: days)?|[以按为指].{2,3}日|are \w+ days", " ".join(table.context[:1])
        )
    )
    above: list[str] = []
    group = ""
    heads = dict.fromkeys(range(len(names)), "")
    body = table.rows[start:]
    for over, row, cells, quote in zip([names, *body], body, _filled(body, names), table.quotes[start:], strict=False):
        if len(once(cells)) == 1 and cells[0] and not find_figures(cells[0]):
            group = cells[0]
        cells = ["" if re.fullmatch(r"[☐□☑✓✔]|\[.?\]", cell) else cell for cell in cells]
        cells[0] = cells[0] or (above[0] if above else "")
        above = list(cells)
        if re.fullmatch(r"[A-Z1-5]|I{1,3}|IV", cells[0]) and 0 not in left_out:  # "B" under "Band" is Band B
            cells[0] = (
                f"{names[0].rpartition(' ')[2]} {cells[0]}"
                if names[0].isascii()
                else f"{cells[0]}{'级' if '级' in names[0] else '类'}"
            )
        if any(
            len(cell) < 24 and has(cell, "stale.repealed", "stale.history", "stale.example")
            for cell in cells
            if not re.search(r"\d", cell)
        ):
            continue
        unit = " ".join(cells[at] for at in units)
        shown = {
            at: _with_unit(
                _with_bound(stale.in_force(cell), names, at, " | ".join(_worded(cells[:at]))),
                unit,
                names[at],
                *_worded(cells[:at]),
                caption if at else "",
            )
            for at, cell in enumerate(cells)
            if cell and at not in left_out and (at == 0 or cell != cells[0])
        }
        sizes = [
            at for at, cell in shown.items() if any(one.kind == "people" and one.span for one in find_figures(cell))
        ]
        if sizes and len(sizes) == len(shown) - 1 > 1:  # the sizes run across the table
            heads = {at: shown[at] if at in sizes else "" for at in heads}
        for at, cell in shown.items():
            labels = [shown[one] for one in shown if one != at and _is_label(shown[one]) and (one < at or one in sizes)]
            label = " | ".join([*(labels if len(sizes) < 2 else labels[:1]), heads[at], unit]).strip(" |")
            rest = " | ".join(shown[one] for one in shown if one > at)
            label = label or (rest if at == 0 and len(shown) == 2 else "")  # "6 weeks before | Send the form"
            columns = [name for one, name in enumerate(names) if one == at or _is_label(shown.get(one, ""))]
            about = (label, rest, group, *table.context[:1], " | ".join(columns), *table.context[1:])
            text = f"{names[at]}: {cell}" if names[at] else cell
            given = (label, group, *table.context)
            is_merged = at and row[at] == over[at] and row[at] not in quote[0]  # its words stand in a row above
            cited = (row[at], quote[1]) if is_merged else quote
            lead = " ".join(table.context[:1])
            yield Statement(text, (cited,), about, given, lead, True, written=text, paragraph=table.paragraph)


def venue_rules(table: Table) -> Iterator[Statement]:
    """The cells of a table of venues that give each venue its own notice period or staffing."""
    names, start = header_of(table)
    ruled = [at for at, name in enumerate(names) if has(name, "days.applying", "days.before", "staff.steward")]
    named = [at for at, name in enumerate(names) if has(name, "venue.name") and at not in ruled]
    if ruled and named:
        rows = [[row[at] for at in (named[0], *ruled)] for row in (names, *table.rows[start:])]
        yield from cell_statements(replace(table, rows=rows, quotes=table.quotes[start - 1 :]))


def _is_label(cell: str) -> bool:
    figures = [figure for figure in find_figures(cell) if figure.kind != "other"]
    figures = [figure for figure in figures if figure.value != 1 or len(cell) < 16]
    return all(figure.span and figure.kind in ("people", "money", "bare") for figure in figures)


def _filled(rows: list[list[str]], names: list[str]) -> list[list[str]]:
    """A cell such as "ditto" or "as Band 1" takes the figure that it points to."""
    filled: list[list[str]] = []
    for row in rows:
        cells = [plain(_RAND.sub("ZAR ", cell[:LONGEST_SENTENCE])) for cell in row]
        for at, cell in enumerate(cells):
            if at and has(cell, "cue.unchanged"):
                cells[at] = cells[at - 1]
            elif at and (same := pattern("cue.same").match(cell)):
                named = cell[same.end() :].strip(" .").lower()
                beside = [cells[one] for one in range(1, at) if named and named in names[one].lower()]
                over = [one[at] for one in filled if named and named in one[0].lower()]
                if named in ("", "above", "上"):
                    over = [one[at] for one in filled[-1:]]
                cells[at] = next(iter(cells[at - 1 : at] if named in ("left", "左") else over + beside), cell)
        filled.append(cells)
    return filled
