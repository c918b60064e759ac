"""Remarks that stand above, among or below the rows of a price list, and the items that they are about."""

import re
from collections.abc import Iterator

from echoline.teams.event.sources.price_entries import Entry
from echoline.teams.event.sources.price_numbers import leftover, numbers, without, worded
from echoline.teams.event.sources.price_rows import Origin
from echoline.teams.event.sources.price_terms import read_terms, with_terms
from echoline.teams.event.sources.records import Unread
from echoline.teams.event.sources.words import has, pattern

MOST_COMPARISONS = 10_000
"""Of footnotes with items. Beyond that, footnotes are only reported."""
_MARK = re.compile(r"(?i)\*+|[†‡§#※]+|\[\w\]|\([a-z\d]\)|(?:note|注) ?\d+|[①-⑳¹²³⁴⁵]")
_SENTENCE = re.compile(r"[;；。]|(?<=[a-z\d)])\. (?=[A-Z])")
_NUMBERING = re.compile(r"(?i)^(?:notes?|nb|备?注|说明)? ?[:：]? ?(?:\d\d?[.、)）:：](?!\d))? ?")


def applied(text: str, row: int, entries: list[Entry], origin: Origin, decimal_comma: bool) -> Iterator[Unread]:
    """Give the items that a footnote names their further bands, and report what else it says in figures."""
    mark = _MARK.match(text)
    about = _marked(mark[0], entries) if mark else []
    causes, parts = set(), list[tuple[list[Entry], str]]()
    for sentence in filter(None, _SENTENCE.split(_NUMBERING.sub("", text[mark.end() if mark else 0 :].strip()))):
        named, rest = _named(worded(sentence), entries)
        if named or not parts:
            parts.append((named or about or _above(rest, row, entries), rest))
        else:
            parts[-1] = (parts[-1][0], f"{parts[-1][1]}; {rest}")
    for items, remark in parts:
        is_one_price = len({one.price.bands for one in items}) > 1 and any(
            number.kind == "money" for number in read_terms(remark).chain
        )
        for entry in [] if is_one_price else items:
            entry.price, cause = with_terms(entry.price, remark, decimal_comma, origin.across or row)
            causes.add(cause)
        if is_one_price or not items:
            causes.add(_cause(remark))
    causes -= set() if re.search(r"\d", text) else {"other"}
    if cause := next((one for one in ("changed", "band", "remark", "charge", "other") if one in causes), ""):
        yield origin.report(row, [text], cause)


def _cause(remark: str) -> str:
    terms = read_terms(remark)
    if any(number.kind != "count" for number in terms.chain) or has(remark, "term.bulk"):
        return "remark"
    return "charge" if terms.has_aside else "other" if numbers(remark) else ""


def _marked(mark: str, entries: list[Entry]) -> list[Entry]:
    def is_marked(text: str) -> bool:
        return any(one[0].lower().replace(" ", "") == mark.lower().replace(" ", "") for one in _MARK.finditer(text))

    return [entry for entry in entries if any(is_marked(re.sub(r"\d\*\d", "", text)) for text in entry.texts)]


def _above(remark: str, row: int, entries: list[Entry]) -> list[Entry]:
    """A band on a line of its own, between two items or straight under the last, is that of the item above it."""
    is_bare = read_terms(remark).pairs() and not leftover(without(remark, numbers(remark)))
    return [entry for entry in entries if is_bare and entry.price.row == row - 1]


def _named(sentence: str, entries: list[Entry]) -> tuple[list[Entry], str]:
    """The items that a sentence names, by name, code or section, and its other words."""
    if not any(number.kind != "measure" for number in numbers(sentence)):
        return [], sentence
    for names_of in (_names, _short_names, _sections):
        hits = [(name, entry) for entry in entries for name in names_of(entry) if _place(name, sentence)]
        names = {name for name, _ in hits}
        hits = [(name, entry) for name, entry in hits if not any(name in other for other in names - {name})]
        if names_of is _short_names and len(hits) > len(names):
            break
        for name in sorted({name for name, _ in hits}, key=len, reverse=True):
            place = _place(name, sentence)
            sentence = sentence.replace(place[0], " ") if place else sentence
        if hits:
            return list({id(entry): entry for _, entry in hits}.values()), sentence
    if whole := pattern("term.every_item").search(sentence):
        return entries, sentence.replace(whole[0], " ")
    return [], sentence


def _place(name: str, sentence: str) -> re.Match[str] | None:
    if len(name) < (3 if name.isascii() else 2) or name.removesuffix("s") not in sentence.lower():
        return None
    return re.search(rf"(?i)(?<![a-z]){re.escape(name.removesuffix('s'))}(?:e?s)?(?![a-z])", sentence)


def _names(entry: Entry) -> list[str]:
    codes = [
        text for text in entry.texts[:2] if re.fullmatch(r"[A-Z]+-?\d+", text) and text != entry.price.specification
    ]
    return [worded(_MARK.sub("", name)).lower() for name in (entry.price.item, *codes)]


def _short_names(entry: Entry) -> list[str]:
    """A name without its details, and the noun that it ends in."""
    head = re.split(r" ?[,(]| with | \d", _names(entry)[0])[0].strip()
    return [head.rpartition(" ")[2]] if head.isascii() else [head[-3:], head[-2:]]


def _sections(entry: Entry) -> list[str]:
    return [worded(entry.price.category).lower().removesuffix("类")]
