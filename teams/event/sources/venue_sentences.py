"""Venues and what they hold, from sentences."""

import re
from collections.abc import Iterator

from echoline.teams.event.sources.capacities import counts_in, is_outdoor, layout_of, sizes_in, venue_of
from echoline.teams.event.sources.figures import HAN, Figure
from echoline.teams.event.sources.findings import unread
from echoline.teams.event.sources.records import Unread, Venue
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern, source

_PROPER = re.compile(
    r"(?:[A-Z][\w'.&-]*)(?: (?:of |the |de |la |du )?(?:[A-Z][\w'.&-]*|\d[\w.]*(?= ?[(:,–—-]| [a-z])))*"
)
_ENTRY = re.compile(r"([^:,;()]{2,40}?) ?(?::| [-–—] |—+)")
_PLACE = re.compile(rf"\b(?:in|for|at|to) (?:the )?({_PROPER.pattern})")
_OPENERS = re.compile(
    r"^(?:(?:(?:Although|While|But|Only) the|The|In|At"
    r"|For|And|Maximum|Capacity|Seated|Standing|Events?|No|Up|It|Its|This)\b ?)+"
)
_CHINESE = re.compile(rf"[{HAN}A-Za-z\d]*{source('venue.kind')}(?:[A-Z\d]+(?![\d,]*[人座个把张]))?")
_WITH_A_PART = re.compile(f"({source('venue.kind')})的?{source('venue.annex', 'venue.tier')}.*")
_BACK = re.compile(r"^(?:Its? |With |There |Here |Take |Clear |[该其它]|[这那]里|里面|[站坐撤摆])|\bit\b")
_OF_VENUES = ("venue.kind", "venue.name", "venue.seated", "venue.standing", "unit.people", "venue.limit")
_NO_NAME = re.compile(r"[每单各][场个]|[现在入到散全整开]场|场地|^[站坐撤摆举办]|[站坐]着")


def _name_before(text: str) -> str:
    if re.search(f"[{HAN}]", text):
        clauses = re.split(r"[,;:、(]|其中|[和及与为]|[有设]|的(?=[座容核])", pattern("venue.capacity").sub(",", text))
        names = [match[0] for clause in clauses if (match := _CHINESE.search(clause))]
        names = [_WITH_A_PART.sub(r"\1", name) for name in names]
        names = [re.sub("^(?:使用|借用|在|于)", "", name) for name in names if not _NO_NAME.search(name)]
        return next(
            (
                name
                for name in reversed(names)
                if len(name) > 2 or (name.endswith(("堂", "操场", "剧场", "厅", "馆")) and len(name) == 2)
            ),
            "",
        )
    names = [name for match in _PROPER.finditer(text) if (name := _OPENERS.sub("", match[0]).strip(" ."))]
    names = [name for name in names if not pattern("venue.capacity").fullmatch(name)]
    return next((name for name in reversed(names) if has(name, "venue.kind")), names[-1] if names else "")


def _name_first(text: str) -> str:
    """ "The 400-seat Main Hall" and "A and B seat 400 and 90 respectively", with each name before its figure."""
    text = re.sub(r"\([^(),;]*(?:\d[楼层]|号楼|校区|(?:Room|Building|Block) [A-Z\d])[^(),;]{0,4}\)", "", text)
    text = re.sub(
        r"(\d,? (?:and )?the (?:[A-Z]\w+ )+(?:Room|Studio|Theat(?:re|er))) (?=\d[\d,]*(?:[.;]|, |$))",
        r"\1 holds ",
        text,
    )
    text = re.sub(rf"([\d,]+)[- ](seat|capacity)(?:er)? ({_PROPER.pattern})", r"\3 (\2 \1)", text)
    text = re.sub(rf"((?:[可能]?容纳?|[可能]坐|设有?|有)\d+(?:人|个?座位?))的({_CHINESE.pattern}?)", r"\2\1", text)
    figures = _sizes(text)
    if len(figures) < 2 or not has(text, "cue.respectively") or not has(text, "venue.capacity"):
        return text
    head = text[: figures[0].start]
    names = [name for part in re.split(r"[,、和与及]| and ", head) if has(name := _name_before(part), "venue.kind")]
    rest = text[figures[len(names) - 1].end :].partition(";")[2] if 1 < len(names) <= len(figures) else ""
    figures = figures[: len(figures) - len(_sizes(rest))]
    verb = {"seated": "seats", "standing": "standing"}.get(layout_of(head), "holds")
    if len(names) != len(figures):
        return text
    return "; ".join([*(f"{name} {verb} {one.value:g}" for name, one in zip(names, figures, strict=True)), rest])


def _is_listed(statement: Statement, text: str) -> bool:
    """Whether it stands under words that promise venues and their sizes."""
    above = " ".join([*statement.about[:2], statement.lead, *statement.about[-1:]])
    is_entry = len(text) < 60 and has(text, "unit.people") and bool(_ENTRY.match(text))
    return has(above, "venue.capacity") or (has(above, "venue.name") and (is_entry or _opens_with_a_venue(text)))


def _names_several(text: str, figures: list[Figure]) -> bool:
    """Several venues, each with a plain number, can hardly be anything but a list of their sizes."""
    is_plain = not has(text, "unit.currency", "unit.days", "staff.steward") and not any(one.span for one in figures)
    return is_plain and len(_names_before(text, figures, False, False)) > 1


def _opens_with_a_venue(text: str) -> bool:
    opening = re.split(r"\d", text[:40])[0]
    return has(_name_before(opening), "venue.kind") and not has(text, "money.cost", "unit.currency")


def _sets_a_limit(text: str, figures: list[Figure]) -> bool:
    is_of_people = has(text, "cue.ceiling") or any(one.kind == "people" or one.span for one in figures)
    return is_of_people and has(text, "venue.kind") and has(text, "cue.limit")


def _cell_venues(statement: Statement, file: str) -> Iterator[Venue]:
    """ "Seats | 80", under the venue's name."""
    label = statement.given[0]
    if has(label, "venue.capacity") and not has(label, "staff.steward"):
        name = _first_venue(statement.given[1:])
        if name and (sizes := sizes_in(statement.text, layout_of(label))):
            yield venue_of(name, sizes, file, statement.cite())


def _first_venue(texts: tuple[str, ...]) -> str:
    return next((name for words in texts if has(name := _name_before(words), "venue.kind")), "")


def _named(statement: Statement, text: str, figures: list[Figure]) -> list[tuple[str, str]] | None:
    """Each venue with the words on its size, or None if the sentence is not about what venues hold."""
    is_loose = has(text, "venue.capacity")
    is_listed = _is_listed(statement, text) or _names_several(text, figures)
    is_other = has(text, "staff.steward", "staff.first_aid", "size.label", "unit.days", "unit.weeks")
    if not is_loose and (is_other or not (is_listed or _sets_a_limit(text, figures))):
        return None
    entry = _ENTRY.match(text) if is_listed else None
    named = _names_after(text, figures) or _names_before(text, figures, is_loose, is_listed and len(text) < 60)
    if entry and not has(entry[1], "venue.capacity") and len(named) < 2 and (is_loose or len(text) < 80):
        return [(entry[1], text[entry.end() :])]
    if named or not is_loose:
        return named or None
    return [(name, text)] if (name := _name_earlier(statement, text)) else []


def sentence_venues(statement: Statement, file: str) -> Iterator[Venue | Unread]:
    if statement.is_cell:
        yield from _cell_venues(statement, file)
        return
    text = _name_first(statement.text)
    figures = _sizes(text)
    named = _named(statement, text, figures) if figures else None
    if named is None:
        return
    if not named and has(text, *_OF_VENUES):
        yield unread(file, statement.cite(), "no_capacity")
    opening = text[: figures[0].start]
    for name, words in named:
        layout = layout_of(f"{statement.lead} {opening.partition(name)[0] if len(named) == 1 else opening}")
        sizes = sizes_in(words, layout if layout != "layout" else "capacity")
        if sizes is None or _names_a_part(name, text):
            yield unread(file, statement.cite(name), "no_capacity")
        elif sizes:
            yield venue_of(name, sizes, file, statement.cite(name), outdoor=is_outdoor(name, words))


def _names_a_part(name: str, text: str) -> bool:
    """As "the stage of the Main Hall" and "其接待室" do."""
    part = source("venue.annex", "venue.tier")
    is_owned = re.match("其(?![中他余它])", name)
    return bool(is_owned or re.search(f"(?i){part} (?:of|in) (?:the )?{re.escape(name)}", text))


def _name_earlier(statement: Statement, text: str) -> str:
    """For "It seats 380": the venue of the sentence before, or of the heading."""
    opening = text.removeprefix("Maximum ").replace(":", "", 1)
    is_back = _BACK.search(text) or pattern("venue.capacity").match(opening)
    return _first_venue(statement.about[:3]) if is_back else ""


def _names_after(text: str, figures: list[Figure]) -> list[tuple[str, str]]:
    """Each name with the words on its size, in "380 in the Main Hall and 60 in the Annexe"."""
    if has(_name_before(text[: figures[0].start]), "venue.kind"):
        return []
    named, start = [], figures[0].start
    for place in _PLACE.finditer(text, start):
        named.append((place[1].rstrip("."), text[start : place.start()]))
        start = place.end()
    return named if any(has(name, "venue.kind") for name, _ in named) or len(named) == len(figures) > 1 else []


def _names_before(text: str, figures: list[Figure], is_loose: bool, is_any: bool) -> list[tuple[str, str]]:
    """The same where each name comes first. One with no word for a place in it needs the other two to vouch for it."""
    found: list[tuple[str, int]] = []
    for start, figure in zip([0, *(figure.end for figure in figures)], figures, strict=False):
        name = _name_before(text[start : figure.start])
        is_next = bool(found) and name.isascii() and re.search(f"(?i)(?:,|;| and)(?: the)? {re.escape(name)} ", text)
        if name and (
            has(name, "venue.kind") or is_any or is_next or (is_loose and (" " in name or f"he {name}" in text))
        ):
            found.append((name, start + text[start : figure.start].rfind(name)))
    ends = [*(at for _, at in found[1:]), len(text)]
    return [(name, text[at + len(name) : end]) for (name, at), end in zip(found, ends, strict=False)]


def _sizes(text: str) -> list[Figure]:
    return [figure for figure in counts_in(text, 10) if _is_size(figure, text)]


def _is_size(figure: Figure, text: str) -> bool:
    entry = _ENTRY.match(text)
    if entry and figure.end <= entry.end() and re.search(r"\d", text[entry.end() :]):
        return False
    is_room = re.match(f"(?![人座个名位把张])[{HAN}]{{0,4}}[室厅]", text[figure.end :])
    is_room = is_room or (
        re.fullmatch(r"[A-Z][a-z]+ ", text[: figure.start])
        and re.match(r" (?:is|has|holds|takes|can) ", text[figure.end :])
    )
    is_floor = figure.span is not None and figure.span.least is not None
    return not (is_room or (is_floor and not re.search(r"(?i)(?:not?|n't|不得?)\b.{0,30}$", text[: figure.start])))
