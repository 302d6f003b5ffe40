import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_skeletons_of_names"),
        ("duel", "0008_rename_ratings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BroughtDeck",
            fields=[
                ("cards", models.JSONField(default=list, verbose_name="cards")),
                ("version", models.PositiveSmallIntegerField(default=1, editable=False)),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Opponent",
            fields=[
                ("cards", models.JSONField(default=list, verbose_name="cards")),
                ("version", models.PositiveSmallIntegerField(default=1, editable=False)),
                (
                    "slug",
                    models.SlugField(
                        help_text="Cannot be changed later.",
                        primary_key=True,
                        serialize=False,
                        verbose_name="slug",
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                (
                    "description",
                    models.CharField(blank=True, max_length=120, verbose_name="description"),
                ),
                ("rung", models.PositiveSmallIntegerField(unique=True, verbose_name="rung")),
                ("portrait", models.CharField(max_length=60, verbose_name="portrait")),
                (
                    "level",
                    models.CharField(
                        choices=[("easy", "Easy"), ("hard", "Hard")],
                        default="hard",
                        max_length=4,
                        verbose_name="level",
                    ),
                ),
                ("prize", models.SlugField(blank=True, verbose_name="prize")),
            ],
            options={
                "verbose_name": "ladder opponent",
                "verbose_name_plural": "ladder opponents",
                "ordering": ["rung"],
            },
        ),
        migrations.CreateModel(
            name="OwnedCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("card", models.SlugField(db_index=False)),
                ("source", models.CharField(max_length=12)),
                ("earned_at", models.DateTimeField(auto_now_add=True)),
                ("seen", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="PlayerDeck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cards", models.JSONField(default=list, verbose_name="cards")),
                ("version", models.PositiveSmallIntegerField(default=1, editable=False)),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("changed_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="ReadyDeck",
            fields=[
                ("cards", models.JSONField(default=list, verbose_name="cards")),
                ("version", models.PositiveSmallIntegerField(default=1, editable=False)),
                (
                    "slug",
                    models.SlugField(
                        help_text="Cannot be changed later.",
                        primary_key=True,
                        serialize=False,
                        verbose_name="slug",
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                (
                    "description",
                    models.CharField(blank=True, max_length=120, verbose_name="description"),
                ),
                ("order", models.PositiveSmallIntegerField(default=0, verbose_name="order")),
            ],
            options={
                "verbose_name": "ready deck",
                "verbose_name_plural": "ready decks",
                "ordering": ["order", "slug"],
            },
        ),
        migrations.AddField(
            model_name="card",
            name="earned_from",
            field=models.CharField(blank=True, max_length=100, verbose_name="earned from"),
        ),
        migrations.AddField(
            model_name="card",
            name="effects",
            field=models.JSONField(blank=True, default=list, verbose_name="effects"),
        ),
        migrations.AddField(
            model_name="card",
            name="effects_version",
            field=models.PositiveSmallIntegerField(default=1, editable=False),
        ),
        migrations.AddField(
            model_name="card",
            name="family",
            field=models.CharField(
                choices=[
                    ("neutral", "Neutral"),
                    ("pack", "The Pack"),
                    ("crypt", "The Crypt"),
                    ("forge", "The Forge"),
                    ("grotto", "The Grotto"),
                    ("frost", "The Frost"),
                ],
                default="neutral",
                max_length=8,
                verbose_name="family",
            ),
        ),
        migrations.AddField(
            model_name="card",
            name="status",
            field=models.CharField(
                choices=[
                    ("unpublished", "Not published yet"),
                    ("published", "Published"),
                    ("retired", "Retired"),
                    ("token", "Only made by effects"),
                ],
                default="unpublished",
                max_length=12,
                verbose_name="status",
            ),
        ),
        migrations.AddField(
            model_name="duelsettings",
            name="all_unlocked",
            field=models.BooleanField(default=False, verbose_name="everyone owns every card"),
        ),
        migrations.AddField(
            model_name="match",
            name="format",
            field=models.CharField(
                choices=[
                    ("classic", "Classic"),
                    ("constructed", "Constructed"),
                    ("draft", "Draft"),
                ],
                default="classic",
                max_length=12,
                verbose_name="format",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="title",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["format", "-mu", "player"], name="ratings_in_a_format"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("player", "format"), name="one_rating_each"),
        ),
        migrations.AddField(
            model_name="ownedcard",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="playerdeck",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="ownedcard",
            constraint=models.UniqueConstraint(fields=("player", "card"), name="owned_once"),
        ),
    ]
