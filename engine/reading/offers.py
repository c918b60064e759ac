"""What the words of a request offer each slot that is no number, with the evidence for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from echoline.engine.limits import MOST_ITEMS
from echoline.engine.reading.choosing import choice_offers
from echoline.engine.reading.datetimes import with_times
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.labels import in_unit_of
from echoline.engine.reading.language import word_set, yes_or_no
from echoline.engine.reading.lexicon import key_of, stem
from echoline.engine.reading.moment_forms import TO
from echoline.engine.reading.moments import Moment
from echoline.engine.reading.spans import looks, stretches_for
from echoline.engine.reading.stretches import Span, masked
from echoline.engine.reading.survey import Offer, Survey, is_pointer
from echoline.engine.reading.text import HAN
from echoline.engine.slots import CALENDAR, NUMERIC, Plain, Slot

SEPARATOR = re.compile(
    r"""["'”》`]?\s*(?:[,;]\s*(?:and |or |或|和)?|and |or |& |和|与|及|以及|还有)\s*(?:an? |the |some )?["'“《`]?"""
)
SWITCH = re.compile(rf"\s*(?:[=:]|is|to|为|是)?\s*([a-z]+\b|[01]\b|[{HAN}]{{1,3}})")
ANSWERING = re.compile(r"\s*(?:(?:it's|it is|it'll be|that's|that is|use|make it|call it) |就?[是叫用在]|就)?")


def offers_for(survey: Survey, name: str, answer: Span | None, current: Plain) -> list[Offer]:
    """`answer` is where the user replied to a question about this slot; `current` is its value so far."""
    slot = survey.fields.worded[name]
    found = [survey.placed(name, offer) for offer in _bare(survey, name, slot.item)]
    if answer:
        found = _answers(survey, name, slot, answer, found)
    if slot.kind == "list":
        return list(_lists(survey, slot, found, current or []))
    return survey.corrected(found)


def _bare(survey: Survey, name: str, slot: Slot) -> Iterator[Offer]:
    if slot.kind in CALENDAR:
        moments = with_times(survey.passage, survey.moments) if slot.kind == "datetime" else survey.moments
        yield from _of_moments(survey, slot, [one for one in moments if one.kind == slot.kind])
    elif slot.kind == "choice":
        yield from choice_offers(survey, name, slot)
    elif slot.kind == "yes_no":
        yield from _of_switches(survey, name)
    elif slot.kind in NUMERIC:
        for one in Discourse(masked(survey.passage.raw, survey.closed), is_everyday=True).mentions:
            if not (one.glued or one.is_article) and (value := in_unit_of(slot, one)) is not None:
                yield Offer(value, one.start, one.end, {"number": 1}, "number")
    else:
        for stretch in stretches_for(survey, name, slot):
            text = survey.passage.raw[stretch.start : stretch.end].strip()
            is_value = text.lower() not in word_set("everyday", "unknown") and re.search(r"\w", text)
            if is_value and (slot.form == "json") <= (stretch.source == "json"):
                features = looks(survey, name, slot, stretch, text)
                yield Offer(text, stretch.start, stretch.end, features, stretch.source)


def _of_moments(survey: Survey, slot: Slot, moments: Sequence[Moment]) -> Iterator[Offer]:
    has_fixed = any(one.values and not one.relative for one in moments)
    alike = [other for other in survey.fields.slots.values() if other.item.kind == slot.kind and other.end != "last"]
    is_alone = len(alike) == 1 and slot.end != "last"
    for before, one in zip([None, *moments], moments, strict=False):
        ends_range = bool(before and re.fullmatch(TO, survey.lower[before.end : one.start]))
        features = {
            "range_end": float(is_alone and ends_range),
            "own_end": float(slot.end == "last" and ends_range),
            "moment": 1.0,
            "faint": float(one.faint),
            "loose": float(one.relative and has_fixed and is_alone),
        }
        features["relative"] = float(one.relative)
        for value in one.values:
            is_early = slot.kind == "time" and len(one.values) > 1 and value < "08"
            yield Offer(value, one.start, one.end, features | {"small_hours": float(is_early)}, "moment")


def _of_switches(survey: Survey, name: str) -> Iterator[Offer]:
    talk, hints = survey.talk, survey.own(name, "hint")
    # A word of the slot's title is worth two of its description, and one that other slots have is worth little.
    title = {stem(word) for word in survey.fields.worded[name].title["en"].split()}
    worth = sum({own.key: (1 if stem(own.key) in title else 0.5) / len(own.meanings) for own in hints}.values())
    for hit in survey.own(name, "name") or hints:
        start, end = survey.span(hit)
        after = SWITCH.match(survey.lower, end)
        is_preposition = (
            after and after[1] in ("on", "ok", "no", "有", "要") and re.match(r" ?\w", survey.lower[after.end() :])
        )
        stated = yes_or_no(after[1]) if after and not is_preposition else None
        before = survey.lower[max(0, start - 24) : start]
        off = "|".join(sorted(word_set("everyday", "switching_off")))
        denied = talk.is_denied(hit.first, hit.last, 2.2) or re.search(
            rf"(?:{off})[ -]?(?:the |any |[含带开])?$", before
        )
        features = {"switch_hinted": 1, "switch_hints": min(3, worth)} if hit in hints else {"switch": 1}
        value = not denied if stated is None else stated
        yield Offer(value, start, after.end() if after and stated is not None else end, dict(features), "switch")
    yield from (Offer(value, 0, 0, {"unsaid": 1}) for value in (True, False))


def _answers(survey: Survey, name: str, slot: Slot, answer: Span, offers: list[Offer]) -> list[Offer]:
    """Only the reply counts. A span is the whole of it, unless it speaks of other slots too."""
    start, end = answer
    inside = [one for one in offers if start <= one.start < one.end <= end]
    text = survey.passage.raw[start:end]
    others = [
        hit
        for hit in survey.cues
        if start <= survey.span(hit)[0] < end and hit.meanings[0].use != "hint" and not is_pointer(hit)
    ]
    has_more = re.search("[,;\n]", survey.lower[start:end]) and (
        others or any(start <= one.start < end for one in survey.moments)
    )
    if slot.kind == "yes_no" and (said := yes_or_no(re.split("[,，]", text)[0])) is not None:
        inside = [Offer(said, start, end, {})]
    elif slot.kind == "span" and slot.form != "json" and (slot.form == "prose" or not has_more):
        lead = ANSWERING.match(survey.lower, start) if slot.form != "prose" else None
        start = lead.end() if lead and lead.end() < end else start
        marked = [
            one
            for one in inside
            if "labelled" in one.features
            or (one.source == "quoted" and one.end - one.start + 4 > end - start)
            or one.source == slot.form
        ]
        text = survey.passage.raw[start:end].strip().rstrip(".。")
        is_value = text and text.lower() not in word_set("everyday", "unknown")
        inside = marked or ([Offer(text, start, end, {}, "tail")] if is_value else [])
    return [
        replace(one, features=one.features | {"answers": 1, "misshapen": 0, "opening": 0, "slight": 0})
        for one in inside
    ]


def _lists(survey: Survey, slot: Slot, offers: list[Offer], current: list[Plain]) -> Iterator[Offer]:
    """Items that follow one another, with the evidence for the first. A change may add or remove some."""
    placed = sorted(
        (one for one in offers if one.end and one.source not in ("address", "whole", "tail")),
        key=lambda one: (one.start, -one.end),
    )
    is_scattered = slot.items == "choice"
    continued: set[Offer] = set()
    for head in (one for one in placed if not (is_scattered and one.features.get("denied") and not current)):
        if head in continued:
            continue
        chain = [head]
        for one in placed:
            is_next = SEPARATOR.fullmatch(survey.lower, chain[-1].end, one.start) or (
                is_scattered and not one.features.get("slight")
            )
            if slot.items == "count" and re.fullmatch(TO, survey.lower[chain[-1].end : one.start]):  # "2-5"
                between = range(int(chain[-1].value) + 1, int(one.value))[: MOST_ITEMS + 1]
                chain += [*(replace(one, value=value) for value in between), one]
            is_alike = one.source == head.source or {one.source, head.source} <= {"name", "nouns", "code", "path"}
            if (
                one.start >= chain[-1].end
                and is_next
                and is_alike
                and not (one.features.get("opening") and one.value.isascii())
                and one.features.get("denied", 0) <= head.features.get("denied", 0)
            ):
                chain.append(one)
        continued.update(chain[1:])
        values = [one.value for one in chain]
        features = head.features | {"listed": min(2, len(chain) - 1)}
        features["name_right"] = (
            0 if {"labelled", "name_left"} & features.keys() else chain[-1].features.get("name_right", 0)
        )
        before = survey.lower[max(0, head.start - 30) : head.start]
        if current and (features.get("denied") or re.search(r"(?:remove|delete|删[除掉]?)[^,;.]*$", before)):
            kept = [value for value in current if key_of(str(value)) not in {key_of(str(own)) for own in values}]
            values, features = kept, features | {"denied": 0, "edits": 1 if kept != current else -1}
        elif current and re.search(r"(?:\badd|\balso|\bplus|加|还有|还要)[^,;.]*$", before):
            values, features = (
                [*current, *(value for value in values if value not in current)],
                features | {"edits": 1},
            )
        yield Offer(
            values if slot.items in NUMERIC else list(dict.fromkeys(values)),
            head.start,
            chain[-1].end,
            features,
            "list",
        )
