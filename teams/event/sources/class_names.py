"""A school's own terms in standard form. Its names for classes of event, such as Signature, become marks."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from echoline.teams.event.sources.conditions import ALWAYS, is_defining, labels, stated
from echoline.teams.event.sources.figures import HAN, find_figures
from echoline.teams.event.sources.recurring_names import is_sorting, recurring
from echoline.teams.event.sources.statements import Statement
from echoline.teams.event.sources.words import has, pattern, source

_MARKS = "ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂ"
_NOUN = (
    r"(?:[Ee]vents?|[Ff]unctions?|[Pp]rogram(?:me)?s?|[Aa]ctivit(?:y|ies)|[Gg]atherings?"
    + r"|[Tt]ier|[Bb]and|[Tt]rack|[Ss]tream|[Rr]oute|[Ll]ane)"
)
_TITLE = r"[A-Z][a-z]+(?:[ -](?!Event|Function|Program|Activit|Gathering)[A-Z][a-z]+|-[a-z]+)?"
_LABEL = re.compile(rf"{_TITLE}|[{HAN}]{{2,6}}")
_PLURAL = re.compile(r"(?i)\b(?:tiers|types|bands|categories|classes|levels|grades)\b")
_CODED = re.compile(r"[A-Z][a-z]+ [A-Z1-5]\b")
_MOST_MARKED = 8
_MOST_LABELS = 100
_CALLED = [
    re.compile(one)
    for one in (
        rf"""["“「‘]([A-Za-z][\w-]+(?: [\w-]+)??|[{HAN}]{{2,6}}?)(?: {_NOUN}|活动)?[,.]?["”」’]""",
        rf"\b({_TITLE}) {_NOUN}\b",
        rf"\b(?:is|are|as|be|called|it)(?: an?)? ({_TITLE})\b",
        rf"(?i:\b(?:an?|as|are) )([a-z]+(?:-[a-z]+)?) {_NOUN}(?= (?:is (?:1|one|an)|means)|[.;,]| if| when)",
        rf"^(?:An? )?({_TITLE})(?::| [(–—|-]| (?:is|are|has|have|means) )",
        rf"\b([A-Z][a-z]+ [A-Z1-5]) (?i:{source('size.defining')})",
        rf"(?:^|[;:] ?)([{HAN}]{{1,5}}[档类级组]), \d",
        rf"(?:^|[,;:] ?|所称)([{HAN}]{{2,6}}?)(?:活动)?(?:, )?(?::|\(|是?指|系指|包括| \|)",
        rf"(?:称为|称作|叫[作做]?|属于|算作?|归[入为]?|[列纳]入|为|是|按)([{HAN}]{{2,6}}?)(?:活动)?(?:管理|对待|办理|处理|执行)?(?=[,;。(]|$)",
    )
]
_SUBJECTS = (
    "size.no_name",
    "size.event",
    "days.receipts",
    "venue.capacity",
    "staff.audience",
    "size.others",
    "staff.steward",
    "staff.first_aid",
    "days.applying",
    "money.meal_cap",
    "money.refreshment_cap",
    "money.contingency",
    "money.total_cap",
    "bound.and_up",
    "bound.and_down",
)


def _words(statement: Statement) -> str:
    return f"{statement.given[0]} | {statement.text}" if statement.is_cell else statement.text


def _is_a_name(name: str) -> bool:
    """A name such as "outdoor" or "gala" is a condition by itself."""
    is_kind = stated(f"{name} events") != ALWAYS or stated(f"{name}活动") != ALWAYS
    is_place = name.isascii() and has(name, "venue.kind") and not labels(f"{name}:")
    is_place = is_place or re.search("[堂厅馆室]$|[广操剧球]场$", name) is not None
    return not (is_place or has(name, *_SUBJECTS) or (is_kind and not re.search("序列|[档组口线]$|通道", name)))


def _is_named_as(quoted: re.Match[str]) -> bool:
    before, after = quoted.string[: quoted.start()], quoted.string[quoted.end() :]
    is_called = re.search(r"\b(?:is|are|as|called)(?: an?)? $|(?:叫[作做]?|称[为作]?|算作?|属于|[定列归]为)$", before)
    is_called = is_called or re.search(r"\b(?:call|term|name)s? .* an? $", before)
    return bool(is_called or (re.search("^An? $", before) and after[:1] == ","))


def _defined(statement: Statement) -> Iterator[str]:
    """The names to which a statement gives a size, a level or a type."""
    words = _words(statement)
    when = stated(words)
    if when == ALWAYS and not has(words, "size.others", "size.larger"):
        return
    if has(" ".join(statement.about[:1]), "venue.capacity") and not (
        has(words, "size.event") or _CALLED[0].search(words)
    ):
        return
    is_sorting = when.attendees or all(one.span for one in find_figures(statement.text) if one.value > 1)
    quoted = [match[1] for match in _CALLED[0].finditer(words) if _is_named_as(match)]
    if not all(has(name, "venue.kind") for name in quoted):  # quotation marks make a name of any word
        yield from (name for name in quoted if not has(name, *_SUBJECTS))
    if statement.is_cell and (coded := _CODED.match(statement.given[0])) and not labels(coded[0]):
        yield coded[0]
    for name in (match[1] for called in _CALLED for match in called.finditer(words) if is_sorting):
        if _is_a_name(name) and is_defining(words, re.escape(name)):
            yield name


def _finder(names: list[str]) -> re.Pattern[str]:
    """A name in small letters may also open a sentence."""
    forms = [*names, *(name.capitalize() for name in names if name.islower())]
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.compile(rf"(?<![A-Za-z])({either})s?(?![a-z])(?! (?i:{source('venue.kind')}))")


def _uses(statements: list[Statement], found: re.Pattern[str]) -> Counter[str]:
    """How often each name stands beside a figure that could be a threshold."""
    uses: Counter[str] = Counter()
    for statement in statements:
        figures = [one for one in find_figures(statement.text) if not one.span or one.kind not in ("people", "bare")]
        if figures or has(statement.text, "cue.multiplied"):
            uses.update(
                {
                    form
                    for name in found.findall(" | ".join([statement.text, *statement.given[:2]]))
                    for form in (name, name.lower())
                }
            )
    return uses


def _labelled(statements: list[Statement]) -> dict[str, Statement]:
    """The labels of rows, columns and list entries that a sentence elsewhere ties to a kind or size of event."""
    labelled = [one for one in statements if find_figures(one.text)]
    heads = [one.text.partition(":")[0] for one in labelled if ":" in one.text]
    heads += [label for one in labelled if one.is_cell for label in one.given[0].split(" | ")]
    names = [
        name
        for name in dict.fromkeys(heads)
        if _LABEL.fullmatch(name) and (_is_a_name(name) or (pattern("size.event").fullmatch(name) and name.isascii()))
    ][:_MOST_LABELS]
    sorting = [one for one in statements if names and not one.is_cell and is_sorting(one)]
    found = {
        name: one
        for one in reversed(sorting)
        for name in _finder(names).findall(one.text.partition(":")[2] or one.text)
    }
    together = Counter(one.paragraph for one in found.values())
    return {name: one for name, one in found.items() if together[one.paragraph] > 1}


def _with_plain_levels(statements: list[Statement]) -> list[Statement]:
    """In a college that is divided into 系, 全院 is the whole institution."""
    text = " ".join(one.text for one in statements)
    if not re.search("(?<![院(])系[里级内]|[各全]系", text) or re.search("全校|(?<![跨(])校级", text):
        return statements
    return _renamed(statements, lambda words: re.sub("全院", "全校", re.sub("学?院级", "校级", words)))


def _with_plain_bounds(statements: list[Statement]) -> list[Statement]:
    """Where the rules say that 以上 or 以下 leaves out the number itself, each of them says so."""
    text = " ".join(one.text for one in statements if "本数" in one.text)
    runs = re.findall(r"((?:[“\"]?以[上下][”\"]?[、和与]?)+)均?不(?:含|包括)本数", text)
    words = "|".join(word for word in ("以上", "以下") if word in "".join(runs))
    bound = re.compile(rf"(?<=[\d人])(?:{words})(?!\()")
    return _renamed(statements, lambda one: bound.sub(r"\g<0>(不含)", one)) if words else statements


def _spelt_out(text: str) -> str:
    """In "Tiers 1, 2 and 3" and in "three bands: A (small), B (large)", each with its noun."""
    plural = _PLURAL.search(text)
    if not plural:
        return text
    noun = re.sub("ies$", "y", plural[0]).removesuffix("es" if plural[0].endswith("ses") else "s").capitalize()
    rest = text[plural.end() :]
    if listed := re.match(r"(?:(?:,| and| or|, and)? [A-Z1-5]\b)+", rest):
        return (
            text[: plural.start()]
            + re.sub(r"\b[A-Z1-5]\b", rf"{noun} \g<0>", listed[0]).lstrip()
            + rest[listed.end() :]
        )
    return text[: plural.end()] + re.sub(
        r"(?:(?<=[:,;] )|(?<=and ))[A-E](?= ?[(,]| (?:for|is|if) )", rf"{noun} \g<0>", rest
    )


def _renamed(statements: list[Statement], rename: Callable[[str], str]) -> list[Statement]:
    return [
        replace(one, text=rename(one.text), lead=rename(one.lead), given=tuple(map(rename, one.given)))
        for one in statements
    ]


def with_standard_names(statements: list[Statement]) -> list[Statement]:
    statements = _with_marked_names(_renamed(_with_plain_bounds(_with_plain_levels(statements)), _spelt_out))
    names = list(recurring(statements))
    return _marked(statements, names, _MARKS[::-1]) if 0 < len(names) <= len(_MARKS) - _MOST_MARKED else statements


def _marked(statements: list[Statement], names: list[str], signs: str) -> list[Statement]:
    found, marks = _finder(names), {name.lower(): mark for name, mark in zip(names, signs, strict=False)}
    return _renamed(statements, lambda words: found.sub(lambda name: marks[name[1].lower()], words))


def _with_marked_names(statements: list[Statement]) -> list[Statement]:
    """The names that quotation marks, capitals, a definition's wording or a table's labels mark as such."""
    defining = _labelled(statements) | {name: one for one in reversed(statements) for name in _defined(one)}
    if not defining:
        return statements
    uses = _uses(statements, _finder(list(defining)))
    names = [
        name for name in defining if not any(other != name and other in name and uses[other] for other in defining)
    ]
    uses = _uses(statements, _finder(names))
    used = [name for name in names if uses[name]]
    names = [
        name for name in names if uses[name] or any(defining[name].paragraph == defining[one].paragraph for one in used)
    ]
    is_alone = len(names) == 1 and not _is_spelt_out(names[0], defining[names[0]])
    if is_alone or not 0 < len(names) <= _MOST_MARKED or all(_is_standard(name, defining[name]) for name in names):
        return statements
    return _marked(statements, names, _MARKS)


def _is_standard(name: str, statement: Statement) -> bool:
    return any(label in labels(_words(statement)) for label in labels(f"{name}:"))


def _is_spelt_out(name: str, statement: Statement) -> bool:
    """A class that stands alone is believed only where a sentence does nothing but define it."""
    is_only_defining = all(one.span for one in find_figures(statement.text) if one.value > 1)
    return is_only_defining and not statement.is_cell and pattern("size.event").search(statement.text) is not None
