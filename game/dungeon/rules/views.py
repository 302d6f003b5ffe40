"""What viewers see of the realm's state. A field is sent only if it is listed here."""

from typing import Any

from msgspec.structs import asdict

from game.dungeon.rules import shapes
from game.dungeon.rules.fighters import Hero, Minion
from game.dungeon.rules.gear import Affix
from game.dungeon.rules.items import (
    ARMOUR,
    BACKPACK,
    CHARM,
    HAND,
    SOLD,
    SPELL_BOOK,
    STASH,
    USES,
    WAITING,
    Item,
)
from game.dungeon.rules.kinds import Map
from game.dungeon.rules.realm import Offer, Realm
from game.dungeon.rules.things import Way
from game.dungeon.rules.tuning import Tuning


def item(held: Item) -> shapes.Item:
    if not held.shown or held.shown[0] is not held.kind:
        held.shown = held.kind, _item(held)
    return held.shown[1]


def _item(held: Item) -> shapes.Item:
    kind: Any = held.kind
    shown = shapes.Item(
        held.id, kind.kind, kind.slug, kind.name, kind.picture, held.level, held.worth, held.scrap
    )
    for name in use.numbers if (use := USES.get(kind.kind)) else ():
        setattr(shown, name, getattr(held if hasattr(held, name) else kind, name))
    if held.roll:
        shown.rarity = held.roll.rarity
        shown.affixes = [affix(it, amount) for it, amount in held.affixes]
    return shown


def affix(it: Affix, amount: int) -> shapes.Affix:
    return shapes.Affix(it.slug, it.name, it.text, amount)


def treasure(lying: Item) -> shapes.Treasure:
    """What a chest holds is a secret until it is opened."""
    assert lying.tile
    shown = shapes.Treasure(lying.id, *lying.tile, None if lying.fresh else item(lying))
    if lying.owner is not None:
        shown.yours = True
    return shown


def minion(it: Minion) -> shapes.Minion:
    return shapes.Minion(
        id=it.id,
        name=it.kind.name,
        picture=it.kind.picture,
        x=it.tile[0],
        y=it.tile[1],
        level=it.level,
        health=it.health,
        max_health=it.stats.health,
        attack=it.attack,
        defence=it.defence,
    )


def card(hero: Hero) -> shapes.Card:
    duel = hero.clocks.duel
    return shapes.Card(
        slot=hero.slot,
        name=hero.name,
        look=hero.look,
        level=hero.level,
        health=hero.health,
        max_health=hero.max_health,
        attack=hero.attack,
        defence=hero.defence,
        target=hero.foes[0].ref if hero.foes else None,
        safe=hero.clocks.safe,
        away=hero.away,
        duel=shapes.AtCards(duel.match if duel.dealt else None, duel.rival) if duel else None,
        party=hero.party,
    )


def placed_card(realm: Realm, hero: Hero) -> shapes.Hero:
    return shapes.Hero(**asdict(realm.rules.card(hero)), x=hero.tile[0], y=hero.tile[1])


def sheet(hero: Hero, tuning: Tuning) -> shapes.You:
    """What a hero's own player sees, in a realm or out of it."""
    held = {place: [item(it) for it in items] for place, items in hero.held.items()}
    return shapes.You(
        slot=hero.slot or None,
        name=hero.name,
        look=hero.look,
        level=hero.level,
        experience=hero.experience,
        level_experience=tuning.experience_for(hero.level),
        next_level_experience=tuning.experience_for(hero.level + 1),
        health=hero.health,
        max_health=hero.max_health,
        mana=hero.mana,
        max_mana=hero.max_mana,
        attack=hero.attack,
        defence=hero.defence,
        weapon=next(iter(held[HAND]), None),
        spells=held[SPELL_BOOK],
        backpack=held[BACKPACK],
        waiting=held[WAITING],
        armour=next(iter(held[ARMOUR]), None),
        charm=next(iter(held[CHARM]), None),
        stash=held[STASH],
        sold=held[SOLD],
        gold=hero.gold,
        keys=list(hero.progress.keys),
        quests=[],
    )


def offer(it: Offer) -> shapes.Offer:
    return shapes.Offer(
        id=it.id,
        maker=it.maker.slot,
        to=it.rival.slot,
        stake=item(it.stake) if it.stake else None,
        counter_stake=item(it.counter_stake) if it.counter_stake else None,
        answered=it.answered,
    )


def way(it: Way | None) -> shapes.Way | None:
    return shapes.Way(it.slug, it.name, it.entry_level) if it else None


def the_map(it: Map) -> shapes.Map:
    return shapes.Map(
        slug=it.slug,
        name=it.name,
        theme=it.theme,
        music=it.music or it.theme,
        hero_fights=it.hero_fights,
        rows=it.layout.terrain,
        stairs=[shapes.Stairs(*tile, each.down, way(each.to)) for tile, each in it.stairs.items()],
        descend=way(it.descent),
        rules=it.rules,
        levels=(it.min_level, it.max_level),
        shared=it.shared,
    )


def state(realm: Realm, viewer: Hero | None) -> shapes.Realm:
    tuning, open_offer = realm.tuning, viewer and realm.offer_of(viewer)
    owners = None, viewer.id if viewer else None
    shown = shapes.Realm(
        realm=realm.id,
        map=the_map(realm.content.map),
        pace=shapes.Pace(tuning.step_seconds, tuning.waiting_steps, tuning.return_seconds),
        you=realm.rules.sheet(viewer) if viewer else None,
        odds=realm.rules.odds(viewer) if viewer else None,
        offer=offer(open_offer) if open_offer else None,
        heroes=[placed_card(realm, hero) for _, hero in sorted(realm.heroes.items())],
        minions=[],
        treasures=[treasure(it) for _, it in sorted(realm.ground.items()) if it.owner in owners],
        things=[],
    )
    realm.rules.complete(shown)
    return shown
