from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the changes of schema, which PostgreSQL refuses beside unchecked new rows."""

    dependencies = [("duel", "0006_ratings_by_format")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO duel_formatrating (player_id, format, mu, sigma) "
            "SELECT player_id, 'classic', mu, sigma FROM duel_rating",
            reverse_sql="INSERT INTO duel_rating (player_id, mu, sigma) "
            "SELECT player_id, mu, sigma FROM duel_formatrating WHERE format = 'classic'",
        ),
    ]
