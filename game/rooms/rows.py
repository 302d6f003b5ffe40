"""The `UPDATE` that rooms run most. The ORM takes longer to word it than the database to run it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db import connection, models

from game.core.contract import Json


def update_each(model: type[models.Model], changes: Mapping[Any, Json]) -> None:
    """Give each row, by its key, the values for its own fields."""
    alike: defaultdict[tuple[str, ...], list[Any]] = defaultdict(list)
    for key, values in changes.items():
        alike[tuple(values)].append([*values.values(), key])
    meta, quote = model._meta, connection.ops.quote_name
    for names, rows in alike.items():
        fields: list[Any] = [*map(meta.get_field, names), meta.pk]
        *settings, which = (f"{quote(field.column)} = %s" for field in fields)
        statement = f"UPDATE {quote(meta.db_table)} SET {', '.join(settings)} WHERE {which}"
        with connection.cursor() as cursor:
            # Not `executemany`: PostgreSQL's time-outs spare a process that freezes amid that.
            for row in rows:
                pairs = zip(fields, row, strict=True)
                cursor.execute(statement, [it.get_db_prep_save(to, cursor.db) for it, to in pairs])
