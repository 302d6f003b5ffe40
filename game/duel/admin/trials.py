"""Simulating a card from its form, in a process of its own so that no room or request waits.

The lock and the progress are in the cache, which all of a site's processes share.
"""

import logging
import secrets
import threading
import time
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from django.core.cache import cache
from django.db import connections
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import dealing, loading, trial_batches
from game.duel.admin import chart
from game.duel.balance import CardBalance, tally
from game.duel.rules.cards import Card
from game.duel.rules.settings import Settings
from game.duel.simulation import Played
from game.rooms.engine.workers import Workers

MATCHES, BATCH = 600, 10
SECONDS = 180
"""After this long no more batches are begun, and the result is of those that were played."""
_BATCH_SECONDS = 60
_LOCK, _LOCK_SECONDS = "card-trial", _BATCH_SECONDS + 10
"""It holds the running trial's key, and expires by itself if the server is killed."""
_KEPT_SECONDS = 600
_SLUG = "(on trial)"
"""No stored card can have it."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Progress:
    state: Literal["running", "done", "failed"] = "running"
    matches: int = 0
    balance: CardBalance | None = None
    played: int = 0
    """By how many of the players who drew it."""


def start(card: Card) -> str | None:
    """Returns the key for `report` and `stop`, or None if another is running."""
    pool, settings = dealing.draft_pool(), loading.settings()
    pool = [it for it in pool if it.slug != card.slug] or pool
    key = f"{_LOCK}:{secrets.token_hex(8)}"
    if not cache.add(_LOCK, key, _LOCK_SECONDS):
        return None
    cache.set(key, _Progress(), _KEPT_SECONDS)
    work = partial(_run, key, replace(card, slug=_SLUG), pool, settings)
    threading.Thread(target=work, name=_LOCK, daemon=True).start()
    return key


def stop(key: str) -> None:
    if cache.get(_LOCK) == key:
        cache.set(f"{key}:stop", True, _KEPT_SECONDS)


def _run(key: str, card: Card, pool: list[Card], settings: Settings) -> None:
    """Not in the rooms' worker, where the computer's duels would wait behind it."""
    workers, deadline = Workers(), time.monotonic() + SECONDS
    played: list[Played] = []
    progress = _Progress()
    try:
        while len(played) < MATCHES and time.monotonic() < deadline:
            # The same seeds every time, so that two forms of a card meet the same luck.
            batch = partial(trial_batches.play, card, pool, settings, str(len(played)), BATCH)
            played += workers.run(batch).result(_BATCH_SECONDS)
            progress = _measure(played)
            cache.set(key, progress, _KEPT_SECONDS)
            if cache.get(f"{key}:stop") or not cache.touch(_LOCK, _LOCK_SECONDS):
                break
        progress = replace(progress, state="done")
    except (TimeoutError, BrokenExecutor):
        logger.warning("The process that simulates a card stopped answering.")
    finally:
        workers.close()
        failed = progress.state != "done"
        cache.set(key, replace(progress, state="failed") if failed else progress, _KEPT_SECONDS)
        if cache.get(_LOCK) == key:
            cache.delete(_LOCK)
        connections.close_all()


def _measure(played: list[Played]) -> _Progress:
    balance = tally(it.outcome for it in played).cards.get(_SLUG)
    sides = (side for it in played for side in zip(it.outcome.drawn, it.cards, strict=True))
    used = sum(_SLUG in drawn and _SLUG in cards for drawn, cards in sides)
    return _Progress("running", len(played), balance, used)


def report(key: str) -> Json:
    """For the form's script."""
    # The lock first: a trial that ends between the two reads has already stored its result.
    locked = cache.get(_LOCK) == key
    progress = cache.get(key) if key.startswith(f"{_LOCK}:") else None
    if not isinstance(progress, _Progress) or not (locked or progress.state == "done"):
        return {"refusal": _("The simulation was cut short. Try again.")}
    found: Json = {"key": key, "matches": progress.matches, "of": MATCHES}
    # Running until the lock is free, so that the next one can be started at once.
    return found | ({"running": True} if locked else _result(progress))


def _result(progress: _Progress) -> Json:
    it = progress.balance
    if not it or it.drawn < chart.FEWEST:
        said = _("Too few players drew it to tell: %(drawn)s, where %(fewest)s are needed.")
        return {"lines": [said % {"drawn": it.drawn if it else 0, "fewest": chart.FEWEST}]}
    figures = {
        "rate": number_format(round(100 * it.win_rate, 1), 1),
        "margin": number_format(round(100 * it.margin, 1), 1),
        "played": round(100 * progress.played / it.drawn),
        "drawn": it.drawn,
        "matches": progress.matches,
    }
    lines = [
        _("A player who drew it won %(rate)s%% of the time, give or take %(margin)s."),
        _("It was played by %(played)s%% of those who drew it."),
        _("Matches: %(matches)s. Players who drew it: %(drawn)s. The band is 45 to 55%%."),
    ]
    return chart.verdict(it) | {"lines": [line % figures for line in lines]}
