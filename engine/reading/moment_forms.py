"""The ways in which a date or a time is written, each with every reading that it allows."""

import re
from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta

from rapidfuzz.distance import OSA

from echoline.engine.reading.numbers import CAPITALS, HAN_DIGIT, SMALL, find_numbers

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
ORDINALS += [*(f"twenty-{word}" for word in ORDINALS[:9]), "thirtieth", "thirty-first"]
NEAR_DAYS = {"day after tomorrow": 2, "day before yesterday": -2, "today": 0, "tonight": 0, "tomorrow": 1}
NEAR_DAYS |= {
    "yesterday": -1,
    "大后天": 3,
    "后天": 2,
    "明天": 1,
    "明日": 1,
    "今天": 0,
    "今日": 0,
    "昨天": -1,
    "前天": -2,
}
NEAR_DAYS |= {"今晚": 0, "明晚": 1, "明早": 1}
STEPS = {
    "next": 1,
    "last": -1,
    "this": 0,
    "下下": 2,
    "下": 1,
    "上": -1,
    "这": 0,
    "本": 0,
    "明": 1,
    "今": 0,
    "去": -1,
    "后": 2,
}
JUST_PAST = 45
"""A day without a year that went by this recently may be meant as well as the next one."""

MONTH = "(?P<month>" + "|".join([*MONTHS, "sept", *(name[:3] for name in MONTHS)]) + r")(?![a-z])\.?"
NTH = "|".join(word.replace("-", "[ -]") for word in reversed(ORDINALS))
DAY = rf"(?P<day>[0-9]{{1,2}}(?:st|nd|rd|th)?|{NTH})(?![0-9a-z]|[:.][0-9]|,[0-9]{{3}}\b| ?[ap]m\b)"
YEAR = (
    r"(?:(?:[,;]? ?|[-/]| of )(?P<year>(?:19|20)[0-9]{2})(?![0-9]| (?:people|ppl|guests|yuan|rmb|dollars))"
    rf"|,? (?:twenty[ -]|two thousand (?:and )?)(?P<spoken_year>(?:twenty|thirty|forty)(?:[ -](?:{SMALL}))?)\b"
    r"|,? ?['‘](?P<short_year>[0-9]{2})(?![0-9])|(?:,| of)? (?P<ahead>next|this) year)?"
)
HAN_NUMBER = f"[0-9]{{1,2}}|[{HAN_DIGIT}十廿卅]{{1,3}}"
CAPITAL = "[零壹贰叁肆伍陆柒捌玖拾]"
TO = r" ?(?:-|~|to|until|till|through|到|至) ?"
BARE_DAY = rf"the {DAY}|(?:{HAN_NUMBER})[日号]"
SHORT_WEEKDAY = "mon|tues?|wed|thu(?:rs?)?|fri|sat|sun"
HAN_WEEKDAY = "(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])"
HOUR = rf"(?P<hour>[0-9]{{1,2}}|{SMALL})"
HALF_DAY = r" ?(?P<half>[ap]\.m\.|[ap]m\b|in the (?:morning|afternoon|evening)|at night)"
HAN_HALF_DAY = "(?P<half>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|晚|早)"
EVENING = re.compile("tonight|evening|afternoon|dinner|night|晚|下午")
MORNING = re.compile("morning|breakfast|早|上午")


def _whole(text: str) -> int:
    if text[0].isdigit():
        return int(re.sub("[a-z]", "", text))
    if text.replace(" ", "-") in ORDINALS:
        return ORDINALS.index(text.replace(" ", "-")) + 1
    text = text.translate(CAPITALS)
    if re.fullmatch(f"[{HAN_DIGIT}]{{2,4}}", text):
        return int("".join(str(max(0, "〇一二三四五六七八九".find(char))) for char in text))
    return int(next((number.value for number in find_numbers(text)), 1) or 0)


def _iso(year: int, month: int, day: int) -> str:
    return f"{year:04}-{month:02}-{day:02}"


def _days(year: int | None, month: int, day: int, today: date) -> list[str]:
    if year is not None:
        return [_iso(year + 2000 * (year < 100), month, day)]
    coming = today.year + ((month, day) < (today.month, today.day))
    recent = _iso(coming - 1, month, day) >= str(today - timedelta(JUST_PAST))
    return [_iso(coming, month, day), *[_iso(coming - 1, month, day)] * recent]


def _named_day(match: re.Match[str], today: date) -> list[str]:
    parts = match.groupdict()
    names = [name[:3] for name in MONTHS]
    month = names.index(parts["month"][:3]) + 1 if parts["month"][:3] in names else _whole(parts["month"])
    year = today.year + STEPS[parts["ahead"]] if parts.get("ahead") else None
    written = parts["year"] or parts.get("short_year") or parts.get("spoken_year")
    return _days(_whole(written) if written else year, month, _whole(parts["day"] or "1"), today)


def _misspelt_day(match: re.Match[str], today: date) -> list[str]:
    """A short name is only known by its own letters in another order."""
    typed = match["month"]
    near = {
        at
        for at, name in enumerate(MONTHS, 1)
        if (len(name) > 3 < len(typed) and OSA.distance(name, typed) == 1)
        or sorted(typed) == sorted(name[: len(typed)])
    }
    return _days(int(match["year"]), min(near), _whole(match["day"]), today) if len(near) == 1 else []


def _day_with_short_year(match: re.Match[str], today: date) -> list[str]:
    """The 27 of "15 May 27" is a year only if that is one of the next few."""
    return _named_day(match, today) if 0 <= 2000 + int(match["year"]) - today.year < 3 else []


def _last_day(match: re.Match[str], today: date) -> list[str]:
    first = date.fromisoformat(_named_day(match, today)[0])
    return [_iso(first.year, first.month, monthrange(first.year, first.month)[1])]


def _nth_weekday(match: re.Match[str], today: date) -> list[str]:
    first = date.fromisoformat(_named_day(match, today)[0])
    days = [first + timedelta(offset) for offset in range(monthrange(first.year, first.month)[1])]
    days = [day for day in days if day.weekday() == _weekday_of(match["weekday"])]
    at = len(days) if match["nth"] in ("last", "最后一") else _whole(match["nth"].removeprefix("第"))
    return [str(day) for day in days[at - 1 : at]]


def _weekday_of(name: str) -> int:
    return [day[:3] for day in WEEKDAYS].index(name[:3]) if name.isascii() else min(6, "一二三四五六日天".index(name))


def _short_year(match: re.Match[str], today: date) -> list[str]:
    """Of three pairs of digits the year is the first or the last, and one of the next few."""
    first, month, last = int(match["one"]), int(match["month"]), int(match["other"])
    orders = [(2000 + year, day) for year, day in ((first, last), (last, first)) if 0 < day <= 31]
    return [_iso(year, month, day) for year, day in orders if 0 <= year - today.year < 3]


def _either_order(match: re.Match[str], today: date) -> list[str]:
    one, other, year = int(match["one"]), int(match["other"]), match.groupdict().get("year")
    orders = [(month, day) for month, day in ((one, other), (other, one)) if 0 < month <= 12 and 0 < day <= 31]
    return [_days(int(year) if year else None, month, day, today)[0] for month, day in orders]


def _weekday(match: re.Match[str], today: date) -> list[str]:
    """Said early in a week, "next Friday" may be that week's or the one after."""
    name, step = match["weekday"], match["step"] or match.groupdict().get("later")
    weekday = _weekday_of(name)
    ahead = weekday - today.weekday()
    if step == "next" and "week" not in match[0]:
        offsets = [ahead % 7 or 7, ahead + 7]
    elif step == "last" and "week" not in match[0]:
        offsets = [ahead % 7 - 7]
    elif step in STEPS and step != "this":
        offsets = [ahead + 7 * STEPS[step]]
    else:
        offsets = [ahead % 7] if ahead or step == "this" else [7] if step else [0, 7]
    return [str(today + timedelta(offset)) for offset in offsets]


def _ahead(match: re.Match[str], today: date) -> list[str]:
    return [str(today + timedelta(_whole(match["count"]) * (1 if match["unit"] in ("day", "天") else 7)))]


def _day_of_month(match: re.Match[str], today: date) -> list[str]:
    day, step = _whole(match["day"]), match["step"]
    year, month = divmod(today.year * 12 + today.month - 1 + (STEPS[step] if step else day < today.day), 12)
    return [_iso(year, month + 1, day)]


def _clock(match: re.Match[str], today: date) -> list[str]:
    parts = match.groupdict()
    hour, said, half = _whole(parts["hour"]), parts.get("minute") or "0", parts.get("half") or ""
    minute = {"半": 30, "一刻": 15, "三刻": 45, "half past": 30, "quarter past": 15, "quarter to": -15}.get(said)
    minute = _whole(said) if minute is None else minute
    around = match.string[max(0, match.start() - 40) : match.end() + 24]
    if hour > 24 or (half.isascii() and half and hour > 12 and half[0] == "a"):
        return []
    if hour > 12 or hour == 0 or (not half and (parts["hour"][0] == "0" or hour == 12)):
        hours = [hour % 24]
    elif half:
        is_late = (
            half[0] == "p" or bool(EVENING.search(half)) or half == "夜里" or (half == "中午" and hour not in (10, 11))
        )
        hours = [0 if hour == 12 and re.search("晚|夜|night", half) else hour % 12 + 12 * is_late]
    elif bool(EVENING.search(around)) != bool(MORNING.search(around)):
        hours = [hour + 12 * bool(EVENING.search(around))]
    else:
        hours = [hour] if hour > 8 or (hour > 6 and ":" in match[0]) else [hour + 12, hour]
    return [f"{(hour + min(0, minute) // 60) % 24:02}:{minute % 60 if minute < 0 else minute:02}" for hour in hours]


Rule = tuple[str, Callable[[re.Match[str], date], list[str]], str]
DATES: tuple[Rule, ...] = (  # a pattern, its days, and "relative" or "faint" if so; an earlier rule wins a stretch
    (r"(?P<year>(?:19|20)[0-9]{2})([-/.])(?P<month>[0-9]{1,2})\2(?P<day>[0-9]{1,2})(?![0-9])[日号]?", _named_day, ""),
    (
        rf"(?:(?P<year>[0-9]{{4}}|[0-9]{{2}}|[{HAN_DIGIT}]{{4}}|[二三][{HAN_DIGIT}]) ?年的? ?|"
        r"(?P<ahead>[明今去后])年的?)?"
        rf"(?P<month>{HAN_NUMBER}) ?月份? ?(?P<day>{HAN_NUMBER})(?: ?[日号]|(?![0-9{HAN_DIGIT}十百千万人个名元块点]))",
        _named_day,
        "",
    ),
    (rf"(?P<year>{CAPITAL}{{4}})年(?P<month>{CAPITAL}{{1,3}})月(?P<day>{CAPITAL}{{1,3}})日", _named_day, ""),
    (r"(?P<year>20[0-9]{2})年(?P<month>1[0-2]|0?[1-9])月份?的?最后一天(?P<day>)", _last_day, ""),
    (rf"(?:the )?last day (?:of|in) {MONTH}{YEAR}(?P<day>)", _last_day, ""),
    (
        rf"(?:the )?(?P<nth>first|second|third|fourth|last) (?P<weekday>{'|'.join(WEEKDAYS)}) (?:of|in) "
        rf"{MONTH}{YEAR}(?P<day>)",
        _nth_weekday,
        "",
    ),
    (
        r"(?:(?P<year>20[0-9]{2})年)?(?P<month>1[0-2]|0?[1-9])月份?的?(?P<nth>第[一二三四]|最后一)个"
        rf"{HAN_WEEKDAY}(?P<day>)",
        _nth_weekday,
        "",
    ),
    (rf"day {DAY} of {MONTH}{YEAR}", _named_day, ""),
    (rf"{MONTH} (?P<day>(?:twenty|thirty)[ -](?:{SMALL})|{SMALL}),? (?P<year>20[0-9]{{2}})(?![0-9])", _named_day, ""),
    (rf"{DAY} {MONTH} (?P<year>[23][0-9])(?= ?(?:[/|;,]|\.?$|\. |\n))", _day_with_short_year, ""),
    (r"(?P<year>20[0-9]{2})年 ?(?P<month>[0-9]{1,2})[./-](?P<day>[0-9]{1,2})(?![0-9])[日号]?", _named_day, ""),
    (r"(?P<year>)(?P<month>1[0-2]|[1-9])\.(?P<day>[0-3]?[0-9])[日号](?![楼馆厅线门])", _named_day, ""),
    (rf"(?P<year>20[0-9]{{2}}),?[ -]{MONTH}[ -]{DAY}", _named_day, ""),
    (rf"(?P<day>[0-9]{{1,2}})([-/.]?){MONTH}\2(?P<year>(?:20)?[0-9]{{2}})(?![0-9])", _named_day, ""),
    (rf"(?:the )?{DAY}(?: (?:day )?of |[ -]){MONTH}(?! [0-9]{{1,2}}(?:st|nd|rd|th|, 20)){YEAR}", _named_day, ""),
    (rf"{MONTH}(?: the |[ -])?{DAY}{YEAR}", _named_day, ""),
    (rf"(?:the )?{DAY} (?:of )?(?P<month>[a-z]{{3,10}}),? (?P<year>20[0-9]{{2}})(?![0-9])", _misspelt_day, ""),
    (rf"(?P<month>[a-z]{{3,10}}) {DAY},? (?P<year>20[0-9]{{2}})(?![0-9])", _misspelt_day, ""),
    (r"(?P<one>[0-9]{1,2})([-/.])(?P<other>[0-9]{1,2})\2(?P<year>(?:19|20)[0-9]{2})(?![0-9])", _either_order, ""),
    (r"(?P<one>[0-9]{2})([-.])(?P<month>1[0-2]|0?[1-9])\2(?P<other>[0-9]{1,2})(?![-.]?[0-9])", _short_year, "faint"),
    (r"(?P<one>[0-9]{1,2})/(?P<other>[0-9]{1,2})(?:/(?P<year>[0-9]{2}))?(?![0-9/])", _either_order, "faint"),
    (r"(?P<year>(?:19|20)[0-9]{2})(?P<month>0[1-9]|1[0-2])(?P<day>[0-3][0-9])(?![0-9a-z])", _named_day, "faint"),
    (rf"(?P<step>下下|[下上这本])个?月(?P<day>{HAN_NUMBER})[日号]", _day_of_month, "relative"),
    (rf"the {DAY} of (?P<step>next|this|last) month", _day_of_month, "relative"),
    (rf"(?<=on )the {DAY}(?P<step>)(?![ ]?[a-z]{{3}})", _day_of_month, "relative faint"),
    (r"the (?P<day>[0-9]{1,2}(?:st|nd|rd|th))(?P<step>)(?=[,;.!)]|$| instead)", _day_of_month, "relative faint"),
    (
        rf"(?P<day>{HAN_NUMBER})[日号](?![线门房教会院床桌游]|[^ -~]{{0,2}}[楼馆厅室场])(?P<step>)",
        _day_of_month,
        "relative faint",
    ),
    (rf"in (?P<count>[0-9]{{1,3}}|{SMALL}|a) (?P<unit>day|week)s?\b", _ahead, "relative faint"),
    (rf"(?P<count>[0-9]{{1,3}}|{SMALL}|a) (?P<unit>day|week)s? from (?:now|today)", _ahead, "relative"),
    (rf"(?P<count>{HAN_NUMBER})个?(?P<unit>天|周|星期)[之以]?后", _ahead, "relative"),
    (
        rf"(?:{'|'.join(NEAR_DAYS)})(?![a-z])",
        lambda match, today: [str(today + timedelta(NEAR_DAYS[match[0]]))],
        "relative",
    ),
    (
        rf"(?:(?:this |the )?(?P<step>next|last|this|coming|upcoming) (?:week,? (?:on )?)?)?"
        rf"(?P<weekday>{'|'.join(WEEKDAYS)})(?![a-z])(?: (?P<later>next|last) week)?",
        _weekday,
        "relative",
    ),
    (rf"(?P<step>)(?P<weekday>{SHORT_WEEKDAY})(?=[.,]? (?:[0-9]|{MONTH}))", _weekday, "relative"),
    (rf"(?:(?P<step>下下|[下上这本])个?)?{HAN_WEEKDAY}", _weekday, "relative"),
)
TIMES: tuple[Rule, ...] = (
    (rf"{HAN_HALF_DAY} ?(?P<hour>[0-9]{{1,2}}):(?P<minute>[0-5][0-9])", _clock, ""),
    (rf"{HAN_HALF_DAY} ?(?P<hour>{HAN_NUMBER})[点时](?:(?P<minute>半|[一三]刻|{HAN_NUMBER})分?|[钟整])?", _clock, ""),
    (rf"(?P<minute>half past|quarter past|quarter to) {HOUR}\b(?:{HALF_DAY})?", _clock, ""),
    (rf"{HOUR}(?:[:.](?P<minute>[0-5][0-9])(?::[0-9]{{2}})?)?(?: o'clock)?{HALF_DAY}", _clock, ""),
    (rf"{HOUR}(?::(?P<minute>[0-5][0-9]))?(?={TO}[0-9:]{{1,5}}{HALF_DAY})", _clock, ""),
    (r"(?P<hour>[0-9]{1,2}):(?P<minute>[0-5][0-9])(?::[0-9]{2})?(?![0-9])", _clock, ""),
    (rf"{HOUR} o'clock", _clock, ""),
    (
        rf"(?P<hour>[0-9]{{1,2}}|(?!一点(?![半钟整]))[{HAN_DIGIT}十]{{1,3}})点(?:(?P<minute>半|[一三]刻|[0-9]{{2}}|.?十.??)分?|[钟整]|(?![0-9{HAN_DIGIT}]))",
        _clock,
        "faint",
    ),
    (r"(?:noon|midday|midnight)\b", lambda match, _: ["00:00" if match[0] == "midnight" else "12:00"], ""),
    (rf"(?<=\bat ){HOUR}(?=[,;.!?]?(?:$|\n| (?:on|in|at|for|with|and|to[mdn]\w+|sharp)\b)|[,;.] )", _clock, "faint"),
)
