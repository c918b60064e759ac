"""Clauses that change a rule which they name only by its old figure or by its article."""

import re
from collections.abc import Sequence
from dataclasses import replace

from echoline.teams.event.sources.conditions import ALWAYS, stated
from echoline.teams.event.sources.figures import Figure, find_figures
from echoline.teams.event.sources.findings import Found, unread, whole
from echoline.teams.event.sources.meanings import SOUGHT, value_of
from echoline.teams.event.sources.records import Rule, Unread
from echoline.teams.event.sources.stale import is_a_step
from echoline.teams.event.sources.statements import Statement, articles_in
from echoline.teams.event.sources.words import has


def amended(found: list[Found], statements: Sequence[Statement]) -> tuple[list[Found], list[Unread]]:
    reports = []
    for statement in statements:
        if statement.is_cell or not (statement.amends or statement.text != statement.written or statement.refers):
            continue
        for written, live in zip(*map(_changes, (statement.written, statement.text)), strict=False):
            own = [one for one in found if one.statement == statement]
            targets, new = _targets(statement, written, live, found)
            is_worked_out = any(one.amends and one.rule.name == first.rule.name for first in targets for one in own)
            if not targets or (is_worked_out and is_a_step(written)):
                continue
            first = targets[0].rule
            taken = [one for one in own if any(value_of(one.rule.name, figure) == one.rule.value for figure in new)]
            if any(one.rule.when not in (ALWAYS, first.when) or one.rule.name != first.name for one in taken):
                continue
            if any(hint.venues for one in taken for hint in one.hints) or _is_for_one_case(taken, first):
                continue
            found = [one for one in found if one not in targets and one not in taken]
            quote, page = statement.cite()
            if len(new) == 1 and len({(one.rule.name, one.rule.value) for one in targets}) == 1:
                value = value_of(first.name, new[0]) or 0
                update = {"value": whole(value), "quote": quote, "page": page}
                update |= {"file": statement.file} | ({"unit": "working_days"} if new[0].kind == "working" else {})
                found += [replace(one, rule=one.rule.model_copy(update=update), amends=True) for one in targets]
            else:
                reports += [unread(one.rule.file, (one.rule.quote, one.rule.page), "amended") for one in targets]
                reports.append(unread(statement.file, (quote, page), "amended"))
    return found, reports


def _is_for_one_case(taken: list[Found], amended: Rule) -> bool:
    return amended.when == ALWAYS and any(one.is_special for one in taken)


def _changes(text: str) -> list[str]:
    """A sentence that names several articles changes each in a clause of its own."""
    return re.split(r";|, (?=第)| and (?=in )" if len(articles_in(text)) > 1 else ";", text)


def _measured(text: str) -> list[Figure]:
    figures = find_figures(text)
    return [figure for figure in figures if figure.kind != "bare"] or figures


def _targets(statement: Statement, written: str, live: str, found: list[Found]) -> tuple[list[Found], list[Figure]]:
    """The rules that a clause changes, and the figures that could take their place."""
    figures, new = _measured(written), _measured(live)
    articles = articles_in(written) or statement.refers
    others = [one for one in found if one.statement != statement and not one.amends]
    cited = [one for one in others if articles & one.statement.articles]
    named = [name for name, (words, _) in SOUGHT.items() if has(written, *words)]
    named = [name for name in named if any(value_of(name, figure) for figure in figures)]
    is_change = statement.amends or has(" ".join([written, *statement.given]), "stale.amending")
    is_repeal = has(written, "stale.repealed") and not has(written, "stale.former", "stale.edition")
    if not (is_change or is_repeal):
        return [], []
    old = [figure for figure in figures if figure.value not in [one.value for one in new]]
    old = old or (figures[:1] if len(figures) > 1 and is_change else [])
    new = [figure for figure in new if figure.value not in [one.value for one in old]]
    pool = cited or [one for one in others if not named or one.rule.name in named]
    targets = [one for one in pool if any(value_of(one.rule.name, figure) == one.rule.value for figure in old)]
    if not old and is_change:
        targets = [one for one in cited if any(value_of(one.rule.name, figure) for figure in new)]
        if (
            articles
            and not cited
            and not any(one.statement == statement for one in found)
            and stated(written) != ALWAYS
        ):
            targets = [one for one in others if one.rule.when == stated(written)]
            targets = [one for one in targets if any(value_of(one.rule.name, figure) for figure in new)]
        targets = [one for one in targets if one.rule.name in named] or targets
    targets = _closest(targets, written, old)
    if not targets or any(value_of(one.rule.name, figure) == one.rule.value for one in targets for figure in new):
        return [], []
    new = [figure for figure in new if value_of(targets[0].rule.name, figure) is not None]
    return (targets, new) if new or is_repeal else ([], [])


def _closest(targets: list[Found], written: str, old: list[Figure]) -> list[Found]:
    """Of several rules with one figure, those for the case that the clause names, or in the unit that it uses."""
    when, kinds = stated(written), {figure.kind for figure in old}
    levels = [one for one in targets if set(when.levels) & set(one.rule.when.levels)]
    sizes = [one for one in targets if when.attendees and one.rule.when.attendees == when.attendees]
    alike = [one for one in targets if kinds & {figure.kind for figure in find_figures(one.statement.text)}]
    return levels or sizes or alike or targets
