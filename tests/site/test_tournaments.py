"""Tournaments through their routes, with the clock turned by hand and matches ended in place."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import Ignore, Player, Sanction, Token
from game.duel import dealing, matches, pruning, saved
from game.duel.models import Card, DuelSettings, Entrant, Match, Table, Tournament
from game.duel.tournaments import limits, own_data, rounds, showing
from game.lobby import achievements, deletion
from game.parties import changes
from game.parties.models import Friendship
from game.rooms.models import Seat
from game.rooms.storage import seating
from tests.harness import past
from tests.site.test_own_data import downloaded

API = "/api/v1/tournaments"


class Evening:
    def __init__(self, size=4, format="classic", started=True):
        first = Player.objects.count()
        self.players = [Player.objects.create_user(f"friend{first + n}") for n in range(size)]
        self.host, self._tokens = self.players[0], {}
        self.id = self.ask(self.host, API, format=format)["id"]
        for player in self.players[1:]:
            self.do(player, "join")
        if started:
            self.do(self.host, "start")

    def ask(self, player, path, post=True, **fields):
        token = self._tokens.get(player) or self._tokens.setdefault(
            player, Token.issue(player, "t")
        )
        client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})
        return (client.post(path, fields, "application/json") if post else client.get(path)).json()

    def tries(self, player, command, **fields):
        return self.ask(player, f"{API}/{self.id}/{command}", **fields).get("code", "ok")

    def do(self, player, command, **fields):
        assert self.tries(player, command, **fields) == "ok"

    def state(self, player=None):
        return self.ask(player or self.host, f"{API}/{self.id}", post=False)

    def draft(self, player, picks=0):
        draft = self.ask(player, path := f"{API}/{self.id}/draft", post=False)
        for _ in range(picks):
            draft = self.ask(player, path, card=draft["offer"][0]["card"])
        return draft

    @property
    def row(self):
        return Tournament.objects.get(pk=self.id)

    @property
    def tables(self):
        return list(self.row.tables.filter(round=F("tournament__round")))

    def status(self, player):
        return Entrant.objects.get(tournament=self.id, player=player).status

    def play_round(self):
        for table in self.tables:
            if table.match and not table.result:
                end(table, table.first.player)

    def wait(self, seconds=limits.PAUSE_SECONDS):
        Tournament.objects.filter(pk=self.id).update(waited=F("waited") + seconds)
        for work in rounds.due():
            work()


def end(table, winner, reason="slain"):
    past.end_duel(table.match_id, winner, reason)
    Seat.objects.filter(room=table.match_id).delete()


def record_of(table):
    return saved.restore(table.match_id, Match.objects.get(pk=table.match_id).snapshot)


def side_of(record, player):
    return [it.player for it in record.duellists].index(player.pk)


def slugs(faces):
    return [it["card"] for it in faces]


def browser_of(player, **options):
    client = Client(**options)
    client.force_login(player)
    return client


def test_five_play_three_unrated_rounds_to_one_champion():
    evening = Evening(5)
    for number in 1, 2, 3:
        assert evening.row.round == number
        assert Seat.objects.count() == 4
        evening.play_round()
        evening.wait(limits.PAUSE_SECONDS - 5)
        assert evening.row.round == number
        evening.wait(5)
    state = evening.state()
    best = state["entrants"][0]
    assert (state["state"], state["champion"], state["wait"]) == ("finished", best["id"], None)
    assert sum(it["points"] for it in state["entrants"]) == 27
    assert not Match.objects.filter(rated=True)
    champions = [
        player.username
        for player in evening.players
        for it in achievements.review(player.pk)
        if it.earned and it.achievement.slug == "champion"
    ]
    assert champions == [best["name"]]
    assert f"Won by <bdi>{best['name']}" in browser_of(evening.host).get("/duel/tournaments/").text


def test_a_result_counts_once_and_a_draw_is_a_point_each():
    evening = Evening()
    table = evening.tables[0]
    end(table, None)
    won = matches.Finisher(table.first.player_id, None, True, 0, 1)
    rounds.record(matches.Outcome(table.match_id, False, "slain", [won], tournament=evening.id))
    assert [it["points"] for it in evening.state()["entrants"]] == [1, 1, 0, 0]


def test_one_press_makes_one_and_a_newcomer_joins_with_a_name(ann):
    browser = browser_of(ann)
    address = browser.post("/duel/tournaments/", {"format": "draft"}).url
    assert browser.post("/duel/tournaments/", {"format": "draft"}).url == address
    assert f'name="next" value="{address}?join=1"' in Client().get(address).text
    assert 'data-format="draft"' in browser.get(address).text
    assert browser.get("/duel/tournaments/nothing/").status_code == 404


def test_the_routes_refuse_strangers_forged_posts_and_bad_input(ann):
    evening = Evening(1, started=False)
    path = f"{API}/{evening.id}"
    assert Client().get(path).status_code == 401
    assert browser_of(ann, enforce_csrf_checks=True).post(f"{path}/join").status_code == 403
    for body in "{", "[]", '{"deck": [1]}', b"\xff":
        assert browser_of(ann).post(f"{path}/join", body, "application/json").status_code == 400
    assert evening.ask(ann, API, format="chess")["code"] == "bad_message"
    assert [evening.tries(ann, it) for it in ("leave", "start")] == ["not_entered"] * 2
    assert evening.tries(evening.host, "draft", card="x") == "no_draft"
    assert evening.tries(evening.host, "start") == "too_few"
    Sanction.objects.create(player=ann, kind="kick", until=timezone.now() + timedelta(hours=1))
    assert evening.tries(ann, "join") == "kicked"


def test_sixteen_fit_and_nobody_joins_after_the_start(ann):
    evening = Evening(16, started=False)
    assert evening.tries(ann, "join") == "full"
    evening.do(evening.players[5], "leave")
    evening.do(evening.host, "start")
    assert evening.tries(evening.host, "start") == "started"
    assert [evening.tries(it, "join") for it in (ann, evening.players[5])] == ["started"] * 2
    assert (evening.row.rounds, len(evening.tables)) == (4, 8)


def test_limits_on_making_and_entering(ann, monkeypatch):
    evenings = [Evening(1, started=False) for _ in range(limits.AT_ONCE + 1)]
    assert [it.tries(ann, "join") for it in evenings][-2:] == ["ok", "in_too_many"]
    assert evenings[0].ask(ann, API)["code"] == "in_too_many"
    assert not Tournament.objects.filter(host=ann)
    monkeypatch.setattr(limits, "MADE_A_DAY", 1)
    assert evenings[0].ask(evenings[0].host, API, format="draft")["code"] == "made_too_many"


@pytest.mark.parametrize("how", ["leaves", "closes the tab", "is banned", "is deleted"])
def test_another_can_start_once_the_host_has_gone(how):
    evening = Evening(started=False)
    host, other = evening.players[:2]
    Entrant.objects.update(seen_at=timezone.now() - limits.HOST_GONE)
    evening.state(host)
    assert evening.tries(other, "start") == "not_host"
    if how == "leaves":
        evening.do(host, "leave")
    elif how == "closes the tab":
        Entrant.objects.update(seen_at=timezone.now() - limits.HOST_GONE)
    elif how == "is banned":
        Sanction.objects.create(player=host, kind="ban")
    else:
        deletion.close([host.pk])
        assert deletion.finish([host.pk])
    assert evening.state(other)["you"]["may_start"]
    evening.do(other, "start")


@pytest.mark.parametrize("reason", ["absent", "idle"])
def test_an_absent_player_is_left_out_until_they_come_back(reason):
    evening = Evening(6)
    table = evening.tables[0]
    end(table, table.first.player, reason)
    evening.play_round()
    evening.wait()
    assert table.second not in [it for each in evening.tables for it in each.sides]
    evening.do(table.second.player, "join")
    evening.play_round()
    evening.wait()
    assert table.second in [it for each in evening.tables for it in each.sides]


def test_two_absent_players_both_lose_and_their_pruned_match_leaves_the_result():
    evening = Evening()
    table = evening.tables[0]
    end(table, None, "abandoned")
    evening.play_round()
    Match.objects.update(finished_at=timezone.now() - timedelta(days=2))
    pruning.prune()
    evening.wait()
    state = evening.state()
    assert [state["tables"][0][it] for it in ("match", "result")] == [None, "neither"]
    assert [evening.status(it.player) for it in table.sides] == ["absent"] * 2
    assert (state["round"], len(evening.tables)) == (2, 1)


def test_with_everyone_absent_it_waits_a_while_and_ends_with_no_winner():
    evening = Evening(3)
    end(evening.tables[0], None, "abandoned")
    evening.wait()
    assert evening.state()["wait"]["for"] == "players"
    evening.wait(limits.PATIENCE_SECONDS)
    assert [evening.state()[it] for it in ("state", "champion")] == ["finished", None]


def test_the_banned_the_deleted_and_those_who_left_are_not_paired():
    evening = Evening(5)
    evening.play_round()
    banned, deleted, gone = evening.players[2:]
    Sanction.objects.create(player=banned, kind="ban")
    deletion.close([deleted.pk])
    assert deletion.finish([deleted.pk])
    evening.do(gone, "leave")
    evening.wait()
    assert [{it.player for it in each.sides} for each in evening.tables] == [{*evening.players[:2]}]
    shown = {it["name"]: it["status"] for it in evening.state()["entrants"]}
    assert [shown[it] for it in (banned.username, None, gone.username)] == [
        "absent",
        "left",
        "left",
    ]


@pytest.mark.parametrize("then", ["finishes", "plays on", "leaves"])
def test_a_table_waits_a_while_for_a_player_in_another_match(then):
    evening = Evening(started=False)
    other = past.duel(busy := evening.players[1], computer="easy", finished=False)
    evening.do(evening.host, "start")
    evening.wait(limits.PATIENCE_SECONDS - 10)
    [table] = [it for it in evening.tables if not it.match]
    assert evening.state(busy)["you"]["busy"]
    assert showing.summons(busy.pk) == (f"/duel/tournaments/{evening.id}/", True)
    if then == "finishes":
        past.end_duel(other, busy, "slain")
    elif then == "leaves":
        evening.do(busy, "leave")
    evening.wait(10 if then == "plays on" else 0)
    table.refresh_from_db()
    if then == "finishes":
        assert showing.summons(busy.pk) == (f"/duel/{table.match_id}/", False)
    else:
        assert (table.reason, getattr(table, table.result).player == busy) == ("forfeit", False)
        assert matches.running().filter(pk=other).exists()
    assert rounds.due() == []


def test_time_that_no_server_ran_is_not_counted():
    evening = Evening()
    evening.play_round()
    Tournament.objects.update(counted_at=timezone.now() - timedelta(hours=1))
    evening.wait(0)
    assert (evening.row.round, evening.row.waited) == (1, limits.LONGEST_COUNT_SECONDS)


def test_a_match_that_cannot_be_dealt_is_a_draw(monkeypatch):
    evening = Evening(started=False)
    monkeypatch.setattr(dealing, "new_record", lambda *_: 1 / 0)
    evening.do(evening.host, "start")
    assert [it.result for it in evening.tables] == ["draw", "draw"]
    assert evening.state()["wait"]["for"] == "round"


def test_a_match_that_is_over_as_it_is_dealt_is_a_draw():
    evening = Evening(format="constructed", started=False)
    Card.objects.update(status="retired")
    DuelSettings.objects.update(health=1)
    evening.do(evening.host, "start")
    assert [(it.result, it.match) for it in evening.tables] == [("draw", None)] * 2
    assert evening.state()["wait"]["for"] == "round"


def test_a_players_pages_hear_when_leaving_or_returning_changes_their_summons():
    evening = Evening()
    for command, summoned in ("leave", False), ("join", True):
        before = changes.newest()
        evening.do(evening.host, command)
        assert bool(showing.summons(evening.host.pk)) == summoned
        assert [player for _, player, _ in changes.since(before)] == [evening.host.pk]


def test_erasing_an_entrant_takes_the_lock_before_their_row(monkeypatch):
    evening, entered = Evening(1, started=False), []
    own = Entrant.objects.filter(player=evening.host)
    monkeypatch.setattr(seating, "lock_seating", lambda: entered.append(own.exists()))
    list(own_data.erase([evening.host.pk]))
    assert entered == [True]


def test_a_deck_is_checked_can_change_until_the_start_and_is_the_one_played():
    evening = Evening(format="constructed", started=False)
    host = evening.host
    default = evening.state()["you"]["deck"]
    decks = [it["cards"] for it in evening.ask(host, "/api/v1/decks", post=False)]
    deck = next(it for it in decks if it != default)
    assert evening.tries(host, "join", deck=deck[1:]) == "bad_deck"
    assert evening.state()["you"]["deck"] == default
    evening.do(host, "join", deck=deck)
    evening.do(host, "start")
    assert evening.tries(host, "join", deck=default) == "started"
    record = record_of(next(it for it in evening.tables if host in [e.player for e in it.sides]))
    side = record.match.sides[side_of(record, host)]
    assert sorted(card.slug for _, card in side.deck + side.hand) == sorted(deck)


def test_a_draft_is_begun_on_the_page_goes_on_at_the_table_and_is_kept():
    evening = Evening(format="draft", started=False)
    host = evening.host
    begun = evening.draft(host, picks=4)
    assert evening.tries(host, "draft", card="no-such") == "no_such_card"
    evening.do(host, "leave")
    evening.do(host, "join")
    assert evening.draft(host) == begun
    evening.do(host, "start")
    assert evening.tries(host, "draft", card=begun["offer"][0]["card"]) == "at_table"
    table = next(it for it in evening.tables if host in [e.player for e in it.sides])
    draft = (record := record_of(table)).drafts[side_of(record, host)]
    assert slugs(draft.view()["offer"]) == slugs(begun["offer"])
    draft.pick(draft.offers[0][-1].slug)
    matches.save(record.id, saved.snapshot(record), [])
    evening.play_round()
    for part in "picks", "offer":
        assert slugs(evening.draft(host)[part]) == slugs(draft.view()[part])
    whole = evening.draft(host, picks=10)
    evening.wait()
    record = record_of(next(it for it in evening.tables if host in [e.player for e in it.sides]))
    assert [it.slug for it in record.drafts[side_of(record, host)].picks] == slugs(whole["picks"])


@pytest.mark.parametrize("format", ["draft", "constructed"])
def test_a_deleted_card_is_replaced(format):
    evening = Evening(format=format, started=False)
    stored = Entrant.objects.get(player=evening.host)
    stored.cards["chosen"][:1] = ["deleted"]
    if format == "draft":
        stored.cards["offers"][:2] = [["deleted-too"]]
    stored.save()
    assert not Card.objects.filter(pk="deleted")
    if format == "draft":
        assert len(evening.draft(evening.host, picks=15)["picks"]) == 15
    evening.do(evening.host, "start")
    assert all(it.match for it in evening.tables)


@pytest.mark.parametrize("format", ["draft", "constructed"])
def test_nobody_else_sees_a_players_cards_while_it_runs(format, keeper):
    evening = Evening(format=format, started=False)
    for player in evening.players if format == "draft" else ():
        evening.draft(player, picks=15)
    evening.do(evening.host, "start")
    table = evening.tables[0]
    evening.play_round()
    cards = table.first.cards["chosen"]
    paths = [f"{API}/{evening.id}", f"{API}/{evening.id}/draft", API, "/admin/duel/tournament/"]
    paths += [f"/duel/tournaments/{evening.id}/", f"/admin/duel/tournament/{evening.id}/change/"]
    paths += [replay := f"/duel/{table.match_id}/replay.json", f"/duel/{table.match_id}/log.json"]
    seen = "".join(keeper.get(it).text for it in paths)
    assert [it for it in cards if f'"{it}"' in seen or f";{it}&" in seen] == []

    def hands(client):
        return sum(
            "hand" in it for it in client.get(replay).json()["steps"][-1]["state"]["players"]
        )

    assert [hands(it) for it in (Client(), browser_of(table.second.player))] == [0, 1]
    evening.wait()
    evening.play_round()
    assert hands(Client()) == 2


def test_the_download_has_the_picks_and_no_offer_and_deletion_takes_them():
    evening = Evening(1, "draft", started=False)
    picks = slugs(evening.draft(evening.host, picks=2)["picks"])
    data = downloaded(browser_of(evening.host))["duel"]
    assert [it["cards"] for it in data["tournaments"]] == [picks]
    assert [it["id"] for it in data["tournaments_made"]] == [evening.id]
    deletion.close([evening.host.pk])
    deletion.finish([evening.host.pk])
    assert list(Entrant.objects.values_list("player", "cards")) == [(None, None)]


def test_the_list_has_ones_own_and_friends(ann):
    own, friends, _ = (Evening(1, started=False) for _ in range(3))
    own.do(ann, "join")
    Friendship.objects.create(player=ann, friend=friends.host)
    assert [it["id"] for it in own.ask(ann, API, post=False)] == [own.id, friends.id]
    Ignore.objects.create(player=friends.host, ignored=ann)
    page = browser_of(ann).get("/duel/tournaments/").text
    assert (own.id in page, friends.id in page) == (True, False)


def test_an_admin_calls_one_off_and_its_matches_count_for_nothing(keeper):
    evening = Evening()
    table = evening.tables[0]
    keeper.post("/admin/duel/tournament/", {"action": "call_off", "_selected_action": evening.id})
    end(table, table.first.player)
    assert (evening.row.state, rounds.due()) == ("called_off", [])
    assert set(Table.objects.values_list("result", flat=True)) == {"neither"}
    assert evening.tries(evening.host, "join") == "over"


def test_only_one_that_never_started_is_pruned():
    started, _ = Evening(3), Evening(1, started=False)
    Tournament.objects.update(made_at=timezone.now() - limits.UNSTARTED_KEPT)
    fresh = Evening(1, started=False)
    rounds.prune()
    assert {it.pk for it in Tournament.objects.all()} == {started.id, fresh.id}
