"""Learnt weights: where they are kept, and what evidence scores under them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from echoline.engine.config import first_mistake
from echoline.engine.reading.evidence import Features
from echoline.engine.reading.weights import Weights, fitted_path, score
from echoline.engine.team import Team
from echoline.prompts import Refusal, lines

SHIPPED = "tuning.json"
NUMBERS = "#"
"""The name of the table for all of a template's numeric slots, which are read together."""
SHARED = "*"
"""The label of evidence that counts alike for every alternative."""
LONGEST = 1000
"""Weights that were learnt on a few sentences say nothing of a longer request than this."""

Table = Mapping[str, Weights]
"""For each label, such as a choice or a number's meaning, what each feature says for it."""
Tables = Mapping[str, Table]
"""One template's, by slot."""
Evidence = Sequence[tuple[Features, str]]
"""Sets of features, each with the label that it is weighed for. Alternatives share these sets."""


def learnt_path(team: Team) -> Path:
    return fitted_path(team).with_suffix(".json")


def tables_of(team: Team, template: str) -> Tables:
    """What the user's own fit learnt, while that fit stands, or else what the team ships."""
    own = [learnt_path(team)] if fitted_path(team).exists() else []
    path = next((path for path in (*own, team.folder / SHIPPED) if path.exists()), None)
    return _read(path, path.stat().st_mtime_ns).get(template, {}) if path else {}


@lru_cache(maxsize=8)
def _read(path: Path, version: int) -> Mapping[str, Tables]:
    try:
        return TypeAdapter(dict[str, dict[str, dict[str, dict[str, float]]]]).validate_json(path.read_bytes())
    except ValidationError as error:
        raise Refusal(lines("teams")("mistake", path=path, cause=first_mistake(error))) from None


def scores(alternatives: Sequence[Evidence], table: Table) -> list[float]:
    cells = {(id(features), label): features for evidence in alternatives for features, label in evidence}
    worth = {key: score(features, table.get(key[1], {})) for key, features in cells.items()}
    return [sum(worth[id(features), label] for features, label in evidence) for evidence in alternatives]
