"""From a realm to the card table and back, on a real server."""

import pytest

from tests.harness.stage import carried
from tests.harness.waiting import until
from tests.server import duels


class Gambler:
    def __init__(self, stage, name, backpack):
        self.stage, self.account = stage, stage.hero(name, backpack)
        self.return_to_realm()
        self.stake = carried(self.realm.state)[0]

    def return_to_realm(self):
        self.realm = self.stage.join(self.account)

    def sit_down(self):
        self.table = duels.enters(duels.connect(self.stage, self.account))

    def holds(self, part="backpack"):
        return [item["id"] for item in self.stage.me(self.account)[part]]


def gamblers(stage, potions=0):
    ann = Gambler(stage, "ann", ["oak-club", *["health-potion"] * potions])
    return ann, Gambler(stage, "bob", ["spark"])


def agree(ann, bob):
    ann.realm.do("offer_duel", to=bob.realm.slot, stake=ann.stake)
    offer = bob.realm.event("duel_offered")["offer"]["id"]
    bob.realm.do("accept_duel", offer=offer, stake=bob.stake)
    ann.realm.do("accept_duel", offer=offer)


def ledger(stage, item):
    return stage.site.query("[it.reason for it in LedgerEntry.objects.filter(item=key)]", key=item)


def test_heroes_outlast_their_grace_at_cards_and_the_winner_is_paid_in_the_realm(stage):
    duels.set_rules(stage, health=30)
    stage.site.tune(grace_seconds=1)
    ann, bob = gamblers(stage, potions=9)
    eve, idler = (stage.join(account) for account in stage.heroes(2))
    agree(ann, bob)
    match = eve.event("duel_started")["match"]
    assert duels.enters(duels.connect(stage, stage.hero("fan"), match)).state["wager"]
    for client in bob.realm, idler:
        client.close()
    eve.event("left", slot=idler.slot)
    assert eve.tries("attack", hero=bob.realm.slot) == "hero_in_duel"
    elsewhere = stage.join(stage.hero("far", map_id="default")).realm
    stage.connect(ann.account, elsewhere).frame("error", code="in_duel")
    stage.audit()

    ann.sit_down()
    bob.sit_down()
    while not (state := ann.table.look())["result"]:
        if state["active"] == ann.account.name:
            duels.take_turn(ann.table)
        else:
            bob.table.do("end_turn")

    assert ann.realm.event("received", reason="won")["waiting"]
    ann.realm.event("gained", experience=100, reason="duel")
    eve.event("levelled_up", slot=ann.realm.slot, level=2)
    ann.realm.do("drop", item=ann.stake)
    ann.realm.do("claim", item=bob.stake)
    assert ledger(stage, bob.stake) == ["staged", "staked", "won", "delivered", "claimed"]
    eve.event("duel_ended", slot=bob.realm.slot, outcome="lost")
    slot = bob.realm.slot
    bob.return_to_realm()
    you = bob.realm.state["you"]
    assert (bob.realm.realm, you["slot"], you["backpack"]) == (eve.realm, slot, [])
    assert you["experience"] == 0
    stage.audit()


def test_a_server_that_dies_at_every_stage_awards_each_stake_once(own_stage):
    stage, site = own_stage, own_stage.site
    stage.draw("@ . .")
    duels.set_rules(stage)
    ann, bob = gamblers(stage)
    agree(ann, bob)
    site.kill()
    stage.audit()

    site.start()
    ann.sit_down()
    bob.sit_down()
    bob.table.do("concede")
    site.kill()
    stage.audit()

    site.start()
    ann.return_to_realm()
    until(lambda: ann.holds() == [ann.stake, bob.stake], "both stakes to arrive")
    assert ledger(stage, ann.stake) == ["staged", "staked", "delivered"]
    assert (bob.holds(), stage.me(ann.account)["experience"]) == ([], 0)
    ann.realm.walk("east")
    stage.audit()


@pytest.mark.parametrize("where", ["hall", "queue", "result", "closed result"])
def test_an_idle_duel_tab_gives_way(stage, where):
    duels.set_rules(stage)
    ann, bob = gamblers(stage)
    tab = duels.connect(stage, bob.account).joined()
    if where == "queue":
        tab.do("join_queue")
    elif where != "hall":
        tab.do("play_computer")
        duels.enters(tab).do("concede")
    if where == "closed result":
        tab.close()
    agree(ann, bob)
    match = ann.realm.event("duel_started")["match"]
    for one in ann, bob:
        one.table = duels.connect(stage, one.account)
        one.table.until(lambda one=one: one.table.state and one.table.state["match"] == match)
    bob.table.do("concede")
    until(lambda: ann.holds() == [ann.stake, bob.stake], "both stakes to arrive")


def test_a_player_in_a_running_match_calls_it_off(stage):
    duels.set_rules(stage)
    ann, bob = gamblers(stage)
    duels.connect(stage, bob.account).do("play_computer")
    agree(ann, bob)
    for one in ann, bob:
        one.realm.event("duel_ended", slot=one.realm.slot, outcome="busy")
        assert one.holds() == [one.stake]
        one.realm.walk("east")
    stage.audit()


def test_a_match_that_nobody_comes_to_returns_the_stakes(stage):
    duels.set_rules(stage, return_seconds=1)
    ann, bob = gamblers(stage)
    agree(ann, bob)
    for one in ann, bob:
        one.realm.event("duel_ended", slot=one.realm.slot, outcome="abandoned")
        assert one.holds() == [one.stake]


@pytest.mark.parametrize("came", [True, False])
def test_a_ban_and_a_deleted_account_leave_nothing_stuck(stage, came):
    duels.set_rules(stage)
    ann, bob = gamblers(stage)
    agree(ann, bob)
    match = ann.realm.event("duel_started")["match"]
    if came:
        bob.sit_down()
    stage.site.shell("Sanction.objects.create(player_id=key, kind='ban')", key=bob.account.id)
    ann.realm.event("duel_ended", slot=ann.realm.slot, outcome="won" if came else "abandoned")
    seats = "Seat.objects.filter(player=key).count()"
    until(lambda: not stage.site.query(seats, key=bob.account.id), "the seats to be freed")
    code = """
        from game.dungeon.retirement import retire_heroes
        retire_heroes([key], "account_deleted")
        Player.objects.filter(pk=key).delete()
    """
    stage.site.shell(code, key=bob.account.id)
    assert ann.holds() == [ann.stake, bob.stake][: 1 + came]
    stakes = stage.http(f"/api/v1/wagers/{match}").json["stakes"]
    assert [(it["name"], it["won"]) for it in stakes] == [(ann.account.name, came), (None, False)]
    stage.audit()


def test_an_ignored_player_cannot_offer(stage):
    ann, bob = gamblers(stage)
    bob.realm.do("ignore", name=ann.account.name)
    assert ann.realm.tries("offer_duel", to=bob.realm.slot) == "offer_refused"
