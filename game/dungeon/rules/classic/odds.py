"""The mean blow each way, so a page can show danger without knowing the formula."""

from game.dungeon.rules import shapes
from game.dungeon.rules.fighters import Hero, MinionStats
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import mean_damage


def of(realm: Realm, hero: Hero, minion_levels: list[int]) -> shapes.Odds:
    attack, defence = hero.attack, hero.defence

    def blows(other: Hero | MinionStats) -> tuple[int, int]:
        deals, takes = mean_damage(attack, other.defence), mean_damage(other.attack, defence)
        return max(1, round(deals)), max(1, round(takes))

    return shapes.Odds(
        minion_levels={
            str(level): shapes.Blows(*blows(MinionStats.at(level, realm.tuning)))
            for level in minion_levels
        },
        heroes={
            str(other.slot): shapes.HeroBlows(*blows(other), other.clocks.killer == hero.id)
            for other in realm.heroes.values()
            if other is not hero
        },
    )
