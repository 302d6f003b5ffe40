"""The group that edits the games and keeps the peace, but can reach no account."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

from accounts.models import GAME_MASTER
from game.workshop import shipping

ALL = "view add change delete"


@shipping.installer
def install() -> None:
    grant("accounts", announcement="view add", sanction="view add change", report="view change")
    grant("languages", phrase="change")


def grant(app: str, **verbs: str) -> None:
    """By model. Each permission is granted once, so one that an admin took away stays away."""
    if shipping.claim(["group:game-master"]):
        Group.objects.get_or_create(name=GAME_MASTER)
    group = Group.objects.filter(name=GAME_MASTER).first()
    names = [f"{verb}_{model}" for model in verbs for verb in verbs[model].split()]
    if group and (new := shipping.claim(names, f"grant:{app}.")):
        # Django makes them after migrating too, but later than this.
        create_permissions(apps.get_app_config(app), verbosity=0)
        granted = Permission.objects.filter(content_type__app_label=app, codename__in=new)
        group.permissions.add(*granted)
