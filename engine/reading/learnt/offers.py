"""The evidence that is learnt from for a choice, a date or a span, and the chances that it gives their values."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from echoline.engine.reading.evidence import Features
from echoline.engine.reading.learnt.context import Context, shape
from echoline.engine.reading.learnt.cuts import Cutting, cuts
from echoline.engine.reading.learnt.tables import SHARED, Evidence, Table, scores
from echoline.engine.reading.survey import Offer
from echoline.engine.reading.weights import softmax
from echoline.engine.slots import Slot

KINDS = ("choice", "date", "span")
NOTHING = Offer(None, 0, 0, {})
SLIGHT = 1e-4
ABSENT = 0.8
"""Unless no value is at least this likely, one is taken: a wrong one is seen before approval, and a lost one is not."""
SIGNS = re.compile(r"[=<>{}$@&%*+]")
WIDER = 0.25
"""A stretch or a choice gives way to one that includes it and is at least this share as likely."""


def alternatives(
    context: Context, name: str, offers: Sequence[Offer], declared: Mapping[Offer, float]
) -> dict[Offer, Evidence]:
    """`declared` holds the chances that the declaration alone gives, which are evidence too."""
    kind = context.survey.fields.worded[name].kind
    chances = {one.key: chance for one, chance in declared.items()}

    def own(one: Offer) -> Features:
        chance = chances.get(one.key, 0)
        features = {key: value / 2 for key, value in one.features.items() if value}
        return features | {"chance": chance, "log chance": math.log(chance + SLIGHT) / 4 - math.log(SLIGHT) / 4}

    if kind == "span":
        found = _of_span(context, offers, own)
    else:
        found = {}
        for one in offers:
            near = context.around(one.start, one.end) | _among(context, one, offers) if one.end else {}
            label = str(one.value) if kind == "choice" else "some"
            found[one] = [(own(one) | near, SHARED), (context.whole, label)]
    kinds = {f"holds {text}": 0.5 for text in context.kinds.texts}
    none = own(NOTHING) | kinds | {"always": 1, f"of {min(3, len({one.key for one in offers if one.end}))}": 1}
    return found | {NOTHING: [(none, "none"), *[(context.whole, "none")] * (kind != "span")]}


def _of_span(context: Context, offers: Sequence[Offer], own: Callable[[Offer], Features]) -> dict[Offer, Evidence]:
    cutting, known = Cutting(context), dict[tuple[int, int], list[Offer]]()
    for one in offers:
        known.setdefault((one.start, one.end), []).append(one)
    found: dict[Offer, Evidence] = {}
    for span in dict.fromkeys([*known, *cuts(context)]):
        one = known[span][0] if span in known else Offer(context.passage.raw[slice(*span)], *span, {}, "name")
        merged = {key: value for other in known.get(span, ()) for key, value in own(other).items()}
        found[one] = [*cutting.evidence(*span), *[(merged, SHARED)] * bool(merged)]
    return found


def _among(context: Context, one: Offer, offers: Sequence[Offer]) -> Features:
    """How an offer is written, and where it stands among those of other values."""
    text = context.survey.lower[one.start : one.end]
    rivals = [other for other in offers if other.end and other.key != one.key and other.start != one.start]
    before = max((other for other in rivals if other.end <= one.start), key=lambda other: other.end, default=None)
    after = min((other for other in rivals if other.start >= one.end), key=lambda other: other.start, default=None)
    place = f"{before is None} {after is None}"
    features: Features = {f"place {place}": 1}
    if one.source == "choice":
        features |= {f"says {text}": 1, **{f"{one.value} {key}": value for key, value in one.features.items()}}
        features |= {f"{one.value} beside {other.value} {'chosen' in other.features}": 0.7 for other in rivals}
    else:
        has_year = str(one.value)[:4] in text or "年" in text
        twins = [other for other in offers if other.start == one.start and other.value[5:] == one.value[5:]]
        features |= {f"form {shape(text)}": 1, f"year {has_year} {place}": 1}
        features["gone by"] = any(other.value > one.value for other in twins)
    for side, gap in (("since", before and (before.end, one.start)), ("until", after and (one.end, after.start))):
        for line in (context.words, context.kinds) if gap else ():
            between = line.within(*gap) if gap else []
            features |= {f"{side} {line.name} {word}": 2 / (2 + len(between)) ** 0.5 for word in between}
    return features


def chances_of(found: Mapping[Offer, Evidence], table: Table, slot: Slot) -> dict[Offer, float]:
    """One offer for each value, the likeliest first."""
    is_span, scored = slot.kind == "span", dict(zip(found, scores(list(found.values()), table), strict=True))
    ranked = sorted(zip(scored, softmax(list(scored.values())), strict=True), key=lambda pair: -pair[1])
    merged: dict[Offer, float] = {}
    for one, chance in ranked:
        if chance > SLIGHT or not is_span or one is NOTHING:
            one = _widest(one, chance, ranked) if is_span and one.end else one
            same = next((other for other in merged if other.key == one.key or (is_span and _holds(other, one))), one)
            merged[same] = merged.get(same, 0) + chance
    if not slot.required and merged[NOTHING] < ABSENT:
        merged[NOTHING] = min(merged[NOTHING], (1 - merged[NOTHING]) / 10)
    for part in [one for one in merged if one.features.get("included")]:
        whole = max(merged, key=lambda one: merged[one] * (part.value in slot.includes.get(one.value, ())))
        if part.value in slot.includes.get(whole.value, ()) and merged[whole] >= WIDER * merged[part]:
            merged[whole], merged[part] = merged[whole] + merged[part], 0
    return dict(sorted(merged.items(), key=lambda pair: -pair[1]))


def is_set_apart(context: Context, one: Offer, slot: Slot) -> bool:
    """Whether the user has marked it as the value, although it may look like none that was learnt."""
    if one.source == "quoted":
        before = context.typed.outward("<", one.start - 1)[0]
        return "labelled" in one.features or (slot.form == "place" and before in ("in", "at", "在"))
    return one.source == "tail" and "labelled" in one.features and bool(SIGNS.search(one.value))


def _holds(one: Offer, other: Offer) -> bool:
    return one.start <= other.start < other.end <= one.end


def _widest(one: Offer, chance: float, ranked: Sequence[tuple[Offer, float]]) -> Offer:
    holding = [other for other, own in ranked[:20] if own >= WIDER * chance and _holds(other, one)]
    return max(holding, key=lambda other: other.end - other.start, default=one)
