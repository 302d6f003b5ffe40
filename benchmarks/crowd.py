"""Fills a database with players who each have a hero, a rating and a run. Needs Django set up."""

import random

from django.utils import timezone

from accounts.models import Player
from game.duel.models import Rating
from game.dungeon.models import Hero
from game.forest.models import Run, Runner
from game.rooms.models import Room


def grow_to(size: int) -> None:
    """Every other run is of today's forest."""
    numbers = range(Player.objects.filter(username__startswith="crowd").count(), size)
    chance, now = random.Random(size), timezone.now()
    players = Player.objects.bulk_create(
        Player(username=f"crowd{n}", name_key=f"crowd{n}") for n in numbers
    )
    Hero.objects.bulk_create(
        Hero(player=it, look="bard", experience=2 + round(chance.lognormvariate(7, 1.5)))
        for it in players
    )
    Rating.objects.bulk_create(Rating(player=it, mu=chance.gauss(25, 4), sigma=3) for it in players)
    Room.objects.bulk_create(Room(id=f"run{n}", game="forest") for n in numbers)
    runs = Run.objects.bulk_create(
        Run(
            room_id=f"run{n}",
            saved={},
            party=False,
            day=None if n % 2 else now.date(),
            phase="ended",
            level=1,
            score=2 + round(chance.expovariate(1 / 3000)),
            seconds=60,
            ending="fallen",
            finished_at=now,
        )
        for n in numbers
    )
    Runner.objects.bulk_create(
        Runner(run=run, index=0, player=it, stayed=True, score=run.score, day=run.day)
        for run, it in zip(runs, players, strict=True)
    )


def last_everywhere() -> Player:
    """The player whose rank is the most work to find."""
    grow_to(1)
    player = Player.objects.get(username="crowd0")
    Hero.objects.filter(player=player).update(experience=1)
    Rating.objects.filter(player=player).update(mu=1)
    Run.objects.filter(runners__player=player).update(score=1)
    Runner.objects.filter(player=player).update(score=1)
    return player
