"""Leaderboards, read from the games' own rows by an index. No page reads more than `EXACT` rows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.duel.models import Rating
from game.duel.rules.ratings import Skill
from game.dungeon.models import Hero
from game.forest.models import Run, Runner
from game.lobby import history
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
    """Lines that show equal points share a rank."""

    slug: ClassVar[str]
    score: ClassVar[str]
    """The column that ranks."""
    tie_break: ClassVar[str] = "pk"

    @property
    def key(self) -> str:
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
        """Of those that are shown as these points."""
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
        """It reads the whole index, so it is for a chore and not for a page."""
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
        if not (stones := list(Milestone.objects.filter(board=self.key))):
            return None
        rank: float = stones[0 if score >= stones[0].score else -1].rank
        for above, below in pairwise(stones):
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


class Heroes(Board):
    slug, score = "heroes", "experience"
    title, measure, icon, game = _("Heroes"), _("Experience"), "icons/experience", "dungeon"
    way_in = _("Any experience puts a hero on this board.")

    def rows(self) -> QuerySet[Hero]:
        return Hero.objects.filter(experience__gt=0)


class Duels(Board):
    slug, score = "duels", "mu"
    title, measure, icon, game = _("Duels"), _("Rating"), "duel/swords", "duel"
    way_in = _("A duel from the queue puts you on this board.")

    def rows(self) -> QuerySet[Rating]:
        return Rating.objects.all()

    def points(self, row: Rating) -> int:
        return Skill(row.mu, row.sigma).rating

    def highest_score(self, points: int) -> float:
        return (points + 0.5) / Skill(mu=1).rating


class Runs(Board):
    slug, score, tie_break = "runs", "score", "finished_at"
    title, measure, icon, game = _("Runs"), _("Score"), "forest/paw", "forest"
    way_in = _("Every run that ends is ranked, however it ends.")

    def rows(self) -> QuerySet[Run]:
        counted = Exists(Runner.objects.filter(run=OuterRef("pk"), stayed=True))
        return self.indexed_rows().filter(counted).defer("saved")

    def indexed_rows(self) -> QuerySet[Run]:
        return Run.objects.filter(phase="ended")

    def best_of(self, player_id: int) -> Run | None:
        return history.runs(player_id).first()

    def players(self, rows: Sequence[Run]) -> list[list[int | None]]:
        return history.parties(rows)


class Daily(Runs):
    slug, title, icon = "daily", _("Daily run"), "forest/clock"
    way_in = _("Today’s forest is the same for everyone.")

    def __init__(self, day: date | None = None) -> None:
        self.day = day or timezone.now().date()

    @property
    def key(self) -> str:
        return self.day.isoformat()

    def indexed_rows(self) -> QuerySet[Run]:
        return super().indexed_rows().filter(day=self.day)

    def best_of(self, player_id: int) -> Run | None:
        return history.runs(player_id, self.day).first()


BOARDS: dict[str, type[Board]] = {it.slug: it for it in (Heroes, Duels, Runs, Daily)}


def renew_milestones() -> None:
    """Those of past days stay, as their boards no longer change."""
    for board in (kind() for kind in BOARDS.values()):
        stones = board.survey()
        Milestone.objects.filter(board=board.key).delete()
        Milestone.objects.bulk_create(stones, ignore_conflicts=True)
