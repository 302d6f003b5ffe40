"""Deleting a player in the admin takes the same path as deleting oneself."""

from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.admin import players
from accounts.models import Player
from game.lobby import deletion


@admin.register(Player)
class PlayerAdmin(players.PlayerAdmin):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        last = deletion.leaves_no_admin([player.pk for player in objs])
        protected = [_("The last admin. Make another admin first.")] if last else []
        counts = {Player._meta.verbose_name_plural: len(objs)}
        return [str(player) for player in objs], counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        self.delete_queryset(request, Player.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        chosen = list(queryset.values_list("pk", flat=True))
        try:
            deletion.close(chosen)
        except deletion.LastAdmin:
            messages.error(request, _("The last admin. Make another admin first."))
        else:
            # Rooms cannot see that an account is closed until the admin's transaction has ended.
            transaction.on_commit(partial(_finish, request, chosen))


def _finish(request: HttpRequest, chosen: list[int]) -> None:
    if not deletion.finish(chosen):
        text = _("The account is closed, and will be erased shortly.")
        messages.warning(request, text)
