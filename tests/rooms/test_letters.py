"""A change from outside applies exactly once, wherever the player is."""

from django.db import DataError

from game.rooms import inbox
from game.rooms.models import Letter


async def post(world, player, coins, key=None):
    await world.db(lambda: inbox.post("toy", player, {"coins": coins}, key))


async def test_a_letter_to_an_unseated_player_applies_at_once_and_once_for_each_key(world):
    player, _ = await world.account("ann")
    for key in "prize", "prize", None, None:
        await post(world, player, 5, key)
    assert await world.coins(player) == 15
    await world.hub.poll()
    assert await world.coins(player) == 15


async def test_a_letter_to_a_seated_player_is_applied_by_the_room_and_only_once(world):
    ann = await world.join("ann")
    await post(world, ann.player, 5, "prize")
    await post(world, ann.player, 5, "prize")
    assert await world.coins(ann.player) == 0
    for _ in range(3):
        await world.hub.poll()
    await post(world, ann.player, 5, "prize")
    await world.hub.poll()
    assert (await ann.look())["coins"] == await world.coins(ann.player) == 5


async def test_a_letter_follows_a_player_who_left_before_it_was_read(world):
    ann = await world.join("ann")
    await post(world, ann.player, 5)
    await ann.tries("quit")
    await world.hub.poll()
    await world.hub.poll()
    assert await world.coins(ann.player) == 5


async def test_a_letter_whose_commit_failed_is_applied_after_the_reload(world):
    def fail_once(room):
        del world.game.before_commit
        raise DataError

    ann = await world.join("ann")
    world.game.before_commit = fail_once
    await post(world, ann.player, 5)
    await world.hub.poll()
    assert (await ann.frame("game_state"))["state"]["coins"] == 0
    await world.hub.poll()
    assert (await ann.look())["coins"] == await world.coins(ann.player) == 5


async def test_a_letter_that_cannot_be_applied_holds_up_nobody_elses(world):
    players = [(await world.account(name))[0] for name in ("ann", "bob", "cat")]
    letters = [
        Letter(key=str(player), game="toy", player_id=player, body={"coins": coins})
        for player, coins in zip(players, [5, "many", 5], strict=True)
    ]
    await world.db(lambda: Letter.objects.bulk_create(letters))
    await world.hub.poll()
    assert [await world.coins(player) for player in players] == [5, 0, 5]
