"""Moving cards between a deck, a hand and the board."""

from game.duel.rules import combat, events, forms
from game.duel.rules.cards import Card
from game.duel.rules.match import Creature, Held, Match


def draw(match: Match, player: int, paid: bool = False) -> None:
    side = match.sides[player]
    if not side.deck:
        _tire(match, player)
        return
    held = side.deck.pop()
    side.drawn += (held.card.slug,)
    if _to_hand(match, player, held, secret=True) and match.log is not None:
        match.tell(events.Drew(player, paid))
        match.tell(events.Received(player, held.shown))
    match.set_off_board("enemy_draws", 1 - player)


def bury(match: Match, player: int, count: int) -> None:
    """Each card that the deck lacks hurts as a draw would."""
    side = match.sides[player]
    if buried := min(count, len(side.deck)):
        del side.deck[-buried:]
        side.buried += buried
        match.tell(events.Buried(player, buried))
    for _ in range(count - buried):
        if side.health:
            _tire(match, player)


def give(match: Match, player: int, card: Card) -> None:
    held = Held(match.new_id(), card)
    if _to_hand(match, player, held, secret=False) and match.log is not None:
        match.tell(events.Given(player))
        match.tell(events.Received(player, held.shown))


def bounce(match: Match, creature: Creature) -> None:
    player, held = match.player_of(creature), Held(creature.id, creature.card.printed)
    match.sides[player].board.remove(creature)
    match.tell(events.Bounced(player, creature.id))
    if _to_hand(match, player, held, secret=False) and match.log is not None:
        match.tell(events.Received(player, held.shown))


def has_room(match: Match, player: int) -> bool:
    return len(match.sides[player].board) < match.settings.board_size


def summon(match: Match, player: int, card: Card) -> None:
    """At the right of the board, if there is room. It is not played, but it does arrive."""
    if has_room(match, player):
        board, creature = match.sides[player].board, Creature.fresh(match.new_id(), card)
        if match.log is not None:
            shown, printed = Held(creature.id, card).shown, card.printed
            numbers = printed.attack, printed.health
            match.tell(events.Summoned(player, shown, len(board), numbers, card.silenced))
        board.append(creature)
        arrive(match, player, creature)


def arrive(match: Match, player: int, creature: Creature) -> None:
    forms.renew_auras(match)
    match.set_off_board("friend_arrives", player, creature)


def _tire(match: Match, player: int) -> None:
    side = match.sides[player]
    side.fatigue += 1
    combat.hurt(match, side, side.fatigue, "fatigue")


def _to_hand(match: Match, player: int, held: Held, secret: bool) -> bool:
    """False if the hand is full, and the card lost."""
    side = match.sides[player]
    fits = len(side.hand) < match.settings.hand_size
    (side.hand if fits else side.spent).append(held)
    if not fits:
        match.tell(events.CardLost(player, None if secret else held.id))
    return fits
