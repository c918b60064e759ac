"""When a rule applies: by a number of people, by a class that the rules define, or by the kind or place of event."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from echoline.teams.event.sources.figures import Figure, find_figures
from echoline.teams.event.sources.records import Condition, Span
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import entries, has, pattern, source

ALWAYS = Condition()
_JOINT = re.compile(r"(?<=,) |(?<=\))[、和及]|(?<=动)、| (?=or [Ⓐ-Ⓩ]|and (?!over|above|under|\d))")
_ORDINARY = {"standard", "regular", "routine", "一般", "普通", "常规", "日常"}
_HELD_IN = re.compile(
    r"\b(?:in|at|of|using|uses?) the ((?:[A-Z][\w']+ ){0,3}[A-Z][a-z]+)"
    r"|(?:在|使用|借用)([^,;\d]{2,10}?)(?=举[办行]|办|开展|的)"
)


@cache
def _negation() -> re.Pattern[str]:
    return re.compile(source("cue.negated").replace("(?![a-z])", "") + "$", re.IGNORECASE)


def _named(group: str, text: str) -> tuple[str, ...]:
    return tuple(
        entry
        for entry in entries(group)
        for cell in text.split(" | ")
        if not all(_is_excluded(match) for match in pattern(f"{group}.{entry}").finditer(cell))
    )


def _is_excluded(words: re.Match[str]) -> bool:
    before, after = words.string[: words.start()][-30:], words.string[words.end() :]
    if re.match(r" ?\( ?…", after):  # its own figure follows
        return False
    return bool(_negation().search(before) or re.match(r"(?:类?活动|类)?[以之]?外(?![校出])", after))


def _size(figure: Figure, text: str) -> Span | None:
    """The sizes that a bound stands for, which "unless" and "is not expected to" turn round."""
    span = figure.span
    is_denied = has(re.split(r"[,;]", text[: figure.start])[-1], "size.denied") and "which case" not in text
    if span and span.least and not span.most and is_denied:
        return Span(most=span.least - 1)
    return span


def is_spent(before: str) -> bool:
    """Whether the words just before a number with no unit make it a sum of money."""
    words = re.split(r"[,;:]", before)[-1][-24:]
    return has(words, "money.spending", "money.dearer") and not has(words, "staff.audience", "size.event_of")


def is_looked_after(before: str) -> bool:
    """Whether the count after these words is in someone's care. "Band A covers 75 people" puts nobody there."""
    if not has(before, "staff.looks_after"):
        return False
    is_of_staff = has(before, "staff.steward", "staff.helper", "staff.first_aid", "staff.other")
    is_of_one = re.search(r"(?i)^\W*(?:1|an?) |\b(?:each|every) ", before) is not None and not labels(before)
    return is_of_staff or is_of_one or not has(before, "size.covering")


def is_headcount(figure: Figure, before: str, after: str) -> bool:
    """Whether it counts those who attend, as a bound or a range."""
    if figure.span is None or figure.kind not in ("people", "bare"):
        return False
    if is_looked_after(re.split(r", |;", before)[-1]):
        return False
    before, after = before[-30:], after[:30]
    staff = pattern("staff.steward", "staff.helper", "staff.first_aid", "staff.other", "money.quotes")
    if figure.kind == "bare":
        if is_spent(before):
            return False
        if re.search(r"(?i)imum(?: of)? $", before) and not has(before, "staff.audience"):
            return False
        is_staff = (noun := staff.search(after)) and not re.search(
            r"[,:;)|的]|need|requir|must|have", after[: noun.start()]
        )
        return max(figure.value, figure.span.most or 0) >= 20 and not is_staff
    size = max(figure.value, figure.span.most or 0)
    return size >= 20 or (size >= 10 and not staff.search(before + after))


def is_total(figure: Figure, text: str) -> bool:
    near = text[: figure.start][-40:] + text[figure.end :][:20]
    return (
        figure.kind == "money"
        and has(near, "money.total_cap", "money.cost")
        and not has(near, "money.aside", "money.a_head")
    )


def _weekdays(text: str) -> tuple[int, ...]:
    found = sorted(
        (m.span(), entry) for entry in entries("weekday") for m in pattern(f"weekday.{entry}").finditer(text)
    )
    days: list[int] = []
    end = 0
    for (start, stop), entry in found:
        if days and re.fullmatch(r" ?(?:[-–~至到]|to|through) ?", text[end:start]):
            days += [(days[-1] + step) % 7 for step in range(1, (int(entry[0]) - days[-1]) % 7)]
        days, end = days + [int(digit) for digit in entry], stop
    return tuple(sorted(set(days)))


@lru_cache(maxsize=4096)
def stated(text: str, of_time: bool = False) -> Condition:
    """What the words themselves demand, size classes aside."""
    text = pattern("cue.any_size").sub(lambda words: words[0] if labels(words[0]) else " ", text)
    figures = find_figures(text)
    sizes = [
        _size(figure, text)
        for figure in figures
        if figure.span and is_headcount(figure, text[: figure.start], text[figure.end :])
    ]
    totals = [figure.span for figure in figures if figure.span and is_total(figure, text)]
    levels = _named("level", text)
    if levels and re.search(f"{source('level.' + levels[-1])}(?: level)? ?{source('bound.and_up')}", text, re.I):
        levels = levels[:-1] + _from_level(levels[-1])
    parts = {
        "attendees": sizes[0] if sizes else None,
        "total": totals[0] if totals else None,
        "levels": levels,
        "types": _named("type", text),
        "features": _named("feature", text),
    }
    is_listed = bool(parts["types"] and parts["features"]) and _stands_alone(text)
    if parts["features"] and not is_listed:
        parts["types"] = ()  # "speakers and performers" names no type
    is_several = sum(map(bool, parts.values())) > 1
    either = is_several and _are_alternatives(
        text, [one for one in figures if one.span and (one.kind != "money" or totals)]
    )
    if is_listed and not either and (sizes or totals):
        parts["features"] = ()  # the size narrows each of them, and only types can be told
    either = either or (is_several and not (sizes or totals) and (is_listed or _is_enumerated(text)))
    return Condition.model_validate(parts | {"either": either, "weekdays": _weekdays(text) if of_time else ()})


def _are_alternatives(text: str, figures: list[Figure]) -> bool:
    """Whether an "or" parts conditions of different kinds. In "talks or fairs for over 200" it does not."""
    found = [(figure.start, figure.end, figure.kind) for figure in figures]
    for group in ("level", "type", "feature"):
        found += [
            (*match.span(), group) for entry in entries(group) for match in pattern(f"{group}.{entry}").finditer(text)
        ]
    between = [text[one[1] : other[1]] for one, other in pairwise(sorted(found)) if one[2] != other[2]]
    return has(text, "cue.any_of") or any(has(words, "cue.either") for words in between)


def _stands_alone(text: str) -> bool:
    """Whether a type is a case of its own beside a feature, as in "trips and outdoor events"."""
    types = list(pattern(*(f"type.{entry}" for entry in entries("type"))).finditer(text))
    features = list(pattern(*(f"feature.{entry}" for entry in entries("feature"))).finditer(text))
    if not (types and features):
        return False
    first, second = sorted((types[0], features[0]), key=lambda match: match.start())
    between = text[first.end() : second.start()]
    is_explained = first is types[0] and re.match(r"(?:活动)?(?:涉及|因|需要)| (?:involve|need|mean)", between)
    is_narrowing = re.search(r"\b(?:with|involving|that|where|featuring|held|serving)\b", between)
    return bool(is_explained and "的" not in text[second.end() :][:8]) or (
        bool(re.search(r"[、或及和]|\b(?:or|and)\b", between))
        and not is_narrowing
        and (has(text, "size.event") or len(types) > 1)
    )


def _is_enumerated(text: str) -> bool:
    """Whether a type and a level are two cases, as in "galas and intercollegiate events"."""
    if not (_named("type", text) and _named("level", text)):
        return False
    kinds = [source(*(f"{group}.{entry}" for entry in entries(group))) for group in ("type", "level")]
    joint = r"(?: events?|活动)?(?:,? and (?:for )?|, |[、和及与])"
    return re.search(f"{kinds[0]}{joint}{kinds[1]}|{kinds[1]}{joint}{kinds[0]}", text, re.IGNORECASE) is not None


def labels(text: str) -> list[str]:
    found = (match[0].lower().removesuffix("型") for match in pattern("size.label").finditer(text))
    return list(dict.fromkeys(found))


def _both(one: Condition, other: Condition) -> Condition:
    return other.model_copy(update={name: value for name, value in one if value})


def above(last: Condition) -> list[Condition] | None:
    """ "Larger events": those beyond the size or the level that was named just before."""
    if last.attendees and last.attendees.most:
        return [Condition(attendees=Span(least=last.attendees.most + 1))]
    if last.total and last.total.most:
        return [Condition(total=Span(least=last.total.most + 0.01))]
    higher = _from_level(last.levels[-1])[1:] if last.levels else ()
    return [Condition(levels=higher)] if higher else None


def below(last: Condition) -> list[Condition] | None:
    """ "Smaller events": those short of the size that was named just before."""
    least = last.attendees.least if last.attendees else None
    return [Condition(attendees=Span(most=least - 1))] if least else None


def _from_level(level: str) -> tuple[str, ...]:
    return tuple(entries("level")[entries("level").index(level) :])


def gaps(spans: list[Span]) -> list[Span]:
    """The sizes that none of these covers."""
    found, reached = [], 0.0
    for span in sorted(spans, key=lambda span: span.least or 0):
        if (span.least or 0) > reached + 1:
            found.append(Span(least=reached + 1, most=(span.least or 0) - 1))
        reached = max(reached, span.most or math.inf)
    return found + ([Span(least=reached + 1)] if 0 < reached < math.inf else [])


def is_defining(words: str, name: str) -> bool:
    """Whether a name stands as in "a Major event is ..." or in "... counts as Major"."""
    noun = rf"""["”']?(?: ?(?:{source("size.event")}|tier|band|class|category))?["”']?,? ?"""
    first = rf"{name}{noun}{source('size.defining')}"
    return re.search(first, words, re.IGNORECASE) is not None or _is_named_last(words, name)


def _is_named_last(words: str, name: str) -> bool:
    return re.search(rf"""{source("size.naming")} ?(?:an? |the )?["“']?{name}""", words, re.IGNORECASE) is not None


def _stretches(segment: str) -> Iterator[str]:
    """Words that name several classes, cut so that each part has one class with its condition."""
    stretch = ""
    clauses = _JOINT.split(segment)
    opening = segment[: next(pattern("size.label").finditer(segment)).start()]
    is_name_last = stated(opening) != ALWAYS
    for clause in clauses:
        is_of_another = not labels(stretch) and stated(stretch).attendees and stated(clause).attendees
        if is_of_another and not has(clause[:4], "cue.either"):  # the size of a class whose name was not found
            stretch = ""
        if len(labels(f"{stretch} {clause}")) > 1:
            yield stretch
            stretch = ""
        stretch = f"{stretch} {clause}"
        if labels(stretch) and is_name_last:
            yield stretch
            stretch = ""
    yield stretch


def _up_to_the_next_rule(segment: str) -> str:
    """In "ordinary events 7 days, over 200 people 15 days" the size is not that of ordinary events."""
    values = [one for one in find_figures(segment) if one.kind in ("days", "working", "weeks", "percent", "ratio")]
    label = next(pattern("size.label").finditer(segment))
    end = segment.find(", ", values[0].end) if len(values) > 1 and label.start() < values[0].start else -1
    return segment[:end] if end > 0 else segment


def _definitions(statement: Statement) -> list[str]:
    """Stretches that name one class each."""
    if statement.is_cell:
        return [f"{statement.given[0]} | {statement.text}"]
    titles = [one for one in statement.given[:1] if len(labels(one)) == 1 and len(one) < 40 and one != statement.lead]
    found: list[str] = []
    for segment in statement.text.split(";"):
        if len(labels(segment)) > 1:
            found += _stretches(segment)
        elif labels(segment):
            found.append(_up_to_the_next_rule(segment))
        elif (
            found and ":" in found[-1] and has(found[-1], "cue.either", "size.including")
        ):  # "any of these: one; another"
            found[-1] += f", or {segment}"
        else:
            found.append(" | ".join([*titles, segment]))
    return found


class Classes:
    """Each class with the alternatives that put an event in it."""

    def __init__(self, statements: Sequence[Statement], venues: Iterable[str] = ()) -> None:
        self._venues = sorted(
            {re.sub("(?i)^the ", "", name) for name in venues if len(name) > 2}, key=len, reverse=True
        )
        self.defined: dict[str, list[Condition]] = {}
        self.defining: set[Statement] = set()
        self._by_kind: dict[str, list[Condition]] = {}
        self._joining: dict[str, list[Condition]] = {}
        self._by_list: dict[str, str] = {}
        self._rest: list[str] = []
        self._unsized: set[str] = set()
        """Classes that a sentence of definitions names. While one of them is unknown, the rest cannot be told."""
        for statement in statements:
            for words in _definitions(statement):
                self._learn(statement, words)
        self.defined = self._by_kind | self.defined
        self._define_the_rest()
        for name, known in self.defined.items():
            known += [one for one in self._joining.get(name, []) if one not in known]

    def _learn(self, statement: Statement, words: str) -> None:
        names, when = labels(words), stated(words)
        listed = labels(statement.lead) if not names and not statement.is_cell else []
        if len(listed) == 1 and when != ALWAYS and self._by_list.get(listed[0], statement.lead) == statement.lead:
            if listed[0] in self._by_list or (listed[0] not in self.defined and not has(words, "cue.obligation")):
                self._by_list[listed[0]] = statement.lead
                self.defined.setdefault(listed[0], []).append(when)
                self.defining.add(statement)
        elif len(names) == 1 and when.attendees:
            self.defined.setdefault(names[0], [when if when.either else Condition(attendees=when.attendees)])
            self.defining.add(statement)
        elif len(names) == 1:
            self._learn_kind(statement, words, names[0], when)

    def _learn_kind(self, statement: Statement, words: str, name: str, when: Condition) -> None:
        """A class by level or type, or a kind of event that joins a class whatever its size."""
        has_figure = any(
            not one.span and (one.value > 9 or one.kind not in ("bare", "other")) for one in find_figures(words)
        )
        is_plain = "ⓐ" <= name <= "ⓩ" or is_defining(words, re.escape(name))
        is_plain = is_plain and not has_figure and not has(words, "size.instance", "cue.multiplied")
        if when == ALWAYS:
            self._unsized |= {name} if statement in self.defining else set()
            self._rest += [name] * has(words, "size.larger", "size.smaller", "size.others", "size.between", "size.rest")
            return
        either = when.model_copy(update={"either": sum(bool(value) for _, value in when) > 1})
        if is_plain:
            self._by_kind.setdefault(name, []).append(either)
        elif when.levels or when.total or (statement.is_cell and not has_figure):
            self._by_kind.setdefault(name, [when])
        is_joining = _is_named_last(words, re.escape(name)) or has(statement.text, "cue.any_size", "size.also")
        if is_plain and is_joining and not statement.is_cell:
            self._joining.setdefault(name, []).append(either)

    def _define_the_rest(self) -> None:
        """ "Anything larger is a major event": the one stretch of sizes that the other classes leave."""
        names = [
            name for name in dict.fromkeys(self._rest) if not any(one.attendees for one in self.defined.get(name, []))
        ]
        left = gaps([one.attendees for known in self.defined.values() for one in known if one.attendees])
        if len(names) == len(left) == 1 and not self._unsized - {*names, *self.defined}:
            self.defined[names[0]] = [Condition(attendees=left[0]), *self.defined.get(names[0], [])]
        elif len(names) == 1 and self.defined and not left:
            self.defined.setdefault(names[0], [ALWAYS])

    def is_partly_defined(self, text: str) -> bool:
        """Whether it names a class that is defined together with one that is not."""
        return len({name in self.defined for name in labels(text) if name not in _ORDINARY}) > 1

    def hinted(self, text: str) -> Condition:
        """A condition from words that make one only where the rules give two figures for the same thing."""
        known = sorted((name for name in self._venues if name in text), key=text.index)
        held_in = [
            name for place in _HELD_IN.finditer(text) for name in place.groups() if has(name or "", "venue.kind")
        ]
        if known or held_in:
            return Condition(venues=tuple(known or held_in))
        return Condition(levels=_named("bare_level", text)) if len(text) < 40 else ALWAYS

    def _without_venues(self, text: str) -> str:
        """An event in the Lecture Hall is no lecture."""
        for name in self._venues:
            text = text.replace(name, " ")
        return text

    def of(self, scopes: Iterable[str], of_time: bool = False) -> list[Condition] | None:
        """The alternatives under which a rule applies, from its nearest scope out; None for an undefined class."""
        when, classes = ALWAYS, list[str]()
        scopes = [self._without_venues(words) for words in scopes]
        for words in scopes:
            if not (when.attendees or classes):
                classes = labels(words)
                when = _both(when, stated(words, of_time))
            else:
                when = _both(when, stated(words, of_time).model_copy(update={"attendees": None}))
            if has(words, "size.others") and when == ALWAYS:
                break
        if not classes or when.attendees:
            return [when, *(one for name in classes for one in self._joining.get(name, []) if not when.either)]
        known = [one for name in classes for one in self.defined.get(name, [])]
        if not known:
            return [when] if set(classes) <= _ORDINARY else None
        if when.features and has(" ".join(scopes), "cue.either"):
            return [*known, when]
        return [_both(one, when) if not one.either else one for one in known]
