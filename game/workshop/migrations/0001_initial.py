from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Shipped",
            fields=[("key", models.CharField(max_length=100, primary_key=True, serialize=False))],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("digest", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("png", models.BinaryField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={"ordering": ["created_at"]},
        ),
    ]
