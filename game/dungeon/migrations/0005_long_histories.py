from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dungeon", "0004_rewards_and_wagers"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="item",
            index=models.Index(
                condition=models.Q(("place", "nowhere"), _negated=True),
                fields=["kind", "id"],
                name="items_in_the_world",
            ),
        ),
        migrations.AddIndex(
            model_name="ledgerentry",
            index=models.Index(
                condition=models.Q(("reason", "given")), fields=["source"], name="gifts_by_giver"
            ),
        ),
        migrations.AddIndex(
            model_name="reward",
            index=models.Index(
                condition=models.Q(("item__isnull", False)), fields=["hero", "item"], name="prizes"
            ),
        ),
    ]
