from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path
from django.utils.formats import number_format
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from game.core.contract import Json
from game.duel import loading, models
from game.duel.admin import card_uses, checks, effect_rows, legality, trials
from game.duel.admin.card_forms import CardForm
from game.duel.admin.card_preview import TypedCard
from game.duel.admin.effect_labels import ABILITIES
from game.duel.admin.titles import ART, card_title, icon
from game.workshop.admin.base import ContentAdmin
from game.workshop.admin.pictured import Pictured


@admin.register(models.Card)
class CardAdmin(legality.WarnsOfIllegalDecks, Pictured, ContentAdmin[models.Card]):
    art = ART
    form = CardForm
    change_form_template = "admin/duel/card_form.html"
    # A bulk action would pass by the form's checks.
    actions = None
    added_later = ("status", "family", "earned_from")
    list_display = [
        *("its_name", "its_family", "cost", "suggested", "attack", "its_health"),
        *("its_abilities", "rarity", "copies"),
    ]
    list_filter = ["family", "status", "type", "rarity"]
    list_per_page = 200
    radio_fields = {"type": admin.HORIZONTAL, "rarity": admin.HORIZONTAL}

    class Media:
        css = {"all": ["css/admin-duel.css"]}

    @admin.display(description=_("name"), ordering="name")
    def its_name(self, card: Any) -> str:
        if card.status == "published":
            return card_title(card)
        badge = '{} <span class="badge {}">{}</span>'
        return format_html(badge, card_title(card), card.status, card.get_status_display())

    @admin.display(description=_("family"), ordering="family")
    def its_family(self, card: models.Card) -> str:
        return icon(f"families/{card.family}", card.get_family_display())

    @admin.display(description=_("suggested"))
    def suggested(self, card: Any) -> str:
        return number_format(f"{card.rules.suggested_cost:g}")

    @admin.display(description=_("health"), ordering="health", empty_value="")
    def its_health(self, card: models.Card) -> int | None:
        return card.health if card.type == "creature" else None

    @admin.display(description=_("abilities"), empty_value="")
    def its_abilities(self, card: Any) -> str:
        icons = [icon(f"abilities/{it}", ABILITIES[it]) for it in card.rules.abilities]
        effects = zip(card.effects, card.rules.effects, strict=True)
        icons += [icon("duel/trigger", effect_rows.in_words(it, its.card)) for it, its in effects]
        return format_html_join("", "{}", ([it] for it in icons))

    @admin.display(description=_("in Classic"), empty_value="")
    def copies(self, card: Any) -> Any:
        return card.copies

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing, copies = super().get_changelist_instance(request), models.Deck.objects.get().copies
        rules = loading.with_made(listing.result_list)
        for card in listing.result_list:
            card.copies, card.rules = copies.get(card.pk), rules[card.pk]
        return listing

    def get_fieldsets(self, request: HttpRequest, obj: models.Card | None = None) -> Any:
        """The template puts the effects after the first."""
        first = ["name", "slug", "family", "type", "rarity", "attack", "health"]
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": [*first, "cost", "description", "status", "earned_from"]})]
        return [
            (None, {"fields": [*first, "abilities"]}),
            (None, {"fields": ["cost", "description", "picture", "upload", "emoji"]}),
            (_("Who can have it"), {"fields": ["status", "earned_from"]}),
        ]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"status": "unpublished"} | super().get_changeform_initial_data(request)

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        if field.name != "effects":
            return super().changes(field, old, new)
        pairs: Iterable[tuple[Json, Json]] = zip_longest(old, new, fillvalue={})
        return [
            [effect_rows.title(number), *(effect_rows.in_words(it) or _("none") for it in pair)]
            for number, pair in enumerate(pairs, 1)
            if pair[0] != pair[1]
        ]

    def in_history(self, field: Any, value: Any) -> str:
        if field.name == "abilities":
            return ", ".join(str(ABILITIES[slug]) for slug in value) or str(_("none"))
        return super().in_history(field, value) or str(_("none"))

    def preview(self, values: Mapping[str, Any]) -> Json:
        return TypedCard(values).preview()

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form, card = context["adminform"].form, context["original"]
        editable = not card or self.has_change_permission(request, card)
        values = vars(form.instance) | effect_rows.values(form.instance.effects)
        typed = {field.name: field.value() for field in form} if editable else {}
        context |= {"preview": self.preview(values | typed), "editable": editable}
        if card and "version" not in context:
            context["uses"] = list(card_uses.of(card.pk))
            context["in_classic"] = card.pk in models.Deck.objects.get().copies
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        new = not models.Card.objects.filter(pk=obj.pk).exists()
        super().save_model(request, obj, form, change)
        if new and obj.status == "unpublished":
            said = gettext("%(card)s is not published yet, so no player meets it.")
            messages.warning(request, said % {"card": obj})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        *found, protected = super().get_deleted_objects(objs, request)
        checks.hold_deck()
        return *found, [use for card in objs for use in card_uses.of(card.pk)] or protected

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> Any:
        context["warnings"] = legality.if_deleted(context["object"])
        return super().render_delete_form(request, context)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_http_methods(["GET", "POST"])(self.trial_view))
        return [path("trial/", view, name="duel_card_trial"), *super().get_urls()]

    def trial_view(self, request: HttpRequest) -> HttpResponse:
        """A POST of the form starts a simulation, and one of its `key` stops it. A GET reports."""
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        if request.method == "GET":
            return JsonResponse(trials.report(request.GET.get("key", "")))
        if key := request.POST.get("key"):
            trials.stop(key)
        elif (typed := TypedCard(request.POST)).faults:
            said = gettext("This card cannot be played yet. %(reason)s")
            return JsonResponse({"refusal": said % {"reason": typed.faults[0]}})
        elif not (key := trials.start(typed.card)):
            said = gettext("Another simulation is running. Try again in a minute.")
            return JsonResponse({"refusal": said})
        return JsonResponse(trials.report(key))
