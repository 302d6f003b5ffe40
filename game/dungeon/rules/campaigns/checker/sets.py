"""Sets of heroes' states, as binary decision diagrams.

A diagram holds every combination of two independent quests in the sum of their sizes, where a list
of states would need the product.
"""

import os
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import and_, or_

from oxidd.bcdd import BCDDFunction, BCDDManager, BCDDSubstitution
from oxidd.util import BooleanOperator

from game.dungeon.rules.campaigns.script import Change, Test, Variable

States = BCDDFunction
MOST_NODES = 4_000_000
MOST_VARIABLES = 3000
MOST_VALUES = 50_000
"""Of all variables together. Effects are worked out for each, before a search has a budget."""
_CACHE_ENTRIES = 1 << 15
"""A larger one was slower: results are seldom used again, and it does not fit the CPU's cache."""
_AND = BooleanOperator.AND

# The library's thread would reserve 1 GB, which a small server may refuse.
os.environ.setdefault("OXIDD_STACK_SIZE", str(64 << 20))


class TooLarge(Exception):
    pass


class Space:
    """Each bit of a variable is followed by a twin, which holds its value after a change."""

    def __init__(self, highest: Mapping[Variable, int]) -> None:
        """A higher value counts as the highest. Variables that belong together should be close."""
        if len(highest) > MOST_VARIABLES or sum(highest.values()) > MOST_VALUES:
            raise TooLarge
        self.highest = highest
        self._manager = manager = BCDDManager(MOST_NODES, _CACHE_ENTRIES, 1)
        self._bits = {
            it: manager.add_vars(2 * top.bit_length())[::2] for it, top in highest.items()
        }
        self.all, self.none = manager.true(), manager.false()
        self._tests: dict[Test, States] = {}
        self._effects: dict[tuple[Change, ...], Effect] = {}
        self._nodes, self._collect_at = 0, MOST_NODES // 4
        self._zeros = self.only({})

    def where(self, variable: Variable, value: int, twin: bool = False) -> States:
        manager, bits = self._manager, enumerate(reversed(self._bits[variable]))
        return self.every(
            (manager.var if value >> n & 1 else manager.not_var)(bit + twin) for n, bit in bits
        )

    def only(self, values: Mapping[Variable, int]) -> States:
        """The one state with these values, and 0 for the rest."""
        tops = reversed(list(self.highest.items()))
        return self.every(self.where(it, min(top, values.get(it, 0))) for it, top in tops)

    def passing(self, test: Test) -> States:
        if test not in self._tests:
            values = range(self.highest[test.variable] + 1)
            fitting = (self.where(test.variable, it) for it in values if test.passes(it))
            self._tests[test] = self.some(fitting)
        return self._tests[test]

    def every(self, sets: Iterable[States]) -> States:
        return reduce(and_, sets, self.all)

    def some(self, sets: Iterable[States]) -> States:
        return reduce(or_, sets, self.none)

    def effect(self, changes: Iterable[Change]) -> "Effect":
        """Changes of variables that nothing tests are left out."""
        kept = tuple(it for it in changes if it.variable in self.highest)
        if kept not in self._effects:
            self._effects[kept] = Effect(self, kept)
        return self._effects[kept]

    def bits(self, variables: Iterable[Variable], twin: bool = False) -> States:
        return self.every(self._manager.var(b + twin) for it in variables for b in self._bits[it])

    def swap(self, variables: Iterable[Variable], to_twins: bool) -> BCDDSubstitution:
        bits = (bit for it in variables for bit in self._bits[it])
        pairs = [(bit + (not to_twins), self._manager.var(bit + to_twins)) for bit in bits]
        return States.make_substitution(pairs)

    def least(self, states: States) -> States:
        """A few of these states, with low variables, and so with heroes who have done little."""
        return states.pick_cube_dd_set(self._zeros)

    def values_in(self, states: States) -> dict[Variable, int]:
        """Of one of these states."""
        cube = states.pick_cube() or []
        return {
            it: sum(bool(cube[bit]) << n for n, bit in enumerate(reversed(bits)))
            for it, bits in self._bits.items()
        }

    def tidy(self) -> int:
        """Returns how many nodes have been made since the last call.

        It frees unused ones at set points, so that whether a proof fits is no matter of timing.
        """
        before, self._nodes = self._nodes, self._manager.approx_num_inner_nodes()
        made = max(0, self._nodes - before)
        if self._nodes > self._collect_at:
            self._manager.gc()
            self._nodes = self._manager.approx_num_inner_nodes()
            if self._nodes > MOST_NODES // 2:
                raise TooLarge
            self._collect_at = self._nodes + MOST_NODES // 4
        return made


class Effect:
    """What some changes do to whole sets. It is worked out by trying them on every value."""

    def __init__(self, space: Space, changes: tuple[Change, ...]) -> None:
        outcomes: dict[Variable, list[int]] = {}
        for change in changes:
            top = space.highest[change.variable]
            before = outcomes.get(change.variable) or range(top + 1)
            outcomes[change.variable] = [change.after(value, top) for value in before]
        fixed = [it for it, after in outcomes.items() if len(set(after)) == 1]
        moved = [it for it in outcomes if it not in fixed]
        self.changes = changes
        self._fixed_bits = space.bits(fixed)
        self._fixed = space.every(space.where(it, outcomes[it][0]) for it in fixed)
        self._moves = bool(moved)
        self._old_bits, self._new_bits = space.bits(moved), space.bits(moved, twin=True)
        self._to_twins, self._from_twins = space.swap(moved, True), space.swap(moved, False)
        self._relation = space.every(
            space.some(
                space.where(it, old) & space.where(it, new, twin=True)
                for old, new in enumerate(outcomes[it])
            )
            for it in moved
        )

    def after(self, states: States, guard: States) -> States:
        """What those of `states` that are in `guard` become."""
        if not self.changes:
            return states & guard
        states = states.apply_exists(_AND, guard, self._fixed_bits)
        if self._moves:
            states = states.apply_exists(_AND, self._relation, self._old_bits)
            states = states.substitute(self._from_twins)
        return states & self._fixed

    def before(self, states: States, guard: States) -> States:
        """Those in `guard` that become one of `states`."""
        if self.changes:
            states = states.apply_exists(_AND, self._fixed, self._fixed_bits)
        if self._moves:
            states = states.substitute(self._to_twins)
            states = states.apply_exists(_AND, self._relation, self._new_bits)
        return states & guard
