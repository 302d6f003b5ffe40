from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html

from accounts.admin import SaysWhatProtects

M = TypeVar("M", bound=Model)


def picture(folder: str, name: str) -> str:
    return format_html('<img src="{}" width="40" alt="">', static(f"art/{folder}/{name}.svg"))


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
