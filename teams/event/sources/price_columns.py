"""What each column of a price list holds: by its header, and by its cells where the header does not say."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from statistics import median

from echoline.teams.event.sources.figures import narrow
from echoline.teams.event.sources.price_cells import is_unit
from echoline.teams.event.sources.price_contents import Contents
from echoline.teams.event.sources.price_numbers import band_named, numbers, quantities, worded
from echoline.teams.event.sources.records import Span
from echoline.teams.event.sources.statements import outdated
from echoline.teams.event.sources.words import first, has, pattern

_JOINT = re.compile(r"(?<=\D)_|_(?=\D)|(?<=[a-z]{2})(?=[A-Z][a-z])")
_AMOUNT = re.compile(r"[£$€¥]? ?\d+[.,]\d\d?|[£$€¥] ?\d+|\d+ ?元")
_NAMING = ("item", "description", "specification", "category", "")
_COUNTING = ("quantity", "minimum", "threshold")


@dataclass
class PriceColumn:
    at: int
    name: str
    band: Span | None = None
    variant: str = ""
    """What sets it apart from the other prices of a row, such as "half day"."""
    quantity_at: int | None = None
    """The column of the quantities from which this price holds, where it has such a column to itself."""
    is_step: bool = False
    """Whether its header is a plain number, which may be the least order or the size of a lot."""


@dataclass
class Layout:
    roles: dict[str, list[int]]
    prices: list[PriceColumn]
    names: list[str] = field(default_factory=list)
    unused: list[int] = field(default_factory=list)
    """Columns of money whose meaning could not be told."""

    @property
    def columns(self) -> list[int]:
        return sorted(at for columns in self.roles.values() for at in columns)


def name_of(cell: str) -> str:
    return worded(" ".join(_JOINT.sub(" ", cell).replace("_", "-").split())) if len(cell) < 90 else ""


@lru_cache(maxsize=4096)
def role_of(name: str) -> str:
    """By the header's words alone."""
    bare = re.sub(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])|[*:]", "", name).strip()
    outside = re.sub(r" ?\(.*\)", "", bare)
    halves = re.split(r" ?/ ?|(?<=[\u4e00-\u9fff]) ?(?=[A-Za-z]{3})", outside, maxsplit=1)
    role = next(filter(None, (first("column", words) for words in (outside, bare, *halves))), "")
    if band_named(bare) and not has(bare, "price.beside"):
        return "price"
    if role in ("", "upper"):
        is_money = has(bare, "unit.currency", "price.money", "per.day", "per.half_day", "per.hour", "per.person")
        return "price" if is_money and len(bare) < 30 else "quantity" if role and len(bare) < 8 else ""
    is_of_things = re.search(r"(?i)(?:items?|equipment|services?|项目|名称)$", outside)
    if role == "price" and is_of_things and not has(pattern("column.item").sub("", outside), "unit.currency"):
        return "item"
    return "item" if role == "category" and re.search(r"名称$", outside) and "类" not in outside[:2] else role


def _step(name: str) -> float:
    span = None if re.search(r"\d\.\d|20[1-4]\d|[£$€¥] ?\d|\d ?元|(?i:per |/|每)\d", name) else quantities(name)
    return (span.least or 0.5) if span else 0


def _with_steps(names: list[str], roles: list[str]) -> list[str]:
    """Rising plain numbers side by side, as in "50 | 100 | 250", are quantity bands too."""
    plain = [at for at, name in enumerate(names) if roles[at] in ("", "price", "quantity") and _step(name)]
    values = [_step(names[at]) for at in plain]
    is_run = all(after == at + 1 for at, after in pairwise(plain)) and all(low < high for low, high in pairwise(values))
    is_numbering = values[:2] == [1, 2]
    if len(plain) > 1 and is_run and not is_numbering:
        return ["step" if at in plain and not band_named(names[at]) else role for at, role in enumerate(roles)]
    return roles


def _checked(name: str, role: str, contents: Contents) -> str:
    """A header's role, unless the cells under it plainly hold something else."""
    if not contents.filled:
        return role
    if role in ("price", "step", "amount"):
        if contents.are_percentages and has(name, "term.off"):
            return "discount"
        if (
            contents.are_bands
            and not band_named(name)
            and not contents.are_money
            and has(name, "term.bulk", "term.tier")
        ):
            return "quantity"
        if contents.are_remarks and has(name, "term.bulk", "term.off") and not band_named(name):
            return "note"
        if (
            contents.are_amounts
            or contents.are_bands
            or band_named(name)
            or contents.are_asked
            or not contents.filled[2:]
        ):
            return role
        return "unit" if contents.are_units else "note" if contents.are_remarks else role
    if role in ("skipped", "note") and contents.are_percentages and has(name, "term.off"):
        return "discount"
    if role == "skipped":
        return "note" if contents.are_remarks and has(name, "term.off", "term.bulk") else role
    if role in ("", "specification", "category", "description", "note", "pack") and contents.are_bands:
        return role if role in ("specification", "description", "note") else "quantity"
    if role == "threshold" and contents.are_money:
        return "price"
    if role in _COUNTING and contents.are_remarks:
        return "note"
    if role in ("", "quantity", "pack") and contents.are_units:
        return "unit" if role != "pack" else role
    if role in ("item", "description") and contents.are_amounts:
        return "numbered"
    return role


def _with_prices(names: list[str], roles: list[str], contents: list[Contents]) -> list[str]:
    """Where no header names a price, the amounts that show themselves to be money are it."""
    roles = list(roles)
    amounts = [
        at for at, role in enumerate(roles) if not role and contents[at].are_amounts and not contents[at].are_serials
    ]
    priced = [at for at, role in enumerate(roles) if role in ("price", "step")]
    if not priced and "amount" in roles:
        return ["price" if role == "amount" else role for role in roles]
    if not priced:
        amounts = [at for at in amounts if not contents[at].are_remarks] or amounts
        money = [at for at in amounts if contents[at].are_money] or (amounts if "unit" in roles else [])
        money += [at for at in amounts if money and _are_near(contents[at], contents[money[0]])]
        skipped = [at for at, role in enumerate(roles) if role == "skipped" and contents[at].are_amounts]
        money = money or [at for at in skipped if has(names[at], "price.total", "price.supplier")]
        return ["price" if at in money else role for at, role in enumerate(roles)]
    for at in priced[1:]:
        is_remarks = contents[at].are_remarks and not contents[priced[0]].are_remarks and not band_named(names[at])
        roles[at] = "note" if is_remarks else roles[at]
    band = band_named(names[priced[0]])
    if band and (band.least or 0) > 1 and priced[0] - 1 in amounts:
        roles[priced[0] - 1] = "price"
    for at in (at for at in amounts if not contents[at].are_remarks):
        is_near = _are_near(contents[at], contents[priced[0]])
        if not roles[at] and contents[at].are_money and is_unit(names[at]):
            roles[at] = "price"
        elif not roles[at] and (is_near or (names[at] and contents[at].are_money) or has(names[at], "term.variant")):
            is_known = has(names[at], "price.preferred", "price.passed_over", "term.bulk", "term.tier", "term.variant")
            roles[at] = "price" if is_known or re.search(r"20[1-4]\d", names[at]) else "unused"
    return roles


def _are_near(one: Contents, other: Contents) -> bool:
    """As two prices for the same things are."""
    ratios = one.ratios(other)
    return bool(ratios) and all(0.4 < ratio < 2.5 for ratio in ratios)


def _with_item(roles: list[str], contents: list[Contents]) -> list[str]:
    """The items are in the column whose header says so, or else in the first one that is full of different names."""
    if "item" in roles:
        return roles
    open_to = [at for at, role in enumerate(roles) if role in _NAMING]
    best = max((contents[at].naming for at in open_to), default=0)
    named = [at for at in open_to if best > 0.2 and contents[at].naming >= best * 0.75]
    stand_ins = [roles.index(role) for role in (*_NAMING[1:-1], "numbered") if role in roles]
    stand_ins += [at for at, role in enumerate(roles) if role in ("skipped", "note") and contents[at].naming > 0.6]
    chosen = next(iter([at for at in named if roles[at] == "description"] + named + stand_ins), None)
    return ["item" if at == chosen else role for at, role in enumerate(roles)]


def layouts(row: list[str], body: list[list[str]], is_sheet: bool = True) -> list[Layout]:
    """One layout for each list that stands side by side under this header; none if the row is no header.

    Among rules a table must name its prices; in a sheet its cells may show them.
    """
    names = [name_of(cell) for cell in row]
    if any(_AMOUNT.fullmatch(name) for name in names):
        return []
    contents = [Contents([cells[at] for cells in body]) for at in range(len(row))]
    worded_roles = _with_steps(names, [role_of(name) if name else "" for name in names])
    if not is_sheet and not _names_prices(names, worded_roles):
        return []
    roles = [_checked(*column) for column in zip(names, worded_roles, contents, strict=True)]
    found = []
    for start, end in pairwise(_bounds(names, roles, contents)):
        own = _with_item(_with_prices(names[start:end], roles[start:end], contents[start:end]), contents[start:end])
        roles[start:end] = own
        if "item" in own:
            found.append(_layout(names, roles, contents, range(start, end)))
    return [layout for layout in found if layout.prices]


def _names_prices(names: list[str], roles: list[str]) -> bool:
    has_items = any(role in _NAMING for role in filter(None, roles))
    is_priced = any(role in ("price", "step", "amount") for role in roles)
    return is_priced and (has_items or (has(" | ".join(names), "column.price") and all(roles[1:])))


def _bounds(names: list[str], roles: list[str], contents: list[Contents]) -> list[int]:
    """Where each of the lists that stand side by side starts. Each has names of its own, and then prices."""
    priced = [at for at, role in enumerate(roles) if role in ("price", "step", "amount")]
    items = [
        at for at, role in enumerate(roles) if role in _NAMING and (role in _NAMING[:2] or contents[at].naming > 0.3)
    ]
    bounds = [0]
    for before, after in pairwise(priced):
        between = [at for at in items if before < at < after]
        gaps = [at for at in range(before, between[0]) if not names[at] and not contents[at].filled] if between else []
        is_repeated = names[after] in [names[at] for at in priced if at < after]
        if between and items[0] < before and (gaps or is_repeated or names[between[0]] == names[items[0]]):
            twins = [at for at in between if names[at] == names[items[0]] or roles[at] == "item"] or between
            lead = items[0] - next(at for at, name in enumerate(names) if name or at == items[0])
            bounds.append(gaps[-1] + 1 if gaps else max(twins[0] - lead, before + 1))
    return [*bounds, len(names)]


def _layout(names: list[str], roles: list[str], contents: list[Contents], columns: range) -> Layout:
    by_role: dict[str, list[int]] = {}
    for at in columns:
        by_role.setdefault(roles[at], []).append(at)
    prices = [
        PriceColumn(at, names[at], _band(names[at], roles[at]), is_step=roles[at] == "step")
        for at in columns
        if roles[at] in ("price", "step")
        and not (at and (names[at], contents[at]) == (names[at - 1], contents[at - 1]))
    ]
    counting = [at for at in columns if roles[at] in _COUNTING and not has(names[at], "column.upper")]
    for column in prices[1:]:
        beside = [at for at in columns if at in counting or (not roles[at] and contents[at].are_amounts)]
        twins = [at for at in beside if not column.band and contents[at].is_twin_of(contents[column.at])]
        named = [at for at in beside if not column.band and roles[at] == "threshold" and len(prices) == 2]
        column.quantity_at = (named or twins)[0] if len(named or twins) == 1 else None
    prices = _chosen(prices)
    _pair(prices, counting or [at for at in columns if not roles[at] and has(names[at], "term.bulk")])
    for column in prices:
        for columns_of_role in (by_role.get(role, []) for role in (*_COUNTING, "", "unused")):
            if column.quantity_at in columns_of_role:
                columns_of_role.remove(column.quantity_at)
                by_role.setdefault("paired", []).append(column.quantity_at)
    unused = list(by_role.get("unused", []))
    plain = [column for column in prices if column.band is None and column.quantity_at is None]
    if len(plain) > 1:
        unclear = [column for column in plain[1:] if _is_unclear(column, plain[0], contents)]
        unused += [column.at for column in unclear]
        prices = [column for column in prices if column not in unclear]
        for column in plain if len(plain) - len(unclear) > 1 else ():
            column.variant = column.name
    _close_up(prices)
    _name_variants(prices)
    return Layout(by_role, prices, names, unused)


def _band(name: str, role: str) -> Span | None:
    return quantities(name) if role == "step" else band_named(name)


def _chosen(prices: list[PriceColumn]) -> list[PriceColumn]:
    """Of prices for different years, buyers or taxes, those that a student society pays now."""
    old = outdated([column.name if column.band is None else "" for column in prices])
    current = [column for index, column in enumerate(prices) if index not in old]
    prices = prices if all(column.quantity_at for column in current) else current
    kept = [column for column in prices if not has(column.name, "price.passed_over")] or prices
    if len(kept) < len(prices) and all(_is_for_bulk(column) for column in kept):
        kept = [column for column in prices if column in kept or not _is_for_bulk(column)]  # retail beside wholesale
    if any(has(column.name, "term.package") for column in kept):  # a pack's price, beside what that makes a piece
        kept = [column for column in kept if has(column.name, "term.package") or not has(column.name, "price.a_piece")]
    preferred = [column for column in kept if has(column.name, "price.preferred") and not _is_for_bulk(column)]
    if any(column.band and has(column.name, "price.preferred") for column in kept):
        banded = [column for column in kept if has(column.name, "price.preferred")]
        if any(not column.band or (column.band.least or 0) <= 1 for column in banded):
            return banded
    return [column for column in kept if not preferred or column in preferred or _is_for_bulk(column)]


def _is_for_bulk(column: PriceColumn) -> bool:
    return (column.band.least or 0) > 1 if column.band else bool(column.quantity_at) or has(column.name, "term.bulk")


def _pair(prices: list[PriceColumn], counting: list[int]) -> None:
    """Give each further price the column that says from what quantity it holds, on whichever side that stands."""
    plain = [column for column in prices if column.band is None]
    if len(plain) < 2 or not counting or all(column.quantity_at for column in plain[1:]):
        return
    if len(counting) >= len(plain) > 1 or len(counting) == len(plain) - 1 > 1:
        paired = plain[-len(counting) :]
    else:
        is_between = plain[0].at < counting[-1] < plain[-1].at
        paired = [column for column in plain[1:] if has(column.name, "term.bulk", "term.tier") or is_between][:1]
        is_beside = abs(counting[-1] - plain[-1].at) == 1 and not _is_variant(plain[-1])
        paired = paired or plain[-1:] * is_beside
    for column, at in zip(paired, counting[-len(paired) :], strict=False):
        column.quantity_at = at


def _is_variant(column: PriceColumn) -> bool:
    return bool(first("per", column.name)) or is_unit(column.name) or has(column.name, "term.variant")


def _is_unclear(column: PriceColumn, base: PriceColumn, contents: list[Contents]) -> bool:
    """A lower price that is for larger orders, or for nothing that its header tells, is no price for just any order."""
    if _is_variant(column):
        return False
    is_cheaper = median(contents[column.at].ratios(contents[base.at]) or [1]) < 1
    return has(column.name, "term.bulk", "term.tier") or (is_cheaper and not has(column.name, "price.supplier"))


def _close_up(prices: list[PriceColumn]) -> None:
    """After "≤100", "100以上" starts at 101."""
    for lower, upper in pairwise(prices):
        if lower.band and upper.band and lower.band.is_exact and not upper.band.is_exact:
            is_shared = lower.band.most == upper.band.least and upper.band.least
            upper.band = upper.band.model_copy(update={"least": (upper.band.least or 0) + bool(is_shared)})


def _name_variants(prices: list[PriceColumn]) -> None:
    """Bands that come twice over are those of two variants, as in "A4 1-49 | A4 50+ | A3 1-49 | A3 50+"."""
    banded = [column for column in prices if column.band]
    if len({column.band for column in banded}) < len(banded):
        for column in banded:
            span = next((one for one in numbers(column.name) if one.span), None)
            column.variant = (column.name[: span.start] + column.name[span.end :]).strip(" (),:") if span else ""


def is_price_table(header: list[str]) -> bool:
    names = [narrow(name) for name in header]
    is_priced = any(has(name, "column.price") and not has(name, "cue.ceiling", "column.item") for name in names)
    is_of_venues = (
        has(" | ".join(names), "venue.capacity")
        and has(" | ".join(names[:2]), "venue.kind", "venue.name")
        and not has(" | ".join(names), "column.item")
    )
    is_limited = any(has(name, "cue.ceiling") and not band_named(name) for name in names)
    return (is_priced or not is_limited) and not is_of_venues


def stacked(upper: list[str], lower: list[str]) -> list[str]:
    """Two rows of a header as one. A name that was not merged stands over the empty cells to its right."""
    names, over = [], ""
    for top, under in zip(upper, lower, strict=True):
        over = top or (over if under else "")
        is_band = band_named(under) and not has(
            over, "column.price", "price.preferred", "price.passed_over", "term.variant"
        )
        names.append(under if under == over or is_band else f"{over} {under}".strip())
    return names
