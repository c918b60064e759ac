"""Venues and what they hold, from tables."""

import re
from typing import Any

from echoline.teams.event.sources import stale
from echoline.teams.event.sources.capacities import counts_in, is_outdoor, layout_of, sizes_in, venue_of
from echoline.teams.event.sources.figures import HAN, find_figures, folded, plain
from echoline.teams.event.sources.findings import unread
from echoline.teams.event.sources.records import Unread, Venue
from echoline.teams.event.sources.statements import Table, header_of, outdated
from echoline.teams.event.sources.words import first, has

_LAYOUTS = ("capacity", "seated", "standing")


def table_venues(table: Table, file: str) -> list[Venue | Unread] | None:
    """None if it is no table of venues."""
    if sum(has(plain(row[0]), "venue.capacity") for row in table.rows[1:]) and not has(
        table.rows[0][-1], "venue.capacity"
    ):
        if sum(has(cell, "venue.kind") for cell in table.rows[0][1:]) < 2:
            return None
        columns = [list(column) for column in zip(*table.rows, strict=True)]
        table = Table(columns, [(column[0], table.quotes[0][1]) for column in columns], table.context)
    names, start = header_of(table)
    body, left_out = table.rows[start:], outdated(names)
    if (
        start == 1
        and has(table.rows[0][0], "venue.kind")
        and any(one.value < 1990 for one in find_figures(" ".join(names[1:2])))
    ):
        names, start, body = [""] * len(names), 0, table.rows  # its first row is a venue, and no header
    is_listed = sum(has(" ".join(row[:2]), "venue.kind") for row in body) * 2 > len(body)
    is_of_venues = is_listed or has(" | ".join(names), "venue.name")
    loose = ("staff.audience", "cue.ceiling", "unit.people") if is_listed else ()
    sized = [
        at
        for at, name in enumerate(names)
        if at and at not in left_out and not has(name, "venue.fee", "time.ending", "unit.currency", "staff.steward")
        if has(name, "venue.capacity")
        or (has(name, "venue.seated", "venue.standing", "venue.layout", *loose) and not has(name, "venue.measure"))
    ]
    if not any(names) and is_listed and has(" ".join([*table.context, *body[0]]), "venue.capacity"):
        sized = [at for at in range(1, len(names)) if at == 1 or any(layout_of(row[at]) != "capacity" for row in body)]
    if not (sized and is_of_venues):
        return None
    titled = [
        at
        for at, name in enumerate(names)
        if has(name, "venue.name")
        and at not in sized
        and not has(name, "column.skipped", "column.category", "venue.fee")
    ]
    twins = [at for at in titled if names[at] == names[titled[0]]]
    if len(twins) < 2:
        twins = [
            max(titled or range(sized[0]), key=lambda at: len({row[at] for row in body if has(row[at], "venue.kind")}))
        ]
    found: list[Venue | Unread] = []
    for row, quote in zip(body, table.quotes[start:], strict=False):
        for at, end in zip(twins, [*twins[1:], len(row)], strict=True):
            if row[at] and len(set(row)) > 1 and any(row[at + 1 :]):
                own = range(at if len(twins) > 1 else 0, end)
                cells = {one: stale.in_force(plain(row[one])) for one in own if one != at}
                found.append(
                    _row(
                        folded(row[at]) if re.search(rf"[{HAN}] | [{HAN}]", row[at]) else row[at],
                        names,
                        cells,
                        sized,
                        file,
                        quote,
                    )
                )
    return found


def _row(
    name: str, names: list[str], cells: dict[int, str], sized: list[int], file: str, quote: tuple[str, int]
) -> Venue | Unread:
    sizes: dict[str, int] = {}
    more: dict[str, Any] = {}
    remarks = " ".join(cell for at, cell in cells.items() if at not in sized)
    for at, cell in cells.items():
        if has(names[at], "venue.tier", "venue.annex") and not has(names[at], "venue.whole", "venue.part"):
            continue
        if at in sized:
            pair = re.fullmatch(r"([\d,]+) ?/ ?(?:\W|n/a)|\W ?/ ?([\d,]+)", cell)
            layouts = [layout_of(part) for part in names[at].split("/")]
            if pair and len(layouts) == 2:
                cell = f"{pair[1]} {layouts[0]}" if pair[1] else f"{pair[2]} {layouts[1]}"
            layout = layout_of(names[at])
            layout = layout if layout != "capacity" else layout_of(remarks if len(remarks) < 12 else "")
            sizes = (sizes_in(cell, layout) or {}) | sizes
        elif has(names[at], "venue.fee") and "fee" not in more and not has(names[at], "price.passed_over"):
            amounts = [one.value for one in find_figures(cell) if one.kind in ("money", "bare") and not one.span]
            if len(amounts) == 1 or has(cell, "price.free"):
                more |= {"fee": amounts[0] if amounts else 0, "fee_unit": first("per", f"{cell} {names[at]}")}
        elif has(names[at], "column.note"):
            more["note"] = cell
    if not sizes:
        return unread(file, quote, "no_capacity")
    return venue_of(name, sizes, file, quote, outdoor=is_outdoor(name, remarks), **more)


def merged(venues: list[Venue], amending: set[str], spoken: set[str]) -> tuple[list[Venue], list[Unread]]:
    """One record for each venue. Two figures for one layout conflict, unless one amends or only one is a table's."""
    by_name: dict[str, list[Venue]] = {}
    for venue in venues:
        by_name.setdefault(venue.name.lower().removeprefix("the "), []).append(venue)
    one_each, clashes = [], []
    for group in by_name.values():
        listed = [venue for venue in group if venue.quote not in spoken]
        remarks = [
            venue for venue in group if listed and venue.quote in spoken - amending and _is_a_part(venue, listed[0])
        ]
        clashes += [unread(venue.file, (venue.quote, venue.page), "no_capacity") for venue in remarks]
        group = [venue for venue in group if venue not in remarks]
        changes = [venue for venue in group if venue.quote in amending and not _is_a_part(venue, group[0])]
        sizes = {key: _figures(changes, key) or _figures(group, key) for key in _LAYOUTS}
        if sizes["seated"] and _figures(changes, "capacity"):
            sizes["seated"] = _figures(changes, "seated")
        if any(len(values) > 1 for values in sizes.values()):
            clashes += [unread(venue.file, (venue.quote, venue.page), "conflict") for venue in group]
        else:
            one_each.append(
                (changes or group)[0].model_copy(update={key: min(sizes[key], default=None) for key in sizes})
            )
    return one_each, clashes


def undoubted(venues: list[Venue], reports: list[Unread]) -> list[Venue]:
    """Without those whose sentence is reported and holds a greater count, which may be the true one."""
    reported = {one.quote for one in reports}

    def is_outdone(venue: Venue) -> bool:
        fellows = [one for one in venues if one.quote == venue.quote]
        most = max(size for one in fellows for layout in _LAYOUTS for size in _figures([one], layout))
        clauses = plain(venue.quote).replace(venue.name, "").split(", ")
        counts = counts_in(", ".join(clauses[:1] + [one for one in clauses[1:] if not has(one, "venue.annex")]))
        return len(fellows) == 1 and any(most < count.value < most * 20 for count in counts)

    return [venue for venue in venues if not (venue.quote in reported and is_outdone(venue))]


def _figures(venues: list[Venue], layout: str) -> set[int]:
    return {getattr(venue, layout) for venue in venues} - {None}


def _is_a_part(remark: Venue, listed: Venue) -> bool:
    """A figure far below the first counts some of the seats, as in "it has lost 40 seats"."""
    most = [max(size for layout in _LAYOUTS for size in _figures([venue], layout)) for venue in (remark, listed)]
    return most[0] * 4 < most[1]
