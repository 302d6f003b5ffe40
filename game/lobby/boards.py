"""Leaderboards, read from the games' own rows by an index. No page reads more than `EXACT` rows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from django.db.models import QuerySet
from django_stubs_ext import StrOrPromise

from game.lobby import parts
from game.lobby.faces import Face, faces
from game.lobby.models import Milestone

SHOWN = 20
EXACT = 1000
"""Ranks up to this are counted. Those beyond it are estimated from milestones."""
_MILESTONES_APART = 1.25


class Rank(NamedTuple):
    number: int | None
    """None if it is beyond `EXACT`, and the board has no milestones yet."""
    exact: bool = True


@dataclass(frozen=True)
class Line:
    rank: Rank
    faces: list[Face]
    points: int
    row: Any


class Board(ABC):
    """Lines that show equal points share a rank. By default a row's primary key is its player."""

    slug: ClassVar[str]
    score: ClassVar[str]
    """The column that ranks. An index has to give `rows` in its order, then by `tie_break`."""
    tie_break: ClassVar[str] = "pk"
    title: ClassVar[StrOrPromise]
    measure: ClassVar[StrOrPromise]
    """The heading above the points."""
    icon: ClassVar[str]
    """An SVG in static/art/, without its suffix."""
    way_in: ClassVar[StrOrPromise]
    """Tells a player who is not on the board how to get there."""
    route: ClassVar[str]
    """Where the Play button leads."""
    query: ClassVar[str] = ""
    """Appended to that address."""
    standing: ClassVar[StrOrPromise] = ""
    """With this label, a profile shows the player's points and rank."""
    detail_template: ClassVar[str] = ""
    """The small print below a line's points. Gets `row`."""
    template: ClassVar[str] = "lobby/leaderboard.html"

    @property
    def key(self) -> str:
        """What its milestones are stored under."""
        return self.slug

    @abstractmethod
    def rows(self) -> QuerySet[Any]: ...

    def indexed_rows(self) -> QuerySet[Any]:
        """`rows`, as nearly as the index alone can tell. That is enough for estimates."""
        return self.rows()

    def best_of(self, player_id: int) -> Any:
        return self.rows().filter(pk=player_id).first()

    def points(self, row: Any) -> int:
        return int(getattr(row, self.score))

    def highest_score(self, points: int) -> float:
        """The highest `score` that is shown as these points."""
        return points

    def players(self, rows: Sequence[Any]) -> list[list[int | None]]:
        return [[row.pk] for row in rows]

    def top(self, most: int = SHOWN) -> list[Line]:
        rows = list(self._in_order()[:most])
        points = [self.points(row) for row in rows]
        return self._lines(rows, [Rank(points.index(it) + 1) for it in points])

    def line_of(self, player_id: int) -> Line | None:
        if (row := self.best_of(player_id)) is None:
            return None
        return self._lines([row], [self.rank(self.highest_score(self.points(row)))])[0]

    def rank(self, score: float) -> Rank:
        # In order, or PostgreSQL may look for them by reading the table.
        better = self._in_order().filter(**{f"{self.score}__gt": score}).values(self.score)
        if (ahead := better[:EXACT].count()) < EXACT:
            return Rank(ahead + 1)
        return Rank(self._estimate(score), exact=False)

    def survey(self) -> list[Milestone]:
        """New milestones. It reads the whole index, so it is for a chore and not for a page."""
        scores = self.indexed_rows().order_by(f"-{self.score}").values_list(self.score, flat=True)
        ranks, last = [EXACT], scores.count()
        if last <= EXACT:
            return []
        while ranks[-1] < last:
            ranks.append(min(last, round(ranks[-1] * _MILESTONES_APART)))
        return [
            Milestone(board=self.key, rank=rank, score=score)
            for rank in ranks
            for score in scores[rank - 1 : rank]
        ]

    def _estimate(self, score: float) -> int | None:
        if not (marks := list(Milestone.objects.filter(board=self.key))):
            return None
        rank: float = marks[0 if score >= marks[0].score else -1].rank
        for above, below in pairwise(marks):
            if above.score > score >= below.score:
                share = (above.score - score) / (above.score - below.score)
                rank = above.rank + share * (below.rank - above.rank)
        return int(float(f"{rank:.2g}"))

    def _in_order(self) -> QuerySet[Any]:
        return self.rows().order_by(f"-{self.score}", self.tie_break)

    def _lines(self, rows: Sequence[Any], ranks: Sequence[Rank]) -> list[Line]:
        players = self.players(rows)
        known = faces(it for ids in players for it in ids)
        return [
            Line(rank, [known[it] for it in ids], self.points(row), row)
            for row, rank, ids in zip(rows, ranks, players, strict=True)
        ]


def registered() -> dict[str, type[Board]]:
    return {it.slug: it for part in parts.registry.values() for it in part.boards}


def renew_milestones() -> None:
    """A chore. Milestones under other keys stay: a past day's board no longer changes."""
    for board in (kind() for kind in registered().values()):
        milestones = board.survey()
        Milestone.objects.filter(board=board.key).delete()
        Milestone.objects.bulk_create(milestones, ignore_conflicts=True)
