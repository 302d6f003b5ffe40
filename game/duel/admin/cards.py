from collections.abc import Mapping
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.duel import models
from game.duel.admin import card_forms, checks
from game.languages.phrasebook import phrase
from game.workshop.admin.base import ContentAdmin, link, page, titled
from game.workshop.admin.pictured import Pictured


def card_title(card: models.Card) -> str:
    if card.picture:
        return titled(card_forms.ART, card.picture, phrase(card.name))
    emoji = (
        '<span class="titled"><span class="picture emoji" aria-hidden="true">{}</span> {}</span>'
    )
    return format_html(emoji, card.emoji, phrase(card.name))


@admin.register(models.Card)
class CardAdmin(Pictured, ContentAdmin[models.Card]):
    art = card_forms.ART
    form = card_forms.CardForm
    change_form_template = "admin/duel/card_form.html"
    actions = None
    list_display = [
        *("titled", "type", "cost", "suggested", "attack", "its_health"),
        *("its_abilities", "rarity", "copies"),
    ]
    list_filter = ["type", "rarity"]
    radio_fields = {"type": admin.HORIZONTAL, "rarity": admin.HORIZONTAL}

    class Media:
        css = {"all": ["css/admin-duel.css"]}

    @admin.display(description=_("name"), ordering="name")
    def titled(self, card: models.Card) -> str:
        return card_title(card)

    @admin.display(description=_("suggested"))
    def suggested(self, card: models.Card) -> str:
        return number_format(f"{card.as_rules().suggested_cost:g}")

    @admin.display(description=_("health"), ordering="health", empty_value="")
    def its_health(self, card: models.Card) -> int | None:
        return card.health if card.type == "creature" else None

    @admin.display(description=_("abilities"), empty_value="")
    def its_abilities(self, card: models.Card) -> str:
        names = {slug: card_forms.ABILITIES[slug] for slug in card.as_rules().abilities}
        return format_html_join("", "{}", ([card_forms.ability_icon(*it)] for it in names.items()))

    @admin.display(description=_("in the deck"))
    def copies(self, card: Any) -> str:
        return str(card.copies or format_html('<span class="badge">{}</span>', _("none")))

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing, copies = super().get_changelist_instance(request), models.Deck.objects.get().copies
        for card in listing.result_list:
            card.copies = copies.get(card.pk, 0)
        return listing

    def get_fields(self, request: HttpRequest, obj: models.Card | None = None) -> Any:
        first = ["name", "slug", "type", "rarity", "attack", "health"]
        if obj and not self.has_change_permission(request, obj):
            return [*first, "cost", "description"]
        return [*first, "abilities", "cost", "description", "picture", "upload", "emoji"]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def in_history(self, field: Any, value: Any) -> str:
        if field.name == "abilities":
            value = ", ".join(str(card_forms.ABILITIES[slug]) for slug in value)
            return value or str(_("none"))
        return super().in_history(field, value) or str(_("none"))

    def preview(self, values: Mapping[str, Any]) -> Json:
        return card_forms.preview(values)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form, card = context["adminform"].form, context["original"]
        typed = {field.name: field.value() for field in form}
        editable = not card or self.has_change_permission(request, card)
        context["preview"] = self.preview(vars(form.instance) | (typed if editable else {}))
        if card and "version" not in context:
            context["standing"] = _standing(request, card)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        new = not models.Card.objects.filter(pk=obj.pk).exists()
        super().save_model(request, obj, form, change)
        if new:
            messages.warning(request, _standing(request, obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        *found, protected = super().get_deleted_objects(objs, request)
        deck = checks.hold_deck()
        used = any(deck.copies.get(card.pk) for card in objs)
        return *found, [link(page(models.Deck, deck.pk), deck)] if used else protected


def _standing(request: HttpRequest, card: models.Card) -> str:
    context = {"card": card, "copies": models.Deck.objects.get().copies.get(card.pk)}
    return render_to_string("admin/duel/card_standing.html", context, request)
