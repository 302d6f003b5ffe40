from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save
from django.utils.translation import gettext_lazy as _


class DungeonConfig(AppConfig):
    name = "game.dungeon"
    verbose_name = _("The Dungeon")

    def ready(self) -> None:
        from game.dungeon import models
        from game.dungeon.campaigns import phrases
        from game.dungeon.content.install import install
        from game.dungeon.game_type import DungeonType, tell_of_party
        from game.dungeon.lobby.part import DungeonPart, review_before_an_edit
        from game.dungeon.playtest import PlaytestType
        from game.languages import phrasebook
        from game.lobby import parts
        from game.parties import membership
        from game.rooms.engine.runtime import poll_on_commit
        from game.rooms.games import register
        from game.rooms.models import PendingEffect

        register(DungeonType())
        register(PlaytestType())
        parts.register(DungeonPart())
        phrasebook.SCOPED.append(phrases.names)
        post_save.connect(review_before_an_edit, PendingEffect)
        membership.changed.connect(tell_of_party)
        post_migrate.connect(install, sender=self)
        for model in models.CONTENT:
            post_save.connect(models.Revision.bump, sender=model)
            post_delete.connect(models.Revision.bump, sender=model)
            post_save.connect(poll_on_commit, sender=model)
            post_delete.connect(poll_on_commit, sender=model)
