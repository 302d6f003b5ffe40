"""A bot for each game. They know only what the protocol tells them, and need no Django."""

from dungeons_site.loadtest.bots.base import Bot
from dungeons_site.loadtest.bots.delver import Delver
from dungeons_site.loadtest.bots.duellist import Duellist
from dungeons_site.loadtest.bots.runner import Runner

__all__ = ["BOTS", "Bot", "Delver", "Duellist", "Runner"]

BOTS: dict[str, type[Bot]] = {it.game: it for it in (Delver, Duellist, Runner)}
