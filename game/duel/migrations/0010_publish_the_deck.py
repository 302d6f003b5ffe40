from typing import Any

from django.db import migrations


def publish(apps: Any, editor: Any) -> None:
    """Players have met only the cards of the standard deck, so an admin's others stay hidden."""
    for deck in apps.get_model("duel", "Deck").objects.all():
        apps.get_model("duel", "Card").objects.filter(pk__in=deck.copies).update(status="published")


class Migration(migrations.Migration):
    dependencies = [("duel", "0009_decks")]

    operations = [migrations.RunPython(publish, migrations.RunPython.noop)]
