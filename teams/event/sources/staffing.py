"""Whether a count is a ratio of attendees to staff, or a least number of staff."""

import re
from dataclasses import replace

from echoline.teams.event.sources.conditions import is_headcount, is_looked_after
from echoline.teams.event.sources.figures import is_range
from echoline.teams.event.sources.places import UNCLEAR, Meaning, Place, doubt
from echoline.teams.event.sources.words import has, pattern, source

STAFF = ("staff.steward", "staff.first_aid", "staff.helper", "staff.other", "money.quotes")
RATIOS = {"attendees_per_steward": "least_stewards", "attendees_per_first_aider": "first_aiders"}
_MATCHED = re.compile(r"[^\d;]{0,4}(?:配|对应|设|安排|派|出)[^\d,;]{0,7}\d(?!\d)|[^\d,;a-z、和及]{1,6}\d[名位个人]")
_FARTHEST = 80


def count(place: Place) -> Meaning | None:
    figure = place.figure
    if is_range(figure):
        return None
    is_per = is_rate(place)
    if not is_per and is_headcount(figure, place.before, place.after):
        return None
    named = "" if is_per else _role_after(place)
    role = named or (_role_allotted(place) if is_per else "") or place.nearest(*STAFF)
    if role == "money.quotes":
        return Meaning("quotes_needed", figure.value) if figure.kind == "bare" and 1 < figure.value <= 9 else None
    is_ratio = figure.kind == "ratio" or (is_per and figure.value >= 5)
    if is_ratio and (_is_of_a_post(place) or (figure.kind == "ratio" and not role and figure.value >= 10)):
        role = "staff.helper" if role != "staff.steward" else role
    if role in ("", "staff.other"):
        return doubt(place) if figure.kind == "ratio" or (is_per and not role and figure.value >= 10) else None
    if role == UNCLEAR:
        return doubt(place)
    if is_ratio:
        name = "attendees_per_first_aider" if role == "staff.first_aid" else "attendees_per_steward"
        return Meaning(name, figure.value, is_weak=role == "staff.helper")
    return _least(place, role, bool(named))


def is_rate(place: Place) -> bool:
    """Whether it is the number of attendees to whom some staff are allotted."""
    figure = place.figure
    if re.search(source("cue.every") + " ?$", place.before, re.IGNORECASE) or is_looked_after(place.before):
        return True
    if has(place.clause.after[:24], "staff.looks_after") and has(place.before, "staff.steward") and figure.value >= 10:
        return True
    is_paired = (figure.value >= 10 and _MATCHED.match(place.wider[1], figure.end)) or has(
        place.label, "staff.looks_after"
    )
    is_spoken_of = has(place.near, "staff.ratio") and figure.value >= 10
    is_paired = is_paired or (figure.kind == "people" and figure.value >= 10 and _beside_one(place))
    return bool(is_paired or is_spoken_of) and not figure.span


def _beside_one(place: Place) -> bool:
    """As in "40 guests to 1 steward" and "1个顶40个观众"."""
    before = place.wider[1][: place.figure.start]
    return bool(
        re.match(r" (?:to|for|needs?|means?|calls? for) 1 |1[名位个]", place.rest)
        or re.search(r"1[名位个人]\D{1,3}$", before)
    )


def _role_allotted(place: Place) -> str:
    """In "for every 30 guests the organiser names 1 steward", the role is the one that is counted."""
    is_open = not has(place.before, *STAFF) and place.nearest(*STAFF) == "staff.other"
    is_counted = re.match(rf"(?i)[^\d;]{{0,80}}\d (?:[a-z-]+ )?{source('staff.steward')}", place.rest)
    return "staff.steward" if is_open and is_counted else ""


def _role_after(place: Place) -> str:
    """The role that the figure counts, as in "2 trained stewards"."""
    noun = pattern(*STAFF).search(place.after[:40])
    if not noun or re.search(r"[,;:(]|\b(?:for|per|of the|and|or)\b", place.after[: noun.start()]):
        return ""
    return next(name for name in STAFF if pattern(name).match(place.after, noun.start()))


def _is_of_a_post(place: Place) -> bool:
    """Whether people in a role of an unknown name are put on duty by the size of the audience."""
    sentence = f"{place.label} {place.wider[1]}"
    if has(sentence, *STAFF) or not has(sentence, "staff.audience", "unit.people"):
        return False
    is_of_first_aid = has(" ".join(place.wider[2:3]), "staff.first_aid")
    return has(" ".join([sentence, *place.wider[2:]]), "staff.posting") and not is_of_first_aid


def is_least(place: Place) -> bool:
    """Whether words mark a small count as the fewest that will do."""
    span = place.figure.span
    return bool(span and span.least) or has(place.before + place.clause.after, "staff.floor", "cue.any_size")


def _least(place: Place, role: str, is_named: bool) -> Meaning | None:
    figure, is_aid = place.figure, role == "staff.first_aid"
    is_counted = is_named or figure.span or figure.kind == "people" or place.after.startswith(("个", "名", "位"))
    if figure.value >= 20 and not (is_named and figure.value < 50):
        return Meaning(UNCLEAR) if has(place.own, role) and role != "staff.helper" else None
    if not (is_counted or is_least(place) or has(place.near, role, "cue.limit")) or figure.value % 1:
        return None
    is_short = re.search(r"(?i)(?:(?:fewer|less|smaller) than|under|below) $|(?:[少低]于|不[足满到够])$", place.before)
    is_ceiling = figure.span and figure.span.least is None and not is_short and not has(place.before, "ban.forbidding")
    is_at_each_post = re.match(
        r"[\w ]{0,20}\b(?:at|on|for) (?:each|every|this many) (?!event|function|occasion|\d)", place.after
    )
    if (
        is_ceiling
        or is_at_each_post
        or (has(place.clause.before + place.wider[1][figure.start], "staff.among") and not is_aid)
    ):
        return None
    if figure.value == 1 and not is_aid and not (is_least(place) or has(place.wider[1], "cue.limit")):
        return None
    adds = has(place.before[-16:] + place.after[:14], "cue.additional")
    is_weak = role == "staff.helper" or not (is_aid or figure.span or is_least(place))  # it may count those at one post
    return Meaning("first_aiders" if is_aid else "least_stewards", figure.value, "", is_weak, adds)


def per_one(read: list[tuple[Place, Meaning | None]]) -> list[tuple[Place, Meaning]]:
    """ "Two stewards for every 100" is one ratio, and no least number."""
    meanings = dict(read)
    for place, said in read:
        if said is None or said.name not in RATIOS or place.figure.kind in ("ratio", "percent"):
            continue
        partners = [one for one, what in meanings.items() if _is_partner(one, what, place, RATIOS[said.name])]
        if partners:
            partner = min(partners, key=lambda one: (not _is_beside(one, place), len(_between(one, place))))
            counted, meanings[partner] = meanings[partner], None
            is_step = bool(counted and counted.adds) or has(place.before[-14:], "cue.additional")
            value = round(float(said.value) / partner.figure.value, 2)
            meanings[place] = replace(said, value=value, is_weak=said.is_weak or is_step)
    has_ratio = any(said and said.name in RATIOS for said in meanings.values())
    return [(place, said) for place, said in meanings.items() if said and not (has_ratio and _is_only_the_role(said))]


def _is_only_the_role(said: Meaning) -> bool:
    """Beside a ratio, "a steward" counts nobody."""
    return said.name == "least_stewards" and said.is_weak and said.value == 1


def _between(one: Place, other: Place) -> str:
    first, second = sorted((one.figure, other.figure), key=lambda figure: figure.start)
    return one.wider[1][first.end : second.start]


def _is_beside(one: Place, other: Place) -> bool:
    return not re.search(r"[,;(]| and (?!part)| with | but |[且并]", _between(one, other))


def _is_partner(one: Place, said: Meaning | None, ratio: Place, counting: str) -> bool:
    """Whether a small count is the number of staff that a ratio allots."""
    figure, between = one.figure, _between(one, ratio)
    if figure.kind not in ("bare", "people") or not 1 <= figure.value < min(ratio.figure.value, 13) or ";" in between:
        return False
    if (said and said.name not in (counting, UNCLEAR)) or len(between) > _FARTHEST:
        return False
    if _is_beside(one, ratio) or has(one.after[:8], "staff.team"):
        return True
    is_next = figure.start > ratio.figure.start and not re.search(r"\d", between)
    is_unmatched = has(ratio.clause.before, "cue.every") and not has(ratio.clause.before, *STAFF)
    return is_next and (figure.value == 1 or (is_unmatched and not is_least(one)))
