from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from itertools import groupby
from typing import Any

from django.db.models import OuterRef, Q, QuerySet
from django.http import QueryDict
from django.urls import ResolverMatch, reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.core.contract import Json
from game.forest.game_type import ForestType
from game.forest.lobby import history
from game.forest.lobby.boards import Daily, Runs
from game.forest.models import Run, Runner
from game.lobby import totals, traces
from game.lobby.download import rows
from game.lobby.parts import Achievement, LobbyPart, Place, Rows
from game.lobby.traces import NAMELESS
from game.rooms.models import Seat


class ForestPart(LobbyPart):
    name, title = ForestType.name, _("The Forest")
    boards = Runs, Daily
    achievements = (
        Achievement(
            "totem", _("Off the Path"), _("End a run beyond the first totem."), "past_totem"
        ),
        Achievement(
            "company", _("Good Company"), _("End a run together with a friend."), "in_company"
        ),
        Achievement("daily", _("Daily Bread"), _("Run the day’s forest on three days."), "days", 3),
        Achievement("homecoming", _("Home at Last"), _("Beat the Witch Hunter."), "hunters_beaten"),
    )
    tile_template = "forest/lobby/tile.html"
    profile_template = "forest/lobby/profile.html"
    live_template, live_permission = "admin/forest/live.html", "forest.view_run"

    def public_rooms(self) -> QuerySet[Run]:
        """A party that is still gathering is not listed, since its link is an invitation."""
        return Run.objects.filter(~Q(phase="gathering"), ending="").defer("saved")

    def places(self, room_ids: Collection[str]) -> dict[str, Place]:
        """A run can be joined while it gathers, and after that only watched."""
        places = {}
        for run, phase in Run.objects.filter(pk__in=room_ids).values_list("pk", "phase"):
            address = reverse("run", args=[run])
            if phase == "gathering":
                places[run] = Place(address=address, for_party=address)
            else:
                places[run] = Place() if phase == "ended" else Place(address=address, watch=True)
        return places

    def destination(self, route: ResolverMatch, query: QueryDict) -> Place | None:
        found = self.places([route.kwargs["run"]]) if route.view_name == "run" else {}
        return next((place for place in found.values() if place.for_party), None)

    def profile(self, player: Player, own: bool) -> Json:
        return {"runs": history.best(player.pk)}

    def deeds(self, player_id: int, so_far: Counter[str]) -> dict[str, Rows]:
        days = Runner.objects.filter(player=player_id, stayed=True, day__gt=date.min)
        return {"days": days.values("day").distinct()}

    def live(self) -> Json:
        seats = (
            Seat.objects.filter(game=self.name)
            .select_related("player", "room__run")
            .defer("room__run__saved")
            .order_by("room__run__started_at", "room_id", "slot")
        )
        by_room = groupby(seats, lambda seat: seat.room)
        return {"rooms": [(room.run, list(group)) for room, group in by_room]}

    def download(self, player: Player) -> Json:
        fields = "party day phase level score seconds ending started_at finished_at"
        own = {it: f"runners__{it}" for it in ("name", "picks", "stayed")}
        runs = Run.objects.filter(runners__player=player).order_by("started_at")
        return {"runs": rows(runs, fields, run="pk", **own)}

    def progress(self, player: OuterRef) -> list[Rows]:
        return [Runner.objects.filter(player=player)]

    def erase(self, player_ids: Collection[int]) -> Iterator[None]:
        for [runner] in traces.batches(Runner, "player", player_ids, size=1):
            _anonymise(Runner.objects.get(pk=runner))
            yield


def count_run(run_id: str, ending: str, **signal: Any) -> None:
    party = Runner.objects.filter(run=run_id, stayed=True).values_list("player", "run__level")
    for player, level in party:
        if player:
            totals.add_one(
                player,
                runs=True,
                past_totem=level > 1,
                in_company=len(party) > 1,
                hunters_beaten=ending == "won",
            )


def _anonymise(runner: Runner) -> None:
    run = Run.objects.select_for_update().get(pk=runner.run_id)
    Runner.objects.filter(pk=runner.pk).update(player=None, name=NAMELESS)
    if run.runners.exclude(player=None).exists() or run.room.seats.exists():
        run.saved["builds"][runner.index]["name"] = NAMELESS
        run.save(update_fields=["saved"])
    else:
        run.room.delete()  # Nobody is left whose run it is.
