from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("duel", "0007_copy_ratings")]

    operations = [
        migrations.DeleteModel("Rating"),
        migrations.RenameModel("FormatRating", "Rating"),
    ]
