"""What viewers see of the realm's state. A field is sent only if it is listed here."""

from typing import Any

from msgspec.structs import asdict

from game.dungeon.rules import shapes
from game.dungeon.rules.fighters import Hero, Minion, MinionStats
from game.dungeon.rules.items import BACKPACK, HAND, SPELL_BOOK, USES, WAITING, Item
from game.dungeon.rules.kinds import Map
from game.dungeon.rules.realm import Offer, Realm
from game.dungeon.rules.things import Way
from game.dungeon.rules.tuning import Tuning, mean_damage


def item(held: Item) -> shapes.Item:
    kind: Any = held.kind
    use = USES.get(kind.kind)
    numbers = {name: getattr(kind, name) for name in use.numbers} if use else {}
    return shapes.Item(
        held.id, kind.kind, kind.slug, kind.name, kind.picture, kind.level, **numbers
    )


def treasure(lying: Item) -> shapes.Treasure:
    """What a chest holds is a secret until it is opened."""
    assert lying.tile
    return shapes.Treasure(lying.id, *lying.tile, None if lying.fresh else item(lying))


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
    )


def placed_card(hero: Hero) -> shapes.Hero:
    return shapes.Hero(**asdict(card(hero)), x=hero.tile[0], y=hero.tile[1])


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


def odds(realm: Realm, hero: Hero) -> shapes.Odds:
    """The mean blow each way, so a page can show danger without knowing the formula."""
    attack, defence = hero.attack, hero.defence

    def blows(other: Hero | MinionStats) -> tuple[int, int]:
        deals, takes = mean_damage(attack, other.defence), mean_damage(other.attack, defence)
        return max(1, round(deals)), max(1, round(takes))

    return shapes.Odds(
        minion_levels={
            str(level): shapes.Blows(*blows(MinionStats.at(level, realm.tuning)))
            for level in realm.minion_levels
        },
        heroes={
            str(other.slot): shapes.HeroBlows(*blows(other), other.clocks.killer == hero.id)
            for other in realm.heroes.values()
            if other is not hero
        },
    )


def way(it: Way | None) -> shapes.Way | None:
    return shapes.Way(it.slug, it.name, it.entry_level) if it else None


def the_map(it: Map) -> shapes.Map:
    return shapes.Map(
        slug=it.slug,
        name=it.name,
        theme=it.theme,
        hero_fights=it.hero_fights,
        rows=it.layout.terrain,
        stairs=[shapes.Stairs(*tile, each.down, way(each.to)) for tile, each in it.stairs.items()],
        descend=way(it.descent),
    )


def state(realm: Realm, viewer: Hero | None) -> shapes.Realm:
    tuning, open_offer = realm.tuning, viewer and realm.offer_of(viewer)
    return shapes.Realm(
        realm=realm.id,
        map=the_map(realm.content.map),
        pace=shapes.Pace(tuning.step_seconds, tuning.waiting_steps, tuning.return_seconds),
        you=sheet(viewer, tuning) if viewer else None,
        odds=odds(realm, viewer) if viewer else None,
        offer=offer(open_offer) if open_offer else None,
        heroes=[placed_card(hero) for _, hero in sorted(realm.heroes.items())],
        minions=[minion(it) for _, it in sorted(realm.minions.items())],
        treasures=[treasure(lying) for _, lying in sorted(realm.ground.items())],
    )
