"""Real traffic of each game fits the schema, and between them the tests see all that it defines.

Sockets give the commands and the frames. Random play of the rules adds the rare events.
"""

import json
import random

import pytest

from game.duel.rules import moves
from game.forest.content import starting
from game.forest.rules.commands import Start
from game.forest.rules.run import SavedRun
from tests.duel.room import match_room
from tests.duel.test_random_effects import every_action
from tests.duel.test_random_matches import odd_deck
from tests.dungeon.adventure.tour import tour
from tests.dungeon.transcript import transcript
from tests.forest.test_room import Party
from tests.harness.client import Client
from tests.harness.schema import SCHEMA, Inspector, published
from tests.harness.stage import carried
from tests.harness.waiting import until
from tests.server import campaigns, duels
from tests.server.test_forest import choose, open_party, shorten, walk_to_totem


class Inspected(Client):
    def __init__(self, inspector, *arguments):
        super().__init__(*arguments)
        self.inspector = inspector

    def send(self, type, **fields):
        self.inspector.check({"type": type, "id": 0, **fields}, "ClientFrame")
        return super().send(type, **fields)

    def receive(self, *arguments):
        if isinstance(frame := super().receive(*arguments), dict):
            self.inspector.check(frame)
        return frame


@pytest.fixture
def inspector(game):
    return Inspector(game)


@pytest.fixture
def connect(stage, inspector):
    def connect(account, path=""):
        client = Inspected(inspector, stage.site, account.token, f"/ws/{inspector.game}/{path}")
        stage.clients.append(client)
        return client

    return connect


def use_what_all_games_share(stage, client, watcher, name):
    """`name` is the watcher's."""
    client.do("ping")
    client.do("chat_message", text="Hello")
    watcher.do("chat_message", text="Good luck")
    assert client.tries("chat_message", text="!" * 301) == "chat_too_long"
    client.do("report", name=name, reason="Too kind")
    client.do("ignore", name=name)
    client.look()
    client.do("unignore", name=name)
    client.socket.send("[]")
    client.frame("error", code="bad_message")
    stage.site.shell("Announcement.objects.create(text='Supper')")
    client.frame("announcement")
    watcher.look()


def settle_it_at_cards(stage, inspector, challenger, rival):
    """The rival has a full backpack, and wins."""
    (loser, client), (winner, friend) = challenger, rival
    client.do("offer_duel", to=friend.slot)
    client.do("decline_duel", offer=client.look()["offer"]["id"])
    client.do("offer_duel", to=friend.slot, stake=carried(client.state)[-1])
    offer = client.look()["offer"]["id"]
    friend.do("accept_duel", offer=offer)
    client.do("accept_duel", offer=offer)
    match = client.event("duel_started")["match"]
    assert client.tries("unequip") == "in_duel"
    duels.connect(stage, winner).joined()
    duels.connect(stage, loser).joined().do("concede")
    client.event("duel_ended", slot=client.slot)
    won = friend.event("received", waiting=True)["item"]["id"]
    friend.do("drop", item=carried(friend.look())[0])
    friend.do("claim", item=won)
    inspector.check(stage.http(f"/api/v1/wagers/{match}").json, "Wager")
    bearer = {"Authorization": f"Bearer {winner.token}"}
    inspector.check(stage.http(f"/api/v1/rewards/{match}", headers=bearer).json, "Reward")


def go_on_an_adventure(stage, inspector, client):
    camp = stage.publish("camp", "@ .", rules="adventure")
    client.do("mark", x=0, y=0)
    until(lambda: client.tries("enter", map=camp) == "ok", "the realm to know of the new map")
    client.until(lambda: "adventure" in client.state)
    client.do("choose_class", **{"class": "bard", "variants": [1, 0]})
    client.do("power", power=0)
    client.do("brace", warning=1)
    refused = {"return": {}, "interact": {"thing": "none"}, "buy": {"thing": "none", "ware": 0}}
    refused |= {it: {"item": "none"} for it in ("sell", "buy_back", "salvage", "stash", "unstash")}
    refused |= {"offer_trade": {"to": 9}, "set_trade": {"gold": 1}, "agree_trade": {"revision": 1}}
    refused |= {"cancel_trade": {}, "take_side": {"side": "red"}}
    assert {client.tries(it, **refused[it]) for it in refused}.isdisjoint({"ok", "bad_message"})
    for field in tour():
        shown = {"type": "events", "seq": 1, "events": field.seen_by(1)}
        inspector.check(json.loads(json.dumps(shown)))
        inspector.check(json.loads(json.dumps(field.view(1))), "Realm")


def play_a_campaign(stage, inspector, client):
    stage.site.tune(**campaigns.QUICK)
    campaigns.publish(stage.site, campaigns.tale("traffic"))
    until(lambda: client.tries("enter", campaign="traffic") == "ok", "the realm to know of it")
    client.until(lambda: "campaign" in client.state)
    assert client.tries("answer", choice=0, question=1) == "no_question"
    campaigns.takes_the_job(client)
    campaigns.fetches_the_bell(client)
    client.do("interact", thing="ann")
    client.event("campaign_ended")
    for entry in stage.http("/api/v1/campaigns").json:
        inspector.check(entry, "ListedCampaign")


def assert_all_was_seen(inspector):
    assert inspector.unseen == set()
    for name, sample in inspector.samples.items():
        published(name).validate(sample)


def test_a_site_serves_the_schema_to_anyone(stage):
    assert stage.http("/api/v1/schema.json").json == SCHEMA


@pytest.mark.parametrize("game", ["dungeon"])
def test_the_dungeon(stage, inspector, connect):
    duels.set_rules(stage)
    stage.link_floors("@ T M >")
    ann, bob, eve = (
        *(stage.hero(name, ["oak-club"] * 9) for name in ("ann", "bob")),
        stage.hero("eve"),
    )
    client, friend = connect(ann).joined(), connect(bob).joined()
    watcher = connect(eve, f"{client.realm}/?watch=1").joined()
    use_what_all_games_share(stage, client, watcher, eve.name)
    club, *_, gift = carried(client.state)
    client.do("give", item=gift, to=friend.slot)
    settle_it_at_cards(stage, inspector, (ann, client), (bob, friend))
    client.do("use", item=club)
    client.do("unequip")
    client.do("drop", item=club)
    client.walk("east")
    client.do("pick_up")
    client.walk("east")
    minion = client.state["minions"][0]["id"]
    assert client.tries("cast", spell="none", minion=minion) == "unknown_spell"
    client.do("attack", minion=minion)
    client.event("minion_died")
    client.walk("east")
    assert client.tries("take_stairs") in ("in_fight", "ok")
    friend.tries("descend")
    friend.tries("leave")
    watcher.look()
    connect(ann).joined()
    client.closed()
    inspector.check(stage.me(eve), "You")
    go_on_an_adventure(stage, inspector, connect(stage.hero("ida")).joined())
    play_a_campaign(stage, inspector, connect(joy := stage.hero("joy")).joined())
    inspector.check(stage.me(joy), "You")

    for seed in 1, 2, 3:
        for number, step in enumerate(transcript(seed, 600)):
            inspector.check({"type": "events", "seq": number, "events": step["events"]})
            if number % 50 == 0:
                inspector.check(step["after"], "Realm")
    assert_all_was_seen(inspector)


@pytest.mark.parametrize("game", ["duel"])
def test_the_duel(stage, inspector, connect):
    duels.set_rules(stage)
    ann, bob, eve = stage.heroes(3, "duellist")
    clients = [connect(ann).joined(), connect(bob).joined()]
    clients[0].look()
    clients[0].do("join_queue")
    clients[0].do("leave_queue")
    assert clients[0].tries("set_name", name="Annie") == "not_a_guest"
    for client in clients:
        client.do("challenge", code=f"code-{ann.id}")
    first, second = sorted(map(duels.enters, clients), key=lambda it: it.state["you"])
    match = first.state["match"]
    watcher = connect(eve, f"{match}/").joined()
    use_what_all_games_share(stage, first, watcher, eve.name)
    first.do("draw_card")
    assert first.tries("attack", attacker="none", target="hero") == "no_such_creature"
    duels.take_turn(first)
    second.do("concede")
    second.do("rematch")
    watcher.frame("game_ended")
    inspector.check(stage.http(f"/duel/{match}/replay.json").json, "Replay")
    first.do("play_computer", level="easy")
    duels.enters(first, but=match).do("concede")

    stage.site.shell("PlayerDeck.objects.create(player_id=pk, name='Empty')", pk=ann.id)
    for address, name in ("cards", "ListedCard"), ("decks", "Deck"), ("ladder", "Opponent"):
        for entry in duels.api(stage, ann, address):
            inspector.check(entry, name)
    assert second.tries("play_computer", format="constructed", deck=["rat"]) == "bad_deck"
    second.do("play_computer", format="draft")
    while draft := duels.enters(second, but=match).state.get("draft"):
        second.do("pick", card=draft["offer"][0]["card"])
    second.do("mulligan", cards=[second.state["players"][second.state["you"]]["hand"][0]["id"]])
    second.do("concede")

    for seed in range(6):
        chance = random.Random(seed)
        deck = odd_deck(chance) if seed < 4 else every_action()
        room = match_room(seed=seed, deck=deck, hand_size=5)
        match = room.game.record.match
        while not match.result:
            room.send(("ann", "bob")[match.active], chance.choice(moves.legal(match)))
        for number, frame in enumerate(room.frames["ann"]):
            if frame["type"] != "game_state" or number % 10 == 0:
                inspector.check(frame)
    assert_all_was_seen(inspector)


@pytest.mark.parametrize("game", ["forest"])
def test_the_forest(stage, inspector, connect):
    ann, bob, eve = stage.heroes(3, "hood")
    alone = connect(ann).joined()
    alone.do("pause")
    alone.do("resume")
    assert alone.tries("cast", ability="none") == "unknown_ability"
    assert alone.tries("set_casting", ability="none", manual=True) == "unknown_ability"
    alone.do("give_up")
    alone.do("leave")

    shorten(stage)
    party = open_party(stage, ann)
    leader = connect(ann, party).joined()
    friend, watcher = connect(bob, party).joined(), connect(eve, f"{party}?watch=1").joined()
    use_what_all_games_share(stage, leader, watcher, eve.name)
    leader.do("start")
    walk_to_totem(leader)
    leader.do("read_note", reading=True)
    choose(leader)
    choose(friend)
    watcher.look()
    connect(eve, party).closed()

    hunted = Party(2, SavedRun("seed", starting.CONTENT))
    hunted.tries(1, Start())
    for _ in range(5):
        hunted.wait(2)
        inspector.check(hunted.view(), "Run")
    assert_all_was_seen(inspector)
