"""Whether a name, as a price list or a reply writes it, means an item. When in doubt, it does not."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from echoline.teams.event.knowledge import Item
from echoline.teams.event.sources.price_numbers import simplified_script

Name = tuple[str, ...]
"""Words in the singular, and single Chinese characters."""

ASIDE = re.compile(r'\([^)]*\)|\[[^]]*\]|【[^】]*】|(?<=\w) ?[“"][^”"\d]*[”"]$')
TAIL = re.compile(r"\s(?:with|for|incl\w*|per|in|on|up to|[-–—])\s.*|[含带配].*(?<![带配])$|\s\+.*")
SIZE = re.compile(
    r"(?<![a-z])[a-z]?\d[\d.]*(?:\s*[x×*]\s*\d[\d.]*)*\s*(?:[x×*]|(?:mm|cm|m|ml|cl|l|kg|g|k?w|ft|inch|oz|pcs|seater|seats?"
    r"|gsm|lm|lumens?|pp|gal|litres?)(?![a-z])"
    r"|厘米|毫升|[米升寸座克瓦人])?"
)
TRAILING = re.compile(
    r"(?:\b(?:hire|rental|printing|service|package|fee|charge|small|medium|large|standard|basic|premium|deluxe|[a-z])"
    r"|(?<=[\u4e00-\u9fff])[a-z]|租赁|租用|租金|出租|全套|工程|制作|印刷|打印|服务|定制|套餐|费用|费|[大中小]型|[款型类])\W*$"
)
LEADING = re.compile(r"^(?:hire|rental|printing|supply|provision|use) of\s")


@lru_cache(maxsize=4096)
def name_of(text: str) -> Name:
    return tuple(map(_singular, re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff_]+", _folded(text))))


def holds(name: Name, part: Name) -> bool:
    return bool(part) and any(name[at : at + len(part)] == part for at in range(len(name)))


def heads(text: str) -> list[Name]:
    """What a name may be about, likeliest first: its words without sizes, asides and trade terms.

    In both languages the last noun says what a thing is: a microphone stand is no microphone.
    """
    plain = LEADING.sub("", TAIL.sub("", ASIDE.sub(" ", _folded(text)).replace("&", " and ")))
    plain = SIZE.sub(" ", re.sub(r"(?<=\d),(?=\d)", ".", plain))
    found = []
    for part in (plain, re.split(r"[,:;/、]|\sand\s|[及和]", plain)[0], _first_chinese(plain)):
        found.append(name_of(part))
        while (shorter := TRAILING.sub("", part.strip())) != part.strip():
            found.append(name_of(part := shorter))
    return [name for name in dict.fromkeys(found) if name]


class Index:
    """The items of a catalogue by all their names."""

    def __init__(self, items: Mapping[str, Item]) -> None:
        self.items = items
        self.keys = {name_of(label): key for key, item in items.items() for label in item.labels}

    def meant(self, text: str) -> str | None:
        """The item whose longest name ends what `text` is about."""
        for head in heads(text):
            for start in range(len(head)):
                if key := self.keys.get(head[start:]):
                    barred = any(holds(name_of(text), name_of(word)) for word in self.items[key].unless)
                    return None if barred else key
        return None

    def without_items(self, text: str) -> Name:
        """The words of `text` that are no part of an item's name."""
        name, rest, at = name_of(text), [], 0
        while at < len(name):
            end = next((end for end in range(min(len(name), at + 8), at, -1) if name[at:end] in self.keys), None)
            rest += [] if end else [name[at]]
            at = end or at + 1
        return tuple(rest)


def _first_chinese(text: str) -> str:
    """In Chinese a space parts the name from its details."""
    return match[0] if (match := re.match(r"\s*\S*[\u4e00-\u9fff](?=\s)", text)) else ""


def _folded(text: str) -> str:
    return simplified_script(unicodedata.normalize("NFKC", text)).casefold().replace("'s", "").replace("’s", "")


def _singular(word: str) -> str:
    if word.endswith("ies") and word != "talkies":
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "xes", "sses", "buses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us")) else word
