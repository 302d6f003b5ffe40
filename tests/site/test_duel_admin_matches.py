"""The balance page, the list of matches and the dashboard."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from game.duel import matches, models
from game.duel.admin import balance
from game.duel.admin.chart import chart
from game.duel.balance import Balance, CardBalance, Outcome, tally
from game.duel.rules.pairing import HALL, Pairing
from game.rooms.models import Room, Seat
from tests.harness.forms import game_master, open_form, words

BALANCE, MATCHES = "/admin/duel/balance/", "/admin/duel/match/"


@pytest.fixture
def master(client):
    return game_master(client)


def finished(count, winner=0, drawn=((), ()), computer="", days=0, reason="slain", turn=12):
    ago = timezone.now() - timedelta(days)
    for _ in range(count):
        match = models.Match.objects.create(
            room=Room.objects.create(game="duel"),
            **{"snapshot": {}, "rated": True, "turn": turn, "finished_at": ago},
            **{"winner": winner, "reason": reason},
        )
        match.participants.create(side=0, name="Ann", drawn=drawn[0])
        match.participants.create(side=1, name="<i>Bob", drawn=drawn[1], computer=computer)


def outcomes(wins, losses):
    """Of a first player who drew an imp."""
    drawn = frozenset({"imp"}), frozenset()
    return [Outcome(drawn, 0)] * wins + [Outcome(drawn, 1)] * losses


def test_each_cards_win_rate_is_charted_with_its_sample(master, django_assert_max_num_queries):
    models.Card.objects.create(slug="imp", name="<b>Imp", emoji="👿")
    finished(30, winner=0, drawn=(["imp"], ["gone"]))
    finished(10, winner=1, drawn=(["imp"], ["gone", "rare"]))
    with django_assert_max_num_queries(10):
        page = words(master.get(BALANCE))
    assert "Win rates in 40 matches" in page
    assert "Going first 75.0% ± 13.0 40 Too strong" in page
    assert "<b>Imp 75.0% ± 13.0 25.0% 40 Too strong gone 25.0% ± 13.0 75.0% 40 Too weak" in page
    assert "rare 10 Too few" in page


@pytest.mark.parametrize(
    ("wins", "losses", "verdict", "dot", "band"),
    [
        (2750, 2250, "In the band", "75.00%", {"start": "25.00%", "width": "50.00%"}),
        (60, 40, "Perhaps strong", "75.00%", {"start": "37.50%", "width": "25.00%"}),
        (0, 30, "Too weak", "0.00%", {"start": "45.00%", "width": "10.00%"}),
    ],
)
def test_the_axis_widens_to_hold_every_margin(wins, losses, verdict, dot, band):
    drawn = chart(tally(outcomes(wins, losses)))
    imp = drawn["rows"][1]
    assert (imp["verdict"], imp["middle"], drawn["band"]) == (verdict, dot, band)


def test_only_the_matches_that_were_asked_for_and_played_out_count(master, monkeypatch):
    finished(1, reason="conceded")
    finished(2, computer="hard")
    finished(4, days=10)
    finished(8, days=40)
    for reason in "absent", "idle", "kicked", "abandoned":
        finished(1, reason=reason)
    finished(1, reason="conceded", turn=4)

    def counted(**sample):
        return master.get(BALANCE, sample).context["chart"]["matches"]

    page = words(master.get(BALANCE))
    assert "Too few matches to tell. The chart needs 30, and has 5." in page
    assert "before turn 5, are left out (5 here)." in page
    assert (counted(players="computer"), counted(players="all")) == (2, 7)
    assert (counted(period="7"), counted(period="all"), counted(period="edit")) == (1, 13, 13)
    assert "Select a valid choice" in words(master.get(BALANCE, {"period": "soon"}))
    open_form(master, "/admin/duel/duelsettings/")(health=20)
    finished(3)
    assert counted(period="edit") == 3
    monkeypatch.setattr(balance, "MOST_MATCHES", 2)
    assert counted(period="all") == 2


def test_a_simulation_has_the_same_chart(master):
    found = tally(outcomes(500, 500)).json
    simulation = models.Simulation.objects.create(title="With imps", balance=found)
    address = f"/admin/duel/simulation/{simulation.pk}/change/"
    assert address in master.get(BALANCE).text
    assert "imp 50.0% ± 3.1 50.0% 1,000 In the band" in words(master.get(address))
    models.Simulation.objects.update(balance=found | {"version": 99})
    assert "Only version 1" in words(master.get(address))


@pytest.fixture
def running(ann):
    matches.start(Pairing("k3x9", (ann.pk,), "easy", rated=False))
    Seat.objects.create(game="duel", room_id="k3x9", slot=1, player=ann)
    return models.Match.objects.get()


def test_matches_are_listed_with_links_and_no_secrets(master, running, ann):
    finished(1, winner=1, reason="conceded")
    bob = Player.objects.create(username="<i>Bob")
    models.Participant.objects.filter(name="<i>Bob").update(player=bob, name="Guest 7")
    listing = master.get(MATCHES)
    assert "Replay A deleted player – <i>Bob <i>Bob won by concession" in words(listing)
    assert 'href="/duel/k3x9/"' in listing.text
    assert "k3x9" not in master.get(MATCHES, {"q": "bob"}).text
    assert "Replay" not in master.get(MATCHES, {"state": "running"}).text
    detail = master.get(f"{MATCHES}k3x9/change/")
    assert "Running" in words(detail)
    assert not any(it in page.text for page in (listing, detail) for it in ("hand", "Snapshot"))
    assert master.post(f"{MATCHES}k3x9/delete/", {"post": "yes"}).status_code == 403


def test_the_dashboard_lists_matches_and_the_hall_and_counts_their_players(master, running):
    bob, hall = Player.objects.create_user("Bob"), Room.objects.create(pk=HALL, game="duel")
    Seat.objects.create(game="duel", room=hall, slot=1, player=bob)
    finished(1)
    for address in "/admin/", "/admin/live/":
        page = master.get(address)
        assert "2 players now" in words(page)
        assert "turn 1 Watch Анна Mute Kick In the hall BattleScript · 1 Bob Mute" in words(page)
        assert 'href="/duel/k3x9/"' in page.text
        assert "finished" not in page.text
    assert "Make a card" in master.get("/admin/").text


def test_formats_are_never_mixed(master):
    finished(30, drawn=(["cub"], ["warrior"]))
    models.Match.objects.update(format="draft")
    finished(1)
    assert master.get(BALANCE).context["chart"]["matches"] == 1
    assert master.get(BALANCE, {"format": "constructed"}).context["chart"]["matches"] == 0
    page = words(master.get(BALANCE, {"format": "draft", "family": "pack"}))
    assert ("in 30 matches" in page, "Cub" in page, "Warrior" in page) == (True, True, False)
    assert master.get(MATCHES, {"format__exact": "classic"}).context["cl"].result_count == 1


def test_a_long_chart_folds_its_middle_but_no_card_that_is_surely_off():
    cards = {f"c{it}": CardBalance(900, 0.5 + it / 1000, 0.5, 0.03) for it in range(40)}
    cards |= {f"off{it}": CardBalance(900, 0.7, 0.5, 0.03) for it in range(10)}
    drawn = chart(Balance(900, 0.5, cards | {"rare": CardBalance(2, 1, 0.5, 0.3)}))
    assert [it["tone"] for it in drawn["rows"][1:]] == ["off"] * 10 + ["fair"] * 8
    assert len(drawn["folded"]) == 33
