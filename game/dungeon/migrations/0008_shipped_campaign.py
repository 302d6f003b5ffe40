from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("dungeon", "0007_campaigns")]

    operations = [
        migrations.AddField("campaignversion", "shipped", models.BooleanField(default=False)),
    ]
