"""The duel's links, lists and logs, and the pruning of matches."""

import secrets
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from game.core.presence import Presence
from game.duel import matches, saved
from game.duel.game_type import DuelType
from game.duel.models import Match
from game.duel.rules import moves, turns
from game.duel.rules.commands import Challenge, DrawCard, EndTurn
from game.duel.rules.pairing import Pairing
from game.dungeon.models import Reward
from game.rooms.games import chores
from game.rooms.models import Room, Seat
from game.rooms.storage import seating


def start(*players, computer=None, rated=False, wager=False):
    key = secrets.token_hex(6)
    matches.start(Pairing(key, [it.pk for it in players], computer, rated, wager))
    return key


def change(key, deed):
    record = saved.restore(key, Match.objects.get(pk=key).snapshot)
    deed(record)
    matches.save(key, saved.snapshot(record), [record.take_step()])


def end(key, loser=None):
    def deed(record):
        if loser:
            record.match.end(1 - [it.player for it in record.duellists].index(loser.pk), "absent")
        else:
            record.match.end(None, "abandoned")

    change(key, deed)
    return key


def wait_in_hall(code, *players):
    """Returns the id of the newest match."""
    game = DuelType()
    slots = {slot: it.pk for slot, it in enumerate(players, 1)}
    for slot, player in slots.items():
        Seat.objects.create(game="duel", room_id=game.pick_room(0), slot=slot, player_id=player)
    hall = (store := game.store("hall")).load(slots, 0)
    hall.presence = {slot: Presence(slot, player, "connected") for slot, player in slots.items()}
    for slot in slots:
        hall.apply(slot, Challenge(code))
    store.changes()()
    Seat.objects.filter(slot__in=hall.news.vacated).delete()
    return Match.objects.order_by("started_at").values_list("pk", flat=True).last()


@pytest.fixture
def days_pass(monkeypatch):
    def skip(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return skip


def do_chores():
    for chore in chores:
        while chore():
            pass


def test_a_used_link_says_so_and_leads_to_its_match(client, ann, bob):
    match, link = wait_in_hall("friends", ann, bob), "/duel/challenge/friends/"
    page = client.get(link).text
    assert ("This challenge is over" in page, f'href="/duel/{match}/"' in page) == (True, True)
    client.force_login(ann)
    assert client.get(link).url == f"/duel/{match}/"
    end(match, loser=bob)
    page = client.get(link).text
    assert ("This challenge is over" in page, "Waiting for your" in page) == (True, False)

    wait_in_hall("friends", bob)  # A bot may use its code again.
    assert "Waiting for your friend" in client.get(link).text


def test_a_link_is_over_after_a_day_whether_unanswered_or_pruned(client, ann, bob, days_pass):
    unanswered, used = (client.get("/duel/challenge/").url for _ in range(2))
    match = end(wait_in_hall(used.split("/")[-2], ann, bob))
    days_pass(0.9)
    do_chores()
    assert "A friend has challenged you" in client.get(unanswered).text
    assert "This challenge is over" in client.get(used).text
    days_pass(0.2)
    do_chores()
    for link in unanswered, used:
        assert "This challenge is over" in client.get(link).text
    for link in f"/duel/{match}/", f"/duel/{match}/replay/":
        answer = client.get(link)
        assert (answer.status_code, "This match is over" in answer.text) == (404, True)


def test_only_matches_on_which_nothing_depends_are_pruned(ann, bob, days_pass):
    def end_turns(record, **how):
        for _ in range(2):
            turns.end_turn(record.match, **how)

    moved, idled, seated = (start(ann, computer="easy") for _ in range(3))
    change(moved, end_turns)
    change(idled, lambda record: end_turns(record, timed_out=True))
    Seat.objects.create(game="duel", room_id=seated, slot=1, player=ann)
    kept = {
        end(moved, loser=ann),
        end(seated, loser=ann),
        end(start(ann, bob), loser=ann),
        end(start(ann, bob, rated=True), loser=ann),
        end(start(ann, bob, wager=True)),
        start(bob, computer="easy"),
    }
    end(idled, loser=ann)
    end(start(ann, bob, rated=True))
    for _ in range(30):
        end(start(ann, computer="easy"), loser=ann)
    days_pass(2)
    do_chores()
    for model in Match, Room:
        assert set(model.objects.values_list("pk", flat=True)) == kept
    assert set(Reward.objects.values_list("room", flat=True)) < kept


def test_a_finished_match_is_a_table_only_for_a_player_who_still_has_a_seat(client, ann, bob):
    match = end(start(ann, bob), loser=bob)
    Seat.objects.create(game="duel", room_id=match, slot=1, player=ann)
    assert client.get(f"/duel/{match}/").url == f"/duel/{match}/replay/"
    client.force_login(ann)
    assert f'data-match="{match}"' in client.get(f"/duel/{match}/").text
    client.force_login(bob)
    assert client.get(f"/duel/{match}/").url == f"/duel/{match}/replay/#end"


def test_a_summoned_player_who_leaves_a_result_comes_straight_to_the_wager(ann, bob):
    old = Seat.objects.create(game="duel", room_id=end(start(ann, bob)), slot=1, player=ann)
    assert matches.summon(Pairing("wager", (ann.pk, bob.pk), None, rated=False, wager=True))
    old.delete()
    assert seating.claim_any_seat(DuelType(), ann.pk) == "wager"
    assert set(seating.players_in("wager").values()) == {ann.pk, bob.pk}


def test_a_match_that_was_called_off_is_no_draw(client, ann, bob):
    end(start(ann, bob))
    client.force_login(ann)
    page = client.get("/duel/").text
    assert ("Called off" in page, "A draw" in page) == (True, False)


def test_lists_and_replays_have_a_players_present_name(client, ann, bob):
    over = end(start(ann, bob), loser=ann)
    start(ann, bob)
    Player.objects.filter(pk=bob.pk).update(username="Robert")
    client.force_login(ann)
    for path in "", "live/", f"{over}/replay/", f"{over}/replay.json":
        page = client.get(f"/duel/{path}").text
        assert ("Robert" in page, "Bob" in page) == (True, False), path


def test_the_log_of_a_running_match_tells_each_viewer_only_their_own_cards(client, ann, bob):
    match = start(ann, bob)
    for move in DrawCard(), EndTurn(), DrawCard():
        change(match, lambda record, move=move: moves.make(record.match, move))
    record = saved.restore(match, Match.objects.get(pk=match).snapshot)
    cards = {it.id for side in record.match.sides for it in side.hand + side.deck}
    hands = {
        duellist.player: {it.id for it in side.hand}
        for duellist, side in zip(record.duellists, record.match.sides, strict=True)
    }
    assert client.get(f"/duel/{match}/log.json").status_code == 403
    for viewer in ann, bob, Player.objects.create_superuser("keeper"):
        client.force_login(viewer)
        answer = client.get(f"/duel/{match}/log.json")
        assert len(answer.json()["steps"]) == 4
        assert {it for it in cards if it in answer.text} == hands.get(viewer.pk, set())
        assert "no-store" in answer["Cache-Control"]
