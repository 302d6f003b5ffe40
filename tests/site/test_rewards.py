"""What duels and runs pay, and what they do not."""

from datetime import timedelta
from itertools import count

import pytest
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import Player
from game.duel import matches
from game.duel.matches import Finisher, Outcome
from game.duel.models import Match
from game.duel.rules.pairing import Pairing
from game.duel.signals import match_ended
from game.dungeon import delivery, loading
from game.dungeon.audit import audit
from game.dungeon.content.install import install
from game.dungeon.game_type import edit_hero
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.models import Item, ItemKind, Map, Reward, Wager
from game.dungeon.realms import open_realm
from game.dungeon.retirement import retire_heroes
from game.dungeon.rules.items import BACKPACK, HAND, NOWHERE, UNMADE, Place
from game.dungeon.rules.kinds import PRIZE
from game.dungeon.rules.things import ChestSpawn
from game.dungeon.signals import wager_struck
from game.dungeon.views import saved_sheet
from game.forest import runs
from game.forest.models import Run
from game.forest.signals import Share, run_ended
from game.rooms.models import PendingEffect, Seat
from game.workshop.models import Shipped

_rooms = count()


@pytest.fixture
def bob():
    return Player.objects.create_user("bob")


def paid(room):
    """By player: the experience, or why there was none."""
    rewards = Reward.objects.filter(room=room).order_by("hero")
    return [it.withheld or it.experience for it in rewards]


def duel(winner, loser, reason="slain", rated=False, cards=(9, 9), health=0, room=None):
    """A side is a player, or a computer's level."""

    def side(who, won, played, left):
        player, computer = (None, who) if isinstance(who, str) else (who.pk, None)
        return Finisher(player, computer, won, played, left)

    room = room or f"m{next(_rooms)}"
    sides = [side(loser, False, cards[1], health), side(winner, True, cards[0], 1)]
    match_ended.send(None, outcome=Outcome(room, rated, reason, sides))
    return paid(room)


def run(*players, ending="won", totems=5, left=(), room=None):
    room = room or f"r{next(_rooms)}"
    shares = [Share(it.pk, totems, it in left, it not in left) for it in players]
    run_ended.send(None, run_id=room, ending=ending, shares=shares)
    return paid(room)


def give(player, slug, place=BACKPACK):
    hero = loading.hero_row(player.pk)
    item = Item.objects.create(id=f"i{next(_rooms)}", kind_id=slug, place=NOWHERE)
    delivery.move(item.pk, UNMADE, Place(place, hero.pk), "staged")
    return item.pk


def slugs(player, part):
    return [it["slug"] for it in saved_sheet(player.pk)[part]]


def test_a_duel_pays_both_by_their_own_levels_and_only_once(ann, bob):
    edit_hero(bob.pk, {"level": 3})
    assert duel(ann, bob, room="m") == duel(ann, bob, room="m") == [100, 120]
    sheets = [saved_sheet(it.pk) for it in (ann, bob)]
    assert [(it["level"], it["experience"]) for it in sheets] == [(2, 100), (3, 520)]


@pytest.mark.parametrize("reason", ["conceded", "idle", "absent", "kicked"])
def test_a_match_that_is_given_up_pays_only_a_stranger_who_had_all_but_won(ann, bob, reason):
    nothing = ["not_played_out"] * 2
    assert duel(ann, bob, reason, health=0.1) == nothing
    assert duel(ann, bob, reason, rated=True, health=0.4) == nothing
    assert PendingEffect.objects.count() == 0
    assert duel(ann, bob, reason, rated=True, health=0.3) == [100, "not_played_out"]


def test_passing_every_turn_pays_nothing(ann, bob):
    assert duel(ann, bob, cards=(3, 2)) == [100, "too_few_cards"]


def test_the_easy_computer_pays_for_one_win_a_day(ann):
    assert duel("easy", ann) == ["easy_computer"]
    assert [duel(ann, "easy") for _ in range(3)] == [[40], ["easy_computer"], ["easy_computer"]]
    Reward.objects.update(at=F("at") - timedelta(hours=24))
    assert duel(ann, "easy") == [40]


def test_one_opponent_pays_three_times_a_day_and_all_of_them_ten(ann):
    rivals = ["hard", *(Player.objects.create_user(f"rival{n}") for n in range(3))]
    pay = [duel(ann, rival)[0] for rival in rivals for _ in range(4)]
    words = [it if isinstance(it, str) else "paid" for it in pay]
    assert words == (["paid"] * 3 + ["same_rival"]) * 3 + ["paid"] + ["enough_today"] * 3
    assert run(ann, ending="fallen", totems=1) != ["enough_today"]


def test_a_run_pays_for_its_totems_unless_it_is_abandoned(ann, bob):
    assert run(ann, ending="gave_up") == ["run_abandoned"]
    assert run(ann, ending="fallen", totems=0) == ["no_totem"]
    for _ in range(2):
        assert run(ann, bob, ending="hunter", left=[bob], room="r") == [200, "run_abandoned"]
    assert (saved_sheet(ann.pk)["experience"], Item.objects.count()) == (200, 0)


def test_a_run_and_its_reward_are_stored_together_or_not_at_all(ann):
    room = runs.open_run(ann.pk)
    Seat.objects.create(game="forest", room_id=room, slot=1, player=ann)
    won = Run.objects.get(pk=room).saved | {"phase": "ended", "ending": "won", "level": 6}
    with transaction.atomic():
        runs.save(room, won)
        transaction.set_rollback(True)
    assert (paid(room), saved_sheet(ann.pk)["experience"], Item.objects.count()) == ([], 0, 0)
    for _ in range(2):
        runs.save(room, won)
    assert (saved_sheet(ann.pk)["experience"], slugs(ann, "backpack")) == (400, [PRIZE])


def test_a_drawn_wager_returns_each_stake(client, ann, bob):
    wager = Wager.objects.create(match="m")
    for player, slug in (ann, "spark"), (bob, "oak-club"):
        wager.stakes.create(hero_id=player.pk, item_id=give(player, slug, "escrow"))
    wager_struck.send(None, wager=wager)
    assert audit() == (2, [])
    sides = [Finisher(it.pk, None, False, 9, 0) for it in (ann, bob)]
    for _ in range(2):
        match_ended.send(None, outcome=Outcome("m", False, "slain", sides))
    assert (slugs(ann, "backpack"), slugs(bob, "backpack")) == (["spark"], ["oak-club"])
    assert (paid("m"), audit()) == ([40, 40], (2, []))

    Match.objects.update(finished_at=timezone.now())
    assert "Back to the realm" not in client.get("/duel/m/replay/").text
    client.force_login(ann)
    assert "Back to the realm" in client.get("/duel/m/replay/").text


def test_a_party_is_paid_though_a_member_has_deleted_their_account(ann, bob):
    assert run(ann, Player(pk=bob.pk + 1)) == [400]


def test_the_witch_hunter_gives_one_axe_and_another_only_once_it_is_gone(ann, bob):
    run(ann, bob, left=[bob])
    assert (slugs(ann, "backpack"), slugs(bob, "backpack")) == ([PRIZE], [])
    assert saved_sheet(ann.pk)["level"] >= ItemKind.objects.get(pk=PRIZE).level

    axe = Item.objects.get().pk
    delivery.move(axe, Place(BACKPACK, ann.pk), Place(BACKPACK, bob.pk), "given")
    assert (run(ann), slugs(ann, "backpack")) == ([1200], [])
    retire_heroes([bob.pk], "account_deleted")
    run(ann)
    assert (slugs(ann, "backpack"), audit()) == ([PRIZE], (2, []))


@pytest.mark.parametrize("seated", [False, True])
def test_with_a_full_backpack_the_axe_waits_and_the_summary_says_so(client, ann, seated):
    for _ in range(10):
        give(ann, "oak-club")
    if seated:
        Seat.objects.create(game="dungeon", room_id=open_realm("default").pk, slot=1, player=ann)
    assert client.get("/api/v1/rewards/r").status_code == 401
    client.force_login(ann)
    assert client.get("/api/v1/rewards/r").json()["code"] == "no_reward"
    run(ann, room="r")
    told = client.get("/api/v1/rewards/r").json()
    assert (told["experience"], told["item"]["slug"], told["waiting"]) == (400, PRIZE, True)
    assert slugs(ann, "waiting") == ([] if seated else [PRIZE])
    assert audit() == (11, [])


def test_the_audit_finds_an_item_that_is_stuck_in_escrow(ann):
    give(ann, "oak-club", "escrow")
    (fault,) = audit()[1]
    assert "nothing will take it out" in fault


def test_no_map_gives_the_axe_and_an_older_site_gets_its_kind():
    ItemKind.objects.filter(pk=PRIZE).delete()
    Shipped.objects.filter(key=f"item:{PRIZE}").delete()
    install()
    assert ItemKind.objects.filter(pk=PRIZE).exists()

    spot = {"x": 0, "y": 0, "item": PRIZE}
    for number, more in enumerate([{}, {"loot": {PRIZE: 1}}, {"spots": [spot]}]):
        fields = {"name": "Cave", "rows": ["T."], "max_level": 20} | more
        publishing.publish(f"cave-{number}", Blueprint.read(fields))
    for slug in Map.objects.values_list("pk", flat=True):
        the_map = loading.content(slug).map
        assert PRIZE not in [
            *dict(the_map.loot),
            *(it.kind for it in the_map.placed(ChestSpawn).values()),
        ]


def test_a_hero_who_is_away_puts_away_a_weapon_above_its_lowered_level(ann):
    edit_hero(ann.pk, {"level": 15})
    give(ann, "dragonfang", HAND)
    edit_hero(ann.pk, {"experience": 0})
    assert (slugs(ann, "backpack"), audit()) == (["dragonfang"], (1, []))


def test_level_and_gear_give_no_edge_in_a_duel_or_in_the_forest(ann, bob, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "the same seed")

    def starts(match):
        matches.start(Pairing(match, (ann.pk, bob.pk), computer=None, rated=True))
        saved_run = Run.objects.get(pk=runs.open_run(ann.pk)).saved
        return Match.objects.get(pk=match).snapshot, saved_run

    as_a_novice = starts("first")
    edit_hero(ann.pk, {"level": 40})
    give(ann, "dragonfang", HAND)
    # All that the rules of either game ever know of a player is in these two.
    assert starts("second") == as_a_novice
