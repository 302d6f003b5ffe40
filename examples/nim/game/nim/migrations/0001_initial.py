from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [("rooms", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Heap",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=models.CASCADE, primary_key=True, serialize=False, to="rooms.room"
                    ),
                ),
                ("snapshot", models.JSONField()),
            ],
        ),
    ]
