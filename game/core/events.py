"""The base of the events that rules build, and from which the protocol's schema is made."""

from msgspec import Struct


class GameEvent(Struct, tag_field="kind"):
    pass
