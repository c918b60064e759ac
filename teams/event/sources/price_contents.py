"""What a column of a price list holds, judged by its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from echoline.engine.documents import cells
from echoline.teams.event.sources.price_cells import NOT_QUOTED, is_amount, is_money, is_unit
from echoline.teams.event.sources.price_numbers import only_band
from echoline.teams.event.sources.price_terms import read_terms
from echoline.teams.event.sources.words import has, pattern


@dataclass
class Contents:
    """One column of the rows under a header."""

    texts: list[str]

    @cached_property
    def filled(self) -> list[str]:
        return [text for text in self.texts if not NOT_QUOTED.fullmatch(text)]

    def _share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.filled) / max(len(self.filled), 1)

    @cached_property
    def are_units(self) -> bool:
        return self._share(is_unit) >= 0.6

    @cached_property
    def are_bands(self) -> bool:
        return self._share(only_band) > 0.2 and (
            self._share(lambda text: only_band(text) or text.isdigit() or pattern("price.any").fullmatch(text)) > 0.7
        )

    @cached_property
    def are_serials(self) -> bool:
        """Row numbers or article numbers."""
        values = [int(text) for text in self.filled if text.isdecimal() and len(text) < 15]
        is_rising = len(values) == len(self.filled) > 2 and values == sorted(values)
        return is_rising and (
            values[-1] - values[0] <= len(values) or len({len(text) for text in self.filled}) == 1 < values[0] / 999
        )

    @cached_property
    def are_amounts(self) -> bool:
        return self._share(is_amount) >= 0.5 and not self.are_bands

    @cached_property
    def are_money(self) -> bool:
        """Amounts that show it, by a currency or by decimals."""
        return self.are_amounts and self._share(lambda text: is_money(text) or re.search(r"\d[.,]\d\d?$", text)) > 0.15

    @cached_property
    def are_percentages(self) -> bool:
        return self._share(lambda text: re.search(r"[%折]|^0\.\d+$", text)) > 0.7

    @cached_property
    def are_asked(self) -> bool:
        return self._share(lambda text: is_amount(text) or has(text, "price.on_request", "price.free")) >= 0.5

    @cached_property
    def are_remarks(self) -> bool:
        """Whether some of them give a price for a quantity."""
        return self._share(lambda text: read_terms(text).pairs()) > 0.2

    @cached_property
    def naming(self) -> float:
        """How much its cells look like the names of items: in every row, different from row to row, and words."""
        names = {text for text in self.filled if _is_name(text)}
        return 0 if self.are_units or self.are_bands else len(names) / max(len(self.texts), 1)

    def is_twin_of(self, other: "Contents") -> bool:
        """Whether both are filled in the same rows, and those are not all."""
        own, others = ([not NOT_QUOTED.fullmatch(text) for text in one.texts] for one in (self, other))
        return own == others and 0 < sum(own) < len(own) - 1

    def ratios(self, other: "Contents") -> list[float]:
        """Of its numbers to another column's, row by row."""
        pairs = zip(map(cells.number, self.texts), map(cells.number, other.texts), strict=True)
        return [own / others for own, others in pairs if own and others]


def _is_name(text: str) -> bool:
    is_code = re.fullmatch(r"[A-Z]{0,5}[-_./ ]?\d[\dA-Z_./-]*", text)
    is_worded = re.search(r"[^\W\d_]{2}|[\u4e00-\u9fff]", text)
    return bool(is_worded) and not is_code and not is_amount(text) and not has(text, "term.bulk")
