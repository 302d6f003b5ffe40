"""Keeps a game's `presence` as the runtime does, for tests that read its `news` themselves."""

from game.core.presence import Presence


def seat(game, slot, player_id):
    game.presence = {**game.presence, slot: Presence(slot, player_id)}
    game.news.vacated[:] = [it for it in game.news.vacated if it != slot]


def join(game, slot, player):
    seat(game, slot, player[0])
    game.join(slot, player)


def set_away(game, slot, away):
    presence = game.presence[slot]
    if presence.connected or not away:
        presence.update("dropped" if away else "connected")
    game.set_away(slot, away)


def free_vacated(game):
    game.presence = game.seated()
    game.news.vacated.clear()
