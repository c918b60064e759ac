"""Sentences of English and Chinese text."""

import re

_END = re.compile(r"[。！？]+[”’」』）)\"]*|[!?]+(?=[\u4e00-\u9fff])|[.!?]+[”’\")\]]*(?:\[\d+\])*(?=\s)|\n")
_ABBREVIATION = re.compile(
    r"(?<![\w’'°])(?:[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]|Ph\.D|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Rev|Gen|Col|Lt|Capt|Sen|Gov|Hon"
    r"|vs?|cf|viz|[Aa]pprox|[Ii]ncl|[Ee]xcl|Dept|Univ|[KUT]?[Ss]hs?)\.$"
)
_BEFORE_NUMBER = re.compile(
    r"\b(?:nos?|art|sec|para|figs?|eq|vol|ch|pp?|ca?|al|max|min|cap|rs|rm|ext|tel|est"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.$",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"\s*(?:(?:Article|Section|Rule|Clause|Item|Q|§)\s*)?(?:\d+(?:\.\d+)*|[a-z]|[IVXivx]+)\.")
_NEXT = re.compile(r"\s*(\S?)")
_LETTERED = re.compile(r" [A-Z]\.$")
_OPENER = re.compile(
    r"\s+(?:The|An?|For|If|In|It|We|You|All|Any|This|These|That|Each|Every|No|When|Where|Events?|Category|Tier|Type)\s"
)
"""Words that are no surname: before them, a capital with a stop is no initial, as in "Category B. The"."""
_TIME = re.compile(r"[ap]\.m\.$")


def spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. A line break always ends one."""
    found, start = [], 0
    for end in [*_END.finditer(text), None]:
        if end and end[0][0] in ".!?" and _goes_on(text, start, end.end()):
            continue
        stop = end.end() if end else len(text)
        piece = text[start:stop]
        if piece.strip():
            found.append((stop - len(piece.lstrip()), start + len(piece.rstrip())))
        start = stop
    return found


def split(text: str) -> list[str]:
    return [text[start:end] for start, end in spans(text)]


def _goes_on(text: str, start: int, end: int) -> bool:
    following = match[1] if (match := _NEXT.match(text, end)) else ""
    near = max(start, end - 12)
    if following.islower() or _NUMBERING.fullmatch(text, start, end):
        return True
    if _LETTERED.search(text, near, end) and _OPENER.match(text, end):
        return False
    if _ABBREVIATION.search(text, near, end):
        return not (following.isupper() and _TIME.search(text, near, end))
    return not following.isalpha() and bool(_BEFORE_NUMBER.search(text, near, end))
