"""What each column of a price list holds, from its header."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from echoline.engine.documents.cells import number
from echoline.teams.event.sources.figures import find_figures, folded, narrow
from echoline.teams.event.sources.records import Span
from echoline.teams.event.sources.statements import outdated
from echoline.teams.event.sources.words import first, has, pattern

_JOINT = re.compile(r"(?<=\D)_|_(?=\D)|(?<=[a-z]{2})(?=[A-Z][a-z])")
_BAND = re.compile(r"\d[\d,]* ?\D{0,6}(?:[-–—~至到]|to) ?\d|\d[\d,]* ?\+")


@dataclass
class PriceColumn:
    at: int
    name: str
    band: Span | None = None
    variant: str = ""
    """What sets it apart from the other prices of a row, such as "half day"."""
    quantity_at: int | None = None
    """The column of the quantities from which this price holds, where each price has such a column."""


@dataclass
class Layout:
    roles: dict[str, list[int]]
    prices: list[PriceColumn]
    names: list[str] = field(default_factory=list)


def quantities(text: str) -> Span | None:
    """The quantities that "50-199", "200+", "under 50" or "100份以上" stand for."""
    if (count := number(text)) is not None and count == int(count) and not text.endswith("-"):
        return Span(least=count)
    text = re.sub(r"(?i)\b(?:qty|quantity|units?|pcs|pieces|copies|items|x)\b\.?|×", " ", narrow(text))
    text = re.sub(r"(?<=\d) ?[份件个张套箱本条只支把台瓶包盒杯米块顶面册人位]", "", " ".join(text.split()))
    text = re.sub(
        r"(?i)\b(tier|band|level) \d\b|[第档]\d档?|\b[a-z]+(?=\d)",
        lambda word: word[0] + " " if word[0].isalpha() else "",
        text,
    )
    figures = [figure for figure in find_figures(text.replace("-", "–")) if figure.kind in ("bare", "people")]
    if len(figures) != 1:
        return None
    return figures[0].span or Span(least=figures[0].value)


def _is_band(name: str) -> bool:
    span = quantities(name)
    if span is None or len(name) > 60 or re.search(r"(?i)(?:per|/|每) ?\d|20[1-4]\d(?!\+)(?!\d)", name):
        return False
    return bool(
        _BAND.search(name)
        or has(name, *(f"bound.{one}" for one in ("and_up", "and_down", "below", "above", "at_most", "at_least")))
    )


def _role(name: str) -> str:
    bare = re.sub(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])|[*:]", "", name).strip()
    outside = re.sub(r" ?\(.*\)", "", bare)
    halves = [outside, *re.split(r" ?/ ?|(?<=[\u4e00-\u9fff]) ?(?=[A-Za-z]{3})", outside, maxsplit=1)]
    role = (
        first("column", outside)
        or first("column", bare)
        or next(filter(None, (first("column", half) for half in halves)), "")
    )
    if _is_band(bare) and role not in ("skipped", "note"):
        return "price"
    if role in ("", "upper"):
        is_money = has(bare, "unit.currency", "per.day", "per.half_day", "per.hour", "per.person") and len(bare) < 30
        return "price" if is_money else "quantity" if role and len(bare) < 8 else ""
    if (
        role == "price"
        and has(outside, "column.item")
        and not has(pattern("column.item").sub("", outside), "unit.currency")
        and re.search(r"(?i)(?:items?|equipment|services?|项目|名称)$", outside)
    ):
        return "item"
    return "item" if role == "category" and re.search(r"名称$", outside) and "类" not in outside[:2] else role


def _steps(names: list[str], roles: list[str]) -> list[str]:
    """Rising plain numbers side by side, as in "50 | 100 | 250", are quantity bands too."""
    plain = [at for at, name in enumerate(names) if roles[at] in ("", "price", "quantity") and _step(name)]
    plain = plain if all(after == at + 1 for at, after in pairwise(plain)) else []
    values = [_step(names[at]) for at in plain]
    if len(plain) > 1 and all(low < high for low, high in pairwise(values)):
        return ["step" if at in plain else role for at, role in enumerate(roles)]
    return roles


def _step(name: str) -> float:
    span = None if re.search(r"\d\.\d|20[1-4]\d|[£$€¥] ?\d|\d ?元", name) else quantities(name)
    return (span.least or 0.5) if span else 0


def layouts(row: list[str]) -> list[Layout]:
    """One layout for each list that stands side by side under this header; none if the row is no header."""
    names = [folded(_JOINT.sub(" ", cell).replace("_", "-")) if len(cell) < 90 else "" for cell in row]
    if len({name for name in names if name}) < 2 or any(
        re.fullmatch(r"[£$€¥]? ?\d+[.,]\d\d?|[£$€¥] ?\d+|\d+ ?元", name) for name in names
    ):
        return []
    roles = _steps(names, [_role(name) if name else "" for name in names])
    for stand_in in ("description", "specification", "category"):
        if "item" not in roles and stand_in in roles:
            roles[roles.index(stand_in)] = "item"
    if "price" not in roles and "step" not in roles:
        roles = ["price" if role == "amount" else role for role in roles]
    if (
        "item" not in roles
        and not roles[0]
        and not re.search(r"\d", "".join(n for n, r in zip(names, roles, strict=True) if r not in ("price", "step")))
        and any(has(name, "column.price") or _is_band(name) for name in names[1:])
        and all(roles[at] or not names[at] for at in range(1, len(names)))
    ):
        roles[0] = "item"
    items = [at for at, role in enumerate(roles) if role == "item"]
    starts = [at for before, at in pairwise(items) if names[at] == names[items[0]] and "price" in roles[before:at]]
    lead = items[0] if items else 0
    bounds = [0, *(start - lead for start in starts), len(names)]
    found = [_layout(names, roles, range(start, end)) for start, end in pairwise(bounds)]
    return [layout for layout in found if layout.prices and "item" in layout.roles]


def _layout(names: list[str], roles: list[str], columns: range) -> Layout:
    by_role: dict[str, list[int]] = {}
    for at in columns:
        by_role.setdefault(roles[at], []).append(at)
    prices = [
        PriceColumn(at, names[at], quantities(names[at]) if roles[at] == "step" or _is_band(names[at]) else None)
        for at in columns
        if roles[at] in ("price", "step") and (at == 0 or names[at] != names[at - 1])
    ]
    if any(roles[column.at - 1] in ("quantity", "minimum") for column in prices[1:]):
        for column in prices:
            column.band = None
            column.quantity_at = column.at - 1 if roles[column.at - 1] in ("quantity", "minimum") else None
        return Layout(by_role, prices, names)
    old = outdated([column.name if column.band is None else "" for column in prices])
    prices = [column for index, column in enumerate(prices) if index not in old] or prices
    prices = [column for column in prices if not has(column.name, "price.passed_over")] or prices
    preferred = [column for column in prices if has(column.name, "price.preferred")]
    if preferred and (any(column.band for column in preferred) or not any(column.band for column in prices)):
        prices = preferred
    if sum(column.band is None for column in prices) > 1:
        for column in prices:
            column.variant = "" if column.band else column.name
    return Layout(by_role, prices, names)


def is_price_table(header: list[str]) -> bool:
    names = [narrow(name) for name in header]
    is_priced = any(has(name, "column.price") and not has(name, "cue.ceiling", "column.item") for name in names)
    is_of_venues = (
        has(" | ".join(names), "venue.capacity")
        and has(" | ".join(names[:2]), "venue.kind", "venue.name")
        and not has(" | ".join(names), "column.item")
    )
    return (is_priced or not has(" | ".join(names), "cue.ceiling")) and not is_of_venues


def stacked(upper: list[str], lower: list[str]) -> list[str]:
    """Two rows of a header as one. A name that was not merged stands over the empty cells to its right."""
    names, over = [], ""
    for top, under in zip(upper, lower, strict=True):
        over = top or (over if under else "")
        is_band = _is_band(narrow(under)) and not has(over, "column.price")
        names.append(under if under == over or is_band else f"{over} {under}".strip())
    return names
