from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_wagers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("duel", "Match").objects.filter(snapshot__wager=True).update(wager=True)


class Migration(migrations.Migration):
    dependencies = [
        ("duel", "0003_ratings_by_skill"),
        ("rooms", "0004_process"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="wager",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="snapshot",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["-started_at"], name="matches_by_start"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("snapshot__isnull", False)),
                fields=["finished_at"],
                name="matches_with_a_snapshot",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["player", "-id"], name="sides_by_player"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("rating__isnull", False)),
                fields=["player", "-id"],
                name="rated_sides",
            ),
        ),
        migrations.RunPython(mark_wagers, migrations.RunPython.noop),
    ]
