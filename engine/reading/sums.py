"""An amount that a request gives in pieces: parts that add up, several kinds of group, and some that drop out."""

import math
from collections.abc import Mapping, Sequence

from echoline.engine.reading.evidence import Option
from echoline.engine.reading.vocabulary import EACH, GROUPS, LESS, PARTS


def summed(name: str, picks: Sequence[Option]) -> tuple[float, list[int]] | None:
    """The value of a slot's pieces and the picks that it takes up, if there is anything to add or take away.

    Parts that stay within a stated total only say who the total is made of. Parts beyond it are returned, to
    contradict it.
    """
    at: Mapping[str, list[int]] = {
        ending: [index for index, one in enumerate(picks) if one.field == name + ending]
        for ending in ("", GROUPS, EACH, PARTS, LESS)
    }

    def total(ending: str) -> float:
        return sum(picks[index].value for index in at[ending])

    is_paired = len(at[GROUPS]) == len(at[EACH])
    groups = list(zip(at[GROUPS], at[EACH], strict=True)) if is_paired else []
    if not (at[PARTS] or at[LESS] or len(groups) > 1):
        return None
    value = total(PARTS) + sum(math.prod(picks[index].value for index in pair) for pair in groups)
    taken = [*at[PARTS], *at[LESS], *(index for pair in groups for index in pair)]
    if len(at[""]) == 1 and at[LESS] and not value:
        return total("") - total(LESS), [*at[""], *taken]
    is_within = any(value - total(LESS) < picks[index].value for index in at[""])
    return None if is_within or len(taken) < 2 - len(at[""]) or not value else (value - total(LESS), taken)
