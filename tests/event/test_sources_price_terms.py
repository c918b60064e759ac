"""What remarks, cells and units of a price list say, and lists whose headers do not say enough."""

import csv
import io

import pytest

from echoline.teams.event.sources.price_cells import pack_of
from echoline.teams.event.sources.prices import Origin, read_prices
from echoline.teams.event.sources.records import Price


def read(text):
    rows = [[cell or None for cell in row] for row in csv.reader(io.StringIO(text))]
    width = max(map(len, rows))
    found = read_prices([row + [None] * (width - len(row)) for row in rows], Origin("a.csv"))
    prices = [one for one in found if isinstance(one, Price)]
    return prices, [one.row for one in found if one not in prices]


def bands(price):
    return {band.least: band.price for band in price.bands}


def remarked(remark):
    [price], reported = read(f'Item,Unit,Price,Notes\nPie,each,10,"{remark}"')
    return price, reported


@pytest.mark.parametrize(
    ("remark", "more"),
    [
        ("£9 each when you order 50 or more", {50: 9}),
        ("50-99: 9.50, 100+: 9", {50: 9.5, 100: 9}),
        ("£9 (50-99) £8 (100 and up)", {50: 9, 100: 8}),
        ("drops to £8 from 200 pies", {200: 8}),
        ("as of 30 portions 9.20", {30: 9.2}),
        ("£9 for fifty or more", {50: 9}),
        ("over 20 m long", {}),
        ("save 5% on 50+, 10% on 100+", {50: 9.5, 100: 9}),
        ("£1 off each over 20", {21: 9}),
        ("serves 8-10; 5+ trays £9", {5: 9}),
        ("ages 18+, 9am-5pm, 2 weeks' notice", {}),
        ("9.50 (50+), 9.00 (1k+)", {50: 9.5, 1000: 9}),
        ("£9 for two dozen or more, otherwise £10", {24: 9}),
        ("100份以上9，300份以上8", {100: 9, 300: 8}),
        ("订80份及以上，9元/份", {80: 9}),
        ("50～149份9元，150份起8元", {50: 9, 150: 8}),
        ("50份以上95折，满一百份打八五折", {50: 9.5, 100: 8.5}),
        ("100份以上每份减2元", {100: 8}),
        ("100-499块9.5元，500块起9元", {100: 9.5, 500: 9}),
        ("够60份算9", {60: 9}),
        ("滿10張每張9元", {10: 9}),
    ],
)
def test_a_remark_gives_bands(remark, more):
    price, reported = remarked(remark)
    assert (bands(price), reported) == ({0: 10, **more}, [])


@pytest.mark.parametrize(
    "remark", ["超过100份的部分按8元", "£8 for members ordering 100+", "100+ £1", "£20 off 100 or more"]
)
def test_a_band_that_cannot_be_read_leaves_larger_orders_without_a_price(remark):
    price, reported = remarked(remark)
    assert (price.band(99).price, price.band(101), reported) == (10, None, [2])


@pytest.mark.parametrize(
    "remark", ["Bulk discounts available", "3 for £25", "£9 on orders over £200", "买十送一", "押金50元"]
)
def test_another_offer_or_charge_is_reported(remark):
    price, reported = remarked(remark)
    assert (bands(price), reported) == ({0: 10}, [2])


def test_a_remark_may_change_the_price_the_least_order_or_what_is_quoted():
    assert remarked("now £9.50")[0].bands == ()
    assert remarked("min. order 20")[0].minimum == 20
    assert remarked("200+ call for a quote")[0].on_request_from == 200
    assert bands(remarked("under 20: £12")[0]) == {0: 12, 20: 10}


def test_a_remark_in_pieces_on_an_item_sold_by_the_hundred():
    [price], _ = read("品名,单位,单价,备注\n传单,百张,20,1000张以上每百张16元")
    assert bands(price) == {0: 20, 10: 16}


PACKS = {
    1: ["each", "53-seater per day", "3 x 3 m", "4 hours", "5kg bag", "500g/袋", "45座/天"],
    6: ["half a dozen", "一盒6个", "6只装"],
    12: ["a dozen", "12pk", "一打", "元/提（12盒）"],
    24: ["24 x 500ml", "件/24", "2 dozen"],
    100: ["Pkt of 100", "100/sleeve", "百张", "包(约100个)", "100只*1包"],
}


@pytest.mark.parametrize("size", PACKS)
def test_the_pieces_in_a_unit(size):
    assert [unit for unit in PACKS[size] if pack_of(unit) != size] == []


PIE = [("Pie", {0: 6, 50: 5})]
LISTS = {
    "unknown headers": ("Was,Wie,Betrag,Mehr\nPie,each,6.00,50+ 5.00", PIE),
    "the items under a header for something else": ("Ref,Line,Price\nA1,Pie,6", [("Pie", {0: 6})]),
    "a base price before bands": ("宝贝,零买,满30\n奶茶,12元,11元", [("奶茶", {0: 12, 30: 11})]),
    "upper ends only": ("Item,Up to 49,Up to 200\nPie,6,5", PIE),
    "a quantity after its price": ("Item,Regular price,Volume price,Volume price starts at\nPie,6,5,50", PIE),
    "a lower price with its threshold": ("品名,原价,优惠价,优惠起订量\nPie,6,5,50", PIE),
    "bands written out beside the price": ("Item,Price,Tiered prices\nPie,6,50+ £5", PIE),
    "lakhs": ('Item,Rate\nStage,"₹1,25,000"\nSound,"₹18,000"', [("Stage", {0: 125_000}), ("Sound", {0: 18_000})]),
    "a column of discounts": ("Item,Price,Discount 50+\nPie,6,10%", [("Pie", {0: 6, 50: 5.4})]),
    "tiers with a legend": ("Item,Tier A,Tier B\nPie,6,5\nTier A: under 50; Tier B: 50 or more", PIE),
    "a band in place of a name": ("Item,Price\nPie,6\n- 50 or more,5", PIE),
    "a band in the next row's note": ("Item,Price,Notes\nPie,6,\n,5,50 or more", PIE),
    "a band in the price": ("Item,Price\nPie,£6 (£5 for 50+)", PIE),
    "bands in the header's brackets": ("Item,Price (under 50/50+)\nPie,6/5", PIE),
    "a marked footnote": ("Item,Price\nPie,6*\nTea,1\n* £5 each for 50 or more", [*PIE, ("Tea", {0: 1})]),
    "a currency of its own": ("Item,Price,Deal\nPie,R6,R5 for 50+\nTea,R1,", [*PIE, ("Tea", {0: 1})]),
    "new bands for a section": (
        "Item,Under 50,50+\nPie,6,5\nPrint,1-499,500+\nFlyer,2,1",
        [*PIE, ("Flyer", {1: 2, 500: 1})],
    ),
    "lists side by side under titles": (
        "Food,Food,,Hire,Hire\nDescription,Rate,,Description,Rate\nPie,6,,Urn,15",
        [("Pie", {0: 6}), ("Urn", {0: 15})],
    ),
    "bands for two kinds of buyer": ("Item,Students,,External,\n,Under 50,50+,Under 50,50+\nPie,6,5,8,7", PIE),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list(name):
    text, expected = LISTS[name]
    prices, reported = read(text)
    assert ([(price.item, bands(price)) for price in prices], reported) == (expected, [])


@pytest.mark.parametrize("text", ["Item,100,250\nFlyers,£18,£30", "Item,Qty,Price\nFlyers,100,£18\nFlyers,250,£30"])
def test_prices_that_rise_with_the_quantity_are_for_lots(text):
    assert [(price.pack, bands(price)) for price in read(text)[0]] == [(100, {0: 18}), (250, {0: 30})]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Item,Retail price,Wholesale price\nPie,6,5", 1),
        ("Item,Qty,Price\nPie,1,6\nCups,100,4", 3),
        ("Item,Price,Notes\nPie,6,\nStage,1,250,large", 3),
        ("Item,Price\nPie,6\nSoup 3.50", 3),
    ],
)
def test_what_is_unclear_is_reported_and_not_used(text, row):
    prices, reported = read(text)
    assert ([(price.item, price.bands[-1].price) for price in prices], reported) == ([("Pie", 6)], [row])
