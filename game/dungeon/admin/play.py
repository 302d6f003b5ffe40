from typing import Any

import msgspec
from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.admin.merging import MergesEdits
from game.dungeon import loading, models, saved
from game.dungeon.admin import ledger
from game.dungeon.admin.spec_choices import Choices
from game.dungeon.campaigns import entry, stories
from game.dungeon.game_type import edit_hero, send_effect
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.effects import EDITABLE, StartOver
from game.dungeon.rules.gear import RARITY_NAMES, Affix
from game.dungeon.rules.items import CAPACITY, EQUIPMENT, ESCROW, NOWHERE
from game.languages.phrasebook import phrase
from game.workshop.admin.base import NoAdding, ReadOnly, link, mentioning, page, titled

_PLACES_IN_ORDER = [*EQUIPMENT, *CAPACITY, ESCROW]
_GOLD_ENTRIES_SHOWN = 25


class HeroForm(forms.ModelForm[models.Hero]):
    start_over = forms.MultipleChoiceField(
        label=_("Start over"),
        help_text=_(
            "It loses all its progress in the ticked campaigns, and can earn their rewards again."
        ),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["start_over"]
        field.choices = [(it.slug, it.campaign.name) for it in _campaigns_of(self.instance)]


def _campaigns_of(hero: models.Hero) -> list[Story]:
    return [*filter(None, map(stories.story, entry.progress_of(hero.pk)))]


@admin.register(models.Hero)
class HeroAdmin(NoAdding, MergesEdits[models.Hero]):
    form = HeroForm
    list_display = ["titled", "level", "experience", "health", "mana", "gold", "map"]
    list_filter = ["map"]
    ordering = ["player__name_key"]
    list_select_related = ["player", "map"]
    search_fields = ["player__name_key"]
    readonly_fields = ["playing", "hero_class"]

    @admin.display(description=_("hero"), ordering="player__name_key")
    def titled(self, hero: models.Hero) -> str:
        return titled("heroes", hero.look, hero)

    @admin.display(description=_("playing"))
    def playing(self, hero: models.Hero) -> str:
        realms = models.Realm.objects.filter(room__seats__player=hero.pk)
        if not (realm := realms.first()):
            return str(_("Not now"))
        return link(_watching(realm), _("Watch in %(map)s") % {"map": realm.map})

    @admin.display(description=_("class"))
    def hero_class(self, hero: models.Hero) -> str:
        stored = hero.progress and msgspec.convert(hero.progress, saved.HeroProgress).progress
        if not (stored and (row := models.HeroClass.objects.filter(pk=stored.hero_class).first())):
            return str(_("None yet: its look becomes its class on an Adventure map."))
        first, second = stored.variants.get(row.pk, (0, 0))
        slugs = row.spec.first[first], row.spec.second[second]
        powers = (Choices().name("moves", slug) for slug in slugs)
        return f"{row}: {', '.join(powers)}"

    def get_fields(self, request: HttpRequest, obj: models.Hero | None = None) -> Any:
        can_start_over = obj and _campaigns_of(obj) and self.has_change_permission(request, obj)
        return ["playing", "hero_class", *EDITABLE, *["start_over"] * bool(can_start_over)]

    def get_unguarded_fields(self, obj: models.Hero) -> list[str]:
        return ["health", "mana"] if obj.player.seats.exists() else []

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # A plain list of maps, without Django's buttons to add and delete one.
        return db_field.formfield(**kwargs)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[models.Hero], search_term: str
    ) -> tuple[QuerySet[models.Hero], bool]:
        return super().get_search_results(request, queryset, names.key(search_term))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        hero, affixes = context["original"], loading.affixes()
        held = hero.item_set.select_related("kind").order_by("rank")
        by_place = sorted(held, key=lambda item: _PLACES_IN_ORDER.index(item.place))
        context["held"] = [(item, _roll(item, affixes)) for item in by_place]
        entries = Paginator(hero.gold_entries.order_by("-id"), _GOLD_ENTRIES_SHOWN)
        context["gold_page"] = shown = entries.get_page(request.GET.get("ledger"))
        context["gold_lines"] = [(it, ledger.reason(it)) for it in shown]
        return super().render_change_form(request, context, *args, **kwargs)

    def has_delete_permission(self, request: HttpRequest, obj: models.Hero | None = None) -> bool:
        # Deleting a player needs this too. A hero who is playing belongs to its room.
        idle = obj is not None and not obj.player.seats.exists()
        return idle and admin.ModelAdmin.has_delete_permission(self, request, obj)

    def save_model(self, request: HttpRequest, obj: models.Hero, form: Any, change: bool) -> None:
        for story in _campaigns_of(obj):
            if story.slug in form.cleaned_data["start_over"]:
                send_effect(obj.pk, StartOver(story.slug))
                if obj.map.campaign == story.slug:
                    edit_hero(obj.pk, {"map": models.DEFAULT_MAP})
        changed = [name for name in EDITABLE if name in form.changed_data]
        if fields := {name: obj.serializable_value(name) for name in changed}:
            edit_hero(obj.pk, fields)
            if obj.player.seats.exists():
                messages.info(request, _("This hero is playing. The change shows in a moment."))


@admin.register(models.Item)
class ItemAdmin(ReadOnly, admin.ModelAdmin[models.Item]):
    list_display = ["titled", "id", "where"]
    list_select_related = ["kind", "hero__player", "realm__map"]
    list_filter = ["place", "kind__kind"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["id"]
    fields = readonly_fields = ("id", "of_kind", "rolled", "where")

    def get_ordering(self, request: HttpRequest) -> list[str]:
        return ["id"] if _asks_for_the_gone(request) else ["kind__name", "id"]

    @admin.display(description=_("item"), ordering="kind__name")
    def titled(self, item: models.Item) -> str:
        return titled("items", item.kind.picture, item.kind)

    @admin.display(description=_("item kind"))
    def of_kind(self, item: models.Item) -> str:
        return link(page(models.ItemKind, item.kind_id), item.kind)

    @admin.display(description=_("rarity and affixes"))
    def rolled(self, item: models.Item) -> str:
        return _roll(item, loading.affixes()) or "—"

    @admin.display(description=_("place"), ordering="place")
    def where(self, item: models.Item) -> str:
        tile = "" if item.x is None else _(", at x %(x)s, y %(y)s") % {"x": item.x, "y": item.y}
        return format_html("{}{}", ledger.whereabouts(item), tile)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[models.Item], search_term: str
    ) -> tuple[QuerySet[models.Item], bool]:
        if (whole_id := queryset.filter(pk=names.key(search_term).strip())).exists():
            return whole_id, False
        # Items that are gone number millions after some years, so they are listed only on request.
        if not _asks_for_the_gone(request):
            queryset = queryset.exclude(place=NOWHERE)
        for word in names.key(search_term).split():
            queryset = queryset.filter(
                Q(id__istartswith=word)
                | Q(kind__in=mentioning(models.ItemKind.objects.all(), word))
                | Q(hero__player__name_key__contains=word)
            )
        return queryset, False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        item = context["original"]
        context |= {"subtitle": str(item.kind), "ledger": ledger.lines(item)}
        return super().render_change_form(request, context, *args, **kwargs)


class MinionInline(ReadOnly, admin.TabularInline[models.Minion, models.Realm]):
    model = models.Minion
    fields = ["kind", "level", "health", "x", "y"]
    ordering = ["y", "x"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Minion]:
        return super().get_queryset(request).select_related("kind")


@admin.register(models.Realm)
class RealmAdmin(ReadOnly, admin.ModelAdmin[models.Realm]):
    list_display = ["room", "map", "heroes", "watch"]
    list_select_related = ["room", "map"]
    fields = readonly_fields = ("map", "heroes", "watch")
    inlines = [MinionInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Realm]:
        return super().get_queryset(request).annotate(seated=Count("room__seats"))

    @admin.display(description=_("heroes"), ordering="seated")
    def heroes(self, realm: Any) -> int:
        return int(realm.seated)

    @admin.display(description=_("link"))
    def watch(self, realm: models.Realm) -> str:
        return link(_watching(realm), _("Watch"))


def _roll(row: models.Item, affixes: dict[str, Affix]) -> str:
    item = loading.item(row, affixes)
    if not item.roll:
        return ""
    words = {"rarity": gettext(RARITY_NAMES[item.roll.rarity]), "level": item.roll.level}
    rolled = (f"{phrase(affix.name, affix.slug)} {amount}%" for affix, amount in item.affixes)
    return " · ".join([_("%(rarity)s, level %(level)s") % words, *rolled])


def _asks_for_the_gone(request: HttpRequest) -> bool:
    return request.GET.get("place__exact") == NOWHERE


def _watching(realm: models.Realm) -> str:
    return reverse("realm", args=[realm.pk]) + "?watch=1"
