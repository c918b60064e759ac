"""Phrases that confine a figure to some case, told by their place and their small words, whatever the case is."""

import re

from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.meanings import SUBJECTS
from echoline.teams.event.sources.places import Place, without_reasons
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern


def scope_of(place: Place, name: str) -> str:
    """The phrase before or after a figure that says when it holds, unless that is always."""
    subjects = next((words for part, words in SUBJECTS.items() if part in name), ())
    opening = place.wider[0].rpartition(";")[2]
    before = place.before if find_figures(opening) else opening + place.before
    before = without_reasons(before).lstrip(",;( ")
    phrases = (pattern("scope.fronted").match(before), pattern("scope.trailing").search(without_reasons(place.after)))
    scopes = [_without_the_subject(one) for one in phrases if one]
    return next((scope for scope in scopes if _confines(scope, subjects)), "")


def _without_the_subject(phrase: re.Match[str]) -> str:
    """In "at high table meals may cost", the last word before the verb is no part of the phrase."""
    is_run_on = re.match(r" (?:must|shall|may|is|are) ", phrase.string[phrase.end() :])
    is_run_on = is_run_on if re.match(r"(?i)(?:for|at|on|in|during) \S+ \S+ ", phrase[0]) else None
    return phrase[0].rpartition(" ")[0] if is_run_on else phrase[0]


def _confines(phrase: str, subjects: tuple[str, ...]) -> bool:
    """ "Where lunch is served" and "at every event" leave nothing out."""
    return not (re.search(r"\d|…", phrase) or has(phrase, "scope.general", *subjects))


def opens_with_a_count(statement: Statement) -> bool:
    """As "Once you pass the 300 mark, ..." does: its case is most likely a size."""
    case = pattern("scope.fronted").match(statement.text)
    counts = [one for one in find_figures(case[0] if case else "") if one.kind in ("bare", "people")]
    return any(20 <= one.value < 1990 and not has(statement.text[: one.start], "cue.every") for one in counts)


def really_amends(statement: Statement) -> bool:
    """Whether more than a verb such as "rises" marks a change: an old figure, an article, a date or a heading."""
    words = statement.written
    if statement.text.count("…") or statement.refers or len(find_figures(statement.text)) < len(find_figures(words)):
        return True
    return has(words, "stale.corrected", "scope.dated") or any(
        has(one, "stale.supplement", "stale.amending") for one in statement.given
    )
