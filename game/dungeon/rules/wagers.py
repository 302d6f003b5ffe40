"""Heroes who are in a card duel. Another game runs the match, and reports on it by effects."""

from game.core.contract import NotYet, Refusal
from game.dungeon.rules import effects, events, hero_changes, recovery
from game.dungeon.rules.fighters import AtCards, Hero
from game.dungeon.rules.items import ESCROW, Place
from game.dungeon.rules.realm import Offer, Realm, Wager

RETURN_SECONDS = 120
"""How long a slot is kept after the match, for a player who is still reading the result."""
_RETRY_SECONDS = 5


def begin(realm: Realm, offer: Offer) -> None:
    match = realm.dice.new_id()[:12]
    for (hero, stake), rival in zip(offer.sides, (offer.rival, offer.maker), strict=True):
        hero.clocks.duel = AtCards(match, rival.name)
        realm.mark_dirty(hero)
        if stake:
            realm.transfer(stake, Place(ESCROW, hero.id), "staked")
    stakes = {hero.id: stake.id if stake else None for hero, stake in offer.sides}
    realm.unsaved.wagers.append(Wager(match, stakes))
    realm.news.of_value = True


def deal(realm: Realm, effect: effects.Dealt) -> None:
    """Both heroes are sent this effect. The first to arrive is applied to both, for one event."""
    slots = []
    for slot, hero in sorted(realm.heroes.items()):
        if (duel := hero.clocks.duel) and duel.match == effect.match and not duel.dealt:
            hero_changes.apply_in(realm, hero, effect)
            slots.append(slot)
    if slots:
        realm.emit(events.DuelStarted(effect.match, slots))


def settle(realm: Realm, hero: Hero, effect: effects.Settled) -> None:
    """A hero who is back from a match keeps its slot for a while, and is safe as on arrival."""
    duel = hero.clocks.duel
    hero_changes.apply_in(realm, hero, effect)
    if duel and duel.dealt and not hero.clocks.duel:
        hero.clocks.kept_until = realm.now + RETURN_SECONDS
        recovery.place(realm, hero, hero.tile)


def keep_slot(realm: Realm, hero: Hero) -> None:
    """Raise `NotYet` for a hero who seems idle or gone because its player is in the duel."""
    if hero.clocks.duel or realm.now < hero.clocks.kept_until:
        raise NotYet(realm.now + _RETRY_SECONDS)


def need_no_duel(hero: Hero) -> None:
    if hero.clocks.duel:
        raise Refusal("in_duel", "This hero is at cards until the match is over.")


def need_other_in_no_duel(other: Hero) -> None:
    if other.clocks.duel:
        raise Refusal("hero_in_duel", "That hero is at cards, and is safe.")
