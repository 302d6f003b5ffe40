"""Announcements, sanctions and reports. Their rows are the log, so none is edited or deleted."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, Model, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Announcement, Player, Report, Sanction
from accounts.views import player_of

KICK_LASTS = timedelta(minutes=1)
_MINUTES = {
    10: _("10 minutes"),
    60: _("An hour"),
    24 * 60: _("A day"),
    7 * 24 * 60: _("A week"),
    0: _("Until it is lifted"),
}


def may_judge(judge: Player, player: Player, kind: str) -> bool:
    return (
        judge != player
        and (judge.is_superuser or not player.is_staff)
        and (kind != Sanction.BAN or judge.has_perm("accounts.ban_player"))
    )


class _Log(admin.ModelAdmin[Any]):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The permission is for the list's actions, and not for a form."""
        return obj is None and super().has_change_permission(request)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.by = request.user
        super().save_model(request, obj, form, change)

    def response_add(
        self, request: HttpRequest, obj: Model, post_url_continue: str | None = None
    ) -> HttpResponse:
        self.message_user(request, gettext("Done: “%(what)s”") % {"what": obj})
        return redirect("admin:index")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"show_save_and_continue": False, "show_save_and_add_another": False}
        return super().render_change_form(request, context, *args, **kwargs)


@admin.register(Announcement)
class AnnouncementAdmin(_Log):
    list_display = ["text", "by", "created_at"]
    fields = ["text"]


class SanctionForm(forms.ModelForm[Sanction]):
    judge: Player

    # By name, since a game master may not browse the accounts.
    name = forms.CharField(label=_("Player"), max_length=150)
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices=Sanction.KINDS,
        initial=Sanction.MUTE,
        widget=forms.RadioSelect,
        help_text=_(
            "A muted player plays on without chat. A kick frees their slot and keeps them out for "
            "a minute. A ban keeps them off the site. Nobody loses an item."
        ),
    )
    minutes = forms.TypedChoiceField(
        label=_("A mute or ban lasts"), choices=_MINUTES, coerce=int, initial=60
    )

    class Meta:
        model = Sanction
        fields = ["name", "kind", "minutes", "reason"]

    def clean_name(self) -> Player:
        if player := Player.named(self.cleaned_data["name"]):
            return player
        raise forms.ValidationError(_("Nobody has that name."))

    def clean(self) -> None:
        if self.errors:
            return
        player, kind = self.cleaned_data["name"], self.cleaned_data["kind"]
        if not may_judge(self.judge, player, kind):
            raise forms.ValidationError(
                _(
                    "You may not do that. A ban takes a permission of its own, only a superuser "
                    "can act against staff, and nobody against themselves."
                )
            )
        chosen = timedelta(minutes=self.cleaned_data["minutes"])
        lasts = KICK_LASTS if kind == Sanction.KICK else chosen
        self.instance.player = player
        self.instance.until = timezone.now() + lasts if lasts else None


@admin.register(Sanction)
class SanctionAdmin(_Log):
    list_display = ["player", "kind", "reason", "by", "created_at", "status"]
    list_filter = ["kind"]
    list_select_related = ["player", "by", "lifted_by"]
    search_fields = ["player__username", "player__name_key", "reason"]
    actions = ["lift"]
    form = SanctionForm

    def get_fields(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        return self.list_display if obj else SanctionForm.Meta.fields

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kw: Any
    ) -> Any:
        if obj:
            return forms.modelform_factory(Sanction, fields=[])
        form = super().get_form(request, obj, change, **kw)
        return type(form.__name__, (form,), {"judge": request.user})

    @admin.display(description=_("status"))
    def status(self, sanction: Sanction) -> str:
        context = {"sanction": sanction, "now": timezone.now()}
        return render_to_string("admin/sanction_status.html", context)

    @admin.action(description=_("Lift"), permissions=["change"])
    def lift(self, request: HttpRequest, chosen: QuerySet[Sanction]) -> None:
        judge, lifted = player_of(request), 0
        # With all of their kind, or a player who was banned twice would stay banned.
        alike = Sanction.in_force().filter(
            pk__in=chosen, player=OuterRef("player"), kind=OuterRef("kind")
        )
        for sanction in Sanction.in_force().filter(Exists(alike)):
            if may_judge(judge, sanction.player, sanction.kind):
                sanction.lifted_by, sanction.lifted_at = judge, timezone.now()
                sanction.save()
                self.log_change(request, sanction, "Lifted.")
                lifted += 1
            else:
                message = gettext("You may not lift “%(what)s”.") % {"what": sanction}
                self.message_user(request, message, "error")
        message = ngettext("%(count)s was lifted.", "%(count)s were lifted.", lifted)
        self.message_user(request, message % {"count": lifted})


@admin.register(Report)
class ReportAdmin(_Log):
    list_display = ["accused", "reason", "by", "created_at", "closed_at"]
    list_filter = [("closed_at", admin.EmptyFieldListFilter)]
    list_select_related = ["accused", "by"]
    search_fields = ["accused__username", "by__username", "reason"]
    fields = ["accused", "by", "reason", "heard", "room", "created_at", "closed_by", "closed_at"]
    readonly_fields = ["heard"]
    actions = ["close"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("the room's last chat"))
    def heard(self, report: Report) -> str:
        return format_html('<pre class="heard">{}</pre>', report.chat or "-")

    @admin.action(description=_("Close"), permissions=["change"])
    def close(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        for report in chosen.filter(closed_at=None):
            report.closed_by, report.closed_at = player_of(request), timezone.now()
            report.save()
            self.log_change(request, report, "Closed.")
        self.message_user(request, _("Closed."))
