"""What viewers see. A field is sent only if it is listed here."""

from game.core.contract import Json
from game.dungeon.rules.fighters import Hero, Minion, MinionStats
from game.dungeon.rules.items import Item
from game.dungeon.rules.kinds import SPELL, WEAPON, Map, Way
from game.dungeon.rules.layout import DOWN
from game.dungeon.rules.realm import Offer, Realm
from game.dungeon.rules.tuning import Tuning, mean_damage


def item(held: Item) -> Json:
    kind = held.kind
    view = {
        "id": held.id,
        "kind": kind.kind,
        "slug": kind.slug,
        "name": kind.name,
        "picture": kind.picture,
        "level": kind.level,
    }
    if kind.kind == WEAPON:
        return view | {"attack": kind.attack}
    if kind.kind == SPELL:
        return view | {"attack": kind.attack, "mana_cost": kind.mana_cost}
    return view | {"points": kind.points}


def treasure(lying: Item) -> Json:
    """What a chest holds is a secret until it is opened."""
    assert lying.tile
    x, y = lying.tile
    return {"id": lying.id, "x": x, "y": y, "item": None if lying.fresh else item(lying)}


def minion(it: Minion) -> Json:
    return {
        "id": it.id,
        "name": it.kind.name,
        "picture": it.kind.picture,
        "x": it.tile[0],
        "y": it.tile[1],
        "level": it.level,
        "health": it.health,
        "max_health": it.stats.health,
        "attack": it.attack,
        "defence": it.defence,
    }


def card(hero: Hero) -> Json:
    """What everyone sees of a hero, but for its tile, which has events of its own."""
    duel = hero.clocks.duel
    return {
        "slot": hero.slot,
        "name": hero.name,
        "look": hero.look,
        "level": hero.level,
        "health": hero.health,
        "max_health": hero.max_health,
        "attack": hero.attack,
        "defence": hero.defence,
        "target": hero.foes[0].ref if hero.foes else None,
        "safe": hero.clocks.safe,
        "away": hero.away,
        "duel": duel and {"match": duel.match if duel.dealt else None, "rival": duel.rival},
    }


def placed_card(hero: Hero) -> Json:
    return card(hero) | {"x": hero.tile[0], "y": hero.tile[1]}


def sheet(hero: Hero, tuning: Tuning) -> Json:
    """What a hero's own player sees, in a realm or out of it."""
    return {
        "slot": hero.slot or None,
        "name": hero.name,
        "look": hero.look,
        "level": hero.level,
        "experience": hero.experience,
        "level_experience": tuning.experience_for(hero.level),
        "next_level_experience": tuning.experience_for(hero.level + 1),
        "health": hero.health,
        "max_health": hero.max_health,
        "mana": hero.mana,
        "max_mana": hero.max_mana,
        "attack": hero.attack,
        "defence": hero.defence,
        "weapon": item(hero.weapon) if hero.weapon else None,
        "spells": [item(spell) for spell in hero.spells],
        "backpack": [item(held) for held in hero.backpack],
        "waiting": [item(held) for held in hero.waiting],
    }


def offer(it: Offer) -> Json:
    return {
        "id": it.id,
        "from": it.maker.slot,
        "to": it.rival.slot,
        "stake": it.stake and item(it.stake),
        "counter_stake": it.counter_stake and item(it.counter_stake),
        "answered": it.answered,
    }


def odds(realm: Realm, hero: Hero) -> Json:
    """The mean blow each way, so a page can show danger without knowing the formula."""

    def against(other: Hero | MinionStats) -> Json:
        return {
            "deals": max(1, round(mean_damage(hero.attack, other.defence))),
            "takes": max(1, round(mean_damage(other.attack, hero.defence))),
        }

    levels = realm.minion_levels
    others = (other for other in realm.heroes.values() if other is not hero)
    return {
        "minion_levels": {str(n): against(MinionStats.at(n, realm.tuning)) for n in levels},
        "heroes": {
            str(other.slot): against(other) | {"safe_from_you": other.clocks.killer == hero.id}
            for other in others
        },
    }


def way(it: Way | None) -> Json | None:
    return {"slug": it.slug, "name": it.name, "level": it.entry_level} if it else None


def the_map(it: Map) -> Json:
    return {
        "slug": it.slug,
        "name": it.name,
        "theme": it.theme,
        "hero_fights": it.hero_fights,
        "rows": it.layout.terrain,
        "stairs": [
            {"x": x, "y": y, "down": it.layout.rows[y][x] == DOWN, "to": way(it.ways.get((x, y)))}
            for x, y in it.layout.stairs
        ],
        "descend": way(it.descent),
    }


def state(realm: Realm, viewer: Hero | None) -> Json:
    tuning, open_offer = realm.tuning, viewer and realm.offer_of(viewer)
    return {
        "realm": realm.id,
        "map": the_map(realm.content.map),
        "pace": {
            "step_seconds": tuning.step_seconds,
            "waiting_steps": tuning.waiting_steps,
            "return_seconds": tuning.return_seconds,
        },
        "you": sheet(viewer, tuning) if viewer else None,
        "odds": odds(realm, viewer) if viewer else None,
        "offer": offer(open_offer) if open_offer else None,
        "heroes": [placed_card(hero) for _, hero in sorted(realm.heroes.items())],
        "minions": [minion(it) for _, it in sorted(realm.minions.items())],
        "treasures": [treasure(lying) for _, lying in sorted(realm.ground.items())],
    }
