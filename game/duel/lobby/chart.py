"""A duel rating over time, laid out for chart.html. Places are percentages of the plot."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil, floor
from typing import Any

from game.core.contract import Json
from game.duel.lobby import history
from game.duel.models.play import FORMATS
from game.duel.rules.ratings import Skill

MATCHES = 100
_STEPS = 25, 50, 100, 200, 500, 1000


def rating_charts(player_id: int) -> list[Json]:
    """One for each format among the player's last rated duels."""
    rated = history.duels(player_id).filter(rating__isnull=False)
    columns = rated.values_list("match__format", "match__finished_at", "rating")
    last: list[Any] = list(columns[: MATCHES + 1])[::-1]
    charts = []
    for format, title in FORMATS.items():
        rows = [(at, rating) for kind, at, rating in last if kind == format]
        # The line starts at the rating that the first of these matches was played with.
        before = rows.pop(0)[1] if rows and len(last) > MATCHES else Skill().rating
        if rows:
            charts.append(_lay_out(before, rows) | {"format": format, "title": title})
    return charts


def _lay_out(before: int, rows: Sequence[tuple[datetime, int]]) -> Json:
    """Matches are evenly spaced: by the clock, an evening's would all fall on one spot."""
    ratings = [before, *(rating for _, rating in rows)]
    low, high = min(ratings), max(ratings)
    step = next((it for it in _STEPS if high - low <= 4 * it), _STEPS[-1])
    bottom, top = step * floor((low - 1) / step), step * ceil((high + 1) / step)

    def height(rating: int) -> str:
        return f"{100 * (top - rating) / (top - bottom):.2f}"

    points = [(f"{100 * n / len(rows):.2f}", height(it)) for n, it in enumerate(ratings)]
    return {
        "line": " ".join(map(",".join, points)),
        "end": points[-1][1],
        "ticks": [(it, height(it)) for it in range(bottom, top + 1, step)],
        "rows": rows,
        "since": rows[0][0],
        "until": rows[-1][0],
        "first": before,
        "last": ratings[-1],
        "low": low,
        "high": high,
    }
