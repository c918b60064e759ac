"""What one cell of a price list says: an amount with its unit, or how many pieces a unit holds."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from echoline.engine.documents import cells
from echoline.engine.documents.cells import Cell
from echoline.teams.event.sources import stale
from echoline.teams.event.sources.price_numbers import Number, band_named, leftover, numbers, without, worded
from echoline.teams.event.sources.price_terms import in_order, read_terms, span_of
from echoline.teams.event.sources.records import Band, Span
from echoline.teams.event.sources.words import first, has, pattern, source

LONGEST_CELL = 500
AMOUNT = re.compile(r"\d+(?:(?:,\d\d)+(?=,\d{3}))?(?:[.,' ]\d{3}(?!\d))*(?:[.,]\d+)?|\.\d+")
NOT_QUOTED = re.compile(r"(?i)[-–—/\\×x*.?？－]*|n/?a|n\.a\.|none|[无無]")
_HOLDS = re.compile(
    rf"(?i){source('term.package')}\.? ?(?:of |[(/x×*] ?|装)?(\d[\d,]*)(?![\d.,]|[ -]?{source('term.measure')})"
    rf"|(?<![\d.])(\d[\d,]*)[ -]?(?:{source('term.counted')} ?)?"
    rf"(?:装|入|(?:/|per |an? |in an? |to an? |每|1) ?{source('term.package')}|(?:pack|pk|count|ct|pcs|pieces)\b)"
    r"|[x×*] ?(\d+) ?[瓶罐支个包袋盒听只片]|\b(\d+) ?[x×*] ?\d[\d.,]* ?(?:m?l|cl|oz|g)\b|(?:ml|l|oz|g) ?[x×*] ?(\d+)\b"
)
_WORDED_PACKS = {"half(?: a |[ -])doz": 6, "doz": 12, "dz": 12, "hundred": 100, "thousand": 1000, "ream": 500}
_REST = re.compile(r"[;|]|, (?=.*\d)| ?\((?=[^()]*\d)| ?(?:\+|plus |另加?|加收)(?=.*\d)| [-–—] (?=[a-z])")
_DECORATION = re.compile(r"(?i)[*†‡#]+$|(?<=\d)[.,]-|\([^()\d]*\)")


class UnreadableError(Exception):
    """A price that cannot be read with confidence. Its argument is the key of the line that says why."""


@dataclass
class Quote:
    """One cell's price. With no bands it is on request."""

    bands: list[Band] = field(default_factory=list)
    unit: str = ""
    remark: str = ""
    """What the cell goes on to say."""
    written: str = ""


def unit_in(text: str) -> str:
    match = re.search(
        r"(?i)(?:\bper |/ ?|每)[^()/+]+(?:/[^()]+)?|\b(?:each|ea|pp|daily|hourly)\b|\ban? (?:head|day|hour)", text
    )
    if not match or (has(match[0], "unit.currency", "column.price") and match[0].lower() != "each"):
        return ""
    return "" if any(number.span for number in numbers(worded(match[0]))) else match[0].strip("/ ")


@lru_cache(maxsize=4096)
def is_unit(text: str) -> bool:
    """Whether it says what an item is sold by, and no more."""
    if text.lower() in ("one", "single"):
        return True
    text = worded(text)
    if len(text) > 30 or not has(text, "term.counted", "term.package", "term.unit", "term.sold_by", "term.each"):
        return bool(re.fullmatch(r"(?i)(?:per |每|/)\d[\d,.]*", text))
    found = numbers(text)
    rest = pattern("term.package", "term.unit", "term.sold_by", "term.each").sub(" ", without(text, found))
    return not leftover(re.sub("[百千装入一]", "", rest)) and not any(one.span or one.kind == "money" for one in found)


@lru_cache(maxsize=4096)
def pack_of(unit: str, described: str = "", stated: str = "") -> int:
    """The pieces in a unit, by a column for that, by the unit's own words, or else by what describes a package."""
    unit = worded(unit)
    count = _counted(worded(stated)) or _counted(unit)
    if not count and (has(unit, "term.package") or not unit):
        is_set = re.search(r"(?i)\bset\b|[套组本条]", unit)
        parts = [part for part in re.split(r"[|;]|, ", worded(described)) if not (is_money(part) or band_named(part))]
        alone = [_counted(part) for part in parts if unit and is_unit(part) and re.match(r" ?\d", part)]
        count = 0 if is_set else next(filter(None, [*map(_held, parts), *alone]), 0)
    return max(count, 1)


def _held(text: str) -> int:
    held = _HOLDS.search(text)
    return int(next(filter(None, held.groups())).replace(",", "")) if held else 0


def _counted(unit: str) -> int:
    if (held := _held(unit)) > 1:
        return held
    found = [number for number in numbers(unit) if number.kind in ("count", "bare") and not number.span]
    count = max((int(number.value) for number in found if number.value % 1 == 0), default=0)
    worded_size = next((size for word, size in _WORDED_PACKS.items() if re.search(rf"(?i)\b{word}", unit)), 0)
    if chinese := re.search(r"[百千万]|打(?![印包])|(?<![\d几])十(?=\w)", unit):
        worded_size = {"百": 100, "千": 1000, "万": 10_000, "打": 12, "十": 10}[chinese[0]]
    return worded_size * (count if count and count < 10 else 1) if worded_size and count < 10 else count


@lru_cache(maxsize=4096)
def is_amount(text: str) -> bool:
    """Whether a cell could be a price with a figure."""
    try:
        return bool(text) and bool(quote_in(text, False, None).bands) and bool(re.search(r"\d", worded(text)))
    except UnreadableError:
        return False


def is_money(text: str) -> bool:
    return any(number.kind == "money" for number in numbers(worded(text)))


def quote_in(cell: Cell, decimal_comma: bool, span: Span | None) -> Quote:
    limits: dict[str, Any] = {"least": span.least or 0, "most": span.most} if span else {}
    value = cells.number(cell, decimal_comma)
    if value is not None and value >= 0 and "%" not in str(cell):
        return Quote([Band(price=value, **limits)])
    if not isinstance(cell, str) or value is not None or len(cell) > LONGEST_CELL:
        raise UnreadableError("bad_price")
    text = stale.in_force(worded(cell)).replace("…", "") if has(cell, "term.former") else worded(cell)
    text = pattern("term.former_price").sub("", text).strip(" ,;")
    if not any(number.kind != "measure" for number in numbers(text)) or pattern("price.on_request").match(text):
        if has(text, "price.on_request"):
            return Quote()
        if pattern("price.free").match(text):
            return Quote([Band(price=0, **limits)])
        raise UnreadableError("bad_price")
    cut = next((one for one in _REST.finditer(text) if one.start() and not _is_pack_aside(text[one.start() :])), None)
    head, rest = (text[: cut.start()], text[cut.start() :]) if cut else (text, "")
    if listed := _listed(text, decimal_comma):
        return listed
    if amount := _amount(head, decimal_comma):
        number, unit = amount
        high = number.span.most if number.span else None
        return Quote([Band(price=number.value, high=high, **limits)], unit, rest.strip(" ,;"))
    return _with_bands(text, decimal_comma, limits)


def _is_pack_aside(rest: str) -> bool:
    return rest.strip().startswith("(") and is_unit(rest) and not has(rest, "term.minimum")


def _amount(text: str, decimal_comma: bool) -> tuple[Number, str] | None:
    """One amount or one range, and the unit that stands beside it."""
    text = pattern("term.tax").sub(" ", _DECORATION.sub(lambda one: one[0] if is_unit(one[0]) else "", text)).strip()
    found = numbers(text, decimal_comma)
    amounts = [number for number in found if number.kind == "money"] or [
        number
        for number in found[:1]
        if number.kind in ("bare", "count")
        and number.unit in ("", "块")
        and re.fullmatch(r"(?:每\w+)?", text[: number.start])
    ]
    if len(amounts) != 1 or (amounts[0].span and None in (amounts[0].span.least, amounts[0].span.most)):
        return None
    unit = " ".join(pattern("term.flat", "price.money").sub(" ", without(text, amounts)).split()).strip(" .:")
    unit = re.sub(r"(?i)^(?:/|for |[A-Z]{3}\b) ?| for$", "", unit) if not is_unit(unit) else unit.lstrip("/ ")
    is_named = re.fullmatch(r"(?i)(?:/|per |an? |每|1)\D{1,20}|\d[\d,]*", unit) or text.endswith(f"/{unit}")
    if unit and (has(unit, "price.floor") or is_money(unit) or not (is_unit(unit) or is_named)):
        return None
    if text.endswith(f"/{unit}") and cells.number(unit) not in (None, 10, 12, 20, 24, 25, 50, 100, 250, 500, 1000):
        return None
    return amounts[0], unit


def _listed(text: str, decimal_comma: bool) -> Quote | None:
    """Bands that are written out from the smallest order on, as in "1-49: £8; 50+: £6"."""
    terms = read_terms(text, decimal_comma=decimal_comma)
    pairs = terms.pairs() or []
    priced = [(span_of(count), cost.value) for count, cost in pairs if cost.kind == "money"]
    bands = in_order([Band(price=price, least=span.least or 0, most=span.most) for span, price in priced])
    is_banded = len(pairs) > 1 or any(count.span for count, _ in pairs)
    if not bands or not is_banded or any(cost.kind not in ("money", "asked") for _, cost in pairs):
        return None
    if [band.price for band in bands] != sorted((band.price for band in bands), reverse=True):
        return None
    asked = [f"{span_of(count).least:g}+ on request" for count, cost in pairs if cost.kind == "asked"]
    return Quote(list(bands), remark="; ".join(asked))


def _with_bands(text: str, decimal_comma: bool, limits: dict[str, Any]) -> Quote:
    """An amount that runs straight on into its bands, as "18元/份满100份16元" does."""
    later = next((one for one in numbers(text, decimal_comma)[1:] if one.kind == "money" or one.span), None)
    amount = _amount(text[: later.start].strip(" /,(").removesuffix(" or") if later else "", decimal_comma)
    if not later or not amount or amount[0].span or not read_terms(text[later.start :]).pairs():
        raise UnreadableError("bad_price")
    return Quote([Band(price=amount[0].value, **limits)], amount[1], text[later.start :])


def alternatives(cell: Cell) -> dict[str, str]:
    """The parts of a cell such as "£80 half day / £140 full day", by what sets each apart."""
    parts = re.split(r" / |; |, | or |、", worded(cell)) if isinstance(cell, str) else []
    named = {}
    for part in parts if len(parts) > 1 else ():
        found = numbers(part)
        amounts = [number for number in found if number.kind == "money" and not number.span]
        name = without(part, amounts).strip(" :/()")
        is_kind = first("per", name) or has(name, "term.variant", "price.preferred", "price.passed_over")
        if len(amounts) != 1 or not is_kind or has(name, "term.aside", "price.floor") or any(one.span for one in found):
            return {}
        named[name] = part[amounts[0].start : amounts[0].end]
    return named if len(named) == len(parts) else {}
