from typing import Any, TypeVar

from django import forms
from django.contrib.admin.utils import quote
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts import names
from accounts.admin import SaysWhatProtects
from game.languages.admin import Translates
from game.languages.phrasebook import phrase
from game.workshop import pictures

M = TypeVar("M", bound=Model)


def picture(folder: str, name: str) -> str:
    return format_html('<img class="picture" src="{}" alt="">', pictures.url(folder, name))


def titled(folder: str, name: str, title: object) -> str:
    return format_html('<span class="titled">{} {}</span>', picture(folder, name), title)


def route(model: type[Model], view: str) -> str:
    return f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}"


def page(model: type[Model], key: int | str, view: str = "change") -> str:
    return reverse(route(model, view), args=[quote(key)])


def link(address: str, text: object) -> str:
    return format_html('<a href="{}">{}</a>', address, text)


def mentioning(rows: QuerySet[M], words: str) -> QuerySet[M]:
    """Content with all the words in its name or slug. SQLite would fold only ASCII's case."""
    wanted = names.key(words).split()
    texts = {
        slug: names.key(f"{slug} {name} {phrase(name)}")
        for slug, name in rows.values_list("slug", "name")
    }
    return rows.filter(pk__in=[slug for slug in texts if all(it in texts[slug] for it in wanted)])


class PlainNumberInput(forms.NumberInput):
    def format_value(self, value: Any) -> str:
        return (super().format_value(value) or "").removesuffix(".0")


class NoAdding:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NoAdding):
    """For rows that only a room may write."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ContentAdmin(SaysWhatProtects, Translates[M]):
    search_fields = ["name", "slug"]
    fixed_once_made = ["slug"]

    def get_readonly_fields(self, request: HttpRequest, obj: M | None = None) -> list[str]:
        return self.fixed_once_made if obj else []

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        return mentioning(queryset, search_term) if search_term else queryset, False
