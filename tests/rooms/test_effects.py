"""A change from outside applies exactly once, wherever the player is."""

from django.db import DataError, OperationalError

from accounts.models import Player
from game.rooms.models import PendingEffect
from game.rooms.storage import effects
from tests.rooms.toy import saved_coins


async def post(world, player, coins, key=None):
    await world.db(lambda: effects.send("toy", player, {"coins": coins}, key))


async def test_an_effect_to_an_unseated_player_applies_at_once_and_once_for_each_key(world):
    player, _ = await world.account("ann")
    for key in "prize", "prize", None, None:
        await post(world, player, 5, key)
    assert await world.coins(player) == 15
    await world.runtime.poll.once()
    assert await world.coins(player) == 15


async def test_an_effect_to_a_seated_player_is_applied_by_the_room_and_only_once(world):
    ann = await world.join("ann")
    await post(world, ann.player, 5, "prize")
    await post(world, ann.player, 5, "prize")
    assert await world.coins(ann.player) == 0
    for _ in range(3):
        await world.runtime.poll.once()
    await post(world, ann.player, 5, "prize")
    await world.runtime.poll.once()
    assert (await ann.look())["coins"] == await world.coins(ann.player) == 5


async def test_an_effect_follows_a_player_who_left_before_it_was_read(world):
    ann = await world.join("ann")
    await post(world, ann.player, 5)
    await ann.tries("quit")
    await world.runtime.poll.once()
    await world.runtime.poll.once()
    assert await world.coins(ann.player) == 5


async def test_an_effect_whose_commit_failed_is_applied_after_the_reload(world):
    def fail(room):
        raise OperationalError("the disk is full")

    ann = await world.join("ann")
    world.game.before_commit = fail
    await post(world, ann.player, 5)
    await world.runtime.poll.once()
    assert (await ann.frame("game_state"))["state"]["coins"] == 0
    del world.game.before_commit
    await world.runtime.poll.once()
    assert (await ann.look())["coins"] == await world.coins(ann.player) == 5


async def test_an_effect_that_cannot_be_applied_holds_up_nobody_elses(world):
    players = [(await world.account(name))[0] for name in ("ann", "bob", "cat")]
    rows = [
        PendingEffect(key=str(player), game="toy", player_id=player, body={"coins": coins})
        for player, coins in zip(players, [5, "many", 5], strict=True)
    ]
    await world.db(lambda: PendingEffect.objects.bulk_create(rows))
    await world.runtime.poll.once()
    assert [await world.coins(player) for player in players] == [5, 0, 5]


async def test_an_unreadable_effect_does_not_undo_the_transaction_that_pays_its_player(world):
    ann, bob = [(await world.account(name))[0] for name in ("ann", "bob")]
    await world.db(
        lambda: PendingEffect.objects.create(key="bad", game="toy", player_id=bob, body={})
    )

    def pay_the_party():
        for player in ann, bob:
            effects.send("toy", player, {"coins": 5})

    await world.runtime.database.write(pay_the_party)
    assert [await world.coins(ann), await world.coins(bob)] == [5, 5]


async def test_an_effect_that_the_database_refuses_is_set_aside_and_the_next_is_applied(world):
    def refuse(room):
        raise DataError("out of range")

    ann = await world.join("ann")
    world.game.before_commit = refuse
    await post(world, ann.player, 10**30, "huge")
    await world.runtime.poll.once()
    await ann.frame("game_state")
    del world.game.before_commit
    await post(world, ann.player, 5)
    await world.runtime.poll.once()
    assert (await ann.look())["coins"] == await world.coins(ann.player) == 5
    assert await world.db(lambda: PendingEffect.objects.get(key="huge").error)


def test_the_admin_sees_a_failed_effect_and_can_have_it_tried_again(toy, client):
    client.force_login(boss := Player.objects.create_superuser("boss"))
    effects.send("toy", boss.pk, {"coins": 1})
    effects.send("toy", boss.pk, {"coins": "many"}, "bad")
    page = client.get(url := "/admin/rooms/pendingeffect/")
    [failed] = page.context["cl"].result_list
    assert "ValueError" in page.text
    assert client.get(f"{url}{failed.pk}/change/").status_code == 200

    PendingEffect.objects.filter(key="bad").update(body={"coins": 2})
    client.post(url, {"action": "retry", "_selected_action": failed.pk})
    effects.forward("toy", boss.pk)
    assert saved_coins(boss.pk) == 3
