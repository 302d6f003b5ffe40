"""Tournaments on a real server, with bots on real sockets."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.harness.backends import Redis
from tests.harness.stage import Stage
from tests.harness.waiting import until
from tests.server.duels import connect, enters, set_rules
from tests.server.test_parties import Page
from tests.server.tournaments import Tournament, play_out


def test_eight_friends_draft_and_play_three_rounds_though_one_leaves_and_the_server_dies(own_stage):
    stage = own_stage
    set_rules(stage, health=2, extra_health=0, first_mana=10)
    friends = stage.heroes(8, "friend")
    tournament = Tournament(stage, friends, "draft")
    # The last leaves some picks for the table.
    decks = {it: tournament.draft(it, 12 if it is friends[-1] else 15) for it in friends}
    sockets = {it: connect(stage, it).joined() for it in friends}
    tournament.ask(friends[0], "/start")

    def seated(number):
        state = tournament.round(number)
        tables = [it for it in state["tables"] if it["round"] == number and it["second"]]
        pairs = [tournament.players_at(state, it) for it in tables]
        for table, pair in zip(tables, pairs, strict=True):
            for client in map(sockets.get, pair):
                client.until(lambda c=client, t=table: c.state["match"] == t["match"])
        return pairs

    def play(pairs):
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda pair: play_out(*map(sockets.get, pair)), pairs))

    play(seated(1))
    picks = tournament.draft(friends[-1], 0)
    assert (len(picks), picks[:12]) == (15, decks[friends[-1]])
    decks[friends[-1]] = picks

    (leaver, _), *others = seated(2)
    sockets[leaver].do("concede")
    tournament.ask(leaver, "/leave")
    stage.site.kill()
    stage.site.start()
    sockets = {it: connect(stage, it, query="?rejoin=1").joined() for it in friends if it != leaver}
    play(others)

    last = seated(3)
    play(last)

    state = tournament.state()
    assert (state["state"], state["champion"]) == ("finished", state["entrants"][0]["id"])
    assert leaver not in [it for pair in last for it in pair]
    assert [it["reason"] for it in state["tables"]].count("slain") == 10
    assert sum(it["points"] for it in state["entrants"]) == 36
    assert len({frozenset((it["first"], it["second"])) for it in state["tables"]}) == 12
    for friend, client in sockets.items():
        for frame in (it["state"] for it in client.frames if it["type"] == "game_state"):
            assert sum("hand" in it for it in frame["players"]) == 1
        assert tournament.draft(friend, 0) == decks[friend]
    assert "Traceback" not in stage.site.log


def test_it_ends_with_no_page_open_when_players_never_show_or_close_the_tab(stage):
    set_rules(stage, return_seconds=2)
    friends = stage.heroes(4, "friend")
    tournament = Tournament(stage, friends, "classic")
    party = Page(stage, friends[0]).joined()
    stays = connect(stage, friends[0]).joined()
    match = tournament.ask(friends[0], "/start")["you"]["match"]
    party.until(lambda: party.state.get("summons") == {"address": f"/duel/{match}/", "busy": False})
    assert enters(stays).state["tournament"] == tournament.id
    assert not tournament.state()["you"]["awaited"]
    assert stays.frame("game_ended")["reason"] == "absent"
    party.until(lambda: "summons" not in party.state)
    stays.close()

    tournament.skip_the_wait()
    until(lambda: tournament.row("state") == "finished", "the tournament to end")

    state = tournament.state()
    assert sorted(it["reason"] for it in state["tables"]) == ["abandoned", "absent"]
    assert [(it["points"], it["status"]) for it in state["entrants"]] == [
        (3, "playing"),
        *[(0, "absent")] * 3,
    ]


def test_a_ban_and_a_deleted_account_decide_their_tables(stage):
    set_rules(stage)
    friends = stage.heroes(4, "friend")
    tournament = Tournament(stage, friends, "classic")
    state = tournament.ask(friends[0], "/start")
    (banned, one), (deleted, two) = (tournament.players_at(state, it) for it in state["tables"])
    code = """
        from game.lobby import deletion
        Sanction.objects.create(player_id=banned, kind="ban")
        deletion.close([deleted])
        assert deletion.finish([deleted])
    """
    stage.site.shell(code, banned=banned.id, deleted=deleted.id)
    tournament.viewer = one

    state = tournament.round(2)

    assert set(tournament.players_at(state, state["tables"][-1])) == {one, two}
    assert deleted.name not in json.dumps(state)


def test_two_processes_record_each_result_and_begin_each_round_once(new_site):
    with Redis() as redis:
        site = new_site({"REDIS_URL": redis.url})
        other = site.sibling()
        site.start()
        with Stage(site) as stage, Stage(other.start()) as there, ThreadPoolExecutor(4) as threads:
            set_rules(stage)
            friends = stage.heroes(8, "friend")
            sockets = {it: connect((stage, there)[n % 2], it) for n, it in enumerate(friends)}
            tournament = Tournament(stage, friends, "classic")
            tournament.ask(friends[0], "/start")

            def concede(client, match):
                client.until(lambda: client.state and client.state["match"] == match)
                client.do("concede")

            for number in 1, 2, 3:
                tables = (state := tournament.round(number))["tables"][-4:]
                losers = [sockets[tournament.players_at(state, it)[1]] for it in tables]
                list(threads.map(concede, losers, [it["match"] for it in tables]))

            state = tournament.state()
            assert [it["points"] for it in state["entrants"]] == [9, 6, 6, 6, 3, 3, 3, 0]
            assert site.query("Total.objects.get(deed='tournaments_won').value") == 1
            assert "Traceback" not in site.logs
