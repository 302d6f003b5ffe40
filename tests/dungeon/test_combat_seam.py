"""Other combat rules run over the same realm, and none of Classic's apply there."""

from game.dungeon.rules import events
from game.dungeon.rules.combat import Combat
from game.dungeon.rules.commands import Attack
from game.dungeon.rules.realm import Timer
from tests.dungeon.stage import draw


class Archery(Combat):
    """An arrow reaches any tile, and kills a second later."""

    def apply(self, realm, hero, command):
        realm.agenda.set((Timer.COMBAT, (hero, command.minion)), realm.now + 1)

    def timer_due(self, realm, subject):
        hero, minion = subject
        realm.emit(events.MinionDied(minion, hero.ref))

    def _nothing(self, *arguments):
        return []

    start = spend_turn = break_off = review = save = restore = _nothing


def test_other_rules_get_the_commands_and_timers_and_the_realm_replaces_what_they_kill():
    realm = draw("1 . . M .", combat=Archery())
    hero, [prey] = realm.hero(1), realm.minions
    hero.does(Attack(minion=prey["id"]))
    hero.move("east")
    assert realm.minions == [prey]
    realm.wait(1)
    [successor] = realm.minions
    assert successor["id"] != prey["id"]
    assert [it["kind"] for it in realm.seen_by(1)] == ["moved", "minion_died", "minion_appeared"]
