import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.logins import login_of_socket
from accounts.models import Player, Token
from benchmarks import crowd
from game.duel.lobby.part import Duels
from game.duel.models import Rating
from game.dungeon.lobby.part import Heroes
from game.dungeon.models import Hero
from game.forest.lobby.boards import Daily, Runs
from game.lobby import boards
from tests.harness import past
from tests.harness.effort import sqlite_steps


def hero(name, experience):
    player = Player.objects.create_user(name)
    Hero.objects.create(player=player, look="bard", experience=experience)
    return player


def ranking(board):
    return [(line.rank.number, *(face.name for face in line.faces)) for line in board.top()]


def test_equal_scores_share_a_rank_and_no_experience_has_none():
    *_, low, idle = [hero(*it) for it in zip("abcde", (50, 90, 50, 10, 0), strict=True)]

    assert ranking(Heroes()) == [(1, "b"), (2, "a"), (2, "c"), (4, "d")]
    assert Heroes().line_of(low.pk).rank == (4, True)
    assert Heroes().line_of(idle.pk) is None


def test_ratings_that_are_shown_as_equal_share_a_rank():
    players = [Player.objects.create_user(name) for name in "abcd"]
    for player, mu in zip(players, (25.02, 25.01, 24.99, 24.98), strict=True):
        Rating.objects.create(player=player, mu=mu, sigma=3)
    board, shown = Duels(), [(1, 1001), (2, 1000), (2, 1000), (4, 999)]

    for lines in board.top(), [board.line_of(it.pk) for it in players]:
        assert [(line.rank.number, line.points) for line in lines] == shown


def test_a_run_ranks_only_those_who_stayed(ann, bob):
    past.run(ann, bob, left=[ann, bob], score=900, daily=True)
    past.run(ann, bob, left=[bob], score=300, daily=True)

    for board in Runs(), Daily():
        assert ranking(board) == [(1, "Анна")]
        assert board.line_of(ann.pk).rank == (1, True)
        assert board.line_of(bob.pk) is None


def test_only_rated_duels_rank(ann, bob):
    past.duel(ann, bob)
    assert ranking(Duels()) == []
    past.duel(bob, ann, rated=True)
    assert ranking(Duels()) == [(1, "Bob"), (2, "Анна")]


def test_a_day_has_the_ended_runs_of_its_own_seed(client, ann, bob):
    yesterday = timezone.now().date() - timedelta(days=1)
    past.run(bob, score=700, day=yesterday)
    past.run(ann, score=900)
    past.run(ann, bob, score=300, daily=True)
    past.run(bob, score=5000, daily=True, ending=None)

    assert ranking(Runs()) == [(1, "Анна"), (2, "Bob"), (3, "Анна", "Bob")]
    assert ranking(Daily()) == [(1, "Анна", "Bob")]
    assert [it.line_of(ann.pk).points for it in (Runs(), Daily())] == [900, 300]
    assert "700" in client.get(f"/leaderboards/daily/{yesterday}/").text


@pytest.mark.parametrize(
    "path", ["gold", "daily/2024-02-30", "daily/9999-12-31", "daily/0001-01-01"]
)
def test_no_such_board(client, path):
    assert client.get(f"/leaderboards/{path}/").status_code == 404


def test_the_bot_mark_comes_with_play_by_token_and_outlasts_the_token(client):
    player = hero("robo", 10)
    secret = Token.issue(player, "bot")
    client.get("/api/v1/me", headers={"Authorization": f"Bearer {secret}"})
    assert 'class="tag"' not in client.get("/leaderboards/").text

    login_of_socket({"headers": [(b"authorization", f"Bearer {secret}".encode())]})
    Token.objects.all().delete()

    assert 'class="tag">bot' in client.get("/leaderboards/").text


def test_a_rank_beyond_counting_is_estimated_closely(client, monkeypatch):
    monkeypatch.setattr(boards, "EXACT", 30)
    crowd.grow_to(600)
    board, heroes = Heroes(), list(Hero.objects.order_by("-experience"))
    assert board.line_of(heroes[29].pk).rank == (30, True)
    assert board.line_of(heroes[30].pk).rank == (None, False)

    boards.renew_milestones()

    for rank in 31, 100, 333, 600:
        assert board.line_of(heroes[rank - 1].pk).rank == (pytest.approx(rank, rel=0.1), False)
    client.force_login(heroes[-1].player)
    page = client.get("/leaderboards/").text
    assert "Rank about 600" in page
    assert len(re.findall(r'<tr class="rank', page)) == boards.SHOWN + 1


def test_no_page_does_more_work_as_players_come(client, monkeypatch):
    monkeypatch.setattr(boards, "EXACT", 30)
    client.force_login(crowd.last_everywhere())

    def steps(path):
        with sqlite_steps() as counted:
            assert client.get(path).status_code == 200
        return len(counted)

    paths = ["/", "/profile/", *(f"/leaderboards/{slug}/" for slug in boards.registered())]
    client.get("/profile/")
    crowd.grow_to(100)
    few = {path: steps(path) for path in paths}
    crowd.grow_to(1500)

    assert {path: steps(path) for path in paths} == pytest.approx(few, rel=0.1)
