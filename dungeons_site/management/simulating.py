"""What the `simulate_` commands share."""

import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from typing import TypeVar

from django.core.management import CommandParser
from tqdm import tqdm

from dungeons_site.management.base import SiteCommand

MOST_JOBS = 60
Result = TypeVar("Result")


class SimulationCommand(SiteCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--seed", type=whole(0, 10**18), default=1, help="the same seed plays the same games")
        add("--jobs", type=whole(1, MOST_JOBS), default=1, help="processes, by default 1")


def progress(results: Iterator[Result], total: int, unit: str) -> list[Result]:
    return list(tqdm(results, total=total, unit=unit, file=sys.stderr))


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"\d{1,19}", text) and low <= int(text) <= high):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read
