from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("duel", "0004_long_histories"),
        ("rooms", "0005_failed_letters"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="challenge",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=40),
        ),
        migrations.AddField(
            model_name="match",
            name="played",
            field=models.BooleanField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("played", None)),
                fields=["finished_at"],
                name="matches_to_judge",
            ),
        ),
    ]
