"""The figures in a sentence: what each measures, and whether it is a floor, a ceiling or a range."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from echoline.engine.documents.cells import number
from echoline.teams.event.sources.numerals import in_digits
from echoline.teams.event.sources.records import Span
from echoline.teams.event.sources.words import has, pattern, simplified, source

HAN = "\u4e00-\u9fff"
NUMBER = r"\d{1,3}(?:,\d\d)*(?:[,.']\d{3})+(?:[.,]\d\d?)?(?!\d)|\d+(?:\.\d+|,\d\d?(?![\d,]))?"
_LOOSE = re.compile(rf"(?<=[{HAN}]) (?=[{HAN}\d])|(?<=\d) (?=[{HAN}])")
_TIME = re.compile(
    r"(?<![\d.:£$€¥])(?:(?P<h1>\d\d?)(?:[:.](?P<m1>\d\d))? ?(?P<half>[ap])\.?m\b"
    r"|(?P<h2>[01]?\d|2[0-4])(?:[:h]|(?<=2[0-4])\.(?=[03]0(?! ?(?:per|each|元|€|eur))))(?P<m2>[0-5]\d)(?!\d)"
    r"|(?P<h3>\d\d?)(?:[点时](?:(?P<m3>\d\d?)分?|(?P<thirty>半))?| o'clock))",
    re.IGNORECASE,
)
_RATIO = re.compile(
    r"(?<![\d.])(?<!\d:)(?:1 ?: ?(?P<one>[1-9]\d{0,2})|(?P<other>[1-9]\d{1,2}) ?: ?1)(?![\d:]| ?[ap]\.?m\b)"
)
_MONTHS = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b"
_NO_FIGURE = re.compile(
    r"\b(?:articles?|art\.|sections?|clauses?|rules?|para(?:graph)?s?\.?|parts?|chapters?|appendix|annex|schedule|table"
    r"|form|version|page|room|theat(?:re|er)|studio|building|floor|ext\.?|tier|category|level|band|class|type|grade"
    r"|week|step|item|question|hatch|window|block|gate|slide|channel|note"
    r"|aged?|age of|(?<!\d )any|regulation)(?<!a week) \d+(?:[./-]\d+)*(?:\(\w+\))*(?![\d,]* ?(?:seat(?!s \d)|stand"
    r"|people|guests|attend|work|busi|cal|clear|day|week|month|%|per))"
    rf"|§ ?[\d.]+|第[\d.]+|\d+年(?:\d+月(?:\d+日)?)?|\d+月\d+日|(?<![个\d])\d+月份?|\d+(?:st|nd|rd"
    rf"|th)? (?-i:(?=[A-Z])){_MONTHS}"
    rf"(?: \d{{4}})?|(?-i:(?=[A-Z]))\b{_MONTHS} \d+(?:, \d{{4}})?|\b\d{{4}}[-/.]\d\d?[-/.]\d\d?"
    r"|\b(?:in|since|until|of|from) (?:1[89]|20)\d\d(?=[,.;)]| [a-z]{2,3} |$)"
    rf"|\b20\d\d[-/–](?:20)?[1-4]\d\b"
    r"|(?<![\d,.])(?:0|\+\d)[\d -]{8,}\d|\d{8,}|\d{3}\)?[ -]\d{3}-\d{4}|(?<![a-z\d])(?!rmb|cny|usd|eur|gbp|rm|rs"
    r"|chf)[a-z]+-?\d+[a-z\d.]*"
    r"|(?:scale(?: of)? |比例尺)1:\d+|(?<![不至最])[少晚迟差]1天|1天[都也]"
    r"|[〔\[]\d+[〕\]]|under[- ]18s?|(?:附[件录]|[表图注])\d+"
    r"|\b(?:be|are|aged) (?:over|at least"
    r"|under) (?:16|18|21)\b(?! (?:days|work|people|stew))|\b(?:16|18|21) or (?:over|older)"
    r"|\(不?含[^()]{0,12}\d[^()]{0,4}\)|^\(?\d+\)|(?<=[ :;])\(\d\d?\)(?! ?(?:work|busi|cal|day|week))",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r" ?(?:\(不?含[^()]*\))? ?(?:[-–—~]+|to|至|到|through) ?", re.IGNORECASE)
_KINDS = ("working", "days", "weeks", "months", "hours", "percent", "people", "other")
_SCALES = {"万": 1e4, "千": 1e3, "k": 1e3, "m": 1e6, "million": 1e6, "lakh": 1e5, "lakhs": 1e5}


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: float
    kind: str
    """`money`, `time` (in minutes), `ratio`, one of the units of words.toml, or `bare`."""
    span: Span | None = None
    """The values that it stands for, if it is a bound or a range."""


def narrow(text: str) -> str:
    text = re.sub(r"(?<=\d)，(?=\d00)", ",", text).replace("，", ", ").replace("’", "'").replace("∶", ":")
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    """Narrow text, with the traditional characters that the vocabulary needs as simplified ones."""
    return _LOOSE.sub("", narrow(text)).translate(simplified())


def plain(text: str) -> str:
    """Text with narrow characters, and its numbers in digits."""
    return in_digits(folded(text))


@cache
def _figure() -> re.Pattern[str]:
    units = "|".join(f"(?P<{kind}>{source('unit.' + kind)})" for kind in _KINDS)
    money = source("unit.currency")
    return re.compile(
        rf"(?P<before>{money}\.? ?)?(?<![\d.])(?P<number>{NUMBER})(?P<scale>[万千]|[km]\b(?(before)|(?!))| million"
        rf"| lakhs?)?"
        rf"(?:(?P<inside>\+| or (?:more|fewer|less)|\(不?含\)|[多余])?[ -]?(?:个|clear |full |whole )?"
        rf"(?:(?P<after>{money}(?! ?\d)|[元圆])|{units}))?",
        re.IGNORECASE,
    )


@cache
def _bounds() -> list[tuple[str, re.Pattern[str]]]:
    names = ("at_most", "at_least", "below", "above")
    between = "(?: ?(?:a total of|about|人民币|be|spend|了|[留有]|间隔|相隔|[要应须]?(?:有|配备?|安排)))? ?"
    aside = r" ?(?:\(不?含[^()]*\)|(?:per|a) \w+ )?"
    before = [(name, f"{source('bound.' + name)}{between}$") for name in names]
    after = [(name, f"^{aside}{source('bound.' + name)}") for name in ("and_up", "and_down")]
    return [(name, re.compile(expression, re.IGNORECASE)) for name, expression in before + after]


def _blank(match: re.Match[str]) -> str:
    return "_" * len(match[0])


def find_figures(text: str) -> list[Figure]:
    """In text from `plain`. References, dates and room numbers are no figures."""
    return list(_figures(text)) if re.search(r"\d", text) else []


@lru_cache(maxsize=2048)
def _figures(text: str) -> list[Figure]:
    rest = _NO_FIGURE.sub(_blank, pattern("cue.rounding").sub(_blank, text))
    found = [Figure(*match.span(), float(match["one"] or match["other"]), "ratio") for match in _RATIO.finditer(rest)]
    rest = _RATIO.sub(_blank, rest)
    found += [Figure(*match.span(), _minutes(match), "time") for match in _TIME.finditer(rest)]
    for match in _figure().finditer(_TIME.sub(_blank, rest)):
        value = number(match["number"], decimal_comma=bool(re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", match["number"])))
        kind = "money" if match["before"] or match["after"] else next((one for one in _KINDS if match[one]), "bare")
        if value is not None:
            figure = Figure(*match.span(), value * _SCALES.get((match["scale"] or "").strip().lower(), 1), kind)
            found.append(replace(figure, span=_bounded(figure, text, match["inside"] or "")))
    return _ranged(sorted(found, key=lambda figure: figure.start), text)


def _minutes(match: re.Match[str]) -> float:
    hour = int(match["h1"] or match["h2"] or match["h3"])
    before, after = match.string[: match.start()][-4:], match.string[match.end() :][:16]
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].lower() == "p")
    elif hour <= 12 and (re.search("晚|夜|下午", before) or re.match(" (?:at night|in the evening)", after)):
        hour += 12
    return hour * 60 + (30 if match["thirty"] else int(match["m1"] or match["m2"] or match["m3"] or 0))


def _step(figure: Figure) -> float:
    return 0.01 if figure.kind == "money" else 1


def _bounded(figure: Figure, text: str, inside: str) -> Span | None:
    before, after = text[max(0, figure.start - 40) : figure.start], text[figure.end : figure.end + 24]
    words = {"at_most": before, "at_least": before, "below": before, "above": before}
    hits = [
        (name not in words, hit.start(), name)
        for name, bound in _bounds()
        if (hit := bound.search(words.get(name, inside + after)))
    ]
    name = min(hits)[2] if hits else ""  # the longest words win, so that "no fewer than" is not "fewer than"
    remark = re.match(r"[及或]?(?:以[上下内])?的?\((不?)(?:含|包括)(?=\)|\d|本数)", inside + after)
    is_open = bool(remark[1]) if remark else name in ("above", "below")
    is_exact = bool(remark) or not after.startswith(("以上", "以下"))
    if name in ("at_least", "above", "and_up"):
        return Span(least=figure.value + is_open * _step(figure), is_exact=is_exact)
    return Span(most=figure.value - is_open * _step(figure), is_exact=is_exact) if name else None


def _ranged(figures: list[Figure], text: str) -> list[Figure]:
    """Join the ends of ranges, and give the last one's unit to each number of "5, 10 and 20 days"."""
    joined: list[Figure] = []
    for figure in figures:
        low = joined[-1] if joined else figure
        between = text[low.end : figure.start]
        kinds = {low.kind, figure.kind} - {"bare"} or {"bare"}
        is_range = _BETWEEN.fullmatch(between) or (
            between == " and " and text[: low.start].lower().endswith("between ")
        )
        is_range = is_range and not re.search(r"ratio(?: of)? $", text[: low.start]) and "time" not in kinds
        is_pair = low.span and figure.span and low.span.most is None and figure.span.least is None
        is_pair = (
            is_pair
            and (low.value >= 10 or low.kind != "bare")
            and len(between) < 30
            and not re.search(r"[;:]|为|是|events?", between)
        )
        if len(kinds) == 1 and low.value < figure.value and (is_range or is_pair):
            least = low.span.least if low.span and low.span.least else low.value + ("(不含" in between)
            is_open = re.match(r"\(不含", text[figure.end :])
            most = (
                figure.span.most if figure.span and figure.span.most else figure.value - bool(is_open) * _step(figure)
            )
            span = Span(
                least=least, most=most, is_exact=least % 10 == 1 or most % 10 == 9 or "含" in text[figure.end :][:6]
            )
            joined[-1] = Figure(low.start, figure.end, low.value, kinds.pop(), span)
        else:
            joined.append(figure)
    if has(text, "cue.respectively") and len(joined) > 1:
        for at in reversed(range(len(joined) - 1)):
            between = text[joined[at].end : joined[at + 1].start]
            if joined[at].kind == "bare" and re.fullmatch(r"个?(?:[、/和及与]|,? (?:and |or )?)", between):
                joined[at] = replace(joined[at], kind=joined[at + 1].kind)
    return joined


def is_range(figure: Figure) -> bool:
    return figure.span is not None and None not in (figure.span.least, figure.span.most)
