"""What the active player may do, and doing it."""

from msgspec import UNSET

from game.core.contract import Refusal
from game.duel.rules import chains, combat, events, piles, targets, turns
from game.duel.rules.cards import ARCHER, FLYING, TAUNT, Card
from game.duel.rules.commands import Attack, DrawCard, EndTurn, Move, PlayCard
from game.duel.rules.match import HERO, Creature, Held, Match, Side, Target

_END_TURN = EndTurn()


def name_of(target: Target) -> str:
    """The target's name in a command."""
    return HERO if isinstance(target, Side) else target.id


def within_reach(match: Match, attacker: Creature) -> list[Creature]:
    height = FLYING if attacker.card.powers & (FLYING | ARCHER) else 0
    return [it for it in match.enemy.board if not it.hidden and it.card.powers & FLYING == height]


def attack_targets(match: Match, attacker: Creature) -> list[Target]:
    reached = within_reach(match, attacker)
    taunts: list[Target] = [it for it in reached if it.card.powers & TAUNT]
    return taunts or [*reached, match.enemy]


def card_targets(match: Match, card: Card) -> list[Target]:
    """A creature with none to choose from is played without one."""
    return targets.choices(match, card.aim) if card.aim else []


def plays(match: Match, held: Held) -> list[Move]:
    """For a card that nothing hinders."""
    dear = held.card.cost > match.own.mana
    names = [name_of(it) for it in card_targets(match, held.card)]
    aimed: list[Move] = [PlayCard(held.id, name, reserve=dear) for name in names]
    return aimed or [PlayCard(held.id, reserve=dear)]


def play_hindrance(match: Match, card: Card) -> str | None:
    """The code of the refusal that playing it would meet, even with the reserve."""
    side = match.own
    if card.cost > side.mana + side.reserve:
        return "not_enough_mana"
    if card.type == "creature" and not piles.has_room(match, match.active):
        return "board_full"
    if card.type == "spell" and card.aim and not (card.aim.hero or card_targets(match, card)):
        return "no_target"
    return None


def draw_hindrance(match: Match) -> str | None:
    side = match.own
    if len(side.hand) >= match.settings.hand_size:
        return "hand_full"
    return "not_enough_mana" if match.settings.draw_cost > side.mana + side.reserve else None


def legal(match: Match) -> list[Move]:
    """Every move, with creatures placed at the right. Ending the turn comes last."""
    if match.result:
        return []
    side, moves = match.own, list[Move]()
    for held in side.hand:
        if not play_hindrance(match, held.card):
            moves += plays(match, held)
    for creature in side.board:
        if creature.attacks:
            moves += [Attack(creature.id, name_of(it)) for it in attack_targets(match, creature)]
    if not draw_hindrance(match):
        moves.append(DrawCard(match.settings.draw_cost > side.mana))
    moves.append(_END_TURN)
    return moves


def make(match: Match, move: Move) -> None:
    """For the active player of a running match. A `Refusal` leaves it unchanged."""
    match.resolved = 0
    if isinstance(move, Attack):
        _attack(match, move)
    elif isinstance(move, PlayCard):
        _play(match, move)
    elif isinstance(move, DrawCard):
        if draw_hindrance(match) == "hand_full":
            raise Refusal("hand_full", "The hand is full.")
        _pay(match.own, match.settings.draw_cost, move.reserve)
        piles.draw(match, match.active, paid=True)
        chains.resolve(match)
    else:
        turns.end_turn(match)


def _attack(match: Match, move: Attack) -> None:
    attacker = next((it for it in match.own.board if it.id == move.attacker), None)
    if attacker is None:
        raise Refusal("no_such_creature", "You have no such creature on the board.")
    if not attacker.attacks:
        raise Refusal("not_ready", "That creature cannot attack now.")
    target = _find(match.enemy, move.target)
    if target not in attack_targets(match, attacker):
        if isinstance(target, Side) or target in within_reach(match, attacker):
            raise Refusal("taunt", "A creature with Taunt has to be attacked first.")
        raise Refusal("out_of_reach", "Flyers and archers attack the air, and others the ground.")
    combat.declare_attack(match, attacker, target)
    if match.waiting:
        chains.resolve(match)
        there = target is match.enemy or target in match.enemy.board
        if match.result or attacker not in match.own.board or not there:
            return
    combat.exchange_blows(match, attacker, target)
    if match.waiting:
        chains.resolve(match)


def _play(match: Match, move: PlayCard) -> None:
    side = match.own
    held = next((it for it in side.hand if it.id == move.card), None)
    if held is None:
        raise Refusal("no_such_card", "That card is not in your hand.")
    card = held.card
    if card.type == "creature" and not piles.has_room(match, match.active):
        raise Refusal("board_full", "There is no room for another creature.")
    target = _aim(match, card, move.target)
    from_reserve = _pay(side, card.cost, move.reserve)
    side.hand.remove(held)
    position = len(side.board) if move.position is None else min(move.position, len(side.board))
    if match.log is not None:
        place = position if card.type == "creature" else UNSET
        aim = target.id if target else UNSET
        match.tell(events.Played(match.active, held.shown, from_reserve, place, aim))
    if card.type == "creature":
        creature = Creature.fresh(held.id, card)
        side.board.insert(position, creature)
        match.set_off("played", match.active, creature, target)
        piles.arrive(match, match.active, creature)
    else:
        side.spent.append(held)
        side.spells += 1
        match.set_off("played", match.active, held, target)
        match.set_off_board("spell_cast", match.active)
        if target and card.attack:
            combat.cast(match, card, target)
    if match.waiting or target:
        chains.resolve(match)


def _aim(match: Match, card: Card, name: str | None) -> Target | None:
    """A card that needs no target ignores one."""
    if card.aim is None:
        return None
    if not (options := card_targets(match, card)):
        if card.type == "spell":
            raise Refusal("no_target", "This spell has no target now.")
        return None
    if name is None:
        raise Refusal("needs_target", "This card needs a target.")
    target = _find(match.own if card.aim.friendly else match.enemy, name)
    if target not in options:
        raise Refusal("bad_target", "That is no target for this.")
    return target


def _find(side: Side, name: str) -> Target:
    if name in (HERO, side.id):
        return side
    creature = next((it for it in side.board if it.id == name), None)
    if creature is None:
        raise Refusal("bad_target", "That is no target for this.")
    if creature.hidden:
        raise Refusal("hidden", "A creature in Stealth cannot be targeted.")
    return creature


def _pay(side: Side, cost: int, with_reserve: bool) -> int:
    """Returns how much the reserve paid."""
    lacking = max(0, cost - side.mana)
    if lacking > (side.reserve if with_reserve else 0):
        raise Refusal("not_enough_mana", f"That needs {cost} mana.", mana=cost)
    side.mana -= cost - lacking
    side.reserve -= lacking
    return lacking
