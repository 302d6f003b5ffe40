from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.db.models import OuterRef, Q, QuerySet
from django.http import QueryDict
from django.urls import ResolverMatch, reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.core.contract import Json
from game.duel import ladder, queues, unseen
from game.duel.game_type import DuelType
from game.duel.lobby import chart, history, own_data
from game.duel.matches import Outcome
from game.duel.models import Match, OwnedCard, Participant, PlayerDeck, Rating, Tournament
from game.duel.rules.pairing import HALL
from game.duel.rules.ratings import Skill
from game.duel.tournaments import own_data as tournaments
from game.duel.tournaments import showing
from game.lobby import totals, traces
from game.lobby.boards import Board
from game.lobby.parts import Achievement, LobbyPart, Place, Rows, Summons
from game.rooms.models import Seat


class Duels(Board):
    slug, score, tie_break, format = "duels", "mu", "player", "classic"
    title, measure, icon, route = _("Classic"), _("Rating"), "duel/swords", "duel"
    way_in = _("A duel from the queue puts you on this board.")
    standing = _("Classic rating")

    def rows(self) -> QuerySet[Rating]:
        return Rating.objects.filter(format=self.format)

    def best_of(self, player_id: int) -> Rating | None:
        return self.rows().filter(player=player_id).first()

    def players(self, rows: Sequence[Rating]) -> list[list[int | None]]:
        return [[row.player_id] for row in rows]

    def points(self, row: Rating) -> int:
        return Skill(row.mu, row.sigma).rating

    def highest_score(self, points: int) -> float:
        return (points + 0.5) / Skill(mu=1).rating


class ConstructedDuels(Duels):
    slug = format = "constructed"
    title, icon = _("Constructed"), "duel/decks"
    query = "?format=constructed"
    way_in = _("A constructed duel from the queue puts you on this board.")
    standing = _("Constructed rating")


class DraftDuels(Duels):
    slug = format = "draft"
    title, icon = _("Draft"), "duel/draft"
    query = "?format=draft"
    way_in = _("A draft from the queue puts you on this board.")
    standing = _("Draft rating")


class DuelPart(LobbyPart):
    name, title = DuelType.name, "BattleScript"
    boards = Duels, ConstructedDuels, DraftDuels
    achievements = (
        Achievement(
            "first-win", _("First Blood"), _("Win a duel against a player."), "players_beaten"
        ),
        Achievement(
            "clockwork", _("Broken Clockwork"), _("Beat the hard computer."), "hard_beaten"
        ),
        Achievement("regular", _("A Seat at the Table"), _("Finish ten rated duels."), "rated", 10),
        Achievement(
            "card-sharp", _("Card Sharp"), _("Reach a rating of 1300."), "top_rating", 1300
        ),
        Achievement("collector", _("Collector"), _("Earn twenty-five cards."), "cards", 25),
        Achievement(
            "top-of-the-ladder",
            _("Top of the Ladder"),
            _("Beat ten opponents on the ladder."),
            ladder.DEED,
            10,
        ),
        Achievement("champion", _("Champion"), _("Win a tournament."), "tournaments_won"),
    )
    tile_template = "duel/lobby/tile.html"
    profile_template = "duel/lobby/profile.html"
    admin_links_template = "admin/duel/links.html"
    live_template, live_permission = "admin/duel/live.html", "duel.view_match"

    def public_rooms(self) -> QuerySet[Match]:
        running = Match.objects.filter(reason="").defer("snapshot", "replay")
        return running.prefetch_related("participants")

    def is_queue(self, room_id: str, destination: str) -> bool:
        """Those who wait at a challenge are not listed, since only its link leads there."""
        return room_id == HALL and destination in queues.BY_DESTINATION

    def queue(self, destination: str) -> queues.Queue:
        return queues.BY_DESTINATION[destination]

    def places(self, room_ids: Collection[str]) -> dict[str, Place]:
        hall = Place(address=reverse("duel"))
        return {
            room: hall if room == HALL else Place(address=reverse("match", args=[room]), watch=True)
            for room in room_ids
        }

    def destination(self, route: ResolverMatch, query: QueryDict) -> Place | None:
        if route.view_name != "tournament":
            return None
        found = Tournament.objects.filter(pk=route.kwargs["tournament"]).first()
        return Place(for_party=reverse("tournament", args=[found.pk])) if found else None

    def summons(self, player_id: int) -> Summons | None:
        return showing.summons(player_id)

    def profile(self, player: Player, own: bool) -> Json:
        return {
            "charts": chart.rating_charts(player.pk),
            "ladder": history.climb(player.pk),
            "record": totals.of(player.pk),
            "matches": history.recent(player.pk),
        }

    def deeds(self, player_id: int, so_far: Counter[str]) -> dict[str, int | Rows]:
        return {"cards": OwnedCard.objects.filter(player=player_id)}

    def has_news(self, player_id: int) -> bool:
        return unseen.of(player_id).exists()

    def live(self) -> Json:
        seats = defaultdict(list)
        for seat in Seat.objects.filter(game=self.name).select_related("player").order_by("slot"):
            seats[seat.room_id].append(seat)
        # Those at a finished match can still chat, so it is listed until they leave.
        matches = Match.objects.filter(Q(finished_at=None) | Q(pk__in=list(seats)))
        matches = matches.defer("snapshot", "replay").prefetch_related("participants")
        return {
            "rooms": [(it, seats[it.pk]) for it in matches.order_by("started_at")],
            "hall": seats[HALL],
        }

    def download(self, player: Player) -> Json:
        return own_data.download(player.pk)

    def progress(self, player: OuterRef) -> list[Rows]:
        return [it.objects.filter(player=player) for it in (Participant, PlayerDeck)]

    def erase(self, player_ids: Collection[int]) -> Iterator[None]:
        yield from tournaments.erase(player_ids)
        for [side] in traces.batches(Participant, "player", player_ids, size=1):
            own_data.anonymise(Participant.objects.get(pk=side))
            yield


def count_duel(outcome: Outcome, **signal: Any) -> None:
    if outcome.reason == "abandoned":
        return
    players = Participant.objects.filter(match=outcome.match).exclude(player=None)
    for side, player, rating in players.values_list("side", "player", "rating"):
        own, other = outcome.sides[side], outcome.sides[1 - side]
        totals.add_one(
            player,
            duels=True,
            wins=own.won,
            losses=other.won,
            players_beaten=own.won and not other.computer,
            hard_beaten=own.won and other.computer == "hard",
            rated=rating is not None,
        )
        if rating is not None:
            totals.keep_highest(player, "top_rating", rating)
