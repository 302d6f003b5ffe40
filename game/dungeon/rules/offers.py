"""Offers of a card duel between two heroes, with or without stakes.

Nobody risks an item before seeing what stands against it, and a named stake cannot be changed.
"""

from math import ceil

from game.core.contract import Refusal
from game.dungeon.rules import belongings, events, travel, views, wagers
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import Item
from game.dungeon.rules.realm import Offer, Realm, Timer

ANSWER_SECONDS = 60
PESTER_SECONDS = 30
"""How long a hero who has declined is spared the same challenger."""


def make(realm: Realm, hero: Hero, to: int, stake: str | None) -> None:
    rival = belongings.companion(realm, hero, to)
    travel.need_calm(realm, hero)
    if realm.offer_of(hero):
        raise Refusal("offer_open", "Answer or withdraw the offer that is open first.")
    wagers.need_other_in_no_duel(rival)
    if rival.away or rival.in_fight or realm.offer_of(rival):
        raise Refusal("hero_busy", "That hero cannot answer now.")
    if (wait := rival.declined.get(hero.id, 0) - realm.now) > 0:
        raise Refusal("just_declined", "That hero has just declined.", wait=ceil(wait))
    item = _stake(hero, stake)
    offer = Offer(realm.dice.new_id(), hero, rival, item)
    realm.offers.append(offer)
    realm.news.of_value = True  # The dice are saved, so that no later offer gets this id.
    _send(realm, offer)


def accept(realm: Realm, hero: Hero, offer_id: str, stake: str | None) -> None:
    offer = _own(realm, hero, offer_id)
    if hero is not (offer.maker if offer.answered else offer.rival):
        raise Refusal("not_your_answer", "The other hero has to answer.")
    travel.need_calm(realm, hero)
    if not offer.answered:
        offer.counter_stake, offer.answered = _stake(hero, stake), True
        if offer.stake:
            _send(realm, offer)
            return
    elif offer.stake and stake not in (None, offer.stake.id):
        raise Refusal("stake_fixed", "A stake that has been named cannot be changed.")
    _close(realm, offer, "agreed")
    wagers.begin(realm, offer)


def decline(realm: Realm, hero: Hero, offer_id: str) -> None:
    offer = _own(realm, hero, offer_id)
    if hero is offer.rival:
        hero.declined[offer.maker.id] = realm.now + PESTER_SECONDS
    _close(realm, offer, "declined" if hero is offer.rival else "withdrawn")


def lapse(realm: Realm, offer: Offer) -> None:
    _close(realm, offer, "lapsed")


def review(realm: Realm) -> None:
    """An offer stands while both stay on the tile, at peace, with their stakes in the backpack."""
    for offer in list(realm.offers):
        if not all(
            realm.heroes.get(hero.slot) is hero
            and hero.tile == offer.maker.tile
            and not (hero.away or hero.dead or hero.in_fight)
            and (stake is None or stake in hero.backpack)
            for hero, stake in offer.sides
        ):
            lapse(realm, offer)


def _stake(hero: Hero, item_id: str | None) -> Item | None:
    return None if item_id is None else belongings.in_backpack(hero, item_id)


def _own(realm: Realm, hero: Hero, offer_id: str) -> Offer:
    offer = realm.offer_of(hero)
    if offer is None or offer.id != offer_id:
        raise Refusal("no_such_offer", "That offer is no longer open.")
    return offer


def _send(realm: Realm, offer: Offer) -> None:
    realm.agenda.set((Timer.OFFER_LAPSES, offer), realm.now + ANSWER_SECONDS)
    for hero, _ in offer.sides:
        realm.emit(events.DuelOffered(views.offer(offer)), only_to=hero.slot)


def _close(realm: Realm, offer: Offer, reason: events.CloseReason) -> None:
    realm.offers.remove(offer)
    realm.agenda.cancel((Timer.OFFER_LAPSES, offer))
    for hero, _ in offer.sides:
        realm.emit(events.OfferClosed(offer.id, reason), only_to=hero.slot)
