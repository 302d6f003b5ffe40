"""Finding a way from a new hero to some state that a search has found."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.search import Budget, Crossing, Spread
from game.dungeon.rules.campaigns.checker.sets import States
from game.dungeon.rules.campaigns.findings import Deed


class Ways:
    def __init__(
        self, model: Model, found: Spread, crossings: Sequence[Crossing], luck: bool
    ) -> None:
        self._model, self._found, self._crossings = model, found, crossings
        self._into: dict[Place, list[Move]] = defaultdict(list)
        self._out_of: dict[Place, list[Move]] = defaultdict(list)
        for move in model.moves:
            if (luck or not move.luck) and move.source in found:
                self._into[move.target].append(move)
                self._out_of[move.source].append(move)

    def shortest(self, goal: Spread, budget: Budget) -> list[Move]:
        """It costs far more than `some`, since it has to weigh every order of doing things."""
        model, layers = self._model, list[Spread]()
        for layer in self._layers(goal, budget):
            layers.append(layer)
            if self._meets(layer, model.start, model.new_hero):
                break
        return self._descend(layers, model.start, model.new_hero)

    def some(self, goal: Spread, budget: Budget) -> list[Move]:
        """Back from one state, map by map, by the crossings that the search made first."""
        model, space, crossings = self._model, self._model.space, self._crossings
        place, states = next(iter(goal.items()))
        legs: list[tuple[list[Spread], Move | None]] = []
        last = None
        while True:
            layers = list(self._layers({place: space.least(states)}, budget, place.map))
            legs.append((layers, last))
            if any(self._meets(it, model.start, model.new_hero) for it in layers):
                break
            number, states = next(self._entrances(layers, crossings))
            last, crossings = crossings[number].move, crossings[:number]
            place = last.source
        way, place, state = list[Move](), model.start, model.new_hero
        for layers, crossing in reversed(legs):
            way += (leg := [*self._descend(layers, place, state), *filter(None, [crossing])])
            for move in leg:
                place, state = move.target, move.effect.after(state, move.guard)
        return way

    def _entrances(
        self, layers: list[Spread], crossings: Sequence[Crossing]
    ) -> Iterator[tuple[int, States]]:
        """Each crossing that leads into these layers, with the states in which it does."""
        for number, (move, origin) in enumerate(crossings):
            for layer in (it for it in layers if move.target in it):
                states = move.effect.before(layer[move.target], move.guard) & origin
                if states.satisfiable():
                    yield number, states

    def _layers(self, goal: Spread, budget: Budget, the_map: str | None = None) -> Iterator[Spread]:
        """The states that are no move from the goal, then one move, and so on."""
        space, layer, seen = self._model.space, goal, dict(goal)
        while layer:
            yield layer
            before: Spread = {}
            for place, states in layer.items():
                size = states.node_count()
                for move in self._into[place]:
                    if the_map in (None, move.source.map):
                        budget.spend(space, size)
                        earlier = move.effect.before(states, move.guard) & self._found[move.source]
                        before[move.source] = before.get(move.source, space.none) | earlier
            new = {at: it & ~seen.get(at, space.none) for at, it in before.items()}
            layer = {at: it for at, it in new.items() if it.satisfiable()}
            seen |= {at: it | seen.get(at, space.none) for at, it in layer.items()}

    def _descend(self, layers: list[Spread], place: Place, state: States) -> list[Move]:
        depth = next(n for n, it in enumerate(layers) if self._meets(it, place, state))
        way = []
        for layer in reversed(layers[:depth]):
            steps = ((it, it.effect.after(state, it.guard)) for it in self._out_of[place])
            move, state = next(it for it in steps if self._meets(layer, it[0].target, it[1]))
            way.append(move)
            place = move.target
        return way

    @staticmethod
    def _meets(layer: Spread, place: Place, state: States) -> bool:
        return place in layer and (layer[place] & state).satisfiable()


def deeds(way: Sequence[Move]) -> tuple[Deed, ...]:
    """A trigger's answers and gold go with the deed that set it off."""
    found: list[Deed] = []
    for deed in (move.deed for move in way):
        if deed.verb != "answer" or not found:  # The first may be the start's own trigger.
            found.append(deed)
        elif deed.trigger is not None or deed.gold is not None:
            last = found[-1]  # A portal's own trigger may have come before the arrival's.
            trigger = last.trigger if deed.trigger is None else deed.trigger
            gold = max((it.gold for it in (last, deed) if it.gold is not None), default=None)
            found[-1] = last._replace(answers=deed.answers, gold=gold, trigger=trigger)
    return tuple(found)
