"""Changing a creature's numbers and abilities: for good, or while an aura reaches it."""

from game.duel.rules import effects, events
from game.duel.rules.cards import BITS, Card
from game.duel.rules.match import NO_AURA, Creature, Match, Side

_ON_BOARD = effects.BITS["on_board"]


def own_form(creature: Creature) -> Card:
    """Without what auras give it."""
    card, (attack, health, powers) = creature.card, creature.aura
    if creature.aura == NO_AURA:
        return card
    return card.changed(
        card.attack - attack, card.health - health, card.powers & ~powers, card.silenced
    )


def boost(match: Match, creature: Creature, attack: int, health: int, powers: int = 0) -> None:
    own = own_form(creature)
    attack = max(0, own.attack + attack)
    form = own.changed(attack, own.health + health, own.powers | powers, own.silenced)
    _reshape(match, creature, form, creature.aura)


def silence(match: Match, creature: Creature) -> None:
    """It goes back to its printed numbers, with no abilities or effects."""
    printed, health = creature.card.printed, creature.health
    form = printed.changed(printed.attack, printed.health, 0, silenced=True)
    if creature.hidden:
        creature.hidden = False
        match.tell(events.Revealed(creature.id))
    creature.health = min(health, form.health + creature.aura[1])
    _reshape(match, creature, form, creature.aura)


def renew_auras(match: Match) -> None:
    """Call it after any change to a board."""
    for side in match.sides:
        for it in side.board:
            if it.card.triggers & _ON_BOARD or it.aura != NO_AURA:
                _renew(match, side)
                break


def _renew(match: Match, side: Side) -> None:
    auras = [
        (place, effect)
        for place, giver in enumerate(side.board)
        for effect in giver.card.effects
        if effect.when == "on_board"
    ]
    for place, creature in enumerate(side.board):
        attack = health = powers = 0
        for origin, effect in auras:
            if origin != place and (effect.on == "friends" or abs(origin - place) == 1):
                attack, health = attack + effect.attack, health + effect.health
                powers |= BITS[effect.ability] if effect.ability else 0
        aura = attack, health, powers & ~(creature.card.powers & ~creature.aura[2])
        if aura != creature.aura:
            _reshape(match, creature, own_form(creature), aura, by_aura=True)


def _reshape(
    match: Match, creature: Creature, own: Card, aura: tuple[int, int, int], by_aura: bool = False
) -> None:
    """More health heals by as much. Less takes only what is above the new most."""
    attack, health, powers = aura
    card = own.changed(own.attack + attack, own.health + health, own.powers | powers, own.silenced)
    gained = max(0, card.health - creature.card.health)
    creature.health = min(creature.health + gained, card.health)
    creature.card, creature.aura = card, (attack, health, powers & ~own.powers)
    creature.count_attacks()
    if match.log is not None:
        numbers = card.attack, creature.health, card.health
        match.tell(events.Changed(creature.id, *numbers, card.abilities, card.silenced, by_aura))
