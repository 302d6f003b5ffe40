from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel import loading, models
from game.duel.admin import checks
from game.duel.admin.single import SingleRow
from game.duel.rules.settings import Settings

_GROUPS = {
    _("Heroes and cards"): {
        "health": _("At the start. Healing cannot raise it further."),
        "opening_hand": _("Dealt before the first turn."),
        "cards_a_turn": _("Drawing from an empty deck hurts more each time, so every match ends."),
        "hand_size": _("A card that arrives at a full hand is lost."),
        "board_size": _("On the table at once."),
    },
    _("Mana"): {
        "first_mana": _("It refills every turn."),
        "mana_growth": _("Added on each of a player’s later turns."),
        "max_mana": _("Where it stops growing. No card of the deck may cost more."),
        "draw_cost": _("In mana."),
    },
    _("Making up for going second"): {
        "reserve": _("Spent when the player chooses, and never refilled."),
        "extra_cards": _("In the second player’s opening hand."),
        "extra_health": _("For the second player’s hero."),
    },
    _("Time and spectators"): {
        "turn_seconds": _("Then the server ends the turn."),
        "idle_turns": _("Turns in a row that run out with no action."),
        "return_seconds": _("For a player whose connection drops. Then they lose."),
        "spectators": _("How many may watch one match."),
    },
}
_MEANINGS = {name: meaning for group in _GROUPS.values() for name, meaning in group.items()}


class SettingsForm(forms.ModelForm[models.DuelSettings]):
    class Meta:
        help_texts = {
            "all_unlocked": _(
                "Any published card may go in any player’s deck. "
                "Turned off again, each keeps what they had earned."
            )
        }
        error_messages = {
            "cards_a_turn": {"min_value": _("With no card a turn, a match might never end.")}
        }

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        settings = Settings(**{name: self.cleaned_data[name] for name in _MEANINGS})
        size = checks.hold_deck().size
        for name, reason in checks.at_odds(settings):
            self.add_error(name, reason)
        for reason in checks.too_small(size, settings):
            self.add_error(None, reason)
        for reason in checks.too_dear(loading.deck(), settings):
            self.add_error(None, reason)


@admin.register(models.DuelSettings)
class SettingsAdmin(SingleRow, admin.ModelAdmin[models.DuelSettings]):
    form = SettingsForm
    fieldsets = [(title, {"fields": list(group)}) for title, group in _GROUPS.items()]
    fieldsets += [(_("Collections"), {"fields": ["all_unlocked"]})]
    added_later = ("all_unlocked",)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        most = checks.most_mana(obj.as_rules())
        if dear := models.Card.objects.filter(status="published", cost__gt=most):
            said = gettext("These published cards cost more than %(most)s mana: %(cards)s.")
            messages.warning(request, said % {"most": most, "cards": ", ".join(map(str, dear))})

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name not in _MEANINGS:
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        low, high = sorted(it.limit_value for it in db_field.validators)
        bounds = gettext("From %(low)s to %(high)s, by default %(start)s.") % {
            "low": low,
            "high": high,
            "start": getattr(Settings(), db_field.name),
        }
        # On the form's own field, so that numbers out of bounds never reach the other checks.
        kwargs |= {"min_value": low, "max_value": high}
        kwargs["help_text"] = f"{_MEANINGS[db_field.name]} {bounds}"
        return super().formfield_for_dbfield(db_field, request, **kwargs)
