"""What a remark does to an item's price: further bands, a least order, or a doubt."""

import re
from dataclasses import dataclass, field, replace

from echoline.teams.event.sources.price_numbers import Number, is_quantity, leftover, numbers, without, worded
from echoline.teams.event.sources.records import Band, Price, Span
from echoline.teams.event.sources.words import has, pattern

_CLAUSE = re.compile(r"[;|。]|, | / (?=\W?\d)|\. (?=[A-Z\d£$€])|\((?!不?含\))|(?<!含)\)")
DEEPEST_CUT = 0.2
"""No band costs less than this share of the first."""


@dataclass
class Terms:
    """A remark's numbers, sorted by what they do."""

    chain: list[Number] = field(default_factory=list)
    """Quantities (of kind `count`) and what they cost, in the remark's order. A cost of kind `asked` is on request."""
    minimum: float | None = None
    has_aside: bool = False
    """Whether it also names a charge or an offer that is not counted."""
    is_doubtful: bool = False

    def pairs(self) -> list[tuple[Number, Number]] | None:
        """Each quantity with its cost, if they take turns."""
        counts = [number for number in self.chain if number.kind == "count"]
        costs = [number for number in self.chain if number.kind != "count"]
        if self.is_doubtful or counts not in (self.chain[::2], self.chain[1::2]) or len(counts) != len(costs):
            return None
        return list(zip(counts, costs, strict=True))


def read_terms(text: str, unit: str = "", decimal_comma: bool = False, pack: int = 1) -> Terms:
    terms = Terms()
    for clause in _CLAUSE.split(pattern("term.included").sub(" ", worded(text))):
        found = numbers(clause, decimal_comma)
        if has(clause, "term.aside", "term.gift"):
            terms.has_aside |= any(one.kind in ("money", "percent") for one in found) or has(clause, "term.gift")
            continue
        found = tuple(
            one for one in found if not (one.value == pack and re.search(r"(?:per |/|每)$", clause[: one.start]))
        )
        counts, costs = _sorted(clause, found, unit)
        costs = [_cost(one, worded(text) if one.kind == "percent" else clause) for one in costs]
        if counts and not costs and has(clause, "term.minimum"):
            terms.minimum = counts[0].value
        elif any(one.span for one in found if one.kind in ("money", "measure")) and costs and not counts:
            terms.has_aside = True  # it depends on the order's value or length
        else:
            terms.chain += sorted([*counts, *costs], key=lambda number: number.start)
            terms.is_doubtful |= bool(counts or costs) and has(clause, "term.conditional")
    return terms


def _sorted(clause: str, found: tuple[Number, ...], unit: str) -> tuple[list[Number], list[Number]]:
    """The quantities and the costs of one clause. What a plain number is follows from what stands beside it."""
    costs = [
        one
        for one in found
        if one.kind in ("money", "percent") or (one.kind == "bare" and "." in clause[one.start : one.end])
    ]
    counts = [one for one in found if one.span and is_quantity(one, unit)]
    loose = [one for one in found if is_quantity(one, unit) and one not in [*costs, *counts]]
    if re.search(r"\d[-/选]\d", clause) and not costs and not counts:
        loose = []
    rest = leftover(without(clause, found))
    is_brief = len(re.findall(r"[a-zA-Z]+|\w\w?", rest)) <= 2 and all(one.value >= 5 for one in [*counts, *loose][:1])
    is_plain = not rest or (is_brief and len([*costs, *counts, *loose]) > 1)
    if counts and len(costs) < len(counts):
        kind = "bare" if is_plain or has(clause, "term.cheaper") else "unknown"
        costs += [replace(one, kind=kind) for one in loose if one.kind == "bare"]
    elif not counts and (is_plain or has(clause, "term.minimum", "term.cheaper")):
        if not costs and len(loose) == 2 and loose[1].kind == "bare":
            costs = [loose.pop()]
        is_lone_price = not costs and len(loose) == 1 and loose[0].kind == "bare" and has(clause, "term.each")
        costs, counts = (loose, []) if is_lone_price else (costs, loose)
        counts = counts if costs or has(clause, "term.minimum", "term.ordering") else []
    elif not counts and len(loose) + len(costs) > 1 and (costs or loose[-1].kind == "bare"):
        costs = [replace(one, kind="unknown") for one in costs or [loose.pop()]]
        counts = loose
    if not costs and (asked := pattern("price.on_request").search(clause)):
        costs = [Number(*asked.span(), 0, "asked")] if counts or not leftover(clause.replace(asked[0], "")) else []
    return [replace(one, kind="count") for one in counts], costs


def _cost(number: Number, clause: str) -> Number:
    """Of kind `money`, or a `percent` or an amount (`off`) to take off, or else `unknown`."""
    is_off = has(clause, "term.off") or number.unit == "折"
    if number.kind == "percent":
        return number if is_off else replace(number, kind="unknown")
    if number.kind in ("asked", "unknown"):
        return number
    if number.span:
        return replace(number, kind="unknown")
    if is_off and not has(clause, "term.down_to"):
        return replace(number, kind="off" if has(clause, "term.each") else "unknown")
    return replace(number, kind="money")


def span_of(count: Number) -> Span:
    return count.span or Span(least=count.value)


def in_order(bands: list[Band]) -> tuple[Band, ...]:
    """By rising quantity. A band with only an upper end, as "up to 100" has, starts where the one below it ends."""
    ordered: list[Band] = []
    for band in sorted(bands, key=lambda band: (band.least or band.most or 0, band.most is None)):
        below = ordered[-1].most if ordered and not band.least else None
        ordered.append(band.model_copy(update={"least": below + 1}) if below else band)
    return tuple(ordered)


def with_terms(price: Price, text: str, decimal_comma: bool, row: int) -> tuple[Price, str]:
    """The price as a remark leaves it, and the key of a line to report if some of the remark was not applied."""
    if not re.search(r"[\d折]", worded(text)):
        return price, "remark" if has(text, "term.bulk", "term.gift") else ""
    terms = read_terms(text, price.unit, decimal_comma, price.pack)
    if terms.minimum and not price.minimum:
        price = price.model_copy(update={"minimum": _in_units(terms.minimum, price, text)})
    ends = [one.span.most + 1 for one in terms.chain if one.kind == "count" and one.span and one.span.most]
    if price.bands and terms.pairs() is None:
        terms.chain = [one for one in terms.chain if not _restates(one, price.bands[0])]
    counts = [number for number in terms.chain if number.kind == "count"]
    is_priced = any(number.kind not in ("count", "asked") for number in terms.chain)
    if not price.bands:
        return price, "remark" if is_priced else ""
    if counts and (banded := _banded(price, terms.pairs() or [], text, row)):
        return banded, "charge" if terms.has_aside else ""
    if is_priced and not counts and has(worded(text), "term.changed"):
        return price.model_copy(update={"bands": ()}), "changed"
    is_lower = any(
        DEEPEST_CUT < one.value / (price.bands[0].price or 1) < 1 for one in terms.chain if one not in counts
    )
    starts = [least for count in counts if (count.span or is_lower) and (least := span_of(count).least)]
    starts = starts or ends * is_lower
    if starts and (is_priced or has(text, "term.cheaper", "term.bulk", "price.on_request")):
        return withheld(price, _in_units(min(starts), price, text)), "band"
    return price, "remark" if is_priced or has(text, "term.bulk") else "charge" if terms.has_aside else ""


def _restates(number: Number, first: Band) -> bool:
    """Whether it only says again what small orders cost, or how far they go."""
    if number.kind == "count":
        return number.span is not None and number.span.least is None
    return number.kind == "money" and number.value == first.price


def withheld(price: Price, least: float) -> Price:
    """The price with none for orders from this size on."""
    bands = tuple(band for band in price.bands if band.least < least)
    return price.model_copy(update={"bands": bands, "on_request_from": min(least, price.on_request_from or least)})


def _in_units(count: float, price: Price, text: str) -> float:
    """An item that is sold by the hundred may have its remarks in pieces."""
    nouns = [number.unit for number in numbers(worded(text)) if number.kind == "count" and number.unit]
    is_in_pieces = bool(nouns) or not has(price.unit, "term.package")
    if price.pack == 1 or count < price.pack or not is_in_pieces or has(text, "term.package"):
        return count
    return -(-count // price.pack)


def in_units(price: Price, text: str) -> Price:
    bands = [
        band.model_copy(
            update={
                "least": _in_units(band.least, price, text),
                "most": band.most and _in_units(band.most, price, text),
            }
        )
        for band in price.bands
    ]
    return price.model_copy(update={"bands": tuple(bands)})


def _banded(price: Price, pairs: list[tuple[Number, Number]], text: str, row: int) -> Price | None:
    """None unless each pair is a band that fits the item's own: a larger order costs less a piece, but not far less."""
    if not pairs or any(band.high for band in price.bands) or any(cost.kind == "unknown" for _, cost in pairs):
        return None
    base, added, asked = price.bands[-1], list[Band](), list[float]()
    for count, cost in pairs:
        span = span_of(count)
        amounts = {"percent": base.price * (1 - cost.value / 100), "off": base.price - cost.value}
        if cost.kind == "asked":
            asked.append(_in_units(span.least or 0, price, text))
        else:
            amount = round(amounts.get(cost.kind, cost.value), 4)
            added.append(Band(price=amount, least=span.least or 0, most=span.most, row=row))
    added = list(in_units(price.model_copy(update={"bands": in_order(added)}), text).bands)
    kept = list(price.bands)
    if added and added[0].least <= max(base.least, 1):  # it prices the smallest orders itself
        dearer = [band for band in added if band.price > base.price]
        is_restated = base.price in [band.price for band in added]
        if len(kept) > 1 or not (is_restated or (dearer and dearer[-1].most)):
            return None
        kept = [] if is_restated else [base.model_copy(update={"least": (dearer[-1].most or 0) + 1})]
    bands = in_order([*kept, *added])
    amounts_in_turn = [band.price for band in bands]
    if amounts_in_turn != sorted(amounts_in_turn, reverse=True) or bands[-1].price < bands[0].price * DEEPEST_CUT:
        return None
    price = price.model_copy(update={"bands": bands})
    return withheld(price, min(asked)) if asked else price
