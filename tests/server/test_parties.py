"""The party socket on real servers: limits, restarts, backups and several processes."""

import json

import pytest

from game.parties import limits
from game.rooms.limits import SOCKETS_PER_PLAYER
from tests.harness.backends import Redis
from tests.harness.client import Client
from tests.harness.schema import Inspector
from tests.harness.stage import Stage
from tests.harness.waiting import PATIENCE


class Page(Client):
    """Every frame is held to the schema."""

    def __init__(self, stage, account, site=None):
        super().__init__(site or stage.site, account.token, "/ws/party/")
        stage.clients.append(self)
        self.name, self.lines = account.name, None

    def receive(self, timeout=PATIENCE):
        self.frames.append(frame := json.loads(self.socket.recv(timeout)))
        Inspector("party").check(frame)
        if frame["type"] == "party_state":
            self.state = frame["state"]
        elif frame["type"] == "history":
            self.lines = list(frame["lines"])
        elif frame["type"] == "line":
            self.lines.append(frame["line"])
        elif frame.get("id") is not None:
            self._answers[frame["id"]] = frame

    def joined(self):
        self.until(lambda: self.lines is not None)
        return self

    def gather(self, other):
        self.do("make_party")
        other.do("join_party", key=self.state["party"]["link"].split("/")[2])
        self.until(lambda: len(self.state["party"]["members"]) == 2)

    @property
    def mate(self):
        return next(it for it in self.state["party"]["members"] if it["name"] != self.name)

    @property
    def heard(self):
        return [it["text"] for it in self.lines if it["text"]]


def test_a_party_talks_and_sees_who_plays_where_until_a_kick(stage):
    accounts = stage.heroes(2)
    ann, bob = (Page(stage, it) for it in accounts)
    ann.gather(bob)
    ann.do("chat_message", text="hello")
    assert ann.heard == ["hello"]
    bob.until(lambda: bob.heard == ["hello"])

    hero = stage.join(accounts[1])
    assert ann.until(lambda: ann.mate["place"])["address"] == f"/dungeon/?map={stage.map}"
    hero.do("ignore", name=ann.name)
    bob.until(lambda: bob.heard == [])
    assert (ann.tries("move", direction="east"), ann.tries("ping")) == ("bad_message", "ok")

    stage.site.shell(
        "Sanction.objects.create(player_id=player, kind='kick')", player=accounts[0].id
    )
    assert (ann.closed(), ann.frames[-1]["code"]) == (4006, "kicked")
    assert Page(stage, accounts[0]).closed() == 4006


def test_pages_have_limits_of_their_own_and_take_no_games_socket(stage):
    ann = stage.hero("ann")
    pages = [Page(stage, ann).joined() for _ in range(limits.SOCKETS_PER_PLAYER)]
    assert len(pages) > SOCKETS_PER_PLAYER
    stage.join(ann)
    extra = Page(stage, ann)
    assert (extra.closed(), extra.frames[-1]["code"]) == (4004, "too_many_sockets")

    sent = [pages[0].send("leave_party") for _ in range(3 * limits.WRITE_BURST)]
    assert {pages[0].answer(it) for it in sent} == {"ok", "rate_limited"}

    stage.site.shell("Token.objects.filter(player=player).delete()", player=ann.id)
    assert pages[1].closed() == 4003


@pytest.mark.slow
def test_party_friends_and_chat_outlive_a_crash_and_come_back_from_a_backup(
    own_stage, new_site, tmp_path
):
    site, accounts = own_stage.site, own_stage.heroes(2)
    ann, bob = (Page(own_stage, it) for it in accounts)
    ann.gather(bob)
    ann.do("befriend", name=bob.name)
    bob.do("befriend", name=ann.name)
    bob.do("chat_message", text="to all")
    bob.do("whisper", name=ann.name, text="to you")
    site.kill()
    assert site.manage("backup", tmp_path / "site.backup").returncode == 0
    restored = new_site()
    assert restored.manage("restore", tmp_path / "site.backup").returncode == 0

    for server in site, restored:
        back = Page(own_stage, accounts[0], server.start()).joined()
        assert back.state["party"]["link"] == ann.state["party"]["link"]
        assert back.mate["name"] == back.state["friends"][0]["name"] == bob.name
        back.do("chat_message", text="still here")
        assert back.heard == ["to all", "to you", "still here"]
    restored.terminate()
    assert back.closed() == 4000


def test_two_processes_share_a_party_and_lose_no_line_without_redis(new_site):
    with Redis() as redis:
        site = new_site({"REDIS_URL": redis.url}).start()
        other = site.sibling().start()
        with Stage(site) as stage:
            ann, bob = Page(stage, stage.hero("ann")), Page(stage, stage.hero("bob"), other)
            ann.gather(bob)
            ann.until(lambda: ann.mate["online"])

            redis.stop()
            for text in "one", "two":
                ann.do("chat_message", text=text)
            bob.until(lambda: bob.heard == ["one", "two"])
