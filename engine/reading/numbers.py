"""Find the numbers in a text, in digits or in the words of either language."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from echoline.engine.reading.text import HAN, SUPERSCRIPTS

SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|"
    "eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)
LARGE = {
    "dozen": 12,
    "hundred": 1e2,
    "thousand": 1e3,
    "lakh": 1e5,
    "million": 1e6,
    "billion": 1e9,
    "万": 1e4,
    "亿": 1e8,
}
BIG = "hundred|thousand|million|billion"
WORD = rf"(?:{SMALL}|{BIG})(?![a-z])"
IN_A_COMPOUND = rf"(?!(?<= )(?:{SMALL})-(?!{WORD}|oh))"
"""The four of "sixteen four-player teams" is another number."""
JOINT = "(?:[ -](?:oh[ -])?|(?<=hundred) and |(?<=thousand) and | point )"
ENGLISH = rf"(?<![a-z])(?:a (?=(?:{BIG})\b))?{WORD}(?:{JOINT}{IN_A_COMPOUND}{WORD}){{0,12}}"
HAN_DIGIT = "零〇一二两三四五六七八九"
PREFIXED = "(?!(?<!万.)千[赫米瓦兆波比周])"  # this 千 belongs to the unit
CHINESE = (
    rf"[{HAN_DIGIT}十百千万半廿卅俩仨](?:{PREFIXED}[{HAN_DIGIT}十百千万亿廿卅]){{0,15}}"
    rf"(?:点[{HAN_DIGIT}]{{1,8}}[万亿]?)?"
)
IN_LAKHS = r"[0-9]{1,2}(?:,[0-9]{2})+,000(?![0-9])"
DIGITS = (
    IN_LAKHS + r"|(?:[0-9]{1,3}(?:[,'_][0-9]{3}|[ \u202f]000)+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|(?<![a-z0-9.])\.[0-9]+"
)
CAPITALS = str.maketrans("壹贰叁肆伍陆柒捌玖拾佰仟", "一二三四五六七八九十百千")
CONTRACTED = str.maketrans({"廿": "二十", "卅": "三十", "俩": "两", "仨": "三"})
IN_CAPITALS = f"(?:[壹贰叁肆伍陆柒捌玖][拾佰仟万]|[{HAN_DIGIT}][拾佰仟])[零壹贰叁肆伍陆柒捌玖拾佰仟万]{{0,14}}"
"""As sums of money are written on Chinese forms."""
PLAIN = rf"(?:{DIGITS}|point(?: (?:{SMALL}|oh)\b)+|{ENGLISH}|{CHINESE})"
SPOKEN_UNIT = "(?:milli|micro|nano)second|(?:kilo|mega|giga)hertz|met(?:re|er)|gig|meg"
MINUS = r"(?:-|负|minus |negative )"
EXPONENT = rf"(?:\s?(?:\^|\*\*)\s?[({{]?(?P<power>[-+]?[0-9]+)[)}}]?|(?P<raised>[{SUPERSCRIPTS}]+))"
SPOKEN = rf"(?:的| to the (?:power (?:of )?)?)(?P<minus>{MINUS})?(?P<said>{PLAIN})(?:次方|次幂|次|th\b)?"


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    value: float | None
    """None for a date, a version or the like, which is a number of no slot."""
    worded: bool = False
    exact: bool = False
    """Whether it is written so that no scale can have been left off."""


def _spoken(words: str) -> str:
    """The digits of "two hundred and six", and of groups read out in turn, as in "one oh three" or "two fifty six"."""
    from text_to_num import alpha2digit

    groups = alpha2digit(re.sub(r"\boh\b", "zero", words), "en", threshold=0).replace(",", "").split()
    if not all(map(str.isdigit, groups)):
        raise ValueError(words)
    return "".join(groups)


def _plain(text: str) -> float:
    if text[0].isdigit() or text[0] == ".":
        return float(re.sub(r"[^0-9.]", "", text))
    if text.isascii():
        whole, _, decimals = re.sub("^a ", "one ", text).replace("-", " ").partition("point ")
        scale = LARGE.get(decimals.rpartition(" ")[2], 1)
        fraction = _spoken(" ".join(word for word in decimals.split() if word not in LARGE))
        return float(f"{_spoken(whole) or 0}.{fraction}") * scale
    if text == "半":
        return 0.5
    import cn2an

    text = text.translate(CONTRACTED)
    if text[-1] in LARGE and "点" in text:
        return _plain(text[:-1]) * LARGE[text[-1]]
    return float(cn2an.cn2an("一" + text if text[0] in "百千万" else text, "smart"))


def _power(match: re.Match[str]) -> float:
    if match["said"]:
        exponent = _plain(match["said"]) * (-1 if match["minus"] else 1)
    else:
        exponent = float(match["power"] or match["raised"].translate(str.maketrans(SUPERSCRIPTS, "0123456789-")))
    base = 2.0 if match["base"] in ("2", "二", "two") else 10.0
    return float(match["times"] or 1) * float(base**exponent)


def _scaled(match: re.Match[str]) -> float:
    return _plain(match["number"]) * (LARGE[match["large"]] if match["large"] else 1)


def _and_a_half(match: re.Match[str]) -> float:
    return (_plain(match["number"]) + 0.5) * LARGE.get(match["large"], 1)


def _odds(match: re.Match[str]) -> float:
    """One in a million. "One pulse in 500 us" is no such thing."""
    whole = float(match["number"]) if match["number"].startswith("1e") else _scaled(match)
    if re.match(r" ?(?:[mun]?s|(?:milli|micro)?seconds?)\b", match.string[match.end() :][:14]):
        raise NoMatch
    return 1 / whole


def _part(match: re.Match[str]) -> float:
    return {"half": 0.5, "quarter": 0.25, "tenth": 0.1}[match["part"]] * LARGE.get(match["large"], 1)


class NoMatch(Exception):
    """A rule's pattern fits, but its meaning does not."""


Rule = tuple[str, Callable[[re.Match[str]], float | None], bool]
RULES: tuple[Rule, ...] = (  # a pattern, its value, and whether it is exact; the first to match at a place wins
    (
        r"[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}(?![0-9])|[0-9]+(?:\.[0-9]+){2,}|[0-9]{1,2}:[0-9]{2}\b",
        lambda _: None,
        True,
    ),
    (
        rf"(?:(?P<times>[0-9]+(?:\.[0-9]+)?)\s?[x×*·]\s?)?(?P<base>10|2|十|二|ten|two)(?:{EXPONENT}|{SPOKEN})",
        _power,
        True,
    ),
    (r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)e[-+]?[0-9]+", lambda match: float(match[0]), True),
    (r"10-(?P<power>[1-9])(?![0-9.])", lambda match: 10.0 ** -int(match["power"]), True),
    (
        rf"(?:one|1) (?P<words>(?:[a-z]+ ){{0,2}})(?:in|per|out of) (?:every )?"
        rf"(?P<number>1e[0-9]+|{PLAIN})(?: (?P<large>{BIG}))?",
        _odds,
        True,
    ),
    (rf"(?P<whole>{CHINESE})分之(?P<part>{PLAIN})", lambda match: _plain(match["part"]) / _plain(match["whole"]), True),
    (rf"1/(?P<whole>{DIGITS})", lambda match: 1 / _plain(match["whole"]), True),
    (rf"(?P<number>{PLAIN}) and a half(?: (?P<large>{BIG}))?", _and_a_half, False),
    (rf"(?:a )?(?P<part>half|quarter|tenth)(?: of)? an?(?: (?P<large>dozen|{BIG}))?(?= )", _part, False),
    (r"([0-9]{1,3})k([0-9]{1,3})(?![0-9a-z_])", lambda match: float(f"{match[1]}.{match[2]}e3"), True),  # 9k6
    (r"[0-9] [0-9]{3}(?= ?[kmg]?hz)", lambda match: _plain(match[0]), False),
    (
        rf"an?(?: whole| full| single)?(?= (?:{SPOKEN_UNIT})\b)",
        lambda _: 1,
        False,
    ),
    (r"one[ -](?P<part>half|quarter|tenth)(?P<large>)\b", _part, True),
    (IN_CAPITALS, lambda match: _plain(match[0].translate(CAPITALS)), True),
    (r"a dozen", lambda _: 12, True),
    (r"[0-9]{1,3},[0-9]{1,2}(?= ?[kmgun]?(?:hz|s|m)\b)", lambda match: float(match[0].replace(",", ".")), False),
    (rf"(?P<number>{PLAIN})(?: ?(?P<large>(?:dozen|lakh|{BIG})\b|万|亿))?", _scaled, False),
)
PATTERNS = [(re.compile(pattern), value, exact) for pattern, value, exact in RULES]
START = re.compile(
    rf"[0-9]|\.[0-9]|(?<![a-z])(?:{SMALL}|{BIG}|half|quarter|point|an?)(?![a-z])|[{HAN_DIGIT}十百千万半廿卅俩仨]|{IN_CAPITALS}"
)
SIGN = re.compile(r"(?:(?<![a-z0-9%)\-])(?<!(?<![a-z])[0-9] )(?<![0-9][0-9] )-|负|minus |negative )$")
LIST_MARK = re.compile(rf"(?m)^[ \t]*\(?[0-9]{{1,2}}(?:[.)](?=[ \t{HAN}])|;(?=[{HAN}]))")


def find_numbers(lower: str) -> Iterator[Number]:
    """The numbers of a folded, lower-case text. The numbering of a list is left out."""
    marks = {at for mark in LIST_MARK.finditer(lower) for at in range(*mark.span())}
    position = 0
    while start := START.search(lower, position):
        position = start.end()
        if start.start() not in marks and (number := _number_at(lower, start.start())):
            position = number.end
            yield number


def _number_at(lower: str, start: int) -> Number | None:
    for pattern, value_of, exact in PATTERNS:
        if match := pattern.match(lower, start):
            try:
                value = value_of(match)
            except NoMatch:
                continue
            except (ValueError, KeyError, ArithmeticError):
                value = None
            worded = not (exact or lower[start].isdigit() or lower[start] == ".")
            sign = SIGN.search(lower, max(0, start - 10), start)
            if sign and value is not None and not _is_bullet(lower, sign.start(), start):
                return Number(sign.start(), match.end(), -value, worded, exact)
            return Number(start, match.end(), value, worded, exact)
    return None


def _is_bullet(lower: str, sign: int, number: int) -> bool:
    return lower[sign:number] == "-" and lower[max(0, sign - 1) : sign] == "\n"
