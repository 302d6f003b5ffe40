"""A table's rows, as a stream of values that fit JSON and mean the same in either database."""

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any

import msgspec
from django.db import connection, connections, models
from django.db.models import DateTimeField, Field, FloatField, Func, JSONField, Model, TextField
from django.db.models.functions import Cast

from dungeons_site.backups import engines, schema
from dungeons_site.backups.archive import Row

_Convert = Callable[[Any], Any] | None
# Small, since a row may be a picture.
_ROWS_AT_ONCE = 200
# Restored heartbeats would keep rooms waiting for servers that are long gone.
_LEFT_OUT = {"rooms.Process"}
# The drivers take these as the file has them.
_PLAIN = models.CharField, TextField, models.IntegerField, JSONField, models.ForeignKey
# SQL for a time in UTC, as Python prints it.
_TIME = {
    "sqlite": "%(expressions)s || '+00:00'",
    "postgresql": "replace(to_char(%(expressions)s, 'YYYY-MM-DD HH24:MI:SS.US+00:00'),"
    " '.000000', '')",
}


def read(model: type[Model]) -> Generator[Row]:
    if model._meta.label in _LEFT_OUT:
        return
    fields = schema.columns(model).values()
    selected = model._base_manager.order_by().values_list(*map(_selected, fields))
    converters = [_exact if isinstance(field, FloatField) else None for field in fields]
    yield from _converted(selected.iterator(_ROWS_AT_ONCE), converters)


def write(model: type[Model], columns: list[str], rows: Iterable[Row]) -> None:
    """Not with `bulk_create`, which is slow and would stamp `auto_now` fields with today."""
    fields = schema.columns(model)
    converters = [_to_database(fields[column]) for column in columns]
    engines.insert(model._meta.db_table, columns, _converted(rows, converters))


def _selected(field: "Field[Any, Any]") -> Func | str:
    if isinstance(field, JSONField):  # As text, which keeps SQL's NULL apart from JSON's null.
        return Cast(field.attname, TextField())
    if isinstance(field, DateTimeField):  # Parsing times took half of a backup's time.
        return Func(field.attname, template=_TIME[connection.vendor], output_field=TextField())
    return field.attname


def _exact(number: float) -> msgspec.Raw:
    """msgspec would write infinity as null."""
    return msgspec.Raw(json.dumps(number))


def _to_database(field: "Field[Any, Any]") -> _Convert:
    if isinstance(field, DateTimeField):  # Django stores UTC with no offset in SQLite.
        return lambda text: str.removesuffix(text, "+00:00")
    if isinstance(field, _PLAIN):
        return None
    database = connections["default"]
    return lambda value: field.get_db_prep_save(field.to_python(value), database)


def _converted(rows: Iterable[Row], converters: Iterable[_Convert]) -> Iterator[Row]:
    steps = [(index, convert) for index, convert in enumerate(converters) if convert]
    for row in map(list, rows):
        for index, convert in steps:
            if row[index] is not None:
                row[index] = convert(row[index])
        yield row
