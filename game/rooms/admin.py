"""The changes to players that could not be applied. See `storage.effects`."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.rooms.models import PendingEffect


@admin.register(PendingEffect)
class FailedEffectAdmin(admin.ModelAdmin[PendingEffect]):
    list_display = ["created_at", "player", "game", "error"]
    fields = readonly_fields = ("created_at", "player", "game", "body", "error")
    actions = ["retry"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[PendingEffect]:
        return super().get_queryset(request).filter(applied_at=None).exclude(error="")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: PendingEffect | None = None) -> bool:
        """It may be the only way to an item that waits in escrow."""
        return False

    @admin.action(description=_("Try again"), permissions=["change"])
    def retry(self, request: HttpRequest, queryset: QuerySet[PendingEffect]) -> None:
        queryset.update(error="")
        self.message_user(request, _("Any that fail again come back to this list."))
