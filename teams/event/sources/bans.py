"""What the rules forbid and what else they demand, and whether an item falls under a ban."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from echoline.teams.event.sources.conditions import ALWAYS, Classes
from echoline.teams.event.sources.figures import HAN, find_figures, folded
from echoline.teams.event.sources.price_numbers import simplified_script
from echoline.teams.event.sources.records import Ban, Requirement
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import entries, first, found, has, pattern

LONGEST_THING = 90
_CLAUSE = re.compile(
    rf"(?i); ?|: | [-–—] |——|(?<=[{HAN})]), |,? (?=(?:but|although|though|whereas|however|while)\b)"
    r"|, (?=(?:so|and (?:that|the|we|you|it|they|there|this)|(?:all|both|none|neither) of which|even|no matter)\b)"
    r"|,? and (?=(?:\w+ ){1,3}(?:is|are|may|can|remains?) (?:fine|welcome|allowed|permitted|acceptable|be served))"
)
_TRIM = " ;.,:。!☐□•"


def _kinds(text: str) -> list[str]:
    text = simplified_script(text)
    return [
        kind
        for kind in found("banned", text)
        if kind not in entries("spared") or has(pattern(f"spared.{kind}").sub(" ", text), f"banned.{kind}")
    ]


def _forbids(clause: str) -> bool:
    return has(clause, "ban.forbidding", "ban.refusing") and not has(clause, "ban.lifted")


def _allows(clause: str) -> bool:
    return has(clause, "ban.lifted") or (has(clause, "ban.allowing") and not _forbids(clause))


def _is_neutral(clause: str) -> bool:
    return not (_forbids(clause) or _allows(clause) or has(clause, "cue.unless"))


def _is_a_list(clause: str) -> bool:
    """Things, with nothing said about them."""
    return _is_neutral(clause) and not has(clause, "ban.saying", "cue.obligation") and len(clause) < LONGEST_THING


def _points_back(clause: str) -> bool:
    """As "all three are forbidden" and "都禁止" do."""
    has_own = _kinds(clause) or has(clause, "ban.ahead") or re.search(r"(?:列支|购买|支付)\w\w", clause)
    return bool(pattern("ban.these").match(clause.strip(_TRIM))) and not has_own


def read_bans(statement: Statement, file: str) -> Iterator[Ban]:
    if statement.text.endswith((":", "?")):
        return
    quote, page = statement.cite()
    for words, is_sure in _forbidden(statement):
        if has(words, "ban.limit") or any(one.kind in ("percent", "time") for one in find_figures(words)):
            continue
        words = pattern("ban.excepting").split(words)[0] or words
        kinds = _kinds(_without_asides(words))
        is_title = pattern("ban.title").fullmatch(_things(words))
        if kinds or (is_sure and not is_title and not find_figures(statement.text if statement.is_cell else words)):
            yield Ban(what=_things(words), kinds=tuple(kinds), quote=quote, page=page, file=file)


def _without_asides(words: str) -> str:
    """A ban on a brewer's sponsorship is none on beer. In "酒、明火、网贷广告" only the last entry is of that sort."""
    others, _, last = words.rpartition("、")
    if not has(words, "ban.beside"):
        return words
    return "" if has(others, "ban.beside") or _kinds(last) else others


def _forbidden(statement: Statement) -> Iterator[tuple[str, bool]]:
    """The words that name something forbidden, and whether they do so even if it is of no known kind."""
    text = f"{statement.given[0]} {statement.text}" if statement.is_cell and statement.given else statement.text
    clauses = [clause for clause in _CLAUSE.split(text) if clause.strip(_TRIM)]
    asked = next(iter(statement.about), "")
    if asked.endswith("?") and has(asked, "ban.asking") and pattern("ban.no").fullmatch(text.strip(_TRIM)):
        yield from [] if has(text, "cue.unless") else [(asked, False)]
        return
    if not any(map(_forbids, clauses)):
        yield from _listed(statement, clauses)
        return
    for at, clause in enumerate(clauses):
        if not _forbids(clause) or has(clause, "ban.limit") or _is_conditional(clauses, at):
            continue
        before = [*reversed(clauses[:at]), *takewhile(lambda one: one.endswith((".", "。", "?")), statement.about)]
        if _points_back(clause):
            yield from ((words, _is_a_list(words) and not words.endswith("?")) for words in _antecedents(before))
        else:
            yield clause, has(clause, "ban.outright", "ban.spent_on")
        opens_list = has(clause, "ban.ahead") or f"{clause}:" in text or not clause.isascii() or "(a)" in clause
        opens_list = opens_list or bool(re.search(r"; (?:or|and|nor) [^;]*$", text))
        for later in takewhile(_is_a_list, clauses[at + 1 :] if opens_list else []):
            yield later, f"{clause}:" in text


def _is_conditional(clauses: list[str], at: int) -> bool:
    """Whether leave can be had, as in "未经批准，不得使用无人机"."""
    lead_in = takewhile(lambda clause: not _forbids(clause), reversed(clauses[:at]))
    after = [clause for clause in clauses[at + 1 : at + 2] if pattern("cue.unless").match(clause)]
    return any(has(clause, "cue.unless") for clause in (clauses[at], *lead_in, *after))


def _antecedents(before: list[str]) -> list[str]:
    """What "these" stands for: the nearest words that name such things, and any bare names just before those."""
    near = list(takewhile(lambda words: not _allows(words) or words.endswith("?"), before[:6]))
    start = next((at for at, words in enumerate(near[:2]) if _kinds(words) or _is_a_list(words)), len(near))
    return [*near[start : start + 1], *takewhile(_is_a_list, near[start + 1 :])]


def _listed(statement: Statement, clauses: list[str]) -> Iterator[tuple[str, bool]]:
    """An entry under a lead-in or a heading that forbids."""
    titles = [one for one in statement.about if one.endswith((":", "?")) or not one.endswith((".", "。", ";"))]
    labels = [one for one in statement.about[:1] if pattern("ban.title").fullmatch(one.strip(_TRIM))]
    leads = [one for one in (statement.lead, *labels, *titles[:1], *statement.about[-1:]) if _forbids(one)]
    if not leads or has(leads[0], "cue.unless", "ban.beside", "ban.limit") or _allows(statement.lead):
        return
    is_entry = leads[0] == statement.lead
    if any(has(clause, "cue.unless") for clause in clauses):
        return
    for at, clause in enumerate(takewhile(lambda clause: not _allows(clause), clauses)):
        if _is_a_list(clause) or (is_entry and not at and not has(clause, "cue.obligation")):
            is_named = (is_entry and _is_a_list(clause)) or not statement.text.endswith((".", "。"))
            yield clause, is_named and not at and not (statement.is_cell and re.search(r"\d", statement.cite()[0]))


def _things(words: str) -> str:
    """What is forbidden, without the words that forbid it, where those can be told apart."""
    cue = pattern("ban.forbidding", "ban.refusing").search(words)
    bought = pattern("ban.spent_on").search(words, cue.start()) if cue else None
    things = words[bought.end() :] if bought else words
    for frame in ("ban.opening", "ban.closing"):
        things = pattern(frame).sub("", things.strip(_TRIM))
    return things.strip(_TRIM) or words.strip(_TRIM)


def read_requirement(statement: Statement, classes: Classes, file: str) -> Iterator[Requirement]:
    text = statement.text
    is_listed = has(statement.lead, "cue.obligation") and not has(statement.lead, "ban.spending")
    if (topic := first("topic", text)) and (is_listed or has(text, "cue.obligation")) and not text.endswith(":"):
        if any(figure.kind == "money" and figure.value < 100_000 for figure in find_figures(text)):
            return
        cue = pattern("cue.obligation").search(text)
        quote, page = max(statement.quotes, key=lambda quote: len(quote[0]))
        for when in classes.of([text[: cue.start()] if cue else "", *statement.given]) or [ALWAYS]:
            yield Requirement(topic=topic, when=when, quote=quote, page=page, file=file)


def banned(bans: Iterable[Ban], item: str) -> Ban | None:
    """The ban that an item falls under, by its kind or because the ban names it."""
    item = simplified_script(folded(item))
    kinds = {*found("banned", item), *found("item", item)} - set(found("spared", item))
    return next((ban for ban in bans if kinds & set(ban.kinds) or _names(ban, item)), None)


def _names(ban: Ban, item: str) -> bool:
    """Whether one of the things that a ban lists is in the item's name. A qualified ban is too narrow to tell."""
    if has(ban.what.replace(" no ", " "), "ban.qualified", "ban.forbidding", "ban.refusing", "ban.beside"):
        return False
    for thing in re.split(r"[,、/]|\b(?:and|n?or)\b|[和及或与]", simplified_script(ban.what).lower()):
        thing = pattern("ban.doing").sub("", thing.strip()).strip().removesuffix("s").removesuffix("等")
        is_named = re.search(rf"(?<![a-z]){re.escape(thing)}(?:e?s)?(?![a-z])", item.lower())
        if is_named and len(thing) >= (4 if thing.isascii() else 2) and not _kinds(thing):
            return True
    return False
