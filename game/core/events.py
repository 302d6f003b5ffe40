"""Events as typed values. The rules build them, and the protocol's schema is made from them."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType


class GameEvent(Struct, tag_field="kind"):
    pass


def events_in(module: ModuleType) -> list[type[GameEvent]]:
    """The event classes that a module defines, in order. Those named `_Base` are left out."""
    public = (it for name, it in vars(module).items() if not name.startswith("_"))
    classes = (it for it in public if isinstance(it, type) and it.__module__ == module.__name__)
    return [it for it in classes if issubclass(it, GameEvent)]


def some_fields_of(whole: type[Struct]) -> Callable[[type], Any]:
    """Gives an empty class the fields of `whole`, all optional."""

    def decorate(empty: type) -> Any:
        fields = [
            (it.name, it.type | UnsetType, msgspec.field(default=UNSET, name=it.encode_name))
            for it in msgspec.structs.fields(whole)
        ]
        return msgspec.defstruct(empty.__name__, fields, namespace={"__doc__": empty.__doc__})

    return decorate
