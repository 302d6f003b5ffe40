"""Deleting an account in mid-play, on a real server."""

from urllib.parse import urlencode

from tests.harness.client import Client
from tests.server.duels import set_rules, start
from tests.server.test_wagers import agree, gamblers


def delete(stage, account):
    csrf = "c" * 32
    headers = {
        "Cookie": f"{stage.log_in(account)}; csrftoken={csrf}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    body = urlencode({"csrfmiddlewaretoken": csrf, "name": account.name})
    assert stage.http("/profile/delete/", "POST", headers, body).status == 302
    assert not stage.site.query("Player.objects.filter(pk=key).exists()", key=account.id)


def test_a_player_seated_in_all_three_games_is_let_go_by_each(stage):
    set_rules(stage)
    (ann, bob), (ann_at_cards, bob_at_cards) = start(stage, "join_queue")
    stage.draw("@ T")
    stage.site.shell(
        "Hero.objects.filter(pk__in=ids).update(map=to)", ids=[ann.id, bob.id], to=stage.map
    )
    ann_below, bob_below = stage.join(ann), stage.join(bob)
    ann_below.walk("east")
    ann_below.do("pick_up")
    stage.clients.append(ann_running := Client(stage.site, ann.token, "/ws/forest/").joined())

    delete(stage, ann)

    assert all(socket.closed() for socket in (ann_at_cards, ann_below, ann_running))
    assert bob_at_cards.frame("game_ended")["winner"] == bob.name
    assert [it["name"] for it in bob_below.look()["heroes"]] == [bob.name]
    match = bob_at_cards.state["match"]
    bob_at_cards.do("join_queue")  # The room saves once more, and must not bring the name back.
    replay = stage.http(f"/duel/{match}/replay.json")
    assert replay.json["steps"][-1]["state"]["result"]["winner"] == 1
    assert ann.name not in replay.text + stage.site.query(
        "str(Match.objects.get(pk=key).snapshot)", key=match
    )
    stage.audit()
    assert stage.site.tokens(ann.name)


def test_a_player_who_holds_a_wager_loses_the_stake(stage):
    set_rules(stage)
    ann, bob = gamblers(stage)
    agree(ann, bob)
    ann.sit_down()
    bob.sit_down()

    delete(stage, ann.account)

    bob.realm.event("received", reason="won")
    assert sorted(bob.holds()) == sorted([ann.stake, bob.stake])
    stage.audit()
