"""A document as statements: each sentence and table cell, with the headings, lead-ins and labels that it leans on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from echoline.engine.documents import sentences
from echoline.engine.documents.blocks import MARKER, Block, Document, ends_sentence, once, unwrapped
from echoline.teams.event.sources import stale
from echoline.teams.event.sources.figures import find_figures, plain
from echoline.teams.event.sources.words import has

LONGEST_SENTENCE = 1500
MOST_NUMBERS = 60
_ARTICLE = re.compile(r"第.+[条章节]|Art|Section|Rule|Clause|§")
_REFERENCE = re.compile(
    r"(?i)第[\d一二三四五六七八九十]+条|(?:\b(?:article|art\.|section|rule|clause|para(?:graph)?\.?)|§) ?\d+(?:\.\d+)*"
)
_CITING = re.compile(
    r"第.{1,5}条(?:规定|所|中|的|第|修改|调整)|(?:Article|Section|Rule|Clause) \d[\d.]*(?:\(\w\))? [a-z]{2}"
)
"""An article's number as a sentence's subject, and not as its label."""
_STAMP = re.compile(r"[^\d:：,，。.]{2,24} \[?(?:\d{4}[-/]\d\d?[-/]\d\d? )?\d\d?:\d\d(?::\d\d)?(?: [AP]M)?\]?")
"""Who wrote a message of a chat, and when."""
_SPACED = re.compile(r"(?:(?<=[a-z,] \d)|(?<=[a-z,] \d\d)) (?=\d\d0\b(?![.,]\d))")
"""The gap in "1 200"."""
_YEAR = re.compile(r"(?<![\d£$€¥])20[1-4]\d(?![\d元人])")


@dataclass(frozen=True)
class Statement:
    text: str
    """Plain, and without the figures that are not in force."""
    quotes: tuple[tuple[str, int], ...]
    """The file's own words and their page: two stretches if a page break parts them."""
    about: tuple[str, ...] = ()
    """What may say its subject, nearest first."""
    given: tuple[str, ...] = ()
    """What may say when it applies, nearest first."""
    lead: str = ""
    """The words that introduce the list or table that it is part of."""
    is_cell: bool = False
    amends: bool = False
    is_doubtful: bool = False
    is_too_long: bool = False
    is_hearsay: bool = False
    """A question, or what some believe: its figure is no rule."""
    written: str = ""
    """Plain, with all its figures."""
    articles: frozenset[str] = frozenset()
    """The numbers of the article and clause that it stands in."""
    cases: tuple[str, ...] = ()
    """The entries of the list that it introduces, where they hold no figure of their own but a size."""
    file: str = ""
    paragraph: int = 0
    """How far into the document its paragraph or table stands. A heading counts for several."""

    @property
    def refers(self) -> frozenset[str]:
        return articles_in(self.written)

    def cite(self, words: str = "") -> tuple[str, int]:
        return next((quote for quote in self.quotes if words in plain(quote[0])), self.quotes[0])


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]
    quotes: list[tuple[str, int]]
    context: tuple[str, ...]
    paragraph: int = 0


@dataclass
class _Lead:
    text: str
    shape: str
    is_title: bool
    child: str | None = None
    is_sure: bool = True
    """False for a paragraph that merely stands above a list, and may give it a subject but no condition."""
    is_asked: bool = False


@dataclass
class _Outline:
    heading: str = ""
    leads: list[_Lead] = field(default_factory=list)
    last: str = ""
    earlier: list[str] = field(default_factory=list)
    """The sentences before the last that may say what a table is about."""
    article: str = ""
    paragraph: int = 0
    has_figures: bool = False
    amends: bool = False
    """Whether the section is a supplement, whose figures replace those before it."""

    def place(self, shape: str, text: str) -> None:
        """Close the lists that a paragraph with this kind of number is no part of."""
        while self.leads and not self._holds(self.leads[-1], shape, text):
            self.leads.pop()
        if self.leads and self.leads[-1].child is None:
            self.leads[-1].child = shape

    def _holds(self, lead: _Lead, shape: str, text: str) -> bool:
        if shape == "article" or (shape and shape == lead.shape):
            return False
        if not (lead.is_sure or lead.is_title):
            return shape in ("•", "-", "(a)", "a)", "(一)", "（一）") and lead.child in (None, shape)
        if lead.is_title:
            return not _is_title(text) or bool(shape)
        if lead.child not in (None, shape):
            return False
        return bool(shape) or lead.child is None or not self.last.endswith((".", "。")) or text[:1].islower()

    def context(self, unsure_too: bool = False) -> tuple[str, ...]:
        return (*(lead.text for lead in reversed(self.leads) if lead.is_sure or unsure_too), self.heading)


def articles_in(text: str) -> frozenset[str]:
    """The articles that a text names."""
    return frozenset(_article(match[0]) for match in _REFERENCE.finditer(text))


def _article(marker: str) -> str:
    number = re.search(r"\d+(?:\.\d+)*", plain(marker.replace("第", "").replace("条", "个")))
    return number[0] if number else ""


def _is_title(text: str) -> bool:
    is_short = len(text.split()) <= 6 and len(text) <= (50 if text.isascii() else 12)
    is_short = is_short and all(figure.kind in ("bare", "people", "other") for figure in find_figures(text))
    is_short = is_short and not re.search(r": ?\d", text)
    return is_short and not ends_sentence(text) and not text[:1].islower() and not text.endswith((",", "、"))


def _shape(marker: str) -> str:
    if _ARTICLE.match(marker):
        return "article"
    return re.sub(r"[a-z]+", "a", re.sub(r"[一二三四五六七八九十]+", "一", re.sub(r"[\d①-⑳]+", "1", marker))).strip(".")


def _is_stale(context: tuple[str, ...]) -> bool:
    return any(
        stale.is_example(words) or (has(words, "stale.history", "stale.example") and len(words) < 70 and not is_new)
        for words in context
        for is_new in [
            has(words, "stale.now", "cue.ceiling") and (words[-1:] in ".。" or not has(words, "stale.history"))
        ]
    ) or any(
        words.endswith(":") and has(words, "stale.repealed") and not has(words, "ban.spending") for words in context
    )


def _is_wrapped_figure(block: Block, before: Block, numbered: set[str]) -> bool:
    """Whether "11. If" is the end of the sentence before it, wrapped to a new line, and no clause's number."""
    number = re.match(r"\d+(?=\. |\.$)", block.text)
    is_open = before.kind == "paragraph" and before.text[-1:].islower() and len(before.text) > 60
    return bool(number and is_open and int(number[0]) > 1 and str(int(number[0]) - 1) not in numbered)


def _joined(blocks: list[Block]) -> Iterator[list[Block]]:
    """Each block with those that continue it on later pages."""
    group: list[Block] = []
    numbered = {match[0] for block in blocks if (match := re.match(r"\d+(?=\. )", block.text))}
    for block in blocks:
        if group and _is_wrapped_figure(block, group[-1], numbered):
            block = replace(block, continues=True)
        if group and not (block.continues and bool(block.rows) == bool(group[0].rows)):
            yield group
            group = []
        group.append(block)
    if group:
        yield group


def parts(document: Document) -> Iterator[Statement | Table]:
    outline = _Outline()
    for group in _joined(document.blocks):
        if group[0].rows:
            context = tuple(dict.fromkeys([outline.last, *outline.context(), *outline.earlier]))
            if not _is_stale(context):
                table = _table(group, context if not find_figures(outline.last) else context[1:])
                yield replace(table, paragraph=outline.paragraph)
            outline.leads, outline.last = [lead for lead in outline.leads if lead.is_title], ""
            outline.earlier = []
        elif not _STAMP.fullmatch(group[0].text):
            outline.paragraph += 1
            yield from _paragraph(document, group, outline)


def _table(group: list[Block], context: tuple[str, ...]) -> Table:
    rows, quotes = [], []
    for index, block in enumerate(group):
        own, lines = block.rows[bool(index) :], block.text.split("\n")
        is_by_row = len(lines) in (len(own), len(block.rows))
        rows += own
        quotes += [(line, block.page) for line in (lines[-len(own) :] if is_by_row else map(" ".join, map(once, own)))]
    return Table(rows, quotes[: len(rows)], context)


def _paragraph(document: Document, group: list[Block], outline: _Outline) -> Iterator[Statement]:
    whole = unwrapped(block.text for block in group)
    marker = None if _CITING.match(whole) else MARKER.match(whole)
    shape, skipped = _shape(marker[0] if marker else group[0].label), marker.end() if marker else 0
    body = plain(whole[skipped:][:LONGEST_SENTENCE])
    if group[0].kind == "heading" and not (outline.last.endswith(":") and marker):
        outline.heading, outline.leads = body, []
        outline.paragraph += 0 if body.endswith("?") else 2
    else:
        outline.place(shape, body)
    if group[0].kind == "heading" or _is_title(body):
        is_supplement = outline.has_figures and has(body, "stale.supplement") and not has(body, "stale.history")
        outline.amends = is_supplement or (outline.amends and group[0].kind != "heading")
    outline.has_figures = outline.has_figures or any(one.kind != "bare" for one in find_figures(body))
    number = _article(marker[0] if marker else group[0].label) if shape in ("article", "1", "1.1", "1.1.1") else ""
    outline.article = number if shape == "article" or group[0].kind == "heading" else outline.article
    articles = frozenset({number, number.partition(".")[0], outline.article} - {""})
    context = outline.context()
    lead = next((one.text for one in reversed(outline.leads) if one.is_sure and not one.is_title), "")
    is_stale = _is_stale(context)
    earlier: list[str] = []
    for start, end in _spans(whole):
        text = _SPACED.sub("", plain(document.mended(whole[max(start, skipped) : end][:LONGEST_SENTENCE])))
        if has(" ".join(earlier[:3]), "staff.steward"):
            text = re.sub(r"\b1 to (?=\d\d+(?:[.;]|$| will))", "1 per ", text)
        elif has(text, "staff.steward"):
            text = re.sub(r"(?<=\bit is )1 to (?=\d\d+(?:[.;]|$))", "1 per ", text)
        is_stale = is_stale or stale.is_example(text) or (stale.is_repeal(text) and (not earlier or text[0] in "([【"))
        if len(re.findall(r"\d+", text)) > MOST_NUMBERS or end - start > LONGEST_SENTENCE:
            yield Statement("", _quotes(group, whole, start, start + 200), is_too_long=True)
            continue
        if text and is_stale:
            yield Statement("", _quotes(group, whole, start, end), written=text)
        elif text:
            titles = [one for one in earlier[:2] if one.endswith("?")][:1]
            titles = [] if titles and titles[0] != earlier[0] and len(earlier[0]) > 16 else titles
            titles += [one for one in earlier[-1:] if _is_title(one.rstrip(".:。"))]
            named = earlier[:1] if has(text, "cue.refers_back") else titles
            headings = [one for one in context if one == lead or not re.search(r" and |&|[与和及、]", one)]
            quotes = _quotes(group, whole, start, end)
            about = (*earlier, *outline.context(unsure_too=True))
            yield Statement(
                stale.in_force(text),
                quotes,
                about,
                (*named, *headings),
                lead,
                amends=stale.amends(text) or outline.amends,
                is_doubtful=stale.is_doubtful(text),
                is_hearsay=_is_asked(text) or has(text, "stale.hearsay"),
                written=text,
                articles=articles,
                paragraph=outline.paragraph,
            )
        earlier = [text, *earlier[:6], *earlier[6:][-1:]] if text else earlier
    outline.last = earlier[0] if earlier else ""
    outline.earlier = [one for one in earlier[1:3] if has(one, "days.applying") and not find_figures(one)]
    for asked in outline.leads[-1:]:  # a question sets the case for its first answer only
        asked.is_sure = asked.is_sure and not (asked.is_asked and not shape and not outline.last.endswith(":"))
    if outline.last.endswith(":") or (has(outline.last, "cue.leads") and not find_figures(outline.last)):
        outline.leads.append(_Lead(outline.last, shape, is_title=False))
    elif body.endswith("?"):
        is_case = all(one.span for one in find_figures(body))
        outline.leads = [_Lead(body, shape, is_title=True, is_sure=is_case, is_asked=True)]
    elif group[0].kind != "heading" and body and _is_title(body) and not lead and shape != "•":
        outline.leads.append(_Lead(body, shape, is_title=True))
    elif shape != "•" and not lead:
        outline.leads.append(_Lead(outline.last, shape, is_title=False, is_sure=False))


def _is_asked(text: str) -> bool:
    """A question gives no rule, unless it is a checklist's: "Was the form in at least 3 weeks before?"."""
    figures = [figure for figure in find_figures(text) if figure.kind not in ("bare", "people", "other")]
    is_check = figures and all(figure.span for figure in figures) and has(text, "cue.checking")
    return text.endswith("?") and not is_check


def _spans(text: str) -> list[tuple[int, int]]:
    """Its sentences. One that says what happens above a sum goes with the sentence that gives the sum."""
    spans: list[tuple[int, int]] = []
    for start, end in sentences.spans(text):
        if spans and _completes(text[slice(*spans[-1])], text[start:end]):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _completes(earlier: str, sentence: str) -> bool:
    """As in "Spending over 4,000? Ask the Dean." and in "We pass up to 4,000. Anything higher goes to the Dean."."""
    is_asked = earlier.endswith(("?", "？"))
    if not (is_asked or has(sentence[:40], "size.larger")) or len(earlier) > LONGEST_SENTENCE:
        return False
    sums = [one for one in find_figures(plain(earlier)) if one.kind == "money"]
    is_bound = any(one.span and one.span.least for one in sums) if is_asked else bool(sums)
    later = find_figures(plain(sentence[:LONGEST_SENTENCE]))
    is_approval = has(sentence, "money.approval", "money.office")
    return is_bound and all(
        one.kind == "bare" or (is_approval and one.kind not in ("money", "percent")) for one in later
    )


def _quotes(group: list[Block], whole: str, start: int, end: int) -> tuple[tuple[str, int], ...]:
    found, at = [], 0
    for block in group:
        at = max(whole.find(block.text, at), at)
        if words := whole[max(start, at) : min(end, at + len(block.text))].strip():
            found.append((words, block.page))
        at += len(block.text)
    return tuple(found)


def with_cases(statements: list[Statement]) -> list[Statement]:
    """Give "28 days are needed for any of the following:" the cases that are listed after it."""
    listed: dict[str, list[str]] = defaultdict(list)
    for one in statements:
        listed[one.lead] += [] if one.is_cell else [one.text]
    given = []
    for one in statements:
        rule, _, inline = one.text.partition(":")
        cases = re.split(r";", inline) if inline else listed.get(one.written, [])
        is_led = has(rule, "cue.leads", "cue.any_of") or (not inline and one.text.endswith(":"))
        is_led = is_led and any(not figure.span and figure.kind != "bare" for figure in find_figures(rule))
        is_plain = is_led and all(figure.span or figure.value < 10 for case in cases for figure in find_figures(case))
        given.append(replace(one, text=rule, cases=tuple(cases)) if is_plain and cases and not one.is_cell else one)
    return given


def header_of(table: Table) -> tuple[list[str], int]:
    """Each column's plain name, and the index of the first row below the names. A table may have none."""
    rows = [[plain(cell) for cell in row] for row in table.rows[:4]]
    top = next((at for at, row in enumerate(rows) if len(once(row)) > 1), 0)
    names = rows[top]
    if any(
        figure.kind in ("money", "working", "days", "time") and not figure.span
        for figure in find_figures(" | ".join(names))
    ):
        return [""] * len(names), top
    if len(names) == 2 and find_figures(names[1]):
        return ["", ""], top
    below = rows[top + 1] if top + 2 < len(table.rows) else []
    is_spanned = len(once(names)) < len(names) and below and below[0] in ("", names[0])
    if is_spanned and not re.search(r"\d", "".join(below)):
        names = [name or names[at - 1] for at, name in enumerate(names)]
        return [" ".join(once([name, under])) for name, under in zip(names, below, strict=True)], top + 2
    return names, top + 1


def outdated(names: list[str]) -> set[int]:
    """The columns of former figures: those that say so, and those of a year before another column's."""
    years = {at: max(found) for at, name in enumerate(names) if (found := _YEAR.findall(name))}
    earlier = {at for at, year in years.items() if year < max(years.values())}
    if any(has(name, "stale.now") and not _YEAR.search(name) for name in names):
        earlier = set(years)
    return earlier | {at for at, name in enumerate(names) if has(name, "stale.history", "stale.example", "stale.draft")}
