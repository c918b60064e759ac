"""Score a team's reading on cases, and fit it to the user's own model."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import echoline
from echoline import Listener, Refusal
from echoline.engine.cases import VERDICTS, Case, Verdict, load_cases, verdict_on
from echoline.engine.config import load_config
from echoline.engine.intake import named_teams
from echoline.engine.places import scratch_store, write_whole
from echoline.engine.reading.weights import Decision, Trust, fitted_path, read_tuning
from echoline.engine.team import Team
from echoline.models.judge import Models
from echoline.prompts import language_of, lines

say = lines("commands")


@dataclass(frozen=True)
class Scored:
    case: Case
    verdict: Verdict
    detail: str
    seconds: float
    model_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


def team_and_cases(team_name: str | None, files: Sequence[Path]) -> tuple[Team, list[Case]]:
    """The named team, or the one that the cases name, with its cases: those of the files, or else its own."""
    cases = [case for file in files for case in load_cases(file)]
    teams = named_teams(team_name)[0]
    teams = [team for team in teams if team.name in {case.team for case in cases}] or teams
    if len(teams) > 1:
        raise Refusal(say("which_team", teams=", ".join(team.name for team in teams)))
    cases = [case for case in cases if case.team in ("", teams[0].name)] if files else teams[0].cases
    if not cases:
        raise Refusal(say("no_cases", team=teams[0].name))
    return teams[0], cases


def score_cases(team: Team, cases: Iterable[Case]) -> Iterator[Scored]:
    """Take each case to its first answer, as `echoline run` would. Nothing is approved, and no run is kept."""
    with scratch_store():
        for case in cases:
            started = time.perf_counter()
            try:
                answer = echoline.run(case.text, team=team.folder).as_json()
            except Refusal as refusal:
                answer = {"kind": "error", "line": str(refusal), "usage": {}}
            yield Scored(case, *verdict_on(case, answer), time.perf_counter() - started, **answer["usage"])


def tally(results: Sequence[Scored]) -> dict[str, dict[str, Any]]:
    """Verdicts and mean costs: of all cases, of each language and of each tag."""
    groups: dict[str, list[Scored]] = {"all": list(results)}
    for one in sorted(results, key=lambda one: one.case.lang):
        groups.setdefault(one.case.lang or language_of(one.case.text), []).append(one)
    for tag in sorted({tag for one in results for tag in one.case.tags}):
        groups.setdefault(tag, [one for one in results if tag in one.case.tags])
    rows = {}
    for name, group in groups.items():
        verdicts = Counter(one.verdict for one in group)
        costs = ("seconds", "model_calls", "prompt_tokens", "completion_tokens")
        means = {cost: round(sum(getattr(one, cost) for one in group) / len(group), 3) for cost in costs}
        rows[name] = {"cases": len(group), **{str(verdict): verdicts[verdict] for verdict in VERDICTS}, **means}
    return rows


def fit(team: Team, cases: Sequence[Case], listener: Listener) -> Path:
    """Fit the weights on these cases and the team's own, and the trust in the configured models on these alone."""
    from echoline.engine.reading.fitting import fit_trust, fit_weights
    from echoline.engine.reading.learnt.fitting import FEWEST, learn_all
    from echoline.engine.reading.learnt.tables import SHIPPED, learnt_path

    models = Models(load_config(), lambda role, call: None, lambda progress: listener(progress.event("en")))
    weights = fit_weights(team, list({case.text: case for case in (*team.cases, *cases)}.values()))
    roles: dict[Decision, str] = {"template": team.file.lead, "values": team.reader}
    path = fitted_path(team)
    trust: dict[str, dict[Decision, Trust]] = {name: dict(own) for name, own in read_tuning(path).trust.items()}
    for decision, fitted in fit_trust(team, cases, weights, models).items():
        trust.setdefault(models.model_name(team, roles[decision]), {})[decision] = fitted
    dumped = {model: {decision: one.model_dump() for decision, one in own.items()} for model, own in trust.items()}
    write_whole(
        path, yaml.safe_dump({"trust": dumped, "weights": weights}, sort_keys=False, allow_unicode=True).encode()
    )
    is_news = len(cases) >= FEWEST or not (team.folder / SHIPPED).exists()  # a few cases would barely move it
    if is_news and (learnt := learn_all(team, [*team.training(), *team.cases, *cases])):
        write_whole(learnt_path(team), json.dumps(learnt, ensure_ascii=False, indent=0, sort_keys=True).encode())
    return path
