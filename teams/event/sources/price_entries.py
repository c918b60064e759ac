"""The rows of a price list that belong together, as the bands or the lots of one item."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from echoline.teams.event.sources.price_numbers import band_named, numbers, without, worded
from echoline.teams.event.sources.price_terms import in_order, in_units, withheld
from echoline.teams.event.sources.records import Price

LOT = "lot"


@dataclass
class Entry:
    """A price, with what its row says besides."""

    price: Price
    texts: list[str]
    remarks: list[str]
    count: str = ""
    """The row's own cell of quantities."""


def joined(entries: list[Entry]) -> list[Entry]:
    runs = [list(run) for _, run in groupby(entries, key=_stem)]
    return [entry for run in runs for entry in _joined(_banded_by_name(run))]


def _unbounded(text: str) -> str:
    text = worded(text)
    return re.sub(r"\W", "", without(text, [one for one in numbers(text) if one.kind == "count" and one.span]))


def _stem(entry: Entry) -> str:
    return _unbounded(entry.price.item)


def _banded_by_name(run: list[Entry]) -> list[Entry]:
    """Rows of one item may name their bands anywhere, as "Wrap (1-49)" and "Wrap (50+)" do, if the price falls."""
    if len(run) < 2 or any(len(one.price.bands) != 1 or one.count or one.price.bands[0].least for one in run):
        return run
    places = [(one.price.item, one.price.specification, one.price.unit, *one.remarks) for one in run]
    spans = [next(filter(None, map(band_named, texts)), None) for texts in places]
    amounts = [one.price.bands[0].price for one in run]
    if not all(spans[1:]) or not all(high > low for high, low in pairwise(amounts)):
        return run
    for entry, span in zip(run, spans, strict=True):
        limits = {"least": span.least or 0, "most": span.most} if span else {}
        price = entry.price
        same = {
            name: getattr(run[0].price, name)
            for name in ("specification", "unit")
            if _unbounded(getattr(price, name)) == _unbounded(getattr(run[0].price, name))
        }
        entry.price = price.model_copy(update={"bands": (price.bands[0].model_copy(update=limits),), **same})
        entry.count, entry.remarks = "named", [remark for remark in entry.remarks if not band_named(remark)]
    return run


def _joined(run: list[Entry]) -> Iterator[Entry]:
    """Rows that differ only in their quantities are the bands of one item, or lots of it if their prices rise."""
    for _, same in groupby(run, key=lambda one: (one.price.item, one.price.specification, one.price.unit)):
        group = list(same)
        bands = [band for one in group for band in one.price.bands]
        is_counted = all(one.count.replace(",", "").isdecimal() for one in group) and len(bands) == len(group) > 1
        if is_counted and all(low.price < high.price and low.least < high.least for low, high in pairwise(bands)):
            yield from map(as_lot, group)
        elif len({(band.least, band.most) for band in bands}) < len(bands) or not any(b.least or b.most for b in bands):
            yield from group
        else:
            asked = [one.price.on_request_from for one in group if one.price.on_request_from]
            price = group[0].price.model_copy(update={"bands": in_order(bands)})
            price = in_units(price, " ".join(one.count for one in group)) if group[0].count.strip() else price
            price = withheld(price, min(asked)) if asked and min(asked) > price.bands[0].least else price
            remarks = list(dict.fromkeys(remark for one in group for remark in one.remarks))
            yield replace(group[0], price=price, remarks=remarks)


def as_lot(entry: Entry) -> Entry:
    (band,), size = entry.price.bands, int(entry.price.bands[0].least)
    lot = {"bands": (band.model_copy(update={"least": 0}),), "pack": size, "unit": f"{size} {entry.price.unit}".strip()}
    return replace(entry, price=entry.price.model_copy(update={**lot, "minimum": None}), count=LOT)
