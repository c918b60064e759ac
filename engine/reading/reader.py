"""Read a request, an answer to a question, or a change to a plan."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from echoline.engine.limits import impossible, is_usual
from echoline.engine.reading import questions, routing
from echoline.engine.reading.binding import Background, Binding, Hypothesis
from echoline.engine.reading.choice import Candidate, candidates, other_words, phrase_features
from echoline.engine.reading.decisions import decide_team, decide_template, decide_values
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.given import exact_values, templates_for
from echoline.engine.reading.judging import Judge
from echoline.engine.reading.language import table, word_set
from echoline.engine.reading.learnt.tables import LONGEST, NUMBERS, tables_of
from echoline.engine.reading.records import TURN, Fact, Reading
from echoline.engine.reading.stretches import masked
from echoline.engine.reading.vocabulary import Fields, fields_of
from echoline.engine.reading.weights import Decision, Tuning, tuning
from echoline.engine.reading.wording import Worded, Wording
from echoline.engine.slots import Slot
from echoline.engine.team import Team
from echoline.engine.tools import Scalar
from echoline.prompts import Lang, Line, Refusal, echo, lines

say = lines("reading")

LONGEST_REQUEST = 20_000
MOST_NUMBERS = 300
ENDS = 1500
"""A long request's team is chosen by so many characters at each end, where people say what they want."""


def checked_text(text: str, may_be_empty: bool = False) -> str:
    """The text as it is read and stored, with any byte that was no character replaced."""
    if len(text) > LONGEST_REQUEST:
        raise Refusal(say("too_long", length=f"{len(text):,}", limit=f"{LONGEST_REQUEST:,}"))
    if not text.strip() and not may_be_empty:
        raise Refusal(say("empty"))
    return text.encode(errors="replace").decode()


def read(
    teams: Sequence[Team],
    earlier: Reading,
    text: str,
    given: Mapping[str, Scalar],
    current: Mapping[str, Scalar],
    judge: Judge,
    lang: Lang,
    files: Sequence[Path] = (),
) -> Reading:
    """What is known after these words: values, or a question. `current` holds the waiting plan's values, if any."""
    if earlier["question"] and not given and questions.is_no_answer(earlier["question"], text):
        return earlier
    text = checked_text(text, may_be_empty=bool(given))
    reading = _with_words(teams, earlier, text)
    reading["given"] = {**reading["given"], **given}
    try:
        return _Reader(routing.able(teams, files), reading, current, judge, lang).read(files)
    except questions.Asking as asking:
        return {**reading, "question": asking.question(lang)}


def _with_words(teams: Sequence[Team], earlier: Reading, text: str) -> Reading:
    """An answer either picks an option, or is more words to read with the request."""
    question = earlier["question"]
    if question is None:
        return {**earlier, "texts": [text], "pins": {}, "given": {}}
    team, _, template = earlier["pins"].get("template", "").partition("/")
    fields = next((fields_of(one, template) for one in teams if one.name == team), None)
    if pins := questions.chosen_pins(question, text, fields):
        settled = question["settles"][int(pins["option"])] if question["settles"] else {}
        slots = teams[0].template(earlier["template"]).slots if settled else {}
        given = {name: value for name, value in settled.items() if name in slots}
        answers = {name: value for name, value in settled.items() if name not in slots}
        return {
            **earlier,
            "pins": earlier["pins"] | pins,
            "given": earlier["given"] | given,
            "answers": earlier["answers"] | answers,
        }
    name, before = question["field"], "\n".join(earlier["texts"])
    if name and fields and fields.declared[name].kind == "text":
        return {**earlier, "given": earlier["given"] | {name: text}}
    pins = earlier["pins"] | questions.restated(question, before, text)
    if fields and name in fields.worded:
        pins[questions.ANSWER + name] = f"{len(before) + 1}:{len(before) + 1 + len(text)}"
    elif name and fields and _is_bare_amount(text, fields) and not _is_in_pieces(text, fields.declared[name]):
        text = f"{fields.declared[name].title['en']}: {text}"
    checked_text(f"{before}\n{text}")
    return {**earlier, "texts": [*earlier["texts"], text], "pins": pins}


def _is_bare_amount(text: str, fields: Fields) -> bool:
    if re.match(r"\W*\w{0,3}\d|\W*[零一二两三四五六七八九十]", text):
        return True
    talk = Discourse(text)
    return fields.is_everyday and len(talk.mentions) == 1 and not fields.cues.find(talk.passage)


def _is_in_pieces(text: str, slot: Slot) -> bool:
    """The first number of "12 teams of 4" is not the answer."""
    talk = Discourse(text)
    return bool(slot.groups) and sum(talk.tokens[one.first].clause == 0 for one in talk.mentions) > 1


class _Reader:
    def __init__(
        self, teams: Sequence[Team], reading: Reading, current: Mapping[str, Scalar], judge: Judge, lang: Lang
    ) -> None:
        self.teams, self.reading, self.current, self.judge, self.lang = teams, reading, current, judge, lang
        self.talk = Discourse("\n".join(reading["texts"]), reply_at=len(reading["texts"][0]) + 1)
        if len(self.talk.mentions) > MOST_NUMBERS:
            raise Refusal(say("too_many_numbers", count=len(self.talk.mentions), limit=MOST_NUMBERS))

    def read(self, files: Sequence[Path]) -> Reading:
        reading = self.reading
        team, template = self._template(files)
        reading["pins"]["template"] = f"{team.name}/{template}"
        fields, background = fields_of(team, template), self._background(team, template)
        talk, worded = self._unclaimed(team, template), Worded({}, "", [], {})
        is_learnt = fields.is_everyday and not reading["turn"] and len(talk.passage.raw) <= LONGEST
        tables = tables_of(team, template) if is_learnt else {}
        if fields.is_everyday:
            wording = Wording(talk, fields, background, reading["pins"], self._tuning(team, "wording"), tables or None)
            worded = wording.decide(team, self.judge)
            talk = Discourse(worded.rest, talk.reply_at, is_everyday=True)
            background = replace(background, facts={**background.facts, **worded.facts})
        binding = Binding(talk, team, template, background)
        if NUMBERS in tables:
            binding.learnt(wording.context, tables[NUMBERS])
        best = decide_values(binding, reading["pins"], self.judge, self._tuning(team, "values"))
        self._require_values(binding, best)

        values = best.derived.values
        unused, doubts = self._leftovers(binding, best)
        unused, doubts = unused + worded.unused, doubts | worded.doubts
        lost = [fact["quote"] for name, fact in reading["facts"].items() if name not in binding.fields.declared]
        return Reading(
            team=team.name,
            template=template,
            turn=reading["turn"] + 1,
            values=values,
            facts=best.facts,
            unused=list(dict.fromkeys(reading["unused"] + lost + unused)),
            doubts={quote: echo(doubt, self.lang) for quote, doubt in doubts.items()},
            said=[*reading["said"], *filter(None, reading["texts"])],
            answers=reading["answers"],
            question=None,
            texts=[],
            given={},
            pins={},
        )

    def _unclaimed(self, team: Team, template: str) -> Discourse:
        """The words without the stretches that the template's steps read themselves."""
        claims = team.templates[template].claims
        if claims is None:
            return self.talk
        function, is_change = team.function(claims), self.reading["turn"] > 0
        first, *replies = self.reading["texts"]
        texts = [masked(first, function(first, is_change))]
        asked = {pin.partition(":")[0] for key, pin in self.reading["pins"].items() if key.startswith(questions.ANSWER)}
        for text in replies:  # the answer to a question about a slot is that slot's
            is_answer = str(len("\n".join(texts)) + 1) in asked
            texts.append(text if is_answer else masked(text, function(text, True)))
        return Discourse("\n".join(texts), self.talk.reply_at)

    def _template(self, files: Sequence[Path]) -> tuple[Team, str]:
        reading = self.reading
        possible = templates_for(self.teams, reading["given"])
        for team, name in possible:
            if reading["pins"].get("template") == f"{team.name}/{name}" or "template" in reading["given"]:
                return team, name
        if reading["turn"]:
            return self.teams[0], self._template_after_change(self.teams[0])

        answer = Discourse(reading["texts"][-1]) if reading["texts"][1:] else None
        for team in self.teams:
            named = _named(answer, team) if answer else []
            if len(named) == 1 and (team, named[0]) in possible:
                return team, named[0]
        text, team = self.talk.passage.raw, possible[0][0]
        if any(own is not team for own, _ in possible):
            ends = Discourse(f"{text[:ENDS]}\n{text[-ENDS:]}") if len(text) > 3 * ENDS else self.talk
            team = decide_team(text, routing.rivals(ends, possible, files), self.judge)
        names = [name for own, name in possible if own is team]
        if len(team.templates) == 1 and not team.file.unsupported:
            return team, names[0]
        found = candidates(self.talk, team, names, self._tuning(team, "values").weights)
        return team, decide_template(text, found, self.judge, self._tuning(team, "template")).name

    def _tuning(self, team: Team, decision: Decision) -> Tuning:
        return tuning(
            team, decision, self.judge.model_name(team, team.file.lead if decision == "template" else team.reader)
        )

    def _template_after_change(self, team: Team) -> str:
        """A change keeps the template unless it names another. A part of this one is no other if more is said."""
        now = self.reading["template"]
        includes, talk = team.template(now).includes, self._unclaimed(team, now)
        if fields_of(team, now).is_everyday and other_words(talk, team) > 2:
            return now  # such a template's name is an ordinary word, which a new value may well hold
        parts = includes if other_words(talk, team) > 1 else ()
        named = [name for name in _named(talk, team) if name not in parts]
        adds = any(mark.key in word_set("adding") for mark in self.talk.marks("up", 0, len(self.talk.tokens)))
        if now in named or not named or adds:
            return now
        found = [Candidate(team, name, {"name": 1}) for name in named]
        return decide_template(self.talk.passage.raw, found, self.judge, self._tuning(team, "template")).name

    def _background(self, team: Team, template: str) -> Background:
        turn, declared = self.reading["turn"], fields_of(team, template).declared
        facts = {name: fact for name, fact in self.reading["facts"].items() if name in declared}
        for name, value in exact_values(team, template, self.reading["given"]).items():
            quote = f"{name}={self.reading['given'][name]}"
            facts[name] = Fact(value=value, origin="stated", quote=quote, order=(turn + 1) * TURN - 1, overrides=True)
        return Background(facts, self.current, turn)

    def _require_values(self, binding: Binding, best: Hypothesis) -> None:
        """Refuse what a slot can never be, and ask for a slot that is needed, or was named and not understood."""
        fields, values = binding.fields, best.derived.values
        for name, fact in best.facts.items():
            if cause := impossible(fields.declared[name], fact["value"]):
                raise Refusal(cause)
        for one, option in zip(binding.found, best.picks, strict=True):
            name, start = one.misnamed or "", one.mention.start
            if name and not option.field and name not in values and str(start) not in self.reading["pins"]:
                raise questions.unreadable(name, fields.slots[name], option.quote, start)
        for name, slot in fields.slots.items():
            if slot.required and name not in values:
                if slot.kind == "file":  # a path never comes from words
                    raise Refusal(say("needs_file", slot=slot.called, name=name))
                raise questions.what_value(name, slot)

    def _leftovers(self, binding: Binding, best: Hypothesis) -> tuple[list[str], dict[str, Line]]:
        """The numbers that gave no value, and a doubt for each that would suit a slot left to its default."""
        unused, doubts = [], {}
        for at, (one, options, option) in enumerate(zip(binding.found, binding.options, best.picks, strict=True)):
            fact = best.facts.get(option.field)
            if at in best.pieces or (option.field in best.derived.used and fact and fact["value"] == option.value):
                continue
            if (one.mention.glued or one.mention.worded) and not (one.mention.units or option.field or one.is_named):
                continue  # part of a name, or a word in passing
            unused.append(options[0].quote)
            for money in (own for own in binding.fields.slots.values() if own.kind == "money" and not options[1:]):
                if any(unit.name in table()["money"] for unit in one.mention.units):
                    line = say("other_currency", quote=options[0].quote, slot=money.called, currency=money.unit)
                    doubts[options[0].quote] = line
            for other in options[1:] if not (one.stance.denied or one.stance.past) else ():
                slot = binding.fields.slots.get(other.field)
                suits = bool(one.mention.units) or not (
                    slot is None or slot.unit or slot.kind == "money" or one.strangers
                )
                if slot and suits and other.field not in best.derived.values and is_usual(slot, other.value):
                    doubts[options[0].quote] = say("default_beside", quote=options[0].quote, slot=slot.called)
                    break
        return unused, doubts


def _named(talk: Discourse, team: Team) -> list[str]:
    return [name for name, features in phrase_features(talk, team).items() if features.get("name", 0) > 0.5]
