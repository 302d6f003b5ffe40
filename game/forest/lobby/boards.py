from collections.abc import Sequence
from datetime import date, timedelta
from typing import ClassVar

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django_stubs_ext import StrOrPromise

from game.forest.lobby import history
from game.forest.models import Run, Runner
from game.lobby.boards import Board
from game.lobby.views import leaderboards

_DAY = timedelta(days=1)


class Runs(Board):
    slug, score, tie_break = "runs", "score", "finished_at"
    title, measure, icon, route = _("Runs"), _("Score"), "forest/paw", "forest"
    way_in = _("Every run that ends is ranked, however it ends.")
    standing: ClassVar[StrOrPromise] = _("Best run")
    detail_template = "forest/lobby/ending.html"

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
    standing = ""
    template = "forest/lobby/daily.html"

    def __init__(self, day: date | None = None) -> None:
        self.day = day or timezone.now().date()
        self.day_before = self.day - _DAY
        self.day_after = self.day + _DAY if self.day < timezone.now().date() else None

    @property
    def key(self) -> str:
        return self.day.isoformat()

    def indexed_rows(self) -> QuerySet[Run]:
        return super().indexed_rows().filter(day=self.day)

    def best_of(self, player_id: int) -> Run | None:
        return history.runs(player_id, self.day).first()


@require_safe
def past_day(request: HttpRequest, day: str) -> HttpResponse:
    try:
        chosen = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if not date.min < chosen <= timezone.now().date():
        raise Http404
    return leaderboards.page(request, Daily(chosen))
