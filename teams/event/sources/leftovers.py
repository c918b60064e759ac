"""What the rules say on a main threshold or a venue although nothing was read from it, and what they do not say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from echoline.teams.event.sources.figures import Figure, find_figures, is_range
from echoline.teams.event.sources.findings import unread
from echoline.teams.event.sources.meanings import SOUGHT, value_of
from echoline.teams.event.sources.records import Rule, Unread, Venue
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, say

MAIN = ("notice_days", "meal_cap", "contingency_rate", "attendees_per_steward")


def not_found(file: str, rules: Sequence[Rule]) -> list[Unread]:
    """One plain statement of the main thresholds for which nothing was read."""
    missing = tuple(name for name in MAIN if all(rule.name != name for rule in rules))
    cause = {}
    for lang in ("en", "zh"):
        names = say("joint").text(lang).join(say(name).text(lang) for name in missing)
        cause[lang] = say("not_found", names=names).text(lang)
    return [Unread(file=file, cause=cause, missing=missing)] if missing else []


def left_over(statements: Sequence[Statement], rules: Sequence[Rule], venues: Sequence[Venue]) -> Iterator[Unread]:
    """The clauses that speak of a threshold for which nothing was read, and hold a figure that nothing took."""
    missing = [sought for name, sought in SOUGHT.items() if all(rule.name != name for rule in rules)]
    taken: dict[str, set[object]] = defaultdict(set)
    for rule in rules:
        taken[rule.quote].add(rule.name)
    sizes = {size for venue in venues for size in (venue.capacity, venue.seated, venue.standing)}
    placed = {venue.quote for venue in venues}
    for statement in statements:
        names = {str(name) for quote, _ in statement.quotes for name in taken[quote]}
        figures = [one for one in find_figures(statement.written) if not _is_taken(one, names, rules)]
        near = " ".join([statement.written, *statement.about[:1]]) if figures else ""
        units = {one.kind for one in figures}
        is_loose = statement.is_cell or any(one.kind == "bare" and one.value < 1990 for one in figures)  # unit unknown
        is_loose = is_loose and statement.quotes[0][0] not in placed
        is_of_classes = has(f"{near} {statement.text}", "size.label")
        if figures and any((is_loose or units & {*kinds}) and has(near, *words) for words, kinds in missing):
            yield unread(statement.file, statement.cite(), "unclear")
        elif not figures and statement.text and _is_in_words(statement, rules):
            yield unread(statement.file, statement.cite(), "no_figure")
        elif not (names or statement.is_cell or is_of_classes) and has(near, "venue.capacity", "venue.kind"):
            kinds = ("people", "bare") if has(near, "venue.capacity") else ("people",)
            counts = [one for one in find_figures(statement.text or statement.written) if one.kind in kinds]
            if any(one.value >= 20 and one.value not in sizes and not is_range(one) for one in counts):
                yield unread(statement.file, statement.cite(), "no_capacity")


def _is_in_words(statement: Statement, rules: Sequence[Rule]) -> bool:
    """Whether a sentence with no figure demands something on a main threshold for which nothing was read."""
    missing = [SOUGHT[name][0][0] for name in MAIN if all(rule.name != name for rule in rules)]
    return has(statement.text, *missing) and has(statement.text, "cue.amount") and not statement.is_hearsay


def _is_taken(figure: Figure, names: set[str], rules: Sequence[Rule]) -> bool:
    is_condition = bool(names) and (figure.value == 1 or (figure.kind == "people" and figure.span is not None))
    return is_condition or any(rule.name in names and value_of(rule.name, figure) == rule.value for rule in rules)
