"""Find every quantity that a request mentions: a number with the meanings that its unit allows."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from echoline.engine.reading.language import word_set
from echoline.engine.reading.numbers import Number, find_numbers
from echoline.engine.reading.text import HAN, Passage
from echoline.engine.reading.units import Unit, per, per_time, unit_at, units_of

OTHER = (Unit("other", 1),)
RANGE = re.compile(rf"\s*(?:-+>?|~|→|\.\.+|(?:up |down )?to|through|thru|[{HAN}]{{0,4}}[到至]|[改换调变][成为])\s*")
ALTERNATIVE = re.compile(r"\s*(?:or|/|或者?)\s*")
UNIT_BEFORE = re.compile(
    r"(?:[(\[]\s?(?:in )?([^()\[\]]{1,12})[)\]]"
    r"|(?:_|/| in )([A-Za-z]{1,5})|(?<![0-9.])\s([A-Za-z/]{2,8})(?=\s))[\"']?[\s=:|.;,】]*$"
)
MODEL_NUMBER = re.compile(rf"(?:[A-Za-z](?<![ {HAN}]x)|[A-Z]-)\Z")
UNIT_AFTER = re.compile(  # in brackets, at the end of a comment, or in the next cell
    r" ?[(\[]([A-Za-z/]{1,8})[)\]]|[;, ]*(?:%|#|//)(?:[^\n]{0,40}[ ,;(\[])?([A-Za-z/]{1,8})[)\]]? *(?=\n|$)"
    r"| ?[|\t] ?([A-Za-z/]{1,8}) *(?=[|\t\n]|$)"
)
HAN_TENTHS = "零一二三四五六七八九"
TENTHS = re.compile(f"(?<=米)[{HAN_TENTHS[2:]}](?![十百千万点个{HAN_TENTHS}])")
ASSIGNMENT = re.compile(r"(?m)^\w+ ?= ?$")
EACH_TIME = re.compile(rf"(?:(?:每|一(?=秒|分|小))(秒|分钟|小时|毫秒|微秒)钟?|(时)速|(秒)速)[{HAN}]{{0,5}} ?$")
LATER_RATE = re.compile(r"(?: [a-z]+){1,3}?(?=/| per | an? | each | every )|" + rf"[{HAN}]{{1,5}}?(?=每|/)")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    first: int
    last: int
    """Its first and last token."""
    number: float
    units: tuple[Unit, ...] = ()
    worded: bool = False
    exact: bool = False
    counted: bool = False
    """Whether a measure word follows, so that no unit has been left off."""
    glued: bool = False
    """Whether it follows a letter directly, as in a model number."""
    end_of_range: Literal["first", "last"] | None = None
    partner: int | None = None
    """The start of the mention that it shares a name with, as an end of a range or an alternative."""
    field: str | None = None
    """For a declared word that stands for a value, whose value it is."""
    is_factor: bool = False
    each: bool = False
    """Whether it is said of each head or each group."""

    @property
    def is_article(self) -> bool:
        """Whether it is a "one" that may be no number at all."""
        return self.worded and self.number == 1 and not self.units


def find_mentions(passage: Passage) -> list[Mention]:
    mentions: list[Mention] = []
    for number in find_numbers(passage.lower):
        if not mentions or number.start >= mentions[-1].end:
            mention = _mention(passage, number)
            if mention:
                mentions.append(mention)
    for one, other in pairwise([at for at, mention in enumerate(mentions) if not mention.is_article]):
        mentions[one], mentions[other] = _linked(passage, mentions[one], mentions[other])
    return mentions


def _mention(passage: Passage, number: Number) -> Mention | None:
    lower, start = passage.lower, number.start
    before = lower[max(0, start - 24) : start]
    each = EACH_TIME.search(before)
    seconds = each and units_of({"时": "小时"}.get(word := next(filter(None, each.groups())), word))[0].factor
    units, end = unit_at(passage, number.end, seconds)
    if re.match(r" % ?[^\W\d]", lower[number.end : number.end + 4]) and ASSIGNMENT.search(
        lower, max(0, start - 40), start
    ):
        units, end = (), number.end  # a comment in code
    counted = lower[number.end : number.end + 2].strip()[:1] in word_set("measures") and not units
    if (
        number.worded
        and lower[start:end].startswith(("一秒", "一分钟", "一小时"))
        and re.search("[0-9十百千万]", lower[end : end + 8])
    ):
        return None  # "in one second" before a count means "each second"
    if number.value is None or before.endswith(("$", "€", "£", "¥", "#", "第")):
        units = OTHER
    elif each:
        units = per((Unit("m", 1e3),), 3600) if each[2] and end == number.end else units
    elif all(not unit.name for unit in units):
        later = LATER_RATE.match(lower, end)
        named = UNIT_BEFORE.search(passage.folded[max(0, start - 24) : start].rpartition("\n")[2])
        if later and (rate := per_time(passage, later.end())):
            units = per(units or (Unit("", 1),), rate[0])
        elif not units and (after := UNIT_AFTER.match(passage.folded, end)):
            units = _named_unit(after[1] or after[2] or after[3], is_suffix=False)
        elif not (units or named) and (heading := passage.heading_of(start)):
            named = UNIT_BEFORE.search(passage.folded[slice(*heading)].strip())
        if named and not units:
            units = _named_unit(named[1] or named[2] or named[3], is_suffix=not named[1])
    if number.worded and number.value is None:
        return None
    if number.worded and units and (tenths := TENTHS.match(lower, end)):  # 一米五
        number, end = replace(number, value=(number.value or 0) + HAN_TENTHS.index(tenths[0]) / 10), tenths.end()
    first = min(passage.index(start), len(passage.tokens) - 1)
    last = max(first, passage.index(end) - 1)
    glued = lower[start].isdigit() and bool(MODEL_NUMBER.search(passage.folded, max(0, start - 3), start))
    return Mention(start, end, first, last, number.value or 0.0, units, number.worded, number.exact, counted, glued)


def _named_unit(spelling: str, is_suffix: bool) -> tuple[Unit, ...]:
    """The unit in a name such as "Slope (MHz/us)" or "prf_khz". A single letter may be a subscript or a symbol."""
    units, end = unit_at(Passage(spelling), 0)
    whole = end == len(spelling) and (
        len(spelling) > 1 or spelling in ("w", "v", "%") or spelling in "sm" * (not is_suffix)
    )
    return tuple(unit for unit in units if unit.name and unit.name != "other") if whole else ()


def _linked(passage: Passage, one: Mention, other: Mention) -> tuple[Mention, Mention]:
    """Two ends of a range, or two alternatives, share the unit that only the second has."""
    between = passage.lower[one.end : other.start]
    before = passage.lower[max(0, one.start - 8) : one.start]
    is_range = bool(RANGE.fullmatch(between)) or (between == " and " and before == "between ")
    is_range = is_range and not (between == " - " and passage.lower.count(" - ") > 2)  # such dashes part a list
    is_listed = passage.raw[one.end : other.start] == "、" and not one.units
    if one.glued and not one.units:
        return one, other
    if one.partner is not None or not (is_range or is_listed or ALTERNATIVE.fullmatch(between)):
        return one, other
    names, other_names = ({unit.name for unit in mention.units} for mention in (one, other))
    if names and names != other_names and not (names & other_names or "" in names | other_names):
        return one, other
    one = replace(one, units=one.units or other.units, partner=other.start, end_of_range="first" if is_range else None)
    return one, replace(other, partner=one.start, end_of_range="last" if is_range else None, glued=False)
