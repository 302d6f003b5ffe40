from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.dungeon import models
from game.dungeon.admin import kind_forms, previews, stocking, uses
from game.dungeon.admin.retiring import Retires
from game.dungeon.admin.sheets import ItemSheets
from game.dungeon.disarming import disarm_outlevelled
from game.dungeon.models.content import Kind
from game.dungeon.rules.kinds import WEAPON
from game.languages.phrasebook import phrase
from game.workshop.admin.base import ContentAdmin, titled
from game.workshop.admin.pictured import Pictured


class KindAdmin(Retires, Pictured, ContentAdmin[Any]):
    change_form_template = "admin/dungeon/kind_form.html"
    list_display_links = ["titled"]
    numbers_form: type[forms.ModelForm[Any]]
    """Has just the fields that the preview needs."""

    def numbers_of(self, kind: Any) -> list[str]:
        return list(self.numbers_form.base_fields)

    def describe(self, kind: Any) -> list[previews.Passage]:
        raise NotImplementedError

    @admin.display(description=_("name"), ordering="name")
    def titled(self, kind: Kind) -> str:
        badge = format_html('<span class="badge">{}</span>', _("retired")) if kind.retired else ""
        return titled(self.art, kind.picture, format_html("{} {}", phrase(kind.name), badge))

    def get_fields(self, request: HttpRequest, obj: Kind | None = None) -> Any:
        fields = ["name", "slug", *self.numbers_of(obj)]
        if obj and not self.has_change_permission(request, obj):
            return [*fields, "retired"]
        fields += ["picture", "upload"]
        if self._may_change_maps(request) and stocking.maps_without(obj or self.model()).exists():
            fields.append("add_to")
        return [*fields, "retired"] if obj else fields

    def get_prepopulated_fields(self, request: HttpRequest, obj: Kind | None = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)  # A new class each time.
        form.may_change_maps = self._may_change_maps(request)
        return form

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        kind = form.instance
        for row in stocking.maps_without(kind).filter(pk__in=form.cleaned_data["add_to"]):
            stocking.add(kind, row.pk, request.user)  # type: ignore[arg-type]
            said = _("%(map)s is published with %(kind)s.")
            messages.success(request, said % {"map": row, "kind": kind})
        if not change and getattr(kind, "adventure", False):
            said = _("%(kind)s appears once you add it to a loot table or a shop.")
            messages.warning(request, said % {"kind": kind})
        elif not (change or any(sighting.appears for sighting in stocking.sightings(kind))):
            said = _("%(kind)s appears on no map yet. Its page says why, and can add it to one.")
            messages.warning(request, said % {"kind": kind})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form, kind = context["adminform"].form, context["original"]
        values = vars(form.instance) | {field.name: field.value() for field in form}
        context |= {"art": self.art, "values": values, "passages": self._passages(values)}
        # It speaks of the stored row, which a saved version may differ from.
        if kind and "version" not in context:
            stored = context["stored"] = self.model.objects.get(pk=kind.pk)
            context["sightings"] = [] if stored.retired else stocking.sightings(stored)
            context["users"] = list(map(uses.linked, uses.users(stored)))
        return super().render_change_form(request, context, *args, **kwargs)

    def preview(self, values: Mapping[str, Any]) -> Json:
        return {"passages": list(map(vars, self._passages(values)))}

    def _passages(self, values: Mapping[str, Any]) -> list[previews.Passage]:
        form = self.numbers_form(values, instance=self.model(slug=values.get("slug")))
        if form.is_valid():
            return self.describe(form.instance)
        faults = [f"{field.label}: {field.errors[0]}" for field in form if field.errors]
        return [previews.Passage(str(_("No preview yet")), faults)]

    def _may_change_maps(self, request: HttpRequest) -> bool:
        return request.user.has_perm("dungeon.change_map")


@admin.register(models.ItemKind)
class ItemKindAdmin(ItemSheets, KindAdmin):
    art = "items"
    form = kind_forms.ItemKindForm
    numbers_form = forms.modelform_factory(
        models.ItemKind,
        kind_forms.ItemNumbers,
        ["kind", "level", *kind_forms.NUMBERS, "adventure", "worth"],
    )
    list_display = ["titled", "kind", "level", "its_attack", "its_defence"]
    list_display += ["its_mana_cost", "its_points", "its_worth"]
    list_filter = ["kind", "adventure", "retired"]
    radio_fields = {"kind": admin.HORIZONTAL}
    # An equipped weapon must not turn into a potion.
    fixed_once_made = ["slug", "kind"]

    def numbers_of(self, kind: models.ItemKind | None) -> list[str]:
        own = (name for name, its in kind_forms.NUMBERS.items() if not kind or kind.kind in its)
        always = kind and kind.kind in kind_forms.ALWAYS_ADVENTURE
        return ["kind", "level", *own, *([] if always else ["adventure"]), "worth"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(campaign="")

    def describe(self, kind: models.ItemKind) -> list[previews.Passage]:
        return previews.of_item(kind)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if count := disarm_outlevelled():
            said = _("Heroes whose gear was put away, as it needs a higher level: %(count)s.")
            messages.warning(request, said % {"count": count})

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        start = {"kind": WEAPON, "attack": 10, "defence": 5, "mana_cost": 20, "points": 30}
        return start | super().get_changeform_initial_data(request)

    @admin.display(description=_("attack"), ordering="attack", empty_value="")
    def its_attack(self, kind: models.ItemKind) -> int | None:
        return self._number(kind, "attack")

    @admin.display(description=_("defence"), ordering="defence", empty_value="")
    def its_defence(self, kind: models.ItemKind) -> int | None:
        return self._number(kind, "defence")

    @admin.display(description=_("worth"), ordering="worth", empty_value="")
    def its_worth(self, kind: models.ItemKind) -> int | None:
        return kind.worth if kind.adventure else None

    @admin.display(description=_("mana cost"), ordering="mana_cost", empty_value="")
    def its_mana_cost(self, kind: models.ItemKind) -> int | None:
        return self._number(kind, "mana_cost")

    @admin.display(description=_("points"), ordering="points", empty_value="")
    def its_points(self, kind: models.ItemKind) -> int | None:
        return self._number(kind, "points")

    def _number(self, kind: models.ItemKind, name: str) -> int | None:
        return getattr(kind, name) if kind.kind in kind_forms.NUMBERS[name] else None


@admin.register(models.MinionKind)
class MinionKindAdmin(KindAdmin):
    art = "minions"
    form = kind_forms.MinionKindForm
    numbers_form = forms.modelform_factory(models.MinionKind, fields=["min_level", "max_level"])
    list_display = ["titled", "min_level", "max_level"]
    list_filter = ["retired"]

    def describe(self, kind: models.MinionKind) -> list[previews.Passage]:
        return previews.of_minion(kind)
