"""Decisions with their right alternatives, and the weights under which those are likeliest."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from echoline.engine.reading.learnt.tables import Evidence, Table

RAREST = 3
"""In how many cases a feature must have been met."""
DROPPED = 0.25
"""The share of the evidence that is hidden at each step, so that no weight leans on another being there."""
PASSES = 25
BATCH = 32
STEP = 0.15
CAUTION = 0.05
THRIFT = 0.03
"""How hard a weight is drawn to nothing in each pass, which keeps the tables small."""
NEGLIGIBLE = 0.08

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class _Batch:
    sets: csr_array
    """A row for each set of features, and a column for each of `features`."""
    features: NDArray[np.int32]
    sums: csr_array
    """For each alternative, which sets count under which labels."""
    right: NDArray[np.bool_]
    sizes: list[int]

    def slopes(self, weights: Floats, chance: np.random.Generator) -> Floats:
        sets = self.sets.copy()
        sets.data *= (chance.random(sets.nnz) > DROPPED) / (1 - DROPPED)
        scores = self.sums @ (sets @ weights).ravel()
        excess = self._shares(scores) - self._shares(np.where(self.right, scores, -np.inf))
        return np.asarray(sets.T @ (self.sums.T @ excess).reshape(-1, weights.shape[1]))

    def _shares(self, scores: Floats) -> Floats:
        starts = np.cumsum([0, *self.sizes[:-1]])
        raised = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), self.sizes))
        return np.asarray(raised / np.repeat(np.add.reduceat(raised, starts), self.sizes))


class Contests:
    """Each set of features is kept once, however many of a decision's alternatives have it."""

    def __init__(self) -> None:
        self.names: dict[str, int] = {}
        self.labels: dict[str, int] = {}
        self.values, self.columns, self.set_ends = array("f"), array("i"), array("i", [0])
        self.set_contests = array("i")
        self.sets, self.set_labels, self.ends = array("i"), array("i"), array("i", [0])
        self.right: list[bool] = []
        self.sizes: list[int] = []

    def add(self, alternatives: Sequence[tuple[Evidence, bool]]) -> None:
        if not any(is_right for _, is_right in alternatives):
            return
        rows: dict[int, int] = {}
        for evidence, is_right in alternatives:
            for features, label in evidence:
                if id(features) not in rows:
                    rows[id(features)] = len(self.set_contests)
                    self.columns.extend(self.names.setdefault(name, len(self.names)) for name in features)
                    self.values.extend(features.values())
                    self.set_ends.append(len(self.columns))
                    self.set_contests.append(len(self.sizes))
                self.sets.append(rows[id(features)])
                self.set_labels.append(self.labels.setdefault(label, len(self.labels)))
            self.ends.append(len(self.sets))
            self.right.append(is_right)
        self.sizes.append(len(alternatives))

    def fitted(self, seed: Table) -> Table:
        """AdaGrad from the weights of `seed`. The same cases always give the same weights."""
        if not self.sizes:
            return {}
        count = len(self.set_contests)
        sets = csr_array(
            (np.array(self.values, float), np.array(self.columns), self.set_ends), (count, len(self.names))
        )
        owners = csr_array((np.ones(count), (self.set_contests, np.arange(count))))
        kept = np.flatnonzero(np.bincount((owners @ abs(sets)).indices, minlength=len(self.names)) >= RAREST)
        names = np.array(list(self.names), object)[kept]
        batches, chance = self._batches(sets[:, kept]), np.random.default_rng(0)
        weights = np.array([[seed.get(label, {}).get(name, 0.0) for label in self.labels] for name in names])
        squares = np.full(weights.shape, CAUTION)
        thrift = THRIFT / np.bincount(np.concatenate([batch.features for batch in batches]))[:, None]
        for at in np.concatenate([chance.permutation(len(batches)) for _ in range(PASSES)]):
            rows = batches[at].features
            slopes = batches[at].slopes(weights[rows], chance)
            squares[rows] += slopes**2
            steps = STEP / np.sqrt(squares[rows])
            moved = weights[rows] - steps * slopes
            weights[rows] = np.sign(moved) * np.maximum(abs(moved) - steps * thrift[rows], 0)
        return {
            label: {names[row]: round(float(own[row]), 2) for row in np.flatnonzero(abs(own) >= NEGLIGIBLE)}
            for label, own in zip(self.labels, weights.T, strict=True)
        }

    def _batches(self, sets: csr_array) -> list[_Batch]:
        width, right, batches = len(self.labels), np.array(self.right), []
        cells = np.array(self.sets, np.int64) * width + np.array(self.set_labels)
        sums = csr_array((np.ones(len(cells)), cells, self.ends), (len(right), sets.shape[0] * width))
        first_set = np.searchsorted(np.array(self.set_contests), np.arange(len(self.sizes) + 1))
        first_row = np.cumsum([0, *self.sizes])
        for start in range(0, len(self.sizes), BATCH):
            end = min(start + BATCH, len(self.sizes))
            own, rows = sets[first_set[start] : first_set[end]], slice(first_row[start], first_row[end])
            features = np.unique(own.indices)
            part = sums[rows, first_set[start] * width : first_set[end] * width]
            batches.append(_Batch(own[:, features], features, part, right[rows], self.sizes[start:end]))
        return batches
