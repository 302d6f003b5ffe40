"""Being seen, and being cleared when not."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import guests
from accounts.models import Player, Token
from game.dungeon import loading
from game.dungeon.audit import audit
from game.dungeon.models import Hero, Item
from game.dungeon.realms import open_realm
from game.lobby import clearing
from game.rooms.models import Seat
from tests.harness import past


def away(player, days):
    Player.objects.filter(pk=player.pk).update(last_seen=timezone.now() - timedelta(days=days))
    return player


def guest(name, days):
    return away(guests.make(name, "browser"), days)


def names():
    return {player.username for player in Player.objects.all()}


@pytest.mark.parametrize("by_token", [False, True])
def test_a_visit_is_written_down_once_a_day(client, by_token):
    bob, headers = guest("Bob", 40), {}
    if by_token:
        headers["Authorization"] = f"Bearer {Token.issue(bob, 'bot')}"
    else:
        client.force_login(bob)
    client.get("/api/v1/me", headers=headers)
    assert clearing.clear_batch() == 0

    with CaptureQueriesContext(connection) as queries:
        assert client.get("/api/v1/me", headers=headers).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_guests_login_starts_its_year_anew_on_a_later_day(client, monkeypatch):
    client.post("/accounts/guest/", {"name": "Bob"})
    now = timezone.now
    for days in 300, 600:
        monkeypatch.setattr(timezone, "now", lambda days=days: now() + timedelta(days=days))
        page = client.get("/profile/")
        assert page.status_code == 200
        assert page.cookies["sessionid"]["max-age"] == 365 * 24 * 3600


def test_only_unseated_guests_who_were_surely_away_for_30_days_go(ann):
    away(ann, 400)
    guest("gone", 31.1)
    guest("perhaps-here-29-days-ago", 30.5)
    room = open_realm("default").room
    Seat.objects.create(room=room, game="dungeon", slot=1, player=guest("seated", 90))

    assert clearing.clear_batch() == 1

    assert names() == {"Анна", "perhaps-here-29-days-ago", "seated"}
    assert guests.make("gone", "another browser")


@pytest.mark.parametrize(
    "play",
    [
        lambda it: Hero.objects.filter(pk=it.pk).update(level=2),
        lambda it: past.find(it, "oak-club"),
        lambda it: past.duel(it, computer="easy"),
        past.run,
    ],
    ids=["level", "item", "duel", "run"],
)
def test_a_guest_who_has_played_stays_for_as_long_as_the_login_can_work(play):
    bob = guest("Bob", 365.9)
    loading.hero_row(bob.pk)
    play(bob)
    clearing.chore()
    assert names() == {"Bob"}

    away(bob, 366.1)
    while clearing.chore():
        pass
    assert names() == set()


def test_a_token_keeps_a_guest_who_has_played_but_not_one_who_only_looked():
    for name in "played", "looked":
        Token.issue(player := guest(name, 900), "bot")
        loading.hero_row(player.pk)
    past.find(Player.named("played"), "oak-club")
    clearing.chore()
    assert names() == {"played"}


def test_their_items_leave_by_the_ledger_and_those_of_others_stay(ann):
    for player in ann, guest("Bob", 400):
        hero = loading.hero_row(player.pk)
        for place in "backpack", "hand", "spell_book":
            item = hero.item_set.create(id=f"{place}{hero.pk}", kind_id="oak-club", place=place)
            item.ledger.create(source="nowhere", target=f"{place}:{hero.pk}", reason="staged")

    clearing.clear_batch()

    assert audit() == (6, [])
    assert ann.hero.item_set.count() == 3
    gone = Item.objects.filter(place="nowhere")
    assert [item.ledger.last().reason for item in gone] == ["guest_cleared"] * 3


def test_a_run_is_bounded_and_takes_the_longest_away_first(monkeypatch):
    monkeypatch.setattr(clearing, "BATCH", 2)
    for days in 50, 40, 60:
        guest(f"away{days}", days)
    clearing.chore()
    assert names() == {"away40"}
