"""The lead's brief: what the event is, how it is graded, and what the school's files say. Every role starts from it."""

import math
import re
from collections.abc import Mapping
from datetime import date
from itertools import accumulate, pairwise
from typing import Any

from pydantic import BaseModel

from echoline.prompts import Lang, Refusal
from echoline.teams.event.knowledge import Leading, Part, Task
from echoline.teams.event.sources.applying import applying, required, venue_named
from echoline.teams.event.sources.records import Cited, Event, Requirement, Rule, Sources
from echoline.teams.event.words import Words, figure, printable, say

LONGEST = {"name": 120, "venue": 120, "organiser": 120, "purpose": 400, "sign_up": 300}
MOST_YEARS = 10
EVENING = 18 * 60
DAY = 24 * 60


class Brief(BaseModel):
    lang: Lang
    today: date
    event: Event
    cap: float | None
    start: str
    end: str = ""
    texts: dict[str, str]
    """The name, venue, organiser, purpose and way to sign up, as far as they were given."""
    type_title: str
    grade: str
    audience: str
    usual_notice: int
    programme: tuple[Part, ...]
    tasks: tuple[Task, ...]
    situation: dict[str, float]
    """What the formulas of the knowledge files may use."""
    sources: Sources
    country: str = ""
    """Whose public holidays are no working days."""

    @property
    def words(self) -> Words:
        return Words(self.lang, self.sources.currency)

    @property
    def day(self) -> date:
        assert self.event.day
        return self.event.day

    @property
    def title(self) -> str:
        return self.texts.get("name") or self.type_title

    @property
    def when(self) -> str:
        time = "–".join(filter(None, [self.start or self.words.blank("start_time"), self.end]))
        return self.words("day_at", day=self.words.day(self.day), time=time)

    @property
    def summary(self) -> str:
        people = self.words("attending", count=figure(self.event.attendees))
        return " · ".join([self.words.day(self.day), self.told("venue"), people])

    @property
    def has_rules(self) -> bool:
        sources = self.sources
        return bool(sources.rules or sources.venues or sources.bans or sources.requirements)

    def told(self, slot: str) -> str:
        """What the request says of a slot, or a marked blank."""
        return self.texts.get(slot) or self.words.blank(slot)

    def rules(self, total: float | None = None) -> dict[str, Rule]:
        return {rule.name: rule for rule in applying(self.sources, self.event.model_copy(update={"total": total}))}

    def requirements(self, total: float | None = None) -> list[Requirement]:
        return list(required(self.sources, self.event.model_copy(update={"total": total})))

    def cite(self, cited: Cited) -> str:
        return self.words.place(cited.file, cited.page)

    def running_order(self) -> list[tuple[str, str]]:
        """Each part of the programme after its time of day, or after its length if no start is known."""
        rows, clock = [], minutes_of(self.start or "00:00")
        for part in self.programme:
            span = f"{time_of(clock)}–{time_of(clock + part.minutes)}"
            rows.append((span if self.start else self.words("minutes", count=part.minutes), part.part))
            clock += part.minutes
        return rows


def minutes_of(time: str) -> int:
    hours, minutes = time.split(":")[:2]
    return int(hours) * 60 + int(minutes)


def time_of(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def brief_of(values: Mapping[str, Any], known: Leading, sources: Sources, lang: Lang, today: date) -> Brief:
    """Raises `Refusal` for an event that cannot take place."""
    day, attendees = date.fromisoformat(values["date"]), int(values["attendees"])
    if day < today:
        raise Refusal(say("past", day=day, today=today))
    if day.year > today.year + MOST_YEARS:
        raise Refusal(say("far", day=day, years=MOST_YEARS))
    texts = {slot: text for slot in LONGEST if (text := printable(str(values.get(slot, ""))))}
    for slot, text in texts.items():
        if len(text) > LONGEST[slot]:
            raise Refusal(say("too_long", slot=say(slot), most=LONGEST[slot]))

    venue, event_type = texts.get("venue", ""), values.get("event_type", "")
    listed = venue_named(sources, venue) if venue else None
    outdoors = listed.outdoor if listed and listed.outdoor is not None else _is_outdoors(venue, known)
    away = known.away and not listed
    start, end = values.get("start_time", ""), values.get("end_time", "")
    programme = _fitted(known.programme, start, end)
    level = known.levels.get(values.get("level", ""))
    size = max((size for size in known.sizes if size.least <= attendees), key=lambda s: s.least, default=known.sizes[0])
    brief = Brief(
        lang=lang,
        today=today,
        event=Event(
            attendees=attendees,
            venue=venue,
            level=values.get("level", ""),
            event_type=event_type,
            day=day,
            outside_speaker=values.get("outside_speaker") in (True, "yes"),
            features=("outdoor",) * outdoors + ("off_campus",) * away,
        ),
        cap=values.get("budget_cap"),
        start=start,
        end=end,
        texts=texts,
        type_title=known.title,
        grade=level.title if level else "",
        audience=level.audience if level else "",
        usual_notice=max(size.notice_days, level.notice_days if level else 0),
        programme=programme,
        tasks=known.timeline,
        situation={},
        sources=sources,
    )
    rules = brief.rules()
    if (room := rules.get("venue_capacity")) and attendees > float(room.value):
        raise Refusal(say("too_many", attendees=attendees, venue=venue, most=room.value, source=brief.cite(room)))
    if not brief.has_rules:  # a school draws its own lines between the sizes
        brief.grade = brief.words.listed(filter(None, [brief.grade, size.title]))
    brief.situation = {
        "attendees": attendees,
        "hours": math.ceil(sum(part.minutes for part in programme) / 60),
        "outdoors": outdoors,
        "away": away,
        "visitors": brief.event.level == "intercollegiate",
        "insured": any(re.search(r"(?i)insur|保险|意外险|投保", one.quote) for one in brief.requirements()),
        "evening": minutes_of(brief.start) >= EVENING if brief.start else event_type == "gala",
        "notice": brief.usual_notice,
        "seats": 1,
        **dict.fromkeys(("hot", "cold", "wet"), False),
        **{season: day.month in months for season, months in known.seasons.items()},
        **_staffing(attendees, rules, known),
    }
    return brief


def _fitted(programme: tuple[Part, ...], start: str, end: str) -> tuple[Part, ...]:
    """The draft programme, stretched or shrunk to the hours that were given. An earlier end is on the next day."""
    if not (start and end):
        return programme
    length = (minutes_of(end) - minutes_of(start)) % DAY or DAY
    step = 5 if length >= 20 * len(programme) else 1
    ends = list(accumulate(part.minutes for part in programme))
    marks = [0, *(min(length, step * round(own / ends[-1] * length / step)) for own in ends[:-1]), length]
    parts = zip(programme, pairwise(marks), strict=False)
    return tuple(part.model_copy(update={"minutes": stop - at}) for part, (at, stop) in parts if stop > at)


def _staffing(attendees: int, rules: Mapping[str, Rule], known: Leading) -> dict[str, float]:
    def rule(name: str, otherwise: float) -> float:
        return float(rules[name].value) if name in rules and rules[name].value else otherwise

    ratio = rule("attendees_per_steward", known.attendees_per_steward)
    stewards = max(math.ceil(attendees / ratio), rule("least_stewards", 1))
    aiders = max(rule("first_aiders", 0), math.ceil(attendees / rule("attendees_per_first_aider", math.inf)))
    return {"stewards": stewards, "first_aiders": aiders, "staff": stewards + aiders + 2 + min(20, attendees // 40)}


def _is_outdoors(venue: str, known: Leading) -> bool:
    found = [
        (match.end(), len(word), outdoors)
        for outdoors, words in ((True, known.outdoor_words), (False, known.indoor_words))
        for word in words
        for match in re.finditer(rf"(?i)(?<![a-z]){re.escape(word)}s?(?![a-z])", venue)
    ]
    return max(found)[2] if found else known.outdoors
