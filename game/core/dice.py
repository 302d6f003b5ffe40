"""Seeded randomness that is small to save."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    """Each roll hashes the seed and a count.

    Unlike `random.Random`, the state is two values, past rolls do not give away the next,
    and the sequence is the same on every Python.
    """

    seed: str
    rolls: int = 0

    def _roll(self) -> bytes:
        self.rolls += 1
        return blake2b(f"{self.seed}:{self.rolls}".encode(), digest_size=8).digest()

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return (int.from_bytes(self._roll(), "big") >> 11) / (1 << 53)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        ticket = self.between(1, sum(weight for _, weight in options))
        for option, weight in options:
            ticket -= weight
            if ticket <= 0:
                return option
        raise ValueError("no option has any weight")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())

    def new_id(self) -> str:
        """64 random bits, so rooms mint ids without asking the database."""
        return self._roll().hex()
