from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save


class PartiesConfig(AppConfig):
    name = "game.parties"

    def ready(self) -> None:
        from accounts import guests
        from accounts.models import Ignore, Player, Sanction
        from game.lobby import parts
        from game.parties import upkeep
        from game.parties.part import PartiesPart
        from game.rooms.games import chores

        parts.register(PartiesPart())
        chores.append(upkeep.prune)
        post_save.connect(upkeep.on_ignore, sender=Ignore)
        post_delete.connect(upkeep.on_ignore, sender=Ignore)
        post_save.connect(upkeep.on_sanction, sender=Sanction)
        post_save.connect(upkeep.on_player_saved, sender=Player)
        guests.renamed.connect(upkeep.on_renamed)
