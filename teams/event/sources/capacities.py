"""How many people a venue holds, seated and standing, by the words around each figure."""

import re
from itertools import pairwise
from typing import Any

from echoline.teams.event.sources.figures import HAN, Figure, find_figures, is_range
from echoline.teams.event.sources.records import Venue
from echoline.teams.event.sources.words import has, pattern

_JOINTS = [
    re.compile(one) for one in (r";", r"[,/、]", r" (?:or|but|and|while|whereas|although|with room) |[或但]", r"\(")
]


def is_outdoor(name: str, remarks: str = "") -> bool | None:
    if re.search(r"(?i)indoor|室内", remarks):
        return False
    if re.search(r"(?i)outdoor|open[- ]air|室外|户外|露天", name + remarks):
        return True
    return False if has(name, "venue.indoor") else has(name, "venue.outdoor") or None


def layout_of(text: str) -> str:
    """`seated`, `standing`, `layout` for another arrangement, or `capacity` where the words name none."""
    text = pattern("venue.no_standing").sub(" ", text)
    is_standing = has(text, "venue.standing")
    rest = pattern("venue.standing").sub(" ", text)
    is_seated = has(rest, "venue.seated") and not (is_standing and has(text, "venue.cleared"))
    if is_seated != is_standing:
        return "seated" if is_seated else "standing"
    return "layout" if has(text, "venue.layout") else "capacity"


def _counts_things(figure: Figure, text: str) -> bool:
    """As in "60 cars", "12 wheelchair spaces", "100 fewer" and "18个插座"."""
    after = text[figure.end :]
    if text[: figure.start].endswith(("a further ", "another ", "an extra ")):
        return True
    if re.match(r"(?: seats)? (?:fewer|less|more)\b(?! than \d)", after):
        return True
    if figure.kind != "bare":
        return False
    if thing := re.match(rf"[个把张间支只套盏块][{HAN}]{{1,6}}", after):
        return (
            not has(thing[0].replace("插座", ""), "venue.seated", "venue.standing", "unit.people")
            and thing[0][1] not in "和及与或左"
        )
    noun = re.match(
        r" (?!(?:for|at|in|on|as|and|or|with|when|if|is|once|can|may|across|plus|over)\b)(?:[a-z]+ )?[a-z]{2,}s\b",
        after,
    )
    words = noun[0] if noun else ""
    is_other = not has(words, "venue.capacity", "venue.seated", "venue.standing", "venue.places")
    return bool(words) and (is_other or "wheelchair" in words)


def counts_in(text: str, least: int = 5) -> list[Figure]:
    """The figures that could be numbers of people."""
    figures = [one for one in find_figures(text) if one.kind in ("bare", "people") and not is_range(one)]
    return [one for one in figures if one.value >= least and not _counts_things(one, text)]


def _own_words(text: str, figures: list[Figure]) -> list[str]:
    """The text, cut into one stretch for each figure."""
    leads = layout_of(text[: figures[0].start][-14:]) != "capacity"
    cuts = [0]
    for left, right in pairwise(figures):
        gaps = next((found for joint in _JOINTS if (found := list(joint.finditer(text, left.end, right.start)))), [])
        cuts.append(gaps[0].start() if gaps else left.end if leads else right.start)
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _layout_at(words: str) -> str:
    """What follows a figure in its clause says most, then what stands before it, and then the rest."""
    figure = next(iter(counts_in(words)), None)
    if figure is None:
        return layout_of(words)
    after = re.split(r"[,;(]", words[figure.start :])[0]
    before = re.split(r"[,;:]", words[: figure.start])[-1]
    scopes = (after, before, words[: figure.start], words[figure.start :] * (len(words) - figure.end < 24))
    if has(words[: figure.start], "venue.cleared"):
        return "standing"
    return next((layout for scope in scopes if (layout := layout_of(scope)) != "capacity"), "capacity")


def sizes_in(text: str, layout: str) -> dict[str, int] | None:
    """The figures of "400 seated / 600 standing" by layout, or None if they cannot be told apart."""
    figures = counts_in(text)
    if not figures:
        return {}
    values = [int(figure.value) for figure in figures]
    if len(figures) == 2 and text[figures[0].end : figures[1].start].strip() == "/":  # more can stand than sit
        return {"seated": min(values), "standing": max(values)}
    stretches = _own_words(text, figures)
    stretches, values = _of_the_whole(stretches, values)
    if not values:
        return None
    layouts = [_layout_at(words) for words in stretches]
    if len(values) == 2 and layouts[values.index(max(values))] == "standing":
        layouts[values.index(min(values))] = "seated"
    sizes: dict[str, int] = {}
    for index, (own, value) in enumerate(zip(layouts, values, strict=True)):
        own_words = re.sub(r"^.*\d\D*?, (?=.*\d)", "", stretches[index])
        is_extra = own == "standing" and has(own_words, "venue.added")
        is_part = (is_extra or has(own_words, "venue.part")) and value < values[0]
        is_qualified = index and has(stretches[index], "venue.qualified", "venue.tier") and own != "standing"
        if is_qualified and not is_part and (own == "capacity" or own in sizes):
            return None
        if not is_part and value > sizes.get(layout if own == "capacity" else own, value) and own != "layout":
            return None
        if not is_part:
            sizes.setdefault(layout if own == "capacity" else own, value)
    return sizes if sizes.get("seated", 0) <= sizes.get("standing", 10**9) else None


def _of_the_whole(stretches: list[str], values: list[int]) -> tuple[list[str], list[int]]:
    """The figures for the whole venue. Where only parts are given there is none, since more parts may go unnamed."""
    top = values.index(max(values))
    if len(values) > 2 and values[top] * 2 == sum(values):
        return [stretches[top]], [values[top]]
    is_whole = has(stretches[top], "venue.whole") or (not top and has(" ".join(stretches[:2]), "venue.part"))
    is_whole = is_whole and not has(stretches[top].lstrip(" ,(")[:10], "venue.part")
    parts = [at for at, words in enumerate(stretches) if _is_of_a_part(words) and not (at == top and is_whole)]
    is_summed = any(not has(stretches[at], "venue.annex", "venue.part") for at in parts) and not is_whole
    is_elsewhere = 0 not in parts and has(stretches[top], "venue.annex")
    if (top in parts and not is_elsewhere) or is_summed or has(stretches[0], "venue.rows"):
        return [], []
    kept = [at for at in range(len(values)) if at not in parts]
    return [stretches[at] for at in kept], [values[at] for at in kept]


def _is_of_a_part(words: str) -> bool:
    """Whether a figure's own clause, or the words that open its stretch, name a part of the venue."""
    figure = next(iter(counts_in(words)), None)
    if figure is None:
        return False
    before = re.split(r"[,;()]| and (?=seats|holds|takes|has )|\d\D* and ", words[: figure.start])[-1]
    after = re.split(r"[,;(]| with | and | plus ", words[figure.start :])[0]
    is_added = has(before + after, "venue.added") and layout_of(before + after) != "standing"
    return is_added or has(before[-12:], "venue.part") or has(before + after, "venue.tier", "venue.annex")


def venue_of(name: str, sizes: dict[str, int], file: str, quote: tuple[str, int], **more: Any) -> Venue:
    other = sizes.pop("layout", None)
    fields = {"outdoor": is_outdoor(name), "capacity": None if sizes else other, **more, **sizes}
    return Venue.model_validate({"name": name, "file": file, "quote": quote[0], "page": quote[1]} | fields)
