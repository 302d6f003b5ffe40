from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_failed_letters")]

    operations = [
        migrations.RemoveIndex("letter", "letters_waiting"),
        migrations.RenameModel("Letter", "PendingEffect"),
        migrations.AddIndex(
            "pendingeffect",
            models.Index(
                fields=["id"], condition=models.Q(applied_at=None), name="effects_pending"
            ),
        ),
        migrations.AddField("process", "channel", models.CharField(default="", max_length=200)),
    ]
