"""A guess at what an effect is worth, in the points of `worth`, from its data alone."""

from game.duel.rules.effects import Effect

POINTS_A_MANA = 2.4

# For the side that it happens to, and for each point of its amount.
_GOOD = {
    **{"damage": -1.6, "heal": 0.5, "weaken": -0.9, "grant": 2.0, "poison": -2.2},
    **{"freeze": -2.2, "destroy": -10.0, "bounce": -6.0, "silence": -2.5, "ready": 2.5},
    **{"transform": -7.0, "steal": -18.0, "give": 1.5, "raise": 8.0, "draw": 1.5},
    **{"bury": -0.8, "reserve": 1.8, "peek": -0.2},
}
_A_HERO_POINT = -0.7
_A_COPY = 10.0
# How many it reaches. Enemies count as negative.
_REACH = {
    **{"itself": 1.0, "chosen_friend": 1.0, "random_friend": 0.8, "own_hero": 1.0},
    **{"neighbours": 1.3, "friends": 2.5, "enemy_creatures": -2.5, "other_creatures": -1.0},
    **{"chosen_enemy": -1.0, "chosen_enemy_creature": -1.0, "strongest_enemy": -1.0},
    **{"random_enemy": -0.7, "random_enemy_creature": -0.8, "enemy_hero": -1.0},
}
_TIMES = {
    **{"played": 1.0, "dies": 0.8, "attacks": 1.2, "hurt": 1.1, "turn_start": 1.2},
    **{"turn_end": 1.7, "on_board": 0.7, "friend_arrives": 2.0, "friend_dies": 2.0},
    **{"enemy_dies": 1.6, "friend_healed": 1.5, "spell_cast": 2.0, "enemy_draws": 2.5},
}
_COUNTS = {None: 1.0, "friend": 3.0, "enemy_creature": 3.0, "death": 7.0, "spell": 7.0}
_IF_PICKED_OUT = 0.6
_A_SACRIFICE = 0.25
"""A player chooses the friend whom it harms least, and a creature that flees is not lost."""


def appraise(effect: Effect) -> float:
    """For the card's owner, over the card's life."""
    times = _TIMES[effect.when] * _COUNTS[effect.per] * (_IF_PICKED_OUT if effect.only else 1)
    if effect.do == "copy":
        return times * _A_COPY * abs(_reach(effect))
    worth = times * _good(effect) * _reach(effect)
    mild = effect.on == "chosen_friend" or (effect.do, effect.on) == ("bounce", "itself")
    return worth * _A_SACRIFICE if worth < 0 and mild else worth


def _reach(effect: Effect) -> float:
    if effect.on == "that":
        return 1.0 if effect.when.startswith("friend") else -0.7
    return _REACH[effect.on]


def _good(effect: Effect) -> float:
    if effect.do == "boost":
        return effect.attack + 1.1 * effect.health
    if effect.do == "summon":
        made = effect.card
        return effect.amount * (1 + made.attack + made.health + made.lasting) if made else 0
    if effect.do == "damage" and effect.on.endswith("hero"):
        return _A_HERO_POINT * effect.amount
    return _GOOD[effect.do] * max(effect.amount, 1)
