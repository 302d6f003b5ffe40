import django.db.models.deletion
import django.db.models.manager
from django.conf import settings
from django.db import migrations, models

import game.dungeon.models.campaigns


class Migration(migrations.Migration):
    dependencies = [
        ("dungeon", "0006_adventure"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "slug",
                    models.SlugField(
                        help_text="Cannot be changed later.",
                        primary_key=True,
                        serialize=False,
                        verbose_name="slug",
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("data", game.dungeon.models.campaigns.OrderedJSONField(editable=False, null=True)),
                ("stored_as", models.JSONField(editable=False, null=True)),
                ("edition", models.CharField(blank=True, editable=False, max_length=16)),
                (
                    "hidden",
                    models.BooleanField(
                        default=False,
                        help_text="It is not listed, and nobody new can start it.",
                        verbose_name="hidden",
                    ),
                ),
                ("stamp", models.PositiveIntegerField(default=0, editable=False)),
            ],
            options={
                "verbose_name": "campaign",
                "verbose_name_plural": "campaigns",
                "ordering": ["name", "slug"],
            },
        ),
        migrations.AlterModelManagers(
            name="itemkind",
            managers=[
                ("everything", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="map",
            managers=[
                ("everything", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AddField(
            model_name="itemkind",
            name="campaign",
            field=models.CharField(blank=True, default="", editable=False, max_length=50),
        ),
        migrations.AddField(
            model_name="map",
            name="campaign",
            field=models.CharField(blank=True, default="", editable=False, max_length=50),
        ),
        migrations.AddField(
            model_name="playtest",
            name="campaign",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="CampaignDraft",
            fields=[
                ("data", game.dungeon.models.campaigns.OrderedJSONField()),
                ("saved_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="draft",
                        serialize=False,
                        to="dungeon.campaign",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CampaignVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("data", game.dungeon.models.campaigns.OrderedJSONField()),
                ("saved_at", models.DateTimeField(auto_now_add=True)),
                ("number", models.PositiveIntegerField(null=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="dungeon.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "number"), name="one_campaign_version"
                    )
                ],
            },
        ),
    ]
