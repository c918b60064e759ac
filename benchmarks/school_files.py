"""Score the reading of school rules and price lists against known answers. No model is called.

    python benchmarks/school_files.py FOLDER [--misses]

FOLDER holds pairs, each a folder with `rules.*`, `prices.*` and `truth.json`:

    {"events": [{"attendees": 300, "venue": "Great Hall", "level": "university", "event_type": "gala",
                 "rules": {"notice_days": 20}}],
     "other": {"least_stewards": 2}, "bans": ["alcohol"],
     "prices": [{"item": "Boxed lunch", "row": 7, "quantity": 120, "price": 30, "per": 1}]}

A figure that was not read counts as reported only if `unread` names its row, or quotes words that hold it. Where
`unread` says no more than that nothing was read for its threshold, it is counted apart, as flagged.
"""

import argparse
import json
import math
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from echoline.teams.event.sources.applying import applying
from echoline.teams.event.sources.bans import banned
from echoline.teams.event.sources.figures import find_figures, narrow, plain
from echoline.teams.event.sources.reader import read_sources
from echoline.teams.event.sources.records import Event, Sources

VERDICTS = ("right", "reported", "misread", "missed", "flagged")
NAMES = {"prize_cap_each": "prize_cap"}
CHECKED = ("notice_days", "meal_cap", "contingency_rate", "attendees_per_steward", "venue_capacity")

Scored = tuple[str, str, str]
"""The kind of figure, the verdict, and a description."""


def is_reported(sources: Sources, value: float) -> bool:
    figures = [figure.value for one in sources.unread for figure in find_figures(plain(one.quote))]
    is_whole_file = any(one.file.startswith("rules") and not (one.quote or one.missing) for one in sources.unread)
    return is_whole_file or any(math.isclose(figure * scale, value) for figure in figures for scale in (1, 7, 0.01))


def threshold(sources: Sources, name: str, read: Any, wanted: float | None) -> Scored:
    if read is None and wanted is not None:
        is_flagged = any(name.partition(" ")[0] in one.missing for one in sources.unread)
        verdict = "reported" if is_reported(sources, wanted) else "flagged" if is_flagged else "missed"
    else:
        verdict = "right" if wanted is not None and math.isclose(read, wanted) else "misread"
    return "thresholds", verdict, f"{name}: {read} for {wanted}"


def thresholds(sources: Sources, truth: dict[str, Any]) -> Iterator[Scored]:
    events = [Event.model_validate(event) for event in truth["events"]]
    read = [{rule.name: rule.value for rule in applying(sources, event)} for event in events]
    for event, values, known in zip(events, read, truth["events"], strict=True):
        for name in CHECKED:
            if name in values or name in known["rules"]:
                yield threshold(sources, f"{name} at {event.attendees}", values.get(name), known["rules"].get(name))
    for key, wanted in truth.get("other", {}).items():
        name = NAMES.get(key, key)
        yield threshold(sources, name, min((one[name] for one in read if name in one), default=None), wanted)


def prices(sources: Sources, truth: dict[str, Any]) -> Iterator[Scored]:
    for known in truth["prices"]:
        named = [price for price in sources.prices if narrow(price.item) == narrow(known["item"])]
        found = [price for price in named if known["row"] in (price.row, *(band.row for band in price.bands))]
        if not found:
            is_listed = any(one.file.startswith("prices") and one.row in (known["row"], None) for one in sources.unread)
            verdict = "right" if is_listed and known["price"] is None else "reported" if is_listed else "missed"
            yield "prices", verdict, str(known)
            continue
        band = found[0].band(known["quantity"])
        price = band.price if band and band.high is None else None
        is_right = price == known["price"] and (known["per"] == 1 or found[0].pack == known["per"])
        yield "prices", "right" if is_right else "misread", f"{price} per {found[0].pack} for {known}"


def bans(sources: Sources, truth: dict[str, Any]) -> Iterator[Scored]:
    for name in truth.get("bans", []):
        is_read = banned(sources.bans, name.replace("_", " ")) or any(name in ban.quote for ban in sources.bans)
        yield "bans", "right" if is_read else "missed", name


def row(name: str, counts: Counter[tuple[str, str]]) -> str:
    kinds = ("thresholds", "prices", "bans")
    return " | ".join([name, *(" / ".join(str(counts[kind, verdict]) for verdict in VERDICTS) for kind in kinds)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was not right")
    arguments = parser.parse_args()
    print(f"pair | thresholds | prices | bans | CPU seconds; each as {' / '.join(VERDICTS)}")
    total: Counter[tuple[str, str]] = Counter()
    for path in sorted(arguments.folder.rglob("truth.json")):
        truth, start = json.loads(path.read_text("utf-8")), time.process_time()
        sources = read_sources([*path.parent.glob("rules.*"), *path.parent.glob("prices.*")])
        seconds = time.process_time() - start
        scored = [*thresholds(sources, truth), *prices(sources, truth), *bans(sources, truth)]
        counts = Counter((kind, verdict) for kind, verdict, _ in scored)
        total += counts
        print(f"{row(path.parent.name, counts)} | {seconds:.2f}")
        for _, verdict, description in scored:
            if arguments.misses and verdict != "right":
                print(f"    {verdict}: {description}")
    print(row("all", total))


if __name__ == "__main__":
    main()
