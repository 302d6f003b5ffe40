import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

FORMATS = [("classic", "Classic"), ("constructed", "Constructed"), ("draft", "Draft")]


class Migration(migrations.Migration):
    """A new table, since the primary key changes. The next two fill it and give it the old name."""

    dependencies = [
        ("duel", "0005_challenges"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FormatRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("format", models.CharField(choices=FORMATS, default="classic", max_length=12)),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
            ],
        ),
    ]
