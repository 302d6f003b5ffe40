"""Play, a crash and a restart: one scenario, run on every database."""

from tests.harness.stage import carried

_BACKPACK = ["rusty-sword", "mana-potion", "oak-club", "spark", "iron-mace", "fireball", "starfall"]


def play_and_crash(stage, names=("ann", "bob")):
    """Check that all is back after a SIGKILL. Returns the two heroes' new clients."""
    stage.draw("@ T M . T\n# # # # M")
    accounts = stage.hero(names[0], _BACKPACK), stage.hero(names[1], ["health-potion"])
    first, passing = stage.join(accounts[0]), stage.join(stage.hero("passing"))
    second = stage.join(accounts[1])
    passing.do("leave")  # Slot 3 is now one that a newcomer would not get.
    sword, potion, club, spark, mace, fireball, starfall = carried(first.state)

    first.do("give", item=mace, to=3)
    first.do("drop", item=fireball)
    first.do("use", item=spark)
    first.do("use", item=club)
    first.do("use", item=sword)
    first.walk("east")
    first.do("pick_up")
    chest = first.event("picked_up")["item"]["id"]
    first.walk("east")
    [prey] = [minion["id"] for minion in first.state["minions"] if minion["x"] == 2]
    first.do("cast", spell=spark, minion=prey)
    first.event("minion_died", id=prey)
    before, before_second = first.look(), second.look()["you"]
    first.do("use", item=club)
    stage.site.kill()

    stage.site.start()
    second, first = stage.join(accounts[1]), stage.join(accounts[0], first.realm)
    after, you = first.state, first.state["you"]
    assert carried(after) == [potion, starfall, chest, sword]
    assert (you["weapon"]["id"], [spell["id"] for spell in you["spells"]]) == (club, [spark])
    assert (you["slot"], you["experience"], you["mana"]) == (1, 30, 80)
    assert you["health"] == before["you"]["health"]
    assert (after["heroes"][0]["x"], after["heroes"][0]["y"]) == (2, 0)
    assert second.state["you"] == before_second
    assert (second.realm, second.slot, carried(second.state)[-1]) == (first.realm, 3, mace)
    assert after["minions"] == before["minions"]
    assert len({minion["id"] for minion in after["minions"]} - {prey}) == 2
    assert after["treasures"] == before["treasures"]
    assert fireball in [treasure["id"] for treasure in after["treasures"]]
    audit = stage.site.manage("audit")
    assert audit.returncode == 0, audit.stdout + audit.stderr
    return first, second
