from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as StockGroupAdmin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import QuerySet
from django.forms import CheckboxInput
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.admin.merging import MergesEdits
from accounts.links import absolute
from accounts.models import GAME_MASTER, GUEST_AS_STAFF, Player, SiteSettings, Token

# The admin's own login form has no throttle, so send it to the site's.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = _("Dungeons Online admin")
admin.site.index_title = _("The workshop")
admin.site.unregister([EmailAddress, Group])

_RIGHTS = ["is_staff", "is_superuser", "groups", "user_permissions"]
_MAKES_AN_ADMIN = ["is_active", "is_staff", "is_superuser"]
_LAST_ADMIN = _("The last admin. Make another admin first.")


class SaysWhatProtects:
    """Django blames a missing permission even where the true reason is rows that are in use."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        rows, counts, lacking, protected = super().get_deleted_objects(objs, request)  # type: ignore[misc]
        return rows, counts, set() if protected else lacking, protected


class TokenInline(admin.StackedInline[Token, Player]):
    """Not a table, in which Django leaves the box that deletes a row without a label."""

    model = Token
    fields = readonly_fields = ("label", "created_at")

    def has_add_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False


def _is_last_admin(player: Player) -> bool:
    # Locked, or the last two admins could each leave the site to the other.
    with transaction.atomic():
        admins = Player.admins().order_by("pk").select_for_update(no_key=True)
        return list(admins.values_list("pk", flat=True)) == [player.pk]


class PlayerForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> None:
        super().clean()
        taken_away = [it for it in _MAKES_AN_ADMIN if self.cleaned_data.get(it) is False]
        if taken_away and _is_last_admin(self.instance):
            self.add_error(taken_away[0], _LAST_ADMIN)


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false" and _is_last_admin(self.user):
            self.add_error("usable_password", _LAST_ADMIN)
        return super().clean()


class PlayerAdmin(MergesEdits[Player], UserAdmin[Player]):
    """`game.lobby.admin` registers it, since deleting a player takes every game."""

    list_display = ["username", "email", "is_guest", "is_staff", "is_active", "last_seen"]
    list_filter = ["is_guest", "is_bot", "is_staff", "is_superuser", "is_active", "groups"]
    search_fields = ["username", "name_key", "email"]
    readonly_fields = ["is_guest", "last_seen", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_bot", *readonly_fields]}),
        (_("Permissions"), {"fields": ["is_active", *_RIGHTS]}),
    ]
    form, change_password_form = PlayerForm, PasswordForm
    inlines = [TokenInline]
    actions = ["make_game_masters", "make_reset_links"]

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        return [*self.readonly_fields, *(_RIGHTS if obj and obj.is_guest else [])]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        # The group's permissions would be of no use to someone who cannot open the admin.
        player = form.instance
        if "groups" in form.changed_data and player.groups.filter(name=GAME_MASTER).exists():
            Player.objects.filter(pk=player.pk).update(is_staff=True)

    @admin.action(description=_("Make game master"), permissions=["change"])
    def make_game_masters(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        if not (group := Group.objects.filter(name=GAME_MASTER).first()):
            message = _("The group “%(name)s” has been renamed or deleted.")
            self.message_user(request, message % {"name": GAME_MASTER}, "error")
            return
        if guest := players.filter(is_guest=True).first():
            self.message_user(request, f"{guest}: {GUEST_AS_STAFF}", "error")
            return
        for player in players:
            player.groups.add(group)
            self.log_change(request, player, "Made game master.")
        players.update(is_staff=True)
        self.message_user(request, _("They can now edit the world, but not accounts."))

    @admin.action(description=_("Make a password reset link"), permissions=["change"])
    def make_reset_links(self, request: HttpRequest, players: QuerySet[Player]) -> TemplateResponse:
        links = []
        for player in players:
            key = default_token_generator.make_token(player)
            path = reverse(
                "account_reset_password_from_key", args=[user_pk_to_url_str(player), key]
            )
            links.append((player, absolute(request, path)))
            self.log_change(request, player, "Made a password reset link.")
        context = {"title": _("Password reset links"), "links": links}
        return TemplateResponse(
            request, "admin/reset_links.html", self.admin_site.each_context(request) | context
        )


@admin.register(Group)
class GroupAdmin(MergesEdits[Group], StockGroupAdmin):
    pass


@admin.register(SiteSettings)
class SiteSettingsAdmin(MergesEdits[SiteSettings]):
    list_editable = ["allow_guests", "invitation_only"]
    list_display = ["__str__", *list_editable]
    actions = ["end_invitations"]

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        # A list's fields come with no label.
        widgets = {
            field.name: CheckboxInput({"aria-label": field.verbose_name})
            for field in SiteSettings._meta.fields
            if field.name in self.list_editable
        }
        return super().get_changelist_form(request, widgets=widgets, **kwargs)

    @admin.action(description=_("End all invitation links"), permissions=["change"])
    def end_invitations(self, request: HttpRequest, chosen: QuerySet[SiteSettings]) -> None:
        SiteSettings.end_invitations()
        self.message_user(request, _("No link made before now lets anyone in."))

    def get_queryset(self, request: HttpRequest) -> QuerySet[SiteSettings]:
        SiteSettings.objects.get_or_create(pk=1)
        return super().get_queryset(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
