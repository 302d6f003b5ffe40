from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_who_stayed(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Until now, the only record that a player left a party was their withheld reward."""
    runners = apps.get_model("forest", "Runner").objects.filter(run__phase="ended")
    withheld = apps.get_model("dungeon", "Reward").objects.filter(
        hero=models.OuterRef("player"), room=models.OuterRef("run"), withheld="run_abandoned"
    )
    # Giving up withheld the reward too, but only a lone player could do it.
    runners.filter(models.Q(run__ending="gave_up") | ~models.Exists(withheld)).update(stayed=True)


class Migration(migrations.Migration):
    dependencies = [
        ("forest", "0002_snapshots_and_leaderboards"),
        ("dungeon", "0004_rewards_and_wagers"),
    ]

    operations = [
        migrations.AddField("runner", "stayed", models.BooleanField(default=False)),
        migrations.RunPython(mark_who_stayed, migrations.RunPython.noop),
    ]
