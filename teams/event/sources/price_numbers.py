"""The numbers in a cell of a price list, each as money, a percentage, a measure or a count."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from echoline.engine.documents import cells
from echoline.engine.reading.numbers import BIG, SMALL
from echoline.teams.event.sources.figures import NUMBER, folded, plain
from echoline.teams.event.sources.records import Span
from echoline.teams.event.sources.words import has, pattern, simplified, source

_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_NO_NUMBER = re.compile(
    r"(?i)(?<![\d.])(?:[012]?\d:[0-5]\d(?![\d.,元])|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[/.]\d\d?[/.]\d{2,4}"
    r"|20[1-4]\d[-/]\d\d\b|\d+(?:st|nd|rd|th)\b|\d{7,}|20[1-4]\d(?=年)|\d+月(?:\d+日)?)"
    r"|\b\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|[oe]m?ber)?\b"
    r"|第\d+|\b(?:tier|band|level|note|ext\.?|tel\.?) ?\d+\b(?![-–+])"
    r"|[档梯]\d(?![\d\-~+])|(?<![a-z])(?!rmb|cny|usd|eur|gbp|rm|rs|chf|qty|from|over|to|x|per)[a-z]+-?\d+\w*"
)
_BEFORE_A_NOUN = re.compile(
    r"(?<=[满过订购买够])[一二两三四五六七八九十百千]+|[一二两三四五六七八九十][十百千][一二三四五六七八九十]*(?=\w?(?:及?以[上下]|起))"
)
_SHIELDED = [
    (re.compile(r"，(?=\d+\w?(?:及?以上|起|[-~～+]))"), ", "),
    (re.compile(r"(?<=\d)块(?=\d[\d.]*[元块])"), "个"),
    (re.compile(r"(?i)\bdozen\b"), "doz"),
    (re.compile(r"(?i)\ba pair\b"), "per pair"),
]
"""Units and commas that would otherwise be taken for parts of numbers."""
_NUMERAL = re.compile(
    rf"(?i)[\d一二两三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟]|\b(?:{SMALL}|{BIG}|fiver|tenner)\b"
)
_JOINT = r"[-–—~－]+|to|through|至|到"
_OPEN, _CLOSED = "(不含)", "(含)"


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    """With its sign, unit and bounding words."""
    value: float
    kind: str
    """`money`, `percent`, `measure` (of size, time or people served), `count`, or `bare`."""
    span: Span | None = None
    unit: str = ""
    """What it counts or measures."""


@lru_cache(maxsize=8192)
def worded(text: str) -> str:
    """Plain text with its numbers in digits, and a semicolon for each line break."""
    text = simplified_script(re.sub(r"\s*\n\s*", "; ", text.strip()))
    text = re.sub(r"[一二三四五六七八九]{1,2}(?=折)", lambda rate: rate[0].translate(_DIGITS), text)
    text = _BEFORE_A_NOUN.sub(_in_digits, text)
    for before, after in _SHIELDED:
        text = before.sub(after, text)
    if not _NUMERAL.search(text):
        return folded(text)
    text = re.sub(r"(?<![\d.])(\d+)[块元](\d)(?:[毛角]|(?=$|[/,，;；一每]))", r"\1.\2元", plain(text))
    text = re.sub(r"(?<![\d.])(\d)[毛角](\d?)", r"0.\1\2元", text)
    return re.sub(r" ?\((不?)(?:含|包[含括]) ?(?:\d+\w?|本数)?\)", r"(\1含)", text)


def _in_digits(match: re.Match[str]) -> str:
    return plain(f"{match[0]}个").removesuffix("个")


def simplified_script(text: str) -> str:
    """With the traditional characters that the names of goods and their prices need as simplified ones."""
    return text.translate(_simplified())


@cache
def _simplified() -> dict[int, int]:
    pairs = re.sub(r"[^\u4e00-\u9fff]", "", source("price.traditional"))
    return simplified() | str.maketrans(pairs[::2], pairs[1::2])


@cache
def _number() -> re.Pattern[str]:
    money = source("unit.currency", "price.money")
    return re.compile(
        rf"(?P<before>(?![元圆块]){money}\.? ?)?(?<![\d.])(?P<digits>{NUMBER}|(?<!\w)\.\d+)"
        rf"(?P<scale>[万千](?![克瓦米])|k\b| doz\b)?(?P<plus> ?\+(?! ?(?:vat|tax|gst)))?(?P<edge>\(不?含\))?"
        rf"(?:(?P<small>[pc¢](?![a-z.])| pence| cents?)| ?(?P<percent>%|折|per ?cent)"
        rf"|(?(before)(?!)| ?(?P<after>[元圆块]|{money}(?!\d)|/[=-]))"
        rf"|(?(before)(?!)|[ -]?(?P<measure>{source('term.measure')}| ?[x×*] ?\d[\d.]*))"
        rf"|(?(before)(?!)| ?(?P<noun>{source('term.counted')})))?",
        re.IGNORECASE,
    )


@cache
def _bounds() -> tuple[re.Pattern[str], re.Pattern[str]]:
    before = "|".join(f"(?P<{name}>{source('bound.' + name)})" for name in ("at_most", "at_least", "below", "above"))
    after = "|".join(f"(?P<{name}>{source('bound.' + name, 'term.' + name)})" for name in ("and_up", "and_down"))
    return (
        re.compile(rf"(?:{before}) ?(?:qty|quantity|of|数量)?:? ?$", re.IGNORECASE),
        re.compile(rf"(?: [a-z-]+){{0,2}}? ?(?:\(不?含\))? ?(?:{after})(?:\(不?含\))?", re.IGNORECASE),
    )


@lru_cache(maxsize=8192)
def numbers(text: str, decimal_comma: bool = False) -> tuple[Number, ...]:
    """In text from `worded`. Codes, dates and times of day are no numbers."""
    text = _NO_NUMBER.sub(lambda match: "_" * len(match[0]), text)
    matches = list(_number().finditer(text))
    found: list[Number] = []
    for at, match in enumerate(matches):
        is_thousands = not (match["before"] or match["after"]) and re.fullmatch(r"[1-9]\d?\.000", match["digits"])
        value = cells.number(match["digits"], decimal_comma or bool(is_thousands))
        if value is not None:
            start, end = found[-1].end if found else 0, matches[at + 1].start() if matches[at + 1 :] else len(text)
            number = _bounded(_read(match, value), match, text[start : match.start()], text[match.end() : end])
            joined = _ranged(found[-1], number, text) if found else None
            found[len(found) - bool(joined) :] = [joined or number]
    return tuple(found)


def _read(match: re.Match[str], value: float) -> Number:
    value *= {"万": 10_000, "千": 1000, "k": 1000, " doz": 12}.get((match["scale"] or "").lower(), 1)
    if match["percent"] == "折":
        return Number(*match.span(), 100 - (value * 10 if value < 10 else value), "percent", unit="折")
    if match["before"] or match["after"] or match["small"]:
        return Number(*match.span(), value / 100 if match["small"] else value, "money", unit=match["after"] or "")
    is_served = pattern("term.serves").search(match.string[max(0, match.start() - 24) : match.start()] + "#")
    kind = "percent" if match["percent"] else "measure" if match["measure"] or is_served else "count"
    unit = match["measure"] or match["noun"] or ""
    return Number(*match.span(), value, "bare" if kind == "count" and not unit else kind, unit=unit)


def _bounded(number: Number, match: re.Match[str], before: str, after: str) -> Number:
    lead, tail = _bounds()[0].search(before[-40:]), _bounds()[1].match(after)
    if number.kind == "money" and tail and tail[0].strip() in ("+", "plus"):
        tail = None
    words_found = lead or tail
    bound = words_found.lastgroup if words_found else "and_up" if match["plus"] else ""
    if not bound or (number.kind == "money" and not words_found and after.strip()):
        return number
    start, end = number.start - (len(lead[0]) if lead else 0), number.end + (tail.end() if tail else 0)
    words = match.string[start:end] + after[end - number.end :][: len(_OPEN)]
    is_open = _OPEN in words or (bound in ("above", "below") and _CLOSED not in words and "及" not in words)
    is_exact = bool(lead or re.search("[含及或]", words)) or not re.search("以[上下]", words)
    step = is_open * (0.01 if number.kind == "money" else 1)
    if bound in ("at_least", "above", "and_up"):
        span = Span(least=number.value + step, is_exact=is_exact)
    else:
        span = Span(most=number.value - step, is_exact=is_exact)
    kind = "count" if number.kind == "bare" or number.unit == "块" else number.kind
    return replace(number, start=start, end=end, span=span, kind=kind)


def _ranged(low: Number, high: Number, text: str) -> Number | None:
    """The two as one range, as in "50-99" or "over 50 and under 100"."""
    between = text[low.end : high.start]
    kinds = {low.kind, high.kind} - {"bare"} or {"count" if low.value == int(low.value) else "bare"}
    if len(kinds) > 1 or low.value >= high.value or (low.span and low.span.most) or (high.span and high.span.least):
        return None
    if low.kind == "bare" and high.kind == "money" and not high.unit and " " in between:
        return None  # "50 - £60" is a quantity and its price
    is_between = between == " and " and text[: low.start].lower().endswith("between ")
    is_pair = low.span and high.span and re.fullmatch(r"(?i)[ ,、]*(?:and|but|且|[a-z]|数量)? ?", between)
    if not (is_between or is_pair or re.fullmatch(rf"(?i)(?:\(不?含\))? ?(?:{_JOINT}) ?", between)):
        return None
    least = low.span.least if low.span else low.value + (_OPEN in text[low.start : high.start])
    is_open = _OPEN in text[high.start : high.end + len(_OPEN)]
    span = Span(least=least, most=high.span.most if high.span else high.value - is_open)
    kind = kinds.pop()
    return Number(low.start, high.end, low.value, "count" if high.unit == "块" else kind, span, high.unit or low.unit)


def without(text: str, found: tuple[Number, ...] | list[Number]) -> str:
    for number in reversed(found):
        text = f"{text[: number.start]} {text[number.end :]}"
    return text


def quantities(text: str, unit: str = "") -> Span | None:
    """The quantities that "50-199", "200+", "under 50" or "100份以上" stand for. A plain number is the least."""
    found = [number for number in numbers(worded(text)) if is_quantity(number, unit)]
    if len(found) != 1:
        return None
    is_open_ended = not found[0].span and re.search(r"\d ?[-–~]$", text)
    return found[0].span or (Span(least=found[0].value) if is_open_ended or found[0].value % 1 == 0 else None)


def is_quantity(number: Number, unit: str = "") -> bool:
    """A length or a weight is one too, where that is what the item is sold by."""
    if number.kind == "measure":
        return has(number.unit, "term.sold_by") and has(unit, "term.sold_by")
    return number.kind in ("count", "bare")


def band_named(text: str) -> Span | None:
    """The band that a heading or a cell names in so many words: it has a bound or two ends."""
    found = [number for number in numbers(worded(text)) if number.kind == "count" and number.span]
    return found[0].span if len(found) == 1 and len(text) < 70 else None


def only_band(text: str) -> Span | None:
    """The band, if the text says nothing else."""
    found = numbers(worded(text))
    return band_named(text) if len(found) == 1 and not leftover(without(worded(text), found)) else None


def leftover(text: str) -> str:
    """The words that say more than that something is ordered and has a price."""
    text = pattern("term.filler", "term.counted", "unit.currency").sub(
        " ", text.replace(_OPEN, "").replace(_CLOSED, "")
    )
    return " ".join(re.findall(r"[^\W_]+", text))
