"""The choices that a request's words make for one slot, and how far each word is meant as a choice."""

import re
from collections.abc import Iterator, Sequence

from echoline.engine.reading.evidence import Features
from echoline.engine.reading.language import word_set
from echoline.engine.reading.lexicon import Hit, key_of, stem
from echoline.engine.reading.survey import Offer, Survey
from echoline.engine.slots import Slot

BEFORE_A_BODY = re.compile(r"\b(?:from|at|by) (?:the )?$")
BODY_AFTER = re.compile(
    r" (?:society|club|association|committee|union|department)\b"
    r"|(?<!级)者?(?:部|协会|社(?![区会])|俱乐部|学院|系(?!列))"
)
COMPOUNDING = re.compile(r"[ -]?|者?(?:类|主题|知识|专题)?")
BEFORE_A_TOPIC = re.compile(r" (?:on|about) (?:[a-z]+ ){0,3}")
UNTICKED = re.compile(r"(?:\[ ?\]|\( ?\)|[□☐○]) ?$")
TICKED = re.compile(r"(?:[\[(][x✓✔√*][\])]|[☑☒■●✓✔√✅]\ufe0f?) ?$")
MOST_HITS = 100
DESCRIPTION = 1.5


def choice_offers(survey: Survey, name: str, slot: Slot) -> Iterator[Offer]:
    """A choice that no word says is on offer too, for the model or the user to take."""
    hits = [
        hit
        for hit in survey.choices[name]
        if hit.strength == 1 or survey.is_learnt or not _only_suggests(survey, name, slot, hit)
    ][:MOST_HITS]
    inside = [
        hit for hit in hits if _is_part_of_a_name(survey, hit) or (_is_quoted(survey, hit) and not slot.suggested)
    ]
    hits = [hit for hit in hits if not _follows(survey, hit, UNTICKED)]
    meant = [
        hit
        for hit in hits
        if not (hit in inside or survey.talk.is_denied(hit.first, hit.last) or survey.talk.is_bygone(hit.first))
    ]
    weak = [hit for hit in hits if _only_suggests(survey, name, slot, hit)]
    weak = [hit for hit in weak if not _narrows(slot, hit, [own for own in meant if own not in weak])]
    labels = [
        survey.span(cue)
        for cue in survey.cues
        if survey.is_label(cue) and any(label.use != "count" for label in cue.meanings)
    ]
    for hit in hits:
        start, end = survey.span(hit)
        is_small = hit.key in word_set("everyday", "function") or (hit.key.isascii() and len(hit.key) < 3)
        slight = hit.key.isdigit() or (is_small and (hit not in weak or survey.lower[end:].startswith((" up", " me"))))
        for choice in hit.meanings:
            is_exacting = (hit not in weak or stem(hit.key) == stem(choice)) and "'" not in survey.lower[start:end]
            features = {
                "suggested" if hit in weak else "chosen": hit.strength,
                "own_word": float(key_of(choice) == hit.key),
                "inflected": float(hit.key.isascii() and hit.key not in survey.fields.choice_keys and is_exacting),
                "inside": float(hit in inside),
                "slight": float(slight and not (survey.passage.raw[start:end] == choice and choice.isupper())),
                "a_name": float((start, end) in labels),
            }
            features["inflected"] *= 1 + (hit in weak)
            features["ticked"] = float(_follows(survey, hit, TICKED))
            if hit in weak:
                others = {stem(own.key) for own in meant if choice in own.meanings} - {stem(hit.key)}
                features["suggested_again"] = min(2, len(others))
            rivals = [own for own in meant if choice not in own.meanings and (hit in weak or own not in weak)]
            if survey.fields.worded[name].kind == "choice":
                features |= _beside_rivals(survey, slot, hit, choice, rivals, weak)
            yield Offer(choice, start, end, features, "choice")
    labelled = any(survey.is_label(hit) for hit in survey.own(name, "name"))
    hinted = bool(survey.own(name, "name", "hint"))
    described = slot.expected and not meant and _unexplained(survey) >= DESCRIPTION
    for choice in slot.choices:
        features = {"unsaid": 1, "unsaid_labelled": labelled and not hits, "unsaid_hinted": hinted and not hits}
        features["unsaid_described"] = described
        yield Offer(choice, 0, 0, features)


def _narrows(slot: Slot, hit: Hit[str], strong: Sequence[Hit[str]]) -> bool:
    """Whether a weak phrase stands right before one whose choice gives way to its own, as in "rowing contest"."""
    parts = {part for choice in hit.meanings for part in slot.includes.get(choice, ())}
    return any(own.first == hit.last + 1 and parts & set(own.meanings) for own in strong)


def _follows(survey: Survey, hit: Hit[str], box: re.Pattern[str]) -> bool:
    start = survey.span(hit)[0]
    return bool(box.search(survey.lower, max(0, start - 5), start))


def _unexplained(survey: Survey) -> float:
    """About how many words no declaration knows, in a request that does not say by a name what it wants."""
    talk, known = survey.talk, survey.fields.subject.find(survey.passage)
    if any(use == "name" for hit in known for _, use in hit.meanings):
        return 0
    spans = [(talk.tokens[hit.first].start, talk.tokens[hit.last].end) for hit in known]
    spans += [*map(survey.span, survey.cues), *survey.closed, *((one.start, one.end) for one in talk.mentions)]
    spans += [(one.start, one.end) for one in survey.stretches if one.is_place]
    plain = word_set("everyday", "function") | word_set("fillers")
    return sum(
        0.5 if token.is_han else 1
        for at, token in enumerate(talk.tokens)
        if not (token.text in plain or talk.is_marker(at) or any(low <= token.start < high for low, high in spans))
    )


def _is_quoted(survey: Survey, hit: Hit[str]) -> bool:
    start, end = survey.span(hit)
    return any(low <= start and end <= high and high - low > end - start for low, high in survey.closed)


def _is_part_of_a_name(survey: Survey, hit: Hit[str]) -> bool:
    """The words of a place's name or of a body's choose nothing."""
    start, end = survey.span(hit)
    return any(
        (one.is_place and end < one.end) or BEFORE_A_BODY.search(survey.lower, max(0, one.start - 10), one.start)
        for one in survey.stretches
        if (one.source == "name" or (one.is_place and survey.lower[one.start : one.end].count(" ") == 1))
        and one.start <= start
        and end <= one.end
        and one.end - one.start > end - start
    )


def _only_suggests(survey: Survey, name: str, slot: Slot, hit: Hit[str]) -> bool:
    """The "chess" of "the chess club" says who is asking, and only suggests what for."""
    is_aside = bool(slot.suggested and (BODY_AFTER.match(survey.lower, survey.span(hit)[1]) or _is_quoted(survey, hit)))
    return is_aside or stem(hit.key) in survey.fields.suggestions[name]


def _beside_rivals(
    survey: Survey, slot: Slot, hit: Hit[str], choice: str, rivals: Sequence[Hit[str]], weak: Sequence[Hit[str]]
) -> Features:
    """Of "apple pie" and "a book on music", the pie and the book are what is meant."""
    start, end = survey.span(hit)
    parts = slot.includes.get(choice, ())
    return {
        "included": float(
            any(choice in slot.includes.get(other, ()) for own in rivals if own not in weak for other in own.meanings)
        ),
        "qualifies": float(
            any(
                COMPOUNDING.fullmatch(survey.lower, end, survey.span(own)[0])
                if own.first > hit.last
                else BEFORE_A_TOPIC.fullmatch(survey.lower, survey.span(own)[1], start)
                for own in rivals
                if hit in weak or not set(parts) & set(own.meanings)
            )
        ),
    }
