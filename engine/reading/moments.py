"""Find the dates and times of a text, and what those that stand together say of each other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from echoline.engine.reading.language import word_set
from echoline.engine.reading.moment_forms import BARE_DAY, DATES, TIMES, TO
from echoline.engine.reading.numbers import find_numbers
from echoline.engine.reading.text import Passage
from echoline.prompts import Refusal, lines

MOST = 300
SEASON = 120
ANCHOR = re.compile(r"(?:today(?:'s date)?(?: is|:)|current date(?: is|:)|今天是|今天日期是?:?) ?$")
OPENING = r"(?:(?<![a-z0-9/])|(?<=/)(?=20[0-9][0-9][-./年])|(?<=[0-9]t)|(?=[^ -~]))(?<![0-9][.:])"
DAY_BEFORE = re.compile(rf"(?<![\w:/-])([0-9]{{1,2}})(?:st|nd|rd|th)?(?={TO}$)")
DAY_AFTER = re.compile(r"(?:-|~| to )([0-9]{1,2})(?:st|nd|rd|th)?(?![0-9:]| ?[a-z]{4})(?:,? (20[0-9]{2}))?")
YEAR_APART = re.compile(r"(?:\bin |\()(20[0-9]{2})\b(?! [a-z]+s\b)|(20[0-9]{2})年(?![度级])|next year|明年")
LATER_YEAR = re.compile(r"([^0-9]{1,30})(?<![a-z])(20[0-9]{2})(?![0-9]| [a-z]+s\b| ?(?:people|yuan|[元块人级届]))")
BY_ITSELF = re.compile(r"(?:, |.[;是])20[0-9]{2}年?(?:[.。!]|$)")
SHIFT = re.compile(
    r"(?:pushed back|put back|put off|postponed|delayed)(?: by)? (?P<en>\w+) (?P<unit>day|week)s?\b"
    r"|(?:推迟|顺延|延后|延期|往后推)了?(?P<zh>\w{1,2}?)个?(?P<span>天|周|星期)"
    r"|\bthe (?:very )?(?:next|following) day\b|第二天|次日"
)
SUPPOSING = re.compile(r"\b(?:if|rain\w*|in case|otherwise|return\w*|back|home|until)\b|[如若遇雨返回]")
STAMP = re.compile(r"(?m)^\[?([0-9]{1,2}:[0-9]{2})(?!(?::[0-9]{2})? ?[-~])")
"""When a line of a pasted chat was sent."""


@dataclass(frozen=True)
class Moment:
    start: int
    end: int
    kind: Literal["date", "time", "datetime"]
    values: tuple[str, ...]
    """ISO text. There are two where the words allow both, and a day that does not exist stays as it was written."""
    relative: bool = False
    """Whether it took today's date to work it out."""
    faint: bool = False
    """Whether it may well be something else, such as a fraction, unless a date or a time is wanted."""


def _found(passage: Passage, today: date, taken: list[Moment]) -> Iterator[Moment]:
    lower = passage.lower
    for rule in (*DATES, *TIMES):
        pattern, values_of, manner = rule
        for match in re.finditer(f"{OPENING}(?:{pattern})", lower):
            start, end = match.start(), match.start() + len(match[0].rstrip("."))
            if lower[start:end].startswith(("今晚", "明晚", "明早")):
                end -= 1  # its second character belongs to the time
            is_verb = re.fullmatch(r"\d+ may|may \d+", passage.folded[start:end]) and re.match(
                " (?!at|in|for)[a-z]", lower[end:]
            )
            if is_verb or any(one.start < end and start < one.end for one in taken):
                continue
            if values := tuple(dict.fromkeys(values_of(match, today))):
                kind: Literal["date", "time"] = "date" if rule in DATES else "time"
                yield Moment(start, end, kind, values, "relative" in manner, "faint" in manner)


def _scan(passage: Passage, today: date) -> list[Moment]:
    moments: list[Moment] = []
    for moment in _found(passage, today, moments):
        moments.append(moment)
        if len(moments) > MOST:
            raise Refusal(lines("reading")("too_many_moments", limit=MOST))
    return sorted(moments, key=lambda moment: moment.start)


def find_moments(passage: Passage, today: date) -> list[Moment]:
    """A text may say itself what day it is; that day then has no values, since it is no slot's."""
    moments = _without_weekdays(passage, _scan(passage, today))
    for at, one in enumerate(moments):
        anchor = ANCHOR.search(passage.lower, max(0, one.start - 20), one.start)
        if anchor and one.kind == "date" and not one.relative and _exists(one.values[0]):
            again = _without_weekdays(passage, _scan(passage, date.fromisoformat(moments[at].values[0])))
            others = [other for other in again if other.end <= anchor.start() or other.start >= one.end]
            moments = sorted([*others, Moment(anchor.start(), one.end, "date", ())], key=lambda own: own.start)
            break
    stamps = list(STAMP.finditer(passage.lower))
    logged = [found.start(1) for found in stamps if len(stamps) > 2 or "[" in found[0]]
    moments = [replace(one, values=()) if one.start in logged else one for one in moments]
    moments = _completed(passage, _in_one_year(passage.lower, moments, today))
    return _with_shift(passage.lower, _with_years_put_right(passage.lower, _with_bare_days(passage.lower, moments)))


def _exists(day: str) -> bool:
    try:
        return 1000 < date.fromisoformat(day).year < 9000  # with room to count from it
    except ValueError:
        return False


def _without_weekdays(passage: Passage, moments: list[Moment]) -> list[Moment]:
    """A weekday beside a date is part of it. It settles an ambiguous date, and makes one that it belies doubtful."""
    merged: list[Moment] = []
    for one in moments:
        pair = [*merged[-1:], one]
        is_pair = len(pair) == 2 and pair[0].kind == one.kind == "date"
        is_pair = is_pair and bool(re.fullmatch("[ ,;(.]*", passage.lower[pair[0].end : one.start]))
        if is_pair and pair[0].relative and re.fullmatch(BARE_DAY, passage.lower[one.start : one.end]):
            merged[-1] = one  # "Wednesday the 7th" is not the coming Wednesday
        elif is_pair and pair[0].relative != one.relative:
            fixed, loose = sorted(pair, key=lambda own: own.relative)
            weekday = date.fromisoformat(loose.values[0]).weekday() if _exists(loose.values[0]) else None
            days = [date.fromisoformat(day) for day in fixed.values if _exists(day)]
            agreeing = tuple(str(day) for day in days if day.weekday() == weekday)
            nearest = [
                str(day + timedelta((weekday - day.weekday() + 3) % 7 - 3)) for day in days if weekday is not None
            ]
            merged[-1] = Moment(pair[0].start, one.end, "date", agreeing or (*fixed.values, *nearest[:1]))
        else:
            merged.append(one)
    return merged


def _has_year(lower: str, moment: Moment) -> bool:
    return bool(
        re.search(
            "[0-9]{4}|年| year|thousand|twenty[ -](?:twenty|thirty|forty)|['‘][0-9]|[0-9][-/][^-/]+[-/][0-9]",
            lower[moment.start : moment.end],
        )
    )


def _in_one_year(lower: str, moments: list[Moment], today: date) -> list[Moment]:
    """A day without a year is the one within a few months of a coming day that has its year, if there is such a one."""
    fixed = [one for one in moments if one.kind == "date" and one.values and not one.relative]
    dated = [one.values[0] for one in fixed if _has_year(lower, one) and _exists(one.values[0])]
    coming = [day for day in map(date.fromisoformat, dated) if day >= today][:1]

    apart = next(
        (found for found in YEAR_APART.finditer(lower) if int(found[1] or found[2] or 9999) >= today.year), None
    )
    year = apart and (apart[1] or apart[2] or today.year + 1)

    def near(day: str) -> str | None:
        days = (f"{other.year + step}{day[4:]}" for other in coming for step in (-1, 0, 1))
        is_near = (own for own in days if _exists(own) and abs(date.fromisoformat(own) - coming[0]).days < SEASON)
        return next((own for own in is_near if own >= str(today)), None)

    def placed(one: Moment) -> Moment:
        if year and not dated:
            return replace(one, values=tuple(dict.fromkeys(f"{year}{day[4:]}" for day in one.values)))
        return replace(one, values=tuple(dict.fromkeys(near(day) or day for day in one.values)))

    found = [placed(one) if one in fixed and not _has_year(lower, one) else one for one in moments]
    for at, (one, other) in enumerate(pairwise(found)):  # "5 May 2030, sorry, the 6th"
        is_day = other.relative and other.faint and re.fullmatch(BARE_DAY, lower[other.start : other.end])
        if is_day and one.kind == "date" and one.values and not one.relative:
            found[at + 1] = Moment(other.start, other.end, "date", (one.values[0][:8] + other.values[0][8:],))
    return found


def _completed(passage: Passage, moments: list[Moment]) -> list[Moment]:
    """The ends of a range share what only one of them says: "3 April to 5 May 2030", "下午2点到4点"."""
    lower, moments = passage.lower, list(moments)
    for at, (one, other) in enumerate(pairwise(moments)):
        if not (one.kind == other.kind and one.values and other.values):
            continue
        if not re.fullmatch(f"{TO}| and ", lower[one.end : other.start]):
            continue
        dated = [_has_year(lower, own) for own in (one, other)]
        if one.kind == "time":
            later = [value for value in sorted(other.values) if value > min(one.values)]
            moments[at + 1] = replace(other, values=tuple(later[:1]) or other.values, faint=False)
        elif other.relative and other.faint:
            moments[at + 1] = Moment(other.start, other.end, "date", (one.values[0][:8] + other.values[0][8:],))
        elif dated[0] != dated[1] and not (one.relative or other.relative):
            wraps = one.values[0][5:] > other.values[0][5:]
            year = int(one.values[0][:4]) + wraps if dated[0] else int(other.values[0][:4]) - wraps
            bare = moments[at + dated[0]]
            moments[at + dated[0]] = replace(bare, values=(f"{year}{bare.values[0][4:]}",))
    return moments


def _with_bare_days(lower: str, moments: list[Moment]) -> list[Moment]:
    """The 3 of "3-5 April" and the 5 of "April 3-5, 2030" are days of the same month."""
    found = []
    for one in moments:
        is_fixed = one.kind == "date" and one.values and not one.relative
        before, after = DAY_BEFORE.search(lower, max(0, one.start - 16), one.start), DAY_AFTER.match(lower, one.end)
        bare = before or after if is_fixed else None
        is_free = bare and not any(own.start <= bare.start(1) < own.end for own in moments)
        if bare and is_free and (int(bare[1]) < int(one.values[0][8:])) == (bare is before):
            days = tuple(after[2] + day[4:] for day in one.values[:1]) if after and after[2] else one.values
            others = tuple(f"{day[:8]}{int(bare[1]):02}" for day in days)
            found += [replace(one, values=days), Moment(bare.start(1), bare.end(), "date", others)]
        else:
            found.append(one)
    return sorted(found, key=lambda moment: moment.start)


def _with_years_put_right(lower: str, moments: list[Moment]) -> list[Moment]:
    """In "3 May 2030, sorry, 2031" the bare year is that day in a neighbouring year."""
    found = list(moments)
    for one in (own for own in moments if own.kind == "date" and own.values and _has_year(lower, own)):
        later = LATER_YEAR.match(lower, one.end)
        if later and abs(int(later[2]) - int(one.values[0][:4])) == 1:
            is_free = not any(own.start <= later.start(2) < own.end for own in moments)
            is_marked = any(word in later[1] for word in word_set("markers", "correction"))
            if is_free and (is_marked or BY_ITSELF.match(lower, later.start(2) - 2)):
                found.append(Moment(*later.span(2), "date", tuple(later[2] + day[4:] for day in one.values)))
    return sorted(found, key=lambda moment: moment.start)


def _with_shift(lower: str, moments: list[Moment]) -> list[Moment]:
    """A text's only date may be meant, or the day that is counted from it: "pushed back a week", "the next day"."""
    dates = [one for one in moments if one.kind == "date" and one.values and not one.relative]
    shift = SHIFT.search(lower, dates[0].end) if len(dates) == 1 and _exists(dates[0].values[0]) else None
    if not shift or SUPPOSING.search(f"{lower[: shift.start()][-24:]} {lower[shift.end() :][:6]}"):
        return moments
    count = next((one.value or 1 for one in find_numbers(shift["en"] or shift["zh"] or "")), 1)
    days = min(count, 99) * (1 if (shift["unit"] or shift["span"]) in (None, "day", "天") else 7)
    later = str(date.fromisoformat(dates[0].values[0]) + timedelta(days))
    return [replace(one, values=(*one.values, later)) if one is dates[0] else one for one in moments]
