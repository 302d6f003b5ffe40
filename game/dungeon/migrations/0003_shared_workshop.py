from collections.abc import Callable
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import migrations, models


def _copy(source: str, target: str) -> list[Any]:
    """In SQL, since saving an upload would stamp it with today."""
    return [
        f"INSERT INTO {target}_upload (digest, png, created_at) SELECT digest, png, created_at FROM {source}_upload",
        f'INSERT INTO {target}_shipped ("key") SELECT "key" FROM {source}_shipped',
        f"DELETE FROM {source}_upload",
        f"DELETE FROM {source}_shipped",
    ]


def _relabel(source: str, target: str) -> Callable[[Any, Any], None]:
    """Keeps the permissions that were given for these models, and the admin's log of them."""

    def relabel(apps: Any, editor: Any) -> None:
        types = apps.get_model("contenttypes", "ContentType").objects
        for model in "upload", "shipped":
            if not types.filter(app_label=target, model=model).exists():
                types.filter(app_label=source, model=model).update(app_label=target)

    return relabel


def _number(name: str, help_text: str) -> migrations.AlterField:
    field: Any = models.PositiveSmallIntegerField(
        name.replace("_", " "),
        default=0,
        help_text=help_text,
        validators=[MaxValueValidator(32767)],
    )
    return migrations.AlterField("itemkind", name, field)


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("dungeon", "0002_workshop"),
        ("workshop", "0001_initial"),
    ]

    operations = [
        _number("attack", "Weapons and spells."),
        _number("mana_cost", "Spells."),
        _number("points", "The health or mana that a potion restores."),
        migrations.RunSQL(_copy("dungeon", "workshop"), _copy("workshop", "dungeon")),
        migrations.RunPython(_relabel("dungeon", "workshop"), _relabel("workshop", "dungeon")),
        migrations.DeleteModel("Shipped"),
        migrations.DeleteModel("Upload"),
    ]
