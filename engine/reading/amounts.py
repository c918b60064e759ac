"""Quantities as everyday requests give them: sums of money, amounts for each, and things counted."""

import re
from dataclasses import replace
from functools import cache

from echoline.engine.reading.language import phrases, table
from echoline.engine.reading.numbers import find_numbers
from echoline.engine.reading.quantities import OTHER, Mention
from echoline.engine.reading.text import HAN, Passage
from echoline.engine.reading.units import Unit

SCALES = {"k": 1e3, "千": 1e3, "grand": 1e3, "w": 1e4, "m": 1e6, "mn": 1e6, "bn": 1e9}
EACH = (
    r"each\b|apiece|per [a-z]+|an? (?:head|person|student|guest|plate|cover|seat|place|player|member|night|piece)\b"
    r"|to an? (?:table|team|group|bus|coach|car|room)\b|p\.?p\b|每|人均"
)
EACH_AFTER = re.compile(
    rf" ?(?:[a-z]+ (?:(?:in|on|at|from|for) (?=each\b(?! [a-z]+ [a-z])))?|[人名]|个人)?"
    rf"(?:{EACH.removesuffix('|每|人均')}|/ ?[a-z{HAN}]|[每一][人位组队桌车班](?![0-9{HAN}]))"
)
EACH_BEFORE = re.compile(
    r"(?:每|人均|各(?=[出派有来]?$)|(?<![0-9十百千两])一(?:个?人(?=[头出交按收花]|$)|[组队桌车](?=有?$))"
    r"|\beach\b|\bper [a-z]+)[^,;.。0-9\n]{0,18}$"
)
EACH_GIVES = re.compile(
    r"\b(?:each|every) [^,;.\n]{1,40} (?:brings?|sends?|has|holds|takes|fields|enters|pays|gives) $"
)
TOTAL_BEFORE = re.compile(
    r"(?:\btotal(?: of|ling| [a-z]+(?: is| of)?)?|altogether|in all|[总一]?共计?有?|[合总]计|总人?数|加起来|在内)"
    r"[ :,是为]*(?:about |around |大?[约概] ?)?$"
)
TOTAL_AFTER = re.compile(r"(?: [a-z]+){0,4}? (?:in all|in total|total|altogether|all told|all in|overall|including)\b")
A_HEAD = re.compile("一(?:个?人[头出交按收花]?|[组队桌车]有?)[0-9一二两三四五六七八九十]")
SCALED_HEADING = re.compile(r"\((?:单位:)?([万千])元\)[ :=|]*$")
THOUSANDS_AND = re.compile(r"([千w])([1-9])(?:百|(?![0-9.]))")
NO_UNIT = re.compile(r" second[ -]years?\b")
POINTED = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")
"""No sum of money has three decimals, so 7.000 is in thousands."""
THOUSANDS_APART = re.compile(
    r"[ \u202f]([0-9]{3})(?:(?P<sign> ?(?:[€元]|euros?\b|yuan\b))|(?=[.,;]?(?:\s*$| [a-z]{2,3} )|[.,;] ))"
)
A_SUM_BEFORE = re.compile(r"(?:[$€£¥]|\b(?:budget|cap|max|most|limit)(?: is| of)?:?) ?$")
"""A space parts thousands only in a sum of money, since "Room 4 300" and "May 1 300" are two numbers each."""
LOWER_PLACE = re.compile(r"(?<=万)[1-9](?:千|(?![0-9.人名个位]))")


@cache
def currencies() -> dict[str, tuple[str, ...]]:
    """The currencies that each sign or word may mean, longest word first."""
    signs = [(sign, code) for code, listed in table()["money"].items() for sign in phrases(listed)]
    ordered = sorted({sign for sign, _ in signs}, key=lambda sign: (-len(sign), sign))
    return {sign: tuple(code for own, code in signs if own == sign) for sign in ordered}


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    signs = "|".join(map(re.escape, currencies()))
    leading = "|".join(
        re.escape(sign)
        for sign in currencies()
        if not sign.isalpha() or sign.upper() in table()["money"] or sign in ("rmb", "人民币")
    )
    after = rf"(?: ?(?P<scale>{'|'.join(SCALES)})(?![a-z]))?(?:[多余]? ?(?P<sign>{signs})(?![a-z0-9]))?"
    return re.compile(rf"(?<![a-z0-9])({leading}) ?$"), re.compile(after)


def everyday(passage: Passage, mentions: list[Mention]) -> list[Mention]:
    found: list[Mention] = []
    for mention in mentions:
        is_each = bool(found) and found[-1].each and mention.is_article and mention.start - found[-1].end < 3  # 3人一组
        is_each = is_each or bool(A_HEAD.match(passage.lower, mention.start) and mention.number == 1)
        is_heading = passage.lower.startswith(("万元)", "千元)"), mention.start) and mention.end - mention.start < 3
        if is_heading:
            continue
        if not found or (mention.start >= found[-1].end and not is_each):
            found.append(_reread(passage, mention))
    for at, one in enumerate(found[:-1]):  # "20 to 30 yuan"
        if one.partner == found[at + 1].start and not one.units and (one.end_of_range or not one.counted):
            found[at] = replace(one, units=found[at + 1].units)
    return found


def is_total(passage: Passage, mention: Mention) -> bool:
    before = TOTAL_BEFORE.search(passage.lower, max(0, mention.start - 40), mention.start)
    return bool(before or TOTAL_AFTER.match(passage.lower, mention.end))


def _reread(passage: Passage, mention: Mention) -> Mention:
    lower, (leading, trailing) = passage.lower, _patterns()
    number = next(find_numbers(lower[mention.start : mention.end]), None)
    if number is None or number.value is None:
        return mention
    end = mention.start + number.end
    if lower[mention.start : end].isdigit() and mention.number < 100 and (group := THOUSANDS_APART.match(lower, end)):
        is_sum = group["sign"] or A_SUM_BEFORE.search(lower, max(0, mention.start - 12), mention.start)
        if is_sum:
            mention, end = replace(mention, number=mention.number * 1e3 + int(group[1]), end=group.end(1)), group.end(1)
    if place := LOWER_PLACE.match(lower, end):  # 1万5
        mention, end = replace(mention, number=mention.number + int(place[0][0]) * 1e3, end=place.end()), place.end()
    if (hundreds := THOUSANDS_AND.match(lower, end)) and mention.number < 10:  # 1千2
        value, end = (mention.number * 10 + int(hundreds[2])) * SCALES[hundreds[1]] / 10, hundreds.end()
        mention = replace(mention, number=value, end=end, units=())
    is_money = (after := trailing.match(lower, end)) and (
        after["sign"] or A_SUM_BEFORE.search(lower, max(0, mention.start - 12), mention.start)
    )
    if is_money and after and not after["scale"] and POINTED.fullmatch(lower, mention.start, end):
        mention = replace(mention, number=round(mention.number * 1e3))
    before, after = leading.search(lower, max(0, mention.start - 6), mention.start), trailing.match(lower, end)
    if after and (sign := after["sign"] or (before and before[1])):
        units = tuple(Unit(code, SCALES.get(after["scale"], 1)) for code in currencies()[sign])
        start = before.start() if before else mention.start
        partner = mention.partner if start == mention.start else None
        mention = replace(
            mention,
            start=start,
            first=passage.index(start),
            end=after.end(),
            units=units,
            glued=False,
            counted=False,
            partner=partner,
        )
    elif heading := SCALED_HEADING.search(lower, max(0, mention.start - 12), mention.start):
        units = tuple(Unit(code, 1e4 if heading[1] == "万" else 1e3) for code in currencies()["元"])
        mention = replace(mention, units=units)
    elif after and after["scale"] == "grand":
        mention = replace(mention, end=after.end(), units=tuple(Unit(code, 1e3) for code in table()["money"]))
    elif after and after["scale"] == "w" and re.search(f"[{HAN}]", lower):  # Chinese chat for 万
        mention = replace(mention, units=(*mention.units, Unit("", SCALES["w"])))
    elif (mention.units == OTHER and not re.match("st|nd|rd|th", lower[end : end + 2])) or NO_UNIT.match(lower, end):
        # a noun, which a slot may count
        mention = replace(mention, end=end, units=(), counted=True)
    elif mention.units == OTHER or lower[end : mention.end] == "位":
        mention = replace(mention, end=mention.end if lower[end : end + 1].isascii() else end, units=(), counted=True)
    each = EACH_AFTER.match(lower, mention.end) or EACH_BEFORE.search(lower, max(0, mention.start - 30), mention.start)
    each = each or EACH_GIVES.search(lower, max(0, mention.start - 60), mention.start)
    return replace(mention, last=max(mention.first, passage.index(mention.end) - 1), each=bool(each))
