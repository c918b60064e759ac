"""Each figure of a statement with the words that belong to it."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from echoline.teams.event.sources.conditions import is_headcount, is_total
from echoline.teams.event.sources.figures import Figure, find_figures, is_range
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern, source

UNCLEAR = "unclear"
"""It looks like a threshold, and what of is not certain."""
UNCHECKED = "unchecked"
"""A limit of a kind that no plan is checked against."""
_INCLUDING = re.compile(
    r"\((?:不?[含包]|inc|exc|such as|not )[^()]*\)|\b(?:including|excluding|inclusive of|instead of|rather than"
    r"|with or without) [^,:;]*(?=[,:;])"
    r"|(?:\b(?:is|are) not|n't|\bnot count(?:ed)? as|\bnot treated as) (?:an? )?\w+"
    r"|与[^,;]{2,8}分开|不(?:计入|属于|视为|算|是)[^,;]*"
    r"|, 不?(?:含|包括)[^,;]*",
    re.IGNORECASE,
)
DAYS = {"working": 1, "days": 1, "weeks": 7, "months": 30}
_CUTS = [
    re.compile(cut, re.IGNORECASE)
    for cut in (
        r";",
        r", (?=and |or |but |while |whereas |rising |increasing )",
        r", |、|\(",
        r" (?=(?:and|or|but|with|plus) (?!more|fewer|less|above|over|under|part))|[且并和及或]",
    )
]
_ENUMERATED = (
    ("size.label",),
    ("level.class", "level.department", "level.university", "level.intercollegiate"),
    ("money.meal_cap", "money.refreshment_cap", "money.prize", "money.speaker_fee_cap"),
)
_FACTOR = re.compile(r"(?:\bby|[×x]|乘以?) ?(1\.[0-3]\d?)\b(?! ?%)|(1\.[0-3]\d?)倍")
_SO_MUCH_OF = re.compile(
    r"(?i)(?:(?:for|in|on) (?:every|each) [£$€]|每[花用支出]{0,2}(?=[\d,]+[元块]))"
    r"([1-9][\d,]*)[元块]?([^\d;]{1,50}?)[£$€]?(\d+(?:\.\d+)?)[元块]?(?![\d%])"
)
_WEEKS_AND_DAYS = re.compile(r"\b(?:(\d\d?)|a) weeks? and ([1-6]) days?")
_CASE_AFTER = re.compile(r"[^,;]{0,24} (?:for|at|if|when|where) ")
_EXCEPTION = re.compile(r",? (?:unless|except) [^;]*, (?:in which case|when|where) ")
_CLAUSE = re.compile(r"[,;—(]| but | - ")


@dataclass(frozen=True)
class Meaning:
    name: str
    value: float | str = 0
    unit: str = ""
    is_weak: bool = False
    """Whether it stands only if the rules give no plainer figure of the same name."""
    adds: bool = False
    is_by_shape: bool = False
    """Whether no word said what it is of."""
    step: int = 1
    """The days in the unit that a period was given in, which a bare number after it shares."""


@dataclass(frozen=True)
class Place:
    """A figure, the words of its own clause on either side, and the wider texts that it may lean on."""

    figure: Figure
    before: str
    after: str
    wider: tuple[str, ...]
    """The sentence up to the clause, the whole sentence, and then the statement's `about`."""
    label: str = ""
    """What counts as part of the clause: a cell's row label, or a list's lead-in."""

    @property
    def own(self) -> str:
        return f"{self.before} {self.after}"

    @property
    def near(self) -> str:
        return f"{self.label} {self.own}"

    @property
    def rest(self) -> str:
        """The sentence after the figure."""
        return self.wider[1][self.figure.end :]

    @property
    def clause(self) -> "Place":
        """The same, no further than the commas on either side."""
        return replace(self, before=_CLAUSE.split(self.before)[-1], after=_CLAUSE.split(self.after)[0])

    def nearest(self, *names: str, reach: int = 99) -> str:
        """The concept whose words are closest before the figure, or else after it, or else further out."""
        for index, text in enumerate((self.before, self.after, *self.wider[:reach])):
            text = text if index == 1 else without_asides(text)
            hits = [(match, name) for name in names for match in pattern(name).finditer(text)]
            if index > 3 and any(name == "staff.steward" for _, name in hits):
                hits = [hit for hit in hits if hit[1] not in ("staff.other", "staff.helper")]
            if hits and index in (1, 3):
                return min(hits, key=lambda hit: (hit[0].start(), -hit[0].end()))[1]
            if hits and index > 3 and len({name for _, name in hits}) > 1 and text != self.label:
                return UNCLEAR
            if hits:
                return max(hits, key=lambda hit: (hit[0].end(), -hit[0].start()))[1]
        return ""


def doubt(place: Place, name: str = UNCLEAR) -> Meaning | None:
    """A figure that was not understood is worth a report if anything marks it as a limit."""
    return Meaning(name) if place.figure.span or has(place.near + place.wider[1], "cue.limit") else None


def without_asides(text: str) -> str:
    """Without what a limit is said to include, or is contrasted with."""
    return _INCLUDING.sub("", text)


def without_reasons(text: str) -> str:
    """Why a rule is as it is says neither what it is about nor when it holds."""
    return pattern("cue.reason").sub(lambda reason: reason[0] if re.search(r"\d|…", reason[0]) else "", text)


def _is_condition(figure: Figure, text: str, others: list[Figure]) -> bool:
    before, after = text[: figure.start], text[figure.end :]
    if figure.kind == "money":
        if has(re.split(r"\d", after)[0], "money.approval") and not has(after, "days.before"):
            return False
        is_beside = any(
            one.kind in ("working", "days", "weeks", "percent")
            and not re.search(r";|\. |。", text[slice(*sorted((one.start, figure.start)))])
            for one in others
        )
        is_bound = figure.span and (figure.span.least or not has(before[-30:], "cue.obligation", "cue.ceiling"))
        return bool(is_beside and is_bound and is_total(figure, text))
    if is_range(figure) and figure.kind in ("bare", "people") and is_headcount(figure, before, after):
        return True
    is_year = figure.kind == "bare" and 1990 < figure.value < 2050
    is_per = re.search(source("cue.every") + " ?$", before, re.IGNORECASE) and not before.lower().endswith("up to ")
    return (
        figure.kind == "other"
        or is_year
        or (is_headcount(figure, before, after) and not is_per and not after.startswith(" to look"))
    )


def _cut(text: str, left: Figure, right: Figure) -> int:
    """Where the clause of one figure ends and that of the next begins."""
    between = re.sub(r"\([^()]*\)", lambda aside: "_" * len(aside[0]), text[left.end : right.start])
    text = text[: left.end] + between + text[right.start :]  # an aside belongs to the figure before it
    if exception := _EXCEPTION.search(between):
        return left.end + exception.start()
    is_case_after = _CASE_AFTER.match(between) is not None
    for cut in _CUTS:
        if gaps := list(cut.finditer(text, left.end, right.start)):
            is_next = is_case_after and right.start - gaps[-1].end() < 5
            return gaps[-1 if is_next or cut.pattern == ";" else 0].start()
    return -1


def _as_a_share(sums: re.Match[str]) -> str:
    """ "For every £20, keep £1" is 5%."""
    return f"{sums[2]} {100 * float(sums[3]) / float(sums[1].replace(',', '')):.4g}%"


def places_of(statement: Statement) -> list[Place]:
    text = _WEEKS_AND_DAYS.sub(lambda period: f"{int(period[1] or 1) * 7 + int(period[2])} days", statement.text)
    if has(text, "staff.first_aid", "staff.steward"):  # "a first aider" is one
        noun = source("staff.first_aid", "staff.steward")
        text = re.sub(
            rf"(?i)\ban? (?=(?:[\w-]+ ){{0,2}}{noun}(?<!aid)(?<!cover)(?<!ing)"
            r"(?! (?:ratio|rota|roster|list|training|briefing)))(?!ratio|minimum|total)",
            "1 ",
            text,
        )
    if has(text, "money.contingency"):
        text = _FACTOR.sub(lambda factor: f"add {(float(factor[1] or factor[2]) - 1) * 100:.4g}%", text)
        text = _SO_MUCH_OF.sub(_as_a_share, text)
    if words := multiplying(text):
        text = text.replace(words, re.sub(r"[^,;]", " ", words)) if not find_figures(words) or words != text else text
    figures = find_figures(text)
    values = [figure for figure in figures if not _is_condition(figure, text, figures)]
    cuts = [0, *(_cut(text, left, right) for left, right in pairwise(values)), len(text)]
    label = statement.given[0] if statement.is_cell else statement.lead
    places = []
    for index, figure in enumerate(values):
        start = max(next(cut for cut in cuts[index::-1] if cut >= 0), text.rfind(";", 0, figure.start))
        end = min(next(cut for cut in cuts[index + 1 :] if cut >= 0), (text + ";").find(";", figure.end))
        wider = (text[:start], text, *([label] if label else []), *statement.about)
        before, after = text[start : figure.start], text[figure.end : end]
        if index:  # in "10, except for galas, where it is 20" the exception is the second figure's own case
            before = re.sub(rf"(?i)^\W*{source('cue.excepting')}", ",", before)
        places.append(Place(figure, before, after, wider, label))
    if not has(text, "cue.respectively"):
        return places
    cue = next(pattern("cue.respectively").finditer(text))
    first = sum(place.figure.start < text.rfind(";", 0, cue.start()) for place in places)
    earlier, places = places[:first], places[first:]
    count = next((at for at, place in enumerate(places) if at and len(place.before) > 5), len(places))
    count = count if count > 1 else len(places)  # the figures that stand together
    return earlier + (_in_turn(places[:count]) + places[count:] if count > 1 else places)


def multiplying(text: str) -> str:
    """The words that double or halve a figure, with their condition, or nothing."""
    cue = pattern("cue.multiplied").search(text)
    if not cue:
        return ""
    figures = [one for one in find_figures(text) if not _is_condition(one, text, [])]
    figures = [one for one in figures if one.end <= cue.start() or one.start >= cue.end()]
    gaps = [gap.start() for gap in re.finditer(r";|, |\(| and | but ", text)]
    left = max((one.end for one in figures if one.start < cue.start()), default=0)
    right = min((one.start for one in figures if one.start > cue.start()), default=0)
    start = min((gap for gap in gaps if left <= gap < cue.start()), default=cue.start()) if left else 0
    return text[start : max((gap for gap in gaps if cue.end() <= gap < right), default=cue.end()) if right else None]


def _in_turn(places: list[Place]) -> list[Place]:
    """Give each figure of "meals and snacks are 30 and 8 respectively" its own subject, or else none."""
    head, tail = places[0].before, places[-1].after
    for names in _ENUMERATED:
        subjects = list(pattern(*names).finditer(head + " " + tail))
        if len(subjects) == len(places):
            head, tail = (pattern(*names).sub("", re.sub(r"\([^()]*\)", "", words)) for words in (head, tail))
            return [
                replace(place, before=f"{subject[0]}{'型' * (len(subject[0]) == 1)}, {head}", after=tail)
                for place, subject in zip(places, subjects, strict=True)
            ]
    return [replace(place, before=head, after=tail) for place in places]  # they conflict, and are reported
