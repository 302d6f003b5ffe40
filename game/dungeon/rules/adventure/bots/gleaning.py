"""The most gold that a Classic map's chests could pay, for comparing with Adventure's."""

from dataclasses import dataclass

from game.core.dice import Dice
from game.dungeon.rules.adventure.bots.routes import MOVES, route
from game.dungeon.rules.adventure.bots.trials import Outcome
from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.commands import Drop, PickUp
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.realm import Realm

_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Gleaning:
    """A bot runs to the nearest chest, and is paid the shop's price there with no trip to it."""

    content: Content
    seed: str

    def play(self) -> Outcome:
        realm = Realm("gleaning", self.content, Dice(self.seed), now=0)
        game, hero = Dungeon(realm), Hero(1, "Bot", "knight", self.content.map.slug)
        grid, gold = Grid(realm.layout, set(), set()), 0
        game.join(1, hero)
        while realm.now < _SECONDS:
            chests = {it.tile: it for it in realm.ground.values() if it.fresh}
            if (path := route(grid, hero.tile, chests.__contains__)) is None:
                game.advance(min(game.next_due(), _SECONDS))
                continue
            for x, y in reversed(path):
                game.advance(hero.next_step_at)
                game.apply(1, MOVES[x - hero.tile[0], y - hero.tile[1]])
            item = chests[hero.tile]
            game.apply(1, PickUp(item.id))
            game.apply(1, Drop(item.id))
            game.advance(realm.now + realm.tuning.step_seconds)
            gold += item.worth
        return Outcome(seconds=realm.now, gold=gold)
