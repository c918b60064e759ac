"""What one row of a price list would cost for a need, if it fits the need at all."""

import math
import re
from dataclasses import dataclass

from echoline.teams.event.knowledge import Item, Situation, counted
from echoline.teams.event.sources.records import Band, Price

MEASURES = {
    "square_metre": r"m2|m²|㎡|sq\.? ?m|square|平方|平米",
    "metre": r"\b(?:m|metres?|meters?)\b|米",
    "trip": r"trip|one.way|journey|趟|单程",
    "other": r"\b(?:kg|km|miles?|litres?|liters?|ft|foot|feet|week|month|year)\b|公斤|千克|斤|公里|[升周月年]",
}
PACKED = re.compile(
    r"(?i)\b(?:box|crate|case|pack|packet|carton|roll|tray|platter|bundle|urn|pot)\b|[箱包盒卷捆提桶桌]"
)
SINGLE_PACK = re.compile(r"(?i)kit|lunch|meal|snack|first.aid|盒饭|便当|餐|急救|医[药疗]")
MANY = re.compile(r"(?i)\b(?:pack|box|set|case|crate|roll|bag) of \d|\d[ -]?(?:pcs|pack|pk)\b|\d[个只张瓶支双条]装")
WHOLE_JOB = re.compile(r"(?i)\b(?:event|job|lot|flat|order)\b|^(?:元?/|每)?[场项批]$")
PART_OF_A_SET = re.compile(r"(?i)\b(?:lamp|light|fixture|speaker)\b|[盏只支根]")
AUDIENCE = re.compile(
    r"(?i)(?:up to|max\w*\.?|under|≤|<)\s*(\d[\d,]*)\s*(?:people|persons|guests|attendees|pax|人)"
    r"|(\d+)\s*人(?:以[内下]|内)|(?:容纳|适[合用]于?)\s*(?:\d+\s*[-~～至]\s*)?(\d+)\s*人(?!以上)"
)
SEATS = re.compile(r"(?i)(\d+)[\s-]*(?:seat|座|passenger)")
SMALL = re.compile(r"(?i)\b(?:small|mini|portable|compact)\b|小型|便携|拉杆|移动")
SMALL_AUDIENCE = 150
MOST_SMALL_VEHICLES = 4
HALF_DAY_HOURS = 4


@dataclass(frozen=True)
class Offer:
    price: Price
    pieces: float
    units: float
    """How many of the list's units to order."""
    raised: bool
    """Whether that is more than is needed, because the list sells no fewer."""
    per_piece: float
    """How many of those units one piece takes."""

    @property
    def band(self) -> Band | None:
        return self.price.band(self.units)

    @property
    def unit_price(self) -> float | None:
        return dearest(self.band) if self.band else None

    @property
    def cost(self) -> float:
        return math.inf if self.unit_price is None else self.units * self.unit_price


def dearest(band: Band) -> float:
    """A budget allows for the upper end of a range."""
    return band.high or band.price


def offer(price: Price, item: Item, quantity: str, situation: Situation, unit: str = "") -> Offer | None:
    """`quantity` is a formula for pieces, unless `unit` is the list's own word for what it sells."""
    described = f"{price.item} {price.specification} {price.note}"
    if item.whole and not _serves(described, item, situation["attendees"]):
        return None
    seats = SEATS.search(described)
    if item.seats and not seats and "seats" in quantity:
        return None
    pieces = counted(quantity, {**situation, "seats": int(seats[1]) if seats else 1})
    if seats and int(seats[1]) * 2 < item.seats and pieces > MOST_SMALL_VEHICLES and "seats" in quantity:
        return None
    per_piece = _units_a_piece(price, item, situation)
    if names_unit(price, unit):
        pieces, per_piece = pieces * price.pack, 1 / price.pack
    is_a_head = item.quantity == "attendees" and price.per != "person"
    if per_piece is None or (is_a_head and WHOLE_JOB.search(price.unit)):
        return None
    needed = math.ceil(round(pieces * per_piece, 6))
    least = max(price.minimum or 0, price.bands[0].least if price.bands else 0)
    if price.per == "hour":  # a least number of hours holds for each person or piece
        least *= pieces
    return Offer(price, pieces, max(needed, least), least > needed, per_piece)


def names_unit(price: Price, word: str) -> bool:
    return bool(word) and word.casefold().removesuffix("s").removesuffix("e") in price.unit.casefold()


def _serves(described: str, item: Item, attendees: float) -> bool:
    if limit := AUDIENCE.search(described):
        return attendees <= int("".join(filter(None, limit.groups())).replace(",", ""))
    return not (item.sized and attendees > SMALL_AUDIENCE and SMALL.search(described))


def _units_a_piece(price: Price, item: Item, situation: Situation) -> float | None:
    measure = next((name for name, words in MEASURES.items() if re.search(words, price.unit.casefold())), "")
    if price.per == "hour":
        measure = "hour"
    elif price.pack > 1:
        return None if item.whole else 1 / price.pack
    if measure:
        return counted(item.per[measure], situation) if measure in item.per else None
    if (item.whole or item.seats) and (price.per == "person" or PART_OF_A_SET.search(price.unit)):
        return None
    if PACKED.search(price.unit) and item.unit and not (item.whole or SINGLE_PACK.search(price.item)):
        return None  # a box of unknown size
    if MANY.search(f"{price.item} {price.specification}") and item.unit and not item.whole:
        return None
    return math.ceil(situation["hours"] / HALF_DAY_HOURS) if price.per == "half_day" else 1
