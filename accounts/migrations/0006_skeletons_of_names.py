from typing import Any

from django.db import migrations

from accounts import names


def fill(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects
    last = 0
    while batch := list(players.filter(pk__gt=last).order_by("pk").only("username")[:500]):
        for player in batch:
            player.name_skeleton = names.skeleton(player.username)
        players.bulk_update(batch, ["name_skeleton"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_look_alikes_and_invitations")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
