"""The vocabulary of the `*words.toml` files as patterns, and the lines that say why something was not read."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from echoline.prompts import Line, Lines

say = Lines(Path(__file__).with_name("lines.toml"))


@cache
def _groups() -> dict[str, dict[str, dict[str, str]]]:
    files = sorted(Path(__file__).parent.glob("*words.toml"))
    return {name: group for file in files for name, group in tomllib.loads(file.read_text("utf-8")).items()}


@cache
def simplified() -> dict[int, int]:
    pairs = _groups()["script"]["traditional"]["zh"]
    pairs = "".join(pairs.split())
    return str.maketrans(pairs[::2], pairs[1::2])


def source(*names: str) -> str:
    """An expression for any of these entries, each named `group.entry`."""
    entries = [_groups()[group][entry] for group, entry in (name.split(".") for name in names)]
    en, zh = (re.sub(r"\s*\n\s*", "", "|".join(entry[lang] for entry in entries)) for lang in ("en", "zh"))
    return f"(?:(?<![a-z])(?:{en})(?![a-z])|{zh})"


@cache
def pattern(*names: str) -> re.Pattern[str]:
    return re.compile(source(*names), re.IGNORECASE)


@lru_cache(maxsize=8192)
def has(text: str, *names: str) -> bool:
    return any(pattern(name).search(text) for name in names)


def entries(group: str) -> list[str]:
    return list(_groups()[group])


def found(group: str, text: str) -> list[str]:
    """The entries of a group that occur in the text, in the file's order."""
    return [entry for entry in _groups()[group] if has(text, f"{group}.{entry}")]


def first(group: str, text: str) -> str:
    return next((entry for entry in _groups()[group] if has(text, f"{group}.{entry}")), "")


def both(line: Line) -> dict[str, str]:
    return {"en": line.text("en"), "zh": line.text("zh")}
