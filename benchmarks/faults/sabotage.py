"""`manage.py` with one safeguard taken out, to show that the fault run notices."""

import os
import sys

import django

from dungeons_site.cli import main


def _no_owner_check() -> None:
    """A room writes whether or not it has been taken over."""
    from game.rooms import models
    from game.rooms.storage import ownership

    def check_nothing(room_id: str, owner: int, process: str) -> None:
        models.Room.objects.filter(pk=room_id, owner=owner).update(process=process)

    ownership.check_owner = check_nothing


def _announce_first() -> None:
    """A room speaks, and commits at once after that."""
    from game.rooms.engine.room import Room

    commit = Room._commit

    async def announce_and_commit(
        room: Room, closing: bool = False, effect: int | None = None
    ) -> None:
        seats = room._seats
        if not seats.passing:  # Where stairs lead is known only from the commit.
            await room._broadcast(room._outbox.seal(seats.view, seats.listener))
        await commit(room, closing, effect)

    Room._commit = announce_and_commit  # type: ignore[method-assign, assignment]


def _progress_later() -> None:
    """A hero's flags, keys and quest items are written one save after what they were paid with."""
    from game.core.contract import Json
    from game.dungeon import store
    from game.dungeon.rules.fighters import Hero
    from game.dungeon.rules.realm import Realm

    hero_columns = store._hero_columns
    held_back: dict[Hero, Json] = {}

    def with_older_progress(realm: Realm, hero: Hero) -> Json:
        columns = hero_columns(realm, hero)
        older, held_back[hero] = held_back.get(hero), columns["progress"]
        stays = hero in realm.heroes.values()
        return columns | {"progress": older} if older and stays else columns

    store._hero_columns = with_older_progress


SABOTAGES = {
    "no-owner-check": _no_owner_check,
    "announce-first": _announce_first,
    "progress-later": _progress_later,
}

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "dungeons_site.settings"
    django.setup()
    SABOTAGES[sys.argv.pop(1)]()
    main()
