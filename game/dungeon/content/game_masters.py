"""The group that edits the world and keeps the peace, but can reach no account."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

from accounts.models import GAME_MASTER
from game.dungeon.models import Shipped

_ALL = "view add change delete"
_MAY = {
    "dungeon": {
        "map": _ALL,
        "itemkind": _ALL,
        "minionkind": _ALL,
        "number": "view change",
        "hero": "view change",
        "item": "view",
        "ledgerentry": "view",
        "realm": "view",
        "minion": "view",
    },
    "accounts": {
        "announcement": "view add",
        "sanction": "view add change",
        "report": "view change",
    },
}


def install(loaded: set[str]) -> None:
    """Each permission is granted once, so one that an admin took away stays away."""
    if (key := "group:game-master") not in loaded:
        Shipped.objects.create(key=key)
        Group.objects.get_or_create(name=GAME_MASTER)
    group = Group.objects.filter(name=GAME_MASTER).first()
    for app, models in _MAY.items():
        names = [f"{verb}_{model}" for model, verbs in models.items() for verb in verbs.split()]
        if group and (new := [name for name in names if f"grant:{app}.{name}" not in loaded]):
            # Django makes them after migrating too, but later than this.
            create_permissions(apps.get_app_config(app), verbosity=0)
            granted = Permission.objects.filter(content_type__app_label=app, codename__in=new)
            group.permissions.add(*granted)
            Shipped.objects.bulk_create(Shipped(key=f"grant:{app}.{name}") for name in new)
