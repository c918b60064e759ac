"""How much each kind of evidence counts, and how far a model is trusted.

The engine's cautious defaults stand under what a team ships in `tuning.yaml`, and that under what the user has fitted.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from echoline.engine.config import Strict
from echoline.engine.declared import read_declaration
from echoline.engine.places import home
from echoline.engine.team import Team

Weights = Mapping[str, float]
Decision = Literal["team", "template", "values", "wording"]

DEFAULTS = Path(__file__).with_name("tuning.yaml")
UNFITTED = "default"


class Trust(Strict):
    weight: float = Field(ge=0)
    """What the model's log probability counts for, beside the engine's evidence."""
    lean: float = 0
    """How far, in log odds, the model leans to the first option whatever it says."""
    consult: float = Field(ge=0, le=1)
    """The model is asked when the engine is less sure than this."""
    accept: float = Field(ge=0, le=1)
    """The user is asked when engine and model together are less sure than this."""


class TuningFile(Strict):
    weights: dict[Decision, dict[str, float]] = Field(default_factory=dict)
    trust: dict[str, dict[Decision, Trust]] = Field(default_factory=dict)
    """By the model's name."""


@dataclass(frozen=True)
class Tuning:
    weights: Weights
    trust: Trust


def fitted_path(team: Team) -> Path:
    return home() / "tuning" / f"{team.name}.yaml"


def read_tuning(path: Path) -> TuningFile:
    return _read(path, path.stat().st_mtime_ns) if path.exists() else TuningFile()


@lru_cache(maxsize=64)
def _read(path: Path, version: int) -> TuningFile:
    return read_declaration(TuningFile, path)


def tuning(team: Team, decision: Decision, model: str) -> Tuning:
    layers = [read_tuning(path) for path in (DEFAULTS, team.folder / "tuning.yaml", fitted_path(team))]
    weights = {**shipped_weights(team, decision), **layers[-1].weights.get(decision, {})}
    trusts = [layer.trust.get(name, {}).get(decision) for name in (UNFITTED, model) for layer in layers]
    return Tuning(weights, [trust for trust in trusts if trust][-1])


def shipped_weights(team: Team, decision: Decision) -> Weights:
    """Without the user's fit, so that what was learnt over them keeps its meaning."""
    layers = [read_tuning(path) for path in (DEFAULTS, team.folder / "tuning.yaml")]
    return {name: weight for layer in layers for name, weight in layer.weights.get(decision, {}).items()}


def score(features: Mapping[str, float], weights: Weights) -> float:
    return sum(weights.get(name, 0) * value for name, value in features.items())


def added(*parts: Mapping[str, float]) -> dict[str, float]:
    total: dict[str, float] = {}
    for part in parts:
        for name, value in part.items():
            total[name] = total.get(name, 0) + value
    return total


def softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    raised = [math.exp(one - top) for one in scores]
    total = sum(raised)
    return [one / total for one in raised]
