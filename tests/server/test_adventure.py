"""Adventure on a real server: what outlives a crash, and whose a private realm is."""

import pytest

from tests.harness.site import Site
from tests.harness.stage import Stage

PEDLAR = {
    "id": "pedlar",
    "type": "person",
    "x": 0,
    "y": 0,
    "name": "P",
    "shop": "pedlar",
    "stash": True,
}
KING = {"id": "king", "type": "monster", "x": 2, "y": 0, "kind": "rat-king", "level": 1}
FAR_RAT = {"id": "rat", "type": "monster", "x": 20, "y": 0, "kind": "rat", "level": 1}
DOOR = {"id": "door", "type": "door", "x": 1, "y": 1}


def adventure(stage, slug, text=". @ .", **settings):
    return stage.publish(slug, text, rules="adventure", **settings)


def party(stage, *accounts):
    code = """
        from game.parties import membership
        party = Party.objects.create()
        for player in players:
            Member.objects.create(party=party, player_id=player)
        membership.changed.send(None, player_ids=players)
    """
    stage.site.shell(code, players=[it.id for it in accounts])


def enter(client, slug):
    before = client.realm
    client.do("enter", map=slug)
    client.until(lambda: client.realm != before)
    return client.realm


def test_a_beaten_boss_its_reward_gold_the_stash_and_an_open_door_outlive_a_kill(tmp_path):
    with Site(tmp_path) as site, Stage(site.start()) as stage:
        site.tune(monster_health=1, monster_health_per_level=0, monster_attack=1)
        rows = ".@" + "." * 19 + "\n" + "." * 21
        stage.map = adventure(stage, "lair", rows, things=[PEDLAR, KING, FAR_RAT, DOOR])
        client = stage.join(ann := stage.hero("ann"))
        king, rat = sorted(client.state["minions"], key=lambda it: it["x"])
        client.do("attack", minion=king["id"])
        client.event("fight_ended", won=True)
        prize = next(it for it in client.look()["you"]["backpack"] if it.get("affixes"))
        client.do("stash", item=prize["id"])
        client.do("buy", thing="pedlar", ware=0)
        client.do("interact", thing="door")
        before = client.look()
        site.kill()

        site.start()
        after = stage.join(ann).state
        assert after["minions"] == [rat]
        assert after["things"] == before["things"]
        for name in "gold", "stash", "backpack", "experience":
            assert after["you"][name] == before["you"][name] == stage.me(ann)[name]
        assert (after["you"]["stash"], after["you"]["gold"] > 0) == ([prize], True)
        stage.audit()

        site.kill()  # Or the realm's next save could put the gold right again.
        site.shell("Hero.objects.filter(pk=pk).update(gold=10**6)", pk=ann.id)
        with pytest.raises(AssertionError, match="Faults found: 1"):
            stage.audit()


def test_a_private_map_has_a_realm_for_each_party_and_a_latecomer_goes_straight_to_it(stage):
    lair = adventure(stage, "lair", shared=False)
    stage.draw("@ . .")
    accounts = ann, bob, _ = stage.heroes(3)
    host, friend, stranger = map(stage.join, accounts)
    ours = enter(host, lair)
    assert enter(stranger, lair) != ours
    assert stage.connect(bob, ours).frame("error")["code"] == "private_realm"

    party(stage, ann, bob)
    assert enter(friend, lair) == ours
    host.event("hero_changed", slot=1)
    host.until(lambda: len({it["party"] for it in host.look()["heroes"]} - {None}) == 1)

    for client in host, friend:
        enter(client, stage.map)
    assert enter(friend, lair) == ours


def test_on_a_shared_map_a_hero_joins_its_party_rather_than_the_fullest_realm(stage):
    camp = adventure(stage, "camp")
    stage.draw("@ . .")
    ann, bob, *others = stage.heroes(4)
    party(stage, ann, bob)
    open_one = "from game.dungeon.realms import open_realm; print(open_realm(slug).pk)"
    theirs, ours = (stage.site.shell(open_one, slug=camp).strip() for _ in range(2))
    for account in others:
        stage.join(account, theirs)
    stage.join(ann, ours)
    assert enter(stage.join(bob), camp) == ours
