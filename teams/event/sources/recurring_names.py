"""Names of classes that no form of words marks, found because they recur.

Such a name stands in one clause of a passage that sorts events, and again beside a figure. Its fellow from another
clause stands beside another figure close by.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from echoline.teams.event.sources.conditions import ALWAYS, labels, stated
from echoline.teams.event.sources.figures import HAN, find_figures
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern

_CLAUSE = re.compile(r"[;。]|,(?![^()]*\)) |\. |(?<=\))、| (?:and|or|but) (?=an? |the |[A-Z]|[a-z]+-)")
_WORD = re.compile(r"[A-Z][a-z]+ (?:[A-E]|I{1,3})\b|[A-Za-z]{3,}(?:-[a-z]+)*")
_SUBJECTS = (
    "size.function_word",
    "size.no_name",
    "size.event",
    "staff.audience",
    "unit.people",
    "unit.days",
    "staff.steward",
    "days.applying",
    "days.before",
    "days.submitting",
    "money.meal_cap",
    "money.contingency",
    "money.total_cap",
    "venue.kind",
    "cue.limit",
)
_REST = ("size.others", "size.larger", "size.smaller", "size.between", "size.rest")
_MOST_SORTING = 40


def is_sorting(statement: Statement) -> bool:
    """Whether it only says which events are which, and sets no threshold."""
    figures = find_figures(statement.text)
    if any(one.kind in ("days", "working", "weeks", "percent", "ratio") for one in figures):
        return False
    if any(not one.span and one.value > 9 and one.kind != "people" for one in figures):
        return False
    return stated(statement.text) != ALWAYS or has(statement.text, "size.others", "size.larger")


def _words(clause: str) -> set[str]:
    chunks = re.findall(rf"[{HAN}]{{2,6}}", pattern("size.function_word").sub(" ", clause))
    words = [word if " " in word else word.lower() for word in _WORD.findall(clause)]
    return {*chunks, *(word.removesuffix("s") if not word.endswith("ss") else word for word in words)}


def _may_be_a_name(word: str) -> bool:
    is_kind = "-" not in word and stated(f"{word} events" if word.isascii() else f"{word}活动") != ALWAYS
    is_subject = any(pattern(name).fullmatch(form) for name in _SUBJECTS for form in (word, f"{word}s"))
    return not (is_kind or is_subject or len(word) < 2)


def _uses(word: str, ruling: list[tuple[Statement, str]]) -> set[int]:
    found = re.compile(rf"(?i)(?<![a-z-]){re.escape(word)}s?(?![a-z-])")
    return {at for at, (_, clause) in enumerate(ruling) if found.search(clause)}


def _ruling(statements: list[Statement]) -> Iterator[tuple[Statement, str]]:
    """The clauses that hold a figure which could be a threshold."""
    for one in statements:
        for clause in [f"{one.given[0]} {one.text}"] if one.is_cell else _CLAUSE.split(one.text):
            if any(not figure.span or figure.kind not in ("people", "bare") for figure in find_figures(clause)):
                yield one, clause


def recurring(statements: list[Statement]) -> dict[str, Statement]:
    """Each such name with the sentence that defines it."""
    sorting = [one for one in statements if not one.is_cell and is_sorting(one)][:_MOST_SORTING]
    ruling = [pair for pair in _ruling(statements) if pair[0] not in sorting] if sorting else []
    passages: dict[int, list[tuple[Statement, str]]] = defaultdict(list)
    for one in sorting:
        passages[one.paragraph] += [(one, clause) for clause in _CLAUSE.split(one.text)]
    names: dict[str, Statement] = {}
    for passage in passages.values():
        counts = Counter(word for _, clause in passage for word in _words(clause))
        clauses = [pair for pair in passage if stated(pair[1]) != ALWAYS or has(pair[1], *_REST)]
        used = [
            (word, at, uses)
            for at, (_, clause) in enumerate(clauses)
            for word in sorted(_words(clause))
            if counts[word] == 1 and not labels(clause) and (uses := _uses(word, ruling)) and _may_be_a_name(word)
        ]
        for (word, at, uses), (other, later, others) in combinations(used[:30], 2):
            if at != later and _stand_apart(uses - others, others - uses, ruling):
                names |= {word: clauses[at][0], other: clauses[later][0]}
        names |= {word: clauses[at][0] for word, at, uses in used if _names_events(word, clauses[at][1], uses, ruling)}
    return names


def _stand_apart(uses: set[int], others: set[int], ruling: list[tuple[Statement, str]]) -> bool:
    """Whether two words stand beside two figures that follow one another, in one passage."""
    pairs = [(ruling[at][0], ruling[near][0]) for at in uses for near in (at - 1, at + 1) if near in others]
    return any(abs(one.paragraph - other.paragraph) <= 1 for one, other in pairs)


def _names_events(word: str, clause: str, uses: set[int], ruling: list[tuple[Statement, str]]) -> bool:
    """A single name needs "event" after it, both in "a headline event is" and beside its figure."""
    named = rf"(?i){re.escape(word)} (?:event|function|activit|program)\w*"
    is_defined = re.search(rf"""{named}["”]? (?:is|are|means) """, clause)
    return bool(is_defined) and any(re.search(named, ruling[at][1]) for at in uses)
