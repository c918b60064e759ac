"""Take out of a sentence what is not in force: repealed, former, proposed, example and other schools' figures."""

import re

from echoline.teams.event.sources.figures import find_figures
from echoline.teams.event.sources.words import has, pattern

_BRACKETS = re.compile(r"\([^()]*\)")
_WAS = re.compile(r", which (?:was|used to be|stood at) [^,;]{1,40},(?= to )")
_CLAUSE = re.compile(r", (?!including)|; ?| [-–—] |——| (?:and|but|which) ")
_PRESENT = re.compile(r", (?:but )?(?:its|the|our) [a-z ]{1,30} (?:is|are) ")
_STEP = re.compile(r"(?i)(?:clause|article|rule|section) \d.{0,40} (?:raised|increased) by|条.{0,12}(?:上调|提高)\d")
_DATED = re.compile(r"(?<![\d£$€¥])20[0-3]\d(?:年|[:/]| (?:edition|version|rate|rule)|\))")
_CHANGE = re.compile(
    r"(?:\bfrom |\bfor (?=\W{0,2}\d)|[由从将])(.{1,40}?)(?= to | substitute | read | there \w+ substituted|"
    r"(?:[调修提降变上下延缩][整改订高低更调长短]|增加|减少|扩[大容充]|[改减增升降涨调])[为至到成])",
    re.IGNORECASE,
)
_BY = re.compile(
    r"(?<= )by \W?\d[\d.,]*(?: ?[a-z%]+){0,2},? (?=to \W?\d)|(?<=[高加调长低少短])了?\d[\d.]*\D{1,4}, ?(?=[为至到达即])"
)
"""The step in "rises by 4 to 24"."""


def is_example(sentence: str) -> bool:
    """Whether it opens an example, which then takes the rest of its paragraph."""
    match = pattern("stale.example").search(sentence)
    return match is not None and len(sentence[: match.start()].strip("([【 ")) <= (6 if sentence.isascii() else 2)


def is_repeal(sentence: str) -> bool:
    """Whether it is only a mark, such as "[Repealed.", on the rest of its paragraph."""
    mark = pattern("stale.repealed").search(sentence)
    return mark is not None and len(sentence[: mark.start()].strip("([【 ")) <= 2 and len(sentence) < 40


def amends(sentence: str) -> bool:
    """Whether it gives a figure in place of an earlier one."""
    is_changed = has(sentence, "stale.changed") and bool(
        has(sentence, "stale.now") or _CHANGE.search(sentence) or is_a_step(sentence)
    )
    return is_changed or has(sentence, "stale.corrected")


def is_a_step(sentence: str) -> bool:
    """Whether it raises an article's figure by some amount, and does not give the new one."""
    return _STEP.search(sentence) is not None


def is_doubtful(sentence: str) -> bool:
    """Whether all its figures were taken out, although it demands something and nothing plainly repeals it."""
    is_demand = has(sentence, "cue.obligation") and not has(sentence, "stale.repealed")
    return is_demand and bool(find_figures(sentence)) and not find_figures(in_force(sentence))


def in_force(sentence: str) -> str:
    sentence = _WAS.sub(lambda aside: "" if has(sentence, "stale.changed") else aside[0], sentence)
    sentence = _BRACKETS.sub(lambda aside: "" if _is_stale_aside(aside[0]) else aside[0], sentence)
    if has(sentence, "stale.changed", "stale.corrected"):
        sentence = _CHANGE.sub(_without_the_old, _BY.sub("", sentence))
    return ";".join(_segment(segment) for segment in sentence.split(";"))


def _without_the_old(change: re.Match[str]) -> str:
    is_of_sizes = re.match(r" to \d[\d,]* (?:people|guests|attend|partic)", change.string[change.end() :])
    if not find_figures(change[1]) or (is_of_sizes and not has(change.string, "venue.capacity")):
        return change[0]
    return _without_figures(change[1], 0, len(change[1]))


def _is_stale_aside(aside: str) -> bool:
    if _DATED.search(aside) and not re.search(r"(?i)from|since|effective|起", aside):
        return any(figure.kind != "bare" for figure in find_figures(aside))
    return bool(re.search(r"\d", aside)) and has(
        aside, "stale.former", "stale.compared", "stale.repealed", "stale.example"
    )


def _without_figures(text: str, start: int, end: int) -> str:
    """The words stay, since they may say what a new figure is about."""
    for figure in reversed(find_figures(text)):
        if start <= figure.start < end:
            text = text[: figure.start] + "…" * (figure.end - figure.start) + text[figure.end :]
    return text


def _segment(text: str) -> str:
    if not re.search(r"\d", text):
        return text

    def until_now(start: int) -> int:
        now = pattern("stale.now").search(text, start)
        return now.start() if now else len(text)

    def clause(at: int) -> tuple[int, int]:
        start = max((gap.end() for gap in _CLAUSE.finditer(text, 0, at)), default=0)
        return start, gap.start() if (gap := _CLAUSE.search(text, at)) else len(text)

    for cue in list(pattern("stale.repealed").finditer(text)):
        start, end = clause(cue.start())
        is_whole = re.search(r"\d", text[start:end]) or has(text[start:end], "stale.former")
        if is_whole or not has(text[:start], "stale.now"):
            text = _without_figures(text, start if is_whole else 0, until_now(cue.start()))
    for cue in pattern("stale.now").finditer(text):  # "the cap of 12 is raised to 15"
        figures = find_figures(text) if has(cue[0], "stale.changed") else []
        start = clause(cue.start())[0]
        start = 0 if start == cue.start() and text[:start].count(",") == 2 else start
        old = [one for one in figures if start <= one.start < cue.start() and not one.span][-1:]
        new = [one for one in figures if one.start >= cue.end()][:1]
        if old and new and old[0].kind == new[0].kind in ("money", "percent", "days", "working", "weeks"):
            text = _without_figures(text, old[0].start, old[0].end)
    for cue in pattern("stale.former").finditer(text):
        start = (
            clause(cue.start())[0]
            if has(cue[0], "stale.dating") and not has(text[: cue.start()], "stale.now")
            else cue.start()
        )
        start = cue.start() if has(text[start : cue.start()], "stale.present") else start
        present = next((gap.start() for gap in _PRESENT.finditer(text, cue.end())), len(text))
        text = _without_figures(
            text, start, min(until_now(cue.end()), present if has(cue[0], "stale.dating") else len(text))
        )
    for cue in pattern("stale.proposed").finditer(text):
        decided = pattern("stale.decided").search(text, cue.end())
        text = _without_figures(text, cue.start(), decided.start() if decided else len(text))
    for cue in pattern("stale.compared").finditer("" if text.endswith("?") else text):
        text = _without_figures(text, cue.start(), min(until_now(cue.end()), clause(cue.end())[1]))
    for cue in pattern("stale.example").finditer(text):
        start, end = clause(cue.end() + 2)
        if cue[0] == "would" and has(text[start : cue.start()], "cue.supposing"):
            continue
        is_of_things = not re.search(r"\d", text[cue.start() : end]) and not re.search(r"\d", text[: cue.start()])
        if not is_of_things:
            text = _without_figures(text, start if cue[0] in ("would", "therefore") else cue.start(), len(text))
    return text
