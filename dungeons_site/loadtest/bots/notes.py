"""What bots write down: figures for a load test, and a record to check the database by."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.contract import Json

LOST = "lost"
"""In place of an answer, when the socket closed first."""
IN_DOUBT = {"unknown", LOST}
NOT_SERVED = {*IN_DOUBT, "unavailable"}


class Account(NamedTuple):
    id: int
    name: str
    token: str


class Deed(NamedTuple):
    command: Json
    answer: str
    """`ok`, `lost` or an error's code."""
    place: str
    """The map, match or run that the bot believed itself in."""


@dataclass
class Tally:
    """Of a whole crowd. Times are in seconds."""

    answers: list[float] = field(default_factory=list)
    broadcasts: list[float] = field(default_factory=list)
    """From one hero's step being sent to another's hearing of it."""
    done: Counter[str] = field(default_factory=Counter)
    """By command."""
    refusals: Counter[str] = field(default_factory=Counter)
    """By code: the rules' own, such as for a chest that another was first to."""
    errors: Counter[str] = field(default_factory=Counter)
    slowdown: float = 1
    """The most that the Forest was slowed."""


@dataclass
class Record:
    """Of one bot."""

    deeds: list[Deed] = field(default_factory=list)
    results: dict[str, Json] = field(default_factory=dict)
    """By match or run."""
    slain: set[str] = field(default_factory=set)
    """Minions."""
    views_compared: int = 0
    flaws: list[str] = field(default_factory=list)
    """Breaches of the protocol that it saw."""
