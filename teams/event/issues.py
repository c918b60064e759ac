"""What a person should settle before approving a plan."""

import re
from collections.abc import Iterator, Mapping, Sequence

from echoline.teams.event.brief import DAY, Brief, minutes_of, time_of
from echoline.teams.event.budget import Budget, group_excess
from echoline.teams.event.sources.records import Rule, Unread
from echoline.teams.event.timeline import deadline, period
from echoline.teams.event.words import printable

MOST_UNREAD = 4
SOUGHT = ("notice_days", "meal_cap", "contingency_rate", "attendees_per_steward")
CURRENCIES = {
    "CNY": r"yuan|rmb|cny|[¥￥]|(?<![欧美港日])元|块",
    "EUR": r"€|\beur(?:os?)?\b|欧元",
    "GBP": r"£|\bgbp\b|\bpounds\b|英镑",
    "USD": r"\busd\b|美元",
}


def currency_in(messages: Sequence[str]) -> str:
    """The currency that stands beside a number in the user's words, if just one does."""
    text = "\n".join(messages)
    amount = "[\\d十百千万k]"
    found = [code for code, sign in CURRENCIES.items() if re.search(rf"(?i){amount} ?(?:{sign})|(?:{sign}) ?\d", text)]
    return found[0] if len(found) == 1 else ""


def open_issues(brief: Brief, budget: Budget, messages: Sequence[str]) -> list[str]:
    rules = brief.rules(budget.total)
    found = [*_of_time(brief, rules), *_of_money(brief, budget, rules), *_of_sources(brief, rules)]
    if (said := currency_in(messages)) not in ("", brief.sources.currency) and brief.sources.currency:
        found.append(brief.words("other_currency", said=said, listed=brief.sources.currency))
    return found


def procedures(brief: Brief, budget: Budget) -> Iterator[str]:
    """What the rules ask of spending of this size."""
    rules, words = brief.rules(budget.total), brief.words
    if (rule := rules.get("approval_above")) and budget.total > float(rule.value):
        yield words("needs_approval", amount=words.money(float(rule.value)), source=brief.cite(rule))
    if rule := rules.get("quotes_from"):
        items = words.listed(row.item for row in budget.rows if row.amount >= float(rule.value))
        if items:
            yield words("needs_quotes", amount=words.money(float(rule.value)), items=items, source=brief.cite(rule))


def unread_line(brief: Brief, unread: Unread) -> str:
    words = brief.words
    place = words.place(unread.file, unread.page, unread.sheet, unread.row)
    quote = words("quoted", quote=printable(unread.quote)[:80]) if unread.quote else ""
    return words("unread", place=place, quote=quote, cause=printable(unread.cause[brief.lang]).rstrip(".。"))


def _of_time(brief: Brief, rules: Mapping[str, Rule]) -> Iterator[str]:
    words = brief.words
    if (rule := rules.get("notice_days")) and (last := deadline(brief, rule, -1)) < brief.today:
        yield words("short_notice", period=period(brief, rule), day=last, source=brief.cite(rule))
    if (brief.start or brief.end) and (rule := rules.get("end_time")):
        latest, length = minutes_of(str(rule.value)), sum(part.minutes for part in brief.programme)
        start = minutes_of(brief.start) if brief.start else (minutes_of(brief.end) - length) % DAY
        end = start + length
        if end > latest + DAY * (latest < 6 * 60 <= start):  # a limit in the small hours is the next day's
            yield words("ends_late", end=time_of(end), latest=rule.value, source=brief.cite(rule))


def _of_money(brief: Brief, budget: Budget, rules: Mapping[str, Rule]) -> Iterator[str]:
    words = brief.words
    if budget.is_over:
        yield words("still_over", total=words.money(budget.total), cap=words.money(budget.cap or 0))
    if (rule := rules.get("subsidy_cap")) and budget.total > float(rule.value):
        yield words("over_subsidy", most=words.money(float(rule.value)), source=brief.cite(rule))
    yield from (row.breach for row in budget.rows if row.breach)
    for excess in group_excess(brief, rules, budget).values():
        yield excess + words("stop")
    if unpriced := budget.unpriced:
        yield words("unpriced", items=words.listed(row.item for row in unpriced))


def _of_sources(brief: Brief, rules: Mapping[str, Rule]) -> Iterator[str]:
    words, sources = brief.words, brief.sources
    if sources.venues and brief.event.venue and "venue_capacity" not in rules and not brief.situation["away"]:
        yield words("unknown_venue", venue=brief.event.venue)
    for name in SOUGHT:
        others = [rule for rule in sources.rules if rule.name == name and not rule.when.features]
        if others and name not in rules:
            yield words("no_tier", quote=printable(others[0].quote)[:80], source=brief.cite(others[0]))
    staff = int(brief.situation["staff"])
    if (room := rules.get("venue_capacity")) and brief.event.attendees + staff > float(room.value):
        yield words("no_room_for_staff", staff=staff, venue=brief.event.venue, most=room.value, source=brief.cite(room))
    weightiest = sorted(sources.unread, key=lambda unread: (bool(unread.quote), unread.is_minor, bool(unread.row)))
    yield from (unread_line(brief, unread) for unread in weightiest[:MOST_UNREAD])
    if more := weightiest[MOST_UNREAD:]:
        yield words("more_unread", count=len(more))
