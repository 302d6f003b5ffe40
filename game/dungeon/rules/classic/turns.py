"""Whose blow is next. The pause after a blow belongs to the fighter, not to the fight."""

from game.core.contract import NotYet
from game.dungeon.rules.commands import Move
from game.dungeon.rules.fighters import Fighter, Hero
from game.dungeon.rules.realm import Realm, Timer

# A spell or potion comes this much before the blow that it replaces, or the blow would go first.
HEAD_START = 0.001


def schedule_blow(realm: Realm, fighter: Fighter) -> None:
    timer = (Timer.RULES, fighter)
    if fighter.foes:
        realm.agenda.set(timer, max(realm.now, fighter.next_blow_at))
    else:
        realm.agenda.cancel(timer)


def spend(realm: Realm, fighter: Fighter) -> None:
    fighter.next_blow_at = max(realm.now, fighter.next_blow_at) + realm.tuning.blow_seconds
    schedule_blow(realm, fighter)


def replace_blow(realm: Realm, hero: Hero) -> None:
    """Spend the hero's next blow on something else, waiting for it if need be."""
    if realm.now < (when := hero.next_blow_at - HEAD_START):
        raise NotYet(when, gives_way_to=Move)  # Running away cannot wait.
    spend(realm, hero)
