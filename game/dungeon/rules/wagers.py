"""Heroes who are away at cards. The match is another game's, and effects tell how it goes."""

from game.core.contract import NotYet, Refusal
from game.dungeon.rules import belongings, effects, events, recovery
from game.dungeon.rules.fighters import AtCards, Hero
from game.dungeon.rules.items import ESCROW, Place
from game.dungeon.rules.realm import Offer, Realm, Wager

RETURN_SECONDS = 120
"""How long a slot is kept after the match, for a player who is still reading the result."""
_LOOK_AGAIN_SECONDS = 5


def strike(realm: Realm, offer: Offer) -> None:
    match = realm.dice.new_id()[:12]
    for (hero, stake), rival in zip(offer.sides, (offer.rival, offer.maker), strict=True):
        hero.clocks.duel = AtCards(match, rival.name)
        realm.mark_dirty(hero)
        if stake:
            realm.transfer(stake, Place(ESCROW, hero.id), "staked")
    stakes = {hero.id: stake.id if stake else None for hero, stake in offer.sides}
    realm.unsaved.wagers.append(Wager(match, stakes))
    realm.news.of_value = True


def deal(realm: Realm, match: str) -> None:
    """Both heroes get this effect, and the first to arrive speaks for both."""
    slots = []
    for slot, hero in sorted(realm.heroes.items()):
        if (duel := hero.clocks.duel) and duel.match == match and not duel.dealt:
            duel.dealt = True
            realm.mark_dirty(hero)
            slots.append(slot)
    if slots:
        realm.emit(events.DuelStarted(match, slots))


def settle(realm: Realm, hero: Hero, effect: effects.Settled) -> None:
    if duel := release(hero, effect.match):
        realm.emit(events.DuelEnded(hero.slot, duel.match, duel.rival, effect.outcome))
        if duel.dealt:
            hero.clocks.kept_until = realm.now + RETURN_SECONDS
            recovery.place(realm, hero, hero.tile)
    belongings.receive(realm, hero, effect.items)


def release(hero: Hero, match: str) -> AtCards | None:
    duel = hero.clocks.duel
    if duel is None or duel.match != match:
        return None
    hero.clocks.duel = None
    return duel


def keep_slot(realm: Realm, hero: Hero) -> None:
    """Raise `NotYet` for a hero who is silent because its player is at the card table."""
    if hero.clocks.duel or realm.now < hero.clocks.kept_until:
        raise NotYet(realm.now + _LOOK_AGAIN_SECONDS)


def need_free(hero: Hero) -> None:
    if hero.clocks.duel:
        raise Refusal("in_duel", "This hero is at cards until the match is over.")


def need_at_large(other: Hero) -> None:
    if other.clocks.duel:
        raise Refusal("hero_in_duel", "That hero is at cards, and is safe.")
