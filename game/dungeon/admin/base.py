from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.admin import SaysWhatProtects
from game.dungeon import pictures

M = TypeVar("M", bound=Model)


def picture(folder: str, name: str) -> str:
    return format_html('<img class="picture" src="{}" alt="">', pictures.url(folder, name))


class NoAdding:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NoAdding):
    """For rows that only a realm's room may write."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ContentAdmin(SaysWhatProtects, admin.ModelAdmin[M]):
    search_fields = ["name", "slug"]
    fixed_once_made = ["slug"]

    def get_readonly_fields(self, request: HttpRequest, obj: M | None = None) -> list[str]:
        return self.fixed_once_made if obj else []
