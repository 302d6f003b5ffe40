"""One seeded play of a whole campaign by a party of bots, on the real rules."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.core.contract import Refusal
from game.core.dice import Dice
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.bots.outing import Outing
from game.dungeon.rules.adventure.bots.planner import Planner
from game.dungeon.rules.adventure.bots.questing import Memory, Questing
from game.dungeon.rules.adventure.bots.trials import Member, Trial
from game.dungeon.rules.adventure.commands import Interact
from game.dungeon.rules.adventure.ruleset import Adventure
from game.dungeon.rules.campaigns import content, standing
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import ENDED
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.realm import Realm

_LIVES_ON_A_MAP = 15
_SECONDS_ON_A_MAP = 3600
_MOST_IDLE_VISITS = 40
"""In a row, with nothing gained."""


@dataclass
class Chapter:
    """It ends on leaving the map where a boss is first beaten. Sums are means for one hero."""

    boss: str = ""
    seconds: float = 0
    words: float = 0
    deaths: float = 0
    upgrades: float = 0
    earned: float = 0
    gold: float = 0
    level: float = 0
    """These two are at its end."""
    levels_short: int = 0
    """The most by which the best hero was below a map's lowest level on coming to it."""
    shoppers: int = 0
    wanting: int = 0
    """Of those visits to gear shops, the ones that left an upgrade unbought for lack of gold."""
    pack_fights: list[float] = field(default_factory=list)
    boss_fights: list[float] = field(default_factory=list)


@dataclass
class Log:
    chapters: list[Chapter]
    stuck: str = ""
    """Where and why the party gave up, if it did."""


@dataclass(frozen=True)
class Journey:
    story: Story
    site: Site
    base: Content
    """The site's content, as `content.on_map` takes it."""
    seed: str
    party: tuple[Member, ...]
    thorough: bool = True
    most_chapters: int = 1000
    level: int = 1
    """Above 1, heroes start with gear and potions."""

    def play(self) -> Log:
        return _Travels(self).play()


class _Travels:
    def __init__(self, journey: Journey) -> None:
        self._journey, self._story = journey, journey.story
        planner = Planner(journey.story, journey.site, Dice(f"{journey.seed}:answers"))
        self._memory = Memory(planner, journey.thorough)
        self._games: dict[str, Dungeon] = {}
        self._now = 0.0
        self._chapters = [Chapter()]
        self._slug = self._story.campaign.start
        veteran, start = journey.level > 1, self._game().realm.content
        outfit = Trial(start, journey.seed, journey.party, journey.level, 3 * veteran, veteran)
        self._heroes: list[Hero] = outfit.heroes()

    def play(self) -> Log:
        chapters, idle = self._chapters, 0
        while not all(standing.value(self._story, it, ENDED) for it in self._heroes):
            if len(chapters) > self._journey.most_chapters:
                return Log(chapters[:-1])
            gains, slug = self._gains(), self._slug
            stuck = self._visit()
            idle = idle + 1 if self._gains() == gains else 0
            if stuck or idle > _MOST_IDLE_VISITS:
                return Log(chapters, f"On “{slug}” {stuck or 'it goes round in circles'}.")
        return Log(chapters if chapters[-1].seconds else chapters[:-1])

    def _gains(self) -> int:
        return sum(map(len, self._memory.had.values()))

    def _game(self) -> Dungeon:
        """A realm is kept, and starts afresh by its own rules."""
        if self._slug not in self._games:
            on_map = content.on_map(self._story, self._slug, self._journey.base)
            dice = Dice(f"{self._journey.seed}:{self._slug}")
            self._games[self._slug] = Dungeon(Realm(self._slug, on_map, dice, self._now))
        self._games[self._slug].advance(self._now)
        return self._games[self._slug]

    def _visit(self) -> str:
        """Returns why the party is stuck, if it is."""
        game, heroes, chapter = self._game(), self._heroes, self._chapters[-1]
        assert isinstance(game.realm.rules, Adventure)
        world, bosses = game.realm.rules.world, set(heroes[0].progress.bosses)
        short = game.realm.content.map.min_level - max(it.level for it in heroes)
        chapter.levels_short = max(chapter.levels_short, short)
        outing = Outing(game, heroes, f"{self._journey.seed}:{self._now}", True, returns=True)
        errands = Questing(outing.sight, outing.first_state, world, self._memory)
        outing.run(errands, _LIVES_ON_A_MAP, self._now + _SECONDS_ON_A_MAP)
        self._note(chapter, outing, errands)
        if new := sorted(set(heroes[0].progress.bosses) - bosses):
            chapter.boss = world.catalog.monsters[new[0]].name
            self._chapters.append(Chapter())
        if not errands.finished:
            return "it loses too often" if outing.wipes >= _LIVES_ON_A_MAP else "time runs out"
        if isinstance(portal := world.things.get(errands.leaves_by or ""), things.Portal):
            self._leave(game, portal)
        return errands.stuck

    def _note(self, chapter: Chapter, outing: Outing, errands: Questing) -> None:
        size, players = len(self._heroes), outing.players.values()
        chapter.seconds += outing.sight.now - self._now
        self._now = outing.sight.now
        chapter.words += sum(it.words_read for it in players) / size
        chapter.deaths += outing.sight.falls / size
        chapter.upgrades += errands.upgrades / size
        chapter.earned += sum(it.earned for it in players) / size
        chapter.gold = sum(it.gold for it in self._heroes) / size
        chapter.level = sum(it.level for it in self._heroes) / size
        chapter.shoppers += len(errands.wanted)
        chapter.wanting += sum(errands.wanted.values())
        chapter.pack_fights += outing.pack_fights
        chapter.boss_fights += outing.boss_fights

    def _leave(self, game: Dungeon, portal: things.Portal) -> None:
        """Whoever the portal refuses follows the party, as a player can."""
        for hero in self._heroes:
            game.realm.rules.break_off(hero)
            with suppress(Refusal):
                game.apply(hero.slot, Interact(portal.id))
            if game.realm.heroes.get(hero.slot) is hero:
                game.leave(hero.slot, "kicked")
                hero.clocks.arrives_at = portal.at
        game.news.events.clear()
        self._slug = self._story.own_maps[portal.to]
