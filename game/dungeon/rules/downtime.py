"""Extends a realm's timers after downtime, so that nothing runs out while nobody can play."""

from game.dungeon.rules import wagers
from game.dungeon.rules.realm import Realm


def renew_timers(realm: Realm) -> None:
    """For a realm that is loaded with heroes in it: it was interrupted, for an unknown time."""
    now, tuning = realm.now, realm.tuning
    expiries = {item: item.expires_at for item in realm.ground.values() if item.expires_at}
    # All by the same amount, since their order tells which was dropped last.
    delay = now + tuning.dropped_seconds - max(expiries.values(), default=0)
    for item, expires_at in expiries.items():
        item.expires_at = expires_at + max(0, delay)
        realm.unsaved.renewed.append(item)
    for hero in realm.heroes.values():
        clocks = hero.clocks
        if clocks.safe and clocks.safe_until is not None:
            clocks.safe_until = None  # It starts again at the next step.
        if clocks.killer is not None:
            until = now + tuning.killer_safe_seconds
            clocks.safe_from_killer_until = max(clocks.safe_from_killer_until, until)
        if clocks.kept_until:
            clocks.kept_until = now + wagers.RETURN_SECONDS
