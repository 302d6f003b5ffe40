import zlib
from contextlib import suppress

import msgspec
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def copy_results(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    run = apps.get_model("forest", "Run").objects.filter(pk=models.OuterRef("run"))
    apps.get_model("forest", "Runner").objects.filter(run__finished_at__isnull=False).update(
        score=models.Subquery(run.values("score")), day=models.Subquery(run.values("day"))
    )


def count_the_level_in_play(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Or a run that was put away on level 1 would be pruned as never played."""
    runs = apps.get_model("forest", "Run").objects
    snapshots = apps.get_model("forest", "Snapshot").objects.filter(run__phase="running")
    for snapshot in snapshots.iterator(chunk_size=100):
        with suppress(zlib.error, msgspec.DecodeError):  # Such a run goes back to its last totem.
            ticks = msgspec.msgpack.decode(zlib.decompress(snapshot.packed))["tick"]
            runs.filter(pk=snapshot.pk).update(seconds=models.F("seconds") + ticks / 20)


class Migration(migrations.Migration):
    dependencies = [("forest", "0003_runner_stayed")]

    operations = [
        migrations.AddField(
            "run", "follows", models.CharField(blank=True, editable=False, max_length=16)
        ),
        migrations.AddField("runner", "score", models.PositiveBigIntegerField(null=True)),
        migrations.AddField("runner", "day", models.DateField(null=True)),
        migrations.AddIndex("run", models.Index(fields=["-started_at"], name="runs_by_start")),
        migrations.AddIndex(
            "runner", models.Index(fields=["player", "-score"], name="runners_by_score")
        ),
        migrations.AddIndex(
            "runner", models.Index(fields=["player", "day", "-score"], name="runners_by_day")
        ),
        migrations.RunPython(copy_results, migrations.RunPython.noop),
        migrations.RunPython(count_the_level_in_play, migrations.RunPython.noop),
    ]
