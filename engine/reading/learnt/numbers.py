"""Every meaning that a number of an everyday request could have, with the evidence that is learnt from."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from echoline.engine.reading.derive import Derived
from echoline.engine.reading.evidence import UNUSED, Features, Option
from echoline.engine.reading.labels import Labelled, in_unit_of
from echoline.engine.reading.language import table
from echoline.engine.reading.learnt.context import Context, grams, shape
from echoline.engine.reading.learnt.tables import Evidence, Table, scores
from echoline.engine.reading.quantities import Mention
from echoline.engine.reading.vocabulary import GROUPS, NAMELESS
from echoline.engine.reading.weights import Weights, score, softmax

MOST_NUMBERS = 16
REPLY = 12
"""What the slot that the declaration gives a number in an answer counts, since nothing was learnt of answers."""
OF_A_WORD = re.compile(r" (?!(?:in (?:digits|words))$)")
"""The declared evidence on single words has a space in its name, and is left to the context."""


class Numbers:
    """One request's numbers. `declared` holds the meanings that the declaration gives each, which are evidence too."""

    def __init__(
        self, context: Context, found: Sequence[Labelled], declared: Sequence[Sequence[Option]], weights: Weights
    ) -> None:
        mentions = [one.mention for one in found]
        self.options: list[list[Option]] = []
        """For each number, its meanings. The first is that it belongs to no slot."""
        self.evidence: dict[Option, Evidence] = {}
        self._replied: dict[Option, float] = {}
        for at, (one, options) in enumerate(zip(found, declared, strict=True)):
            features = _declared(options, weights) | _written(context, one) | _beside(context, mentions, at)
            features |= context.around(one.mention.start, one.mention.end) | _crossed(context, one.mention)
            self.options.append([Option(UNUSED, 0, {}, options[0].quote), *_meanings(context, one, options)])
            self.evidence |= {own: [(features, label) for label in _labels(own.field)] for own in self.options[-1]}
            if one.mention.start >= context.survey.talk.reply_at:
                for own in self.options[-1][1:]:
                    alike = {other.field for other in options if _slot_of(other.field) == _slot_of(own.field)}
                    self._replied[own] = REPLY * sum(features[f"{field} chance"] for field in alike)
        self._links = [[], *(_link(context, *pair) for pair in pairwise(mentions))]

    def scored(self, table: Table) -> dict[Option, float]:
        worth = zip(self.evidence, scores(list(self.evidence.values()), table), strict=True)
        return {option: own + self._replied.get(option, 0) for option, own in worth}

    def following(self, picks: Sequence[Option], option: Option, repeated: Features) -> Features:
        """The evidence on a meaning after those picked so far. `repeated` is that on its field being given again."""
        features = {f"{picks[-1].field} then {option.field} {link}": 0.7 for link in self._links[len(picks)]}
        return features | {f"{option.field} {key}": value for key, value in repeated.items()}


def _slot_of(field: str) -> str:
    return field.partition("__")[0]


def _labels(field: str) -> list[str]:
    """A meaning shares evidence with the others of its slot, and with the like one of other slots."""
    slot, joint, ending = field.partition("__")
    return [field or "none", *[f"any {slot}"] * bool(field), *[f"any {joint}{ending}"] * bool(ending)]


def _link(context: Context, one: Mention, other: Mention) -> list[str]:
    between = context.words.within(one.end, other.start)
    nouns = [context.kinds.outward(">", own.end)[0] for own in (one, other)]
    return [
        f"near {len(between) < 6}",
        f"alike {nouns[0] == nouns[1]} {len(between) < 8} {_size(one) < _size(other)}",
        f"by {between[-1:]} {len(between) < 6}",
    ]


def _meanings(context: Context, one: Labelled, declared: Sequence[Option]) -> Iterator[Option]:
    fields, noun = context.survey.fields, context.typed.outward(">", one.mention.end)[0]
    quotes = {option.field: option.quote for option in declared}
    for name, slot in fields.bindable.items():
        is_clue = name not in fields.slots and not name.endswith(GROUPS)
        value = in_unit_of(slot, one.mention)
        value = next((option.value for option in declared if option.field == name), None) if value is None else value
        value = value and value * float(table()["sets"].get(noun, 1) if slot.groups else 1)
        is_whole = value is not None and (slot.kind != "count" or value % 1 == 0)
        if value is not None and is_whole and not (is_clue and all(tie.label.field != name for tie in one.ties)):
            for field in (name + ending for ending in ("", *NAMELESS) if name + ending in fields.declared):
                yield Option(field, value, {}, quotes.get(field) or quotes.get(name) or quotes[UNUSED])


def _declared(options: Sequence[Option], weights: Weights) -> Features:
    features: Features = {}
    for option, chance in zip(options, softmax([score(one.features, weights) for one in options]), strict=True):
        features[f"{option.field} chance"] = features.get(f"{option.field} chance", 0) + chance
        features |= {
            f"{option.field}.{key}": min(value, 2) / 2
            for key, value in option.features.items()
            if not OF_A_WORD.search(key)
        }
    return features


def _size(mention: Mention) -> float:
    return mention.number * max((unit.factor for unit in mention.units), default=1)


def _written(context: Context, one: Labelled) -> Features:
    mention, size = one.mention, _size(one.mention)
    text = context.passage.folded[mention.start : mention.end]
    scale = round(3 * math.log10(size)) if 0 < size < math.inf else -9
    zeros = len(f"{size:.0f}") - len(f"{size:.0f}".rstrip("0"))
    names = [
        "always",
        f"scale {scale}",
        f"scale {scale // 3} {bool(mention.units)}",
        f"scale {scale // 3} zeros {zeros}",
        f"form {shape(text)}",
        f"unit {re.sub(r'[0-9.,]+', '9', text.lower())[-3:]}",
        *(f"is {flag}" for flag in ("worded", "counted", "glued", "each", "is_article") if getattr(mention, flag)),
        *(f"stance {flag}" for flag, holds in vars(one.stance).items() if holds),
    ]
    return dict.fromkeys(names, 1)


def _crossed(context: Context, mention: Mention) -> Features:
    """What touches a number, together with its size and with whether it has a unit."""
    size = f"{len(f'{_size(mention):.0f}')} {bool(mention.units)}"
    edges = (("<", mention.start), (">", mention.end))
    touching = [
        f"{line.name}{side}{line.outward(side, at)[0]}" for line in (context.words, context.kinds) for side, at in edges
    ]
    return {f"{words} at {size}": 0.7 for words in [*touching, " ".join(touching[2:])]}


def _beside(context: Context, mentions: Sequence[Mention], at: int) -> Features:
    """How a number stands to its neighbours: what lies between, whether they are written alike, and their sizes."""
    mention, features = mentions[at], dict[str, float]()
    real = [one for one in mentions if one is not mention and not one.is_article]
    before = [one for one in real if one.start < mention.start][-1:]
    after = [one for one in real if one.start > mention.start][:1]
    for side, others in (("since", before), ("until", after)):
        features[f"{side} none"] = not others
        for other in others:
            left, right = sorted((mention, other), key=lambda one: one.start)
            for line in (context.words, context.kinds):
                between = line.within(left.end, right.start)
                ends = [line.outward(">", one.end)[0] for one in (mention, other)]
                features[f"{side} {line.name} is {' '.join(between) if len(between) < 6 else '…'}"] = 1
                features[f"{side} {line.name} ends {ends}"] = 1
                features[f"{side} {line.name} alike {ends[0] == ends[1]} {len(between) < 8}"] = 1
                features[f"{side} {line.name} opens {line.outward('<', other.start)[0]}"] = 1
                if len(between) < 20:
                    features |= {
                        f"{side} {line.name} {gram}": 1.2 / (1 + len(between)) ** 0.5 for gram in grams(between)
                    }
            ratio = _size(mention) / _size(other) if _size(mention) > 0 < _size(other) else 1
            step = max(-4, min(4, math.floor(1.5 * math.log10(ratio)))) if 0 < ratio < math.inf else 0
            features[f"{side} ratio {step} {mention.units == other.units} {mention.each} {other.each}"] = 1
    sizes = [_size(one) for one in real]
    features["is a sum"] = any(one + other == _size(mention) for one, other in combinations(sizes, 2))
    features["is a product"] = any(one * other == _size(mention) for one, other in combinations(sizes, 2))
    features["is a rest"] = any(abs(one - other) == _size(mention) for one, other in combinations(sizes, 2))
    features["is said again"] = _size(mention) in sizes
    features[f"larger {min(2, sum(one > _size(mention) for one in sizes))} of {min(3, len(sizes))}"] = 1
    return features


def idle(picks: Sequence[Option], derived: Derived, pieces: set[int]) -> list[str]:
    """The fields that were given and that no value rests on."""
    return [
        one.field for at, one in enumerate(picks) if one.field and one.field not in derived.used and at not in pieces
    ]


def outcome(picks: Sequence[Option], derived: Derived, pieces: set[int], clashes: bool) -> Features:
    """The evidence of which fields were given together, and of the sizes that they come to."""
    counts = Counter(one.field for one in picks if one.field)
    values = {
        name: bound["value"] for name, bound in derived.values.items() if name in counts or bound["origin"] == "derived"
    }
    sizes = {
        name: math.log10(value)
        for name, value in values.items()
        if isinstance(value, int | float) and 0 < value < math.inf
    }
    names = [f"{name} {min(count, 3)} times {bool(pieces)}" for name, count in counts.items()]
    names += [f"{one} with {other}" for one, other in combinations(sorted(counts), 2)]
    names += [f"{name} idle" for name in idle(picks, derived, pieces)]
    names += [f"{name} comes to {round(2 * size)}" for name, size in sizes.items()]
    names += [f"{one} to {other} {round(2 * (sizes[one] - sizes[other]))}" for one, other in combinations(sizes, 2)]
    names += [f"{name} in conflict {route.lead} {other.lead}" for name, route, other in derived.conflicts]
    return dict.fromkeys(names, 1.0) | {"clash": clashes}
