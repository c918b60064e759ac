"""Fit the evidence's weights, and the trust in one model, on cases."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from echoline.engine.cases import Case, misreadings
from echoline.engine.reading.binding import NOTHING, Binding, Hypothesis, likeliest
from echoline.engine.reading.choice import NO_TEMPLATE, Candidate, candidates
from echoline.engine.reading.decisions import decide_template, decide_values
from echoline.engine.reading.discourse import Discourse
from echoline.engine.reading.evidence import Features, Option
from echoline.engine.reading.judging import Judge, Opinion
from echoline.engine.reading.learnt.tables import NUMBERS, Table, Tables, tables_of
from echoline.engine.reading.questions import Asking
from echoline.engine.reading.vocabulary import fields_of
from echoline.engine.reading.weights import (
    DEFAULTS,
    UNFITTED,
    Decision,
    Trust,
    Tuning,
    Weights,
    added,
    read_tuning,
    score,
    softmax,
    tuning,
)
from echoline.engine.reading.wording import Wording
from echoline.engine.team import Team
from echoline.prompts import Refusal

PULL = 0.15
"""How hard the weights are drawn toward the engine's defaults, which a few cases should barely move."""
WORD_PULL = 1.0
PHRASE_PULL = 1.5
FIXED = ("name_part", "implausible", "named_odd")
"""Evidence that matters most in impossible requests. Those have no right values to fit on, so a fit would skew it."""
NEGLIGIBLE = 0.15
CONTRADICTION = {"contradiction", "contradictory"}
ROUNDS = 3
WRONG, CALL = -3.0, -0.03
"""What a silently wrong plan and a model call are worth, where a right plan is 1 and a question is 0."""
MODEL_WEIGHTS = (0.5, 1.0, 2.0)
LEANS = (0, 0.8)
CONSULTS = (0.8, 0.9, 0.97, 0.999)
ACCEPTS = (0.9, 0.8, 0.7)

Vector = NDArray[np.float64]
Contest = list[tuple[Features, bool]]
"""The alternatives in one decision, each with its evidence and whether it is right."""


@dataclass(frozen=True)
class Trial:
    """One decision of one case, ready to be made under any trust."""

    sureness: float
    is_right: Callable[[Judge, Tuning], bool]
    should_stop: bool = False


def fit_weights(team: Team, cases: Sequence[Case]) -> dict[Decision, dict[str, float]]:
    defaults = read_tuning(DEFAULTS).weights
    bindings = list(_bindings(team, cases))
    values = defaults["values"]
    seen: list[dict[tuple[Option, ...], tuple[Features, bool]]] = [{} for _ in bindings]
    for _ in range(ROUNDS):  # new weights bring other hypotheses into the beam, and the earlier ones must stay beaten
        for (case, binding), own in zip(bindings, seen, strict=True):
            for one in binding.search(values, {}):
                if one.picks not in own:
                    own[one.picks] = _evidence(one), _reads(case, one)
        values = _likeliest_weights([list(own.values()) for own in seen], defaults["values"], WORD_PULL)
    # Naming a template is enough for a plan, though few cases do no more than that.
    named = [
        Case(text=text, templates=(name,))
        for name, one in team.templates.items()
        for text in (*one.title.values(), *one.names)
    ]
    cases = [*cases, *named]
    contests = [[(one.features, _suits(case, one)) for one in found] for case, found in _choices(team, cases, values)]
    return {"template": _likeliest_weights(contests, defaults["template"], PHRASE_PULL), "values": values}


def fit_trust(
    team: Team, cases: Sequence[Case], weights: dict[Decision, dict[str, float]], judge: Judge
) -> dict[Decision, Trust]:
    """The thresholds and model weight that serve these cases best. A model that does not help is not consulted."""
    template = [
        Trial(
            max(softmax([score(one.features, weights["template"]) for one in found])),
            partial(_chooses, case, found),
            case.outcome == "stop",
        )
        for case, found in _choices(team, cases, weights["values"])
    ]
    values = [
        Trial(
            likeliest(binding.search(weights["values"], {}))[1], partial(_binds, case, binding), case.outcome == "stop"
        )
        for case, binding in _bindings(team, cases, as_read=True)
    ]
    remembering = _Remembering(judge)
    trials: dict[Decision, list[Trial]] = {"template": template, "values": values}
    return {decision: _best_trust(own, weights[decision], remembering) for decision, own in trials.items()}


def _bindings(team: Team, cases: Sequence[Case], as_read: bool = False) -> Iterator[tuple[Case, Binding]]:
    """A case that contradicts itself names no template, so it is bound to the likeliest.

    `as_read` adds what was learnt, which the weights are fitted without.
    """
    weights = read_tuning(DEFAULTS).weights
    for case in cases:
        known = [name for name in case.templates or team.templates if name in team.templates]
        if CONTRADICTION & set(case.tags):
            found = candidates(Discourse(case.text), team, list(team.templates), weights["values"])
            known = [
                max(
                    (one for one in found if one.is_template), key=lambda one: score(one.features, weights["template"])
                ).name
            ]
        elif case.outcome == "stop" and not case.expect:
            continue
        if known:
            worded = fields_of(team, known[0]).worded
            numeric = case.model_copy(
                update={"expect": {key: own for key, own in case.expect.items() if key not in worded}}
            )
            if case.expect and not CONTRADICTION & set(case.tags):  # it stops for want of a value, with the rest read
                numeric = numeric.model_copy(update={"outcome": "plan"})
            yield numeric, _binding(case.text, team, known[0], tables_of(team, known[0]) if as_read else {})


def _binding(text: str, team: Team, template: str, tables: Tables) -> Binding:
    talk, fields = Discourse(text), fields_of(team, template)
    if not fields.is_everyday:
        return Binding(talk, team, template, NOTHING)
    wording = Wording(talk, fields, NOTHING, {}, tuning(team, "wording", UNFITTED), tables or None)
    return left_by(wording, team, template, tables.get(NUMBERS))


def left_by(wording: Wording, team: Team, template: str, table: Table | None) -> Binding:
    """The numbers that the likeliest reading of the words leaves."""
    binding = Binding(Discourse(wording.likeliest().rest, is_everyday=True), team, template, NOTHING)
    if table is not None:
        binding.learnt(wording.context, table)
    return binding


def _choices(team: Team, cases: Sequence[Case], weights: Weights) -> Iterator[tuple[Case, list[Candidate]]]:
    for case in cases:
        if case.templates if case.outcome == "plan" else NO_TEMPLATE & set(case.tags):
            yield case, candidates(Discourse(case.text), team, list(team.templates), weights)


def _evidence(hypothesis: Hypothesis) -> Features:
    return added(hypothesis.joint, *(option.features for option in hypothesis.picks))


def _reads(case: Case, hypothesis: Hypothesis) -> bool:
    if case.outcome == "stop":
        return hypothesis.is_contradiction
    return not hypothesis.is_contradiction and not misreadings(case, hypothesis.derived.values)


def _suits(case: Case, candidate: Candidate) -> bool:
    return candidate.name in case.templates if case.outcome == "plan" else not candidate.is_template


def _chooses(case: Case, found: list[Candidate], judge: Judge, tuning: Tuning) -> bool:
    return _suits(case, decide_template(case.text, found, judge, tuning))


def _binds(case: Case, binding: Binding, judge: Judge, tuning: Tuning) -> bool:
    return _reads(case, decide_values(binding, {}, judge, tuning))


def _likeliest_weights(contests: list[Contest], defaults: Weights, word_pull: float) -> dict[str, float]:
    """The weights under which the right alternatives are likeliest, drawn toward the defaults.

    Evidence without a default (that of one word, or about one slot) starts from nothing, and must have been met in
    more than one case.
    """
    contests = [contest for contest in contests if any(right for _, right in contest)]
    met = Counter(name for contest in contests for name in {name for features, _ in contest for name in features})
    names = [*defaults, *sorted(name for name, times in met.items() if times > 1 and name not in defaults)]
    column = {name: index for index, name in enumerate(names)}
    rows = [features for contest in contests for features, _ in contest]
    cells = [(value, at, column[name]) for at, row in enumerate(rows) for name, value in row.items() if name in column]
    if not cells:
        return dict(defaults)
    values, ats, columns = zip(*cells, strict=True)
    table = csr_array((np.array(values, np.float64), (np.array(ats), np.array(columns))), shape=(len(rows), len(names)))
    right = np.array([right for contest in contests for _, right in contest])
    sizes = [len(contest) for contest in contests]
    starts = np.cumsum([0, *sizes[:-1]])
    prior = np.array([defaults.get(name, 0) for name in names])
    pull = np.array([PULL if name in defaults else word_pull for name in names])

    def shares(scores: Vector) -> tuple[float, Vector]:
        mass = np.logaddexp.reduceat(scores, starts)
        return float(mass.sum()), np.exp(scores - np.repeat(mass, sizes))

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores, away = np.asarray(table @ weights), weights - prior
        (whole, expected), (good, wanted) = shares(scores), shares(np.where(right, scores, -np.inf))
        return whole - good + float(pull @ away**2) / 2, table.T @ (expected - wanted) + pull * away

    bounds = [(defaults[name], defaults[name]) if name in FIXED else (None, None) for name in names]
    best = minimize(loss, prior, bounds=bounds, jac=True, method="L-BFGS-B", options={"maxiter": 300}).x
    fitted = {name: round(float(weight), 2) for name, weight in zip(names, best, strict=True)}
    return {name: weight for name, weight in fitted.items() if name in defaults or abs(weight) >= NEGLIGIBLE}


class _Remembering:
    """A judge that asks each question once, and counts how often it is consulted."""

    def __init__(self, judge: Judge) -> None:
        self.model_name, self._choose = judge.model_name, cache(judge.choose)
        self.calls, self.is_blind = 0, False

    def choose(
        self, team: Team, role: str, question: str, labels: Sequence[str], shots: Sequence[tuple[str, str]]
    ) -> Opinion | None:
        self.calls += 1
        if self.is_blind:
            return 0, tuple(1 / len(labels) for _ in labels)
        return self._choose(team, role, question, tuple(labels), tuple(shots))


def _best_trust(trials: list[Trial], weights: Weights, judge: _Remembering) -> Trust:
    def result(trial: Trial, trust: Trust) -> float:
        try:
            return 1 if trial.is_right(judge, Tuning(weights, trust)) else WRONG
        except (Asking, Refusal):
            return trial.should_stop

    unquestioned = [result(trial, Trust(weight=0, consult=0, accept=0)) for trial in trials]

    @cache
    def worth(trust: Trust, is_blind: bool = False) -> float:
        judge.calls, judge.is_blind, sure = 0, is_blind, max(trust.consult, trust.accept)
        both = zip(trials, unquestioned, strict=True)
        return sum(result(trial, trust) if trial.sureness < sure else own for trial, own in both) + CALL * judge.calls

    best = unaided = max((Trust(weight=0, consult=0, accept=accept) for accept in ACCEPTS), key=worth)
    for step, consult in enumerate(CONSULTS):
        grid = itertools.product(MODEL_WEIGHTS, LEANS, (accept for accept in ACCEPTS if accept <= consult))
        aided = [Trust(weight=weight, lean=lean, consult=consult, accept=accept) for weight, lean, accept in grid]
        best = max([best, *aided], key=worth)
        if step and best.consult != consult:  # asking more often has stopped paying, and costs more with each step
            break
    return best if worth(best) > worth(best, is_blind=True) else unaided  # else the thresholds helped, not the model
