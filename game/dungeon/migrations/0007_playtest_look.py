from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("dungeon", "0006_adventure")]

    operations = [
        migrations.AddField(
            model_name="playtest",
            name="look",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
    ]
