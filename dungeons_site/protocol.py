"""The JSON Schema of every game's frames and the party socket's, made from their types."""

import operator
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from importlib import import_module
from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.core.contract import Json
from game.parties.messages import PROTOCOL as PARTY
from game.rooms import frames, messages

PROTOCOLS: dict[str, messages.Protocol] = {
    game.removeprefix("game."): import_module(f"{game}.messages").PROTOCOL
    for game in settings.GAMES
}
_SIDES = "ClientFrame", "ServerFrame"


@require_safe
@gzip_page
def schema_view(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_text(), "application/schema+json")


@cache
def schema_text() -> str:
    definitions: Json = {}
    for game, protocol in PROTOCOLS.items():
        in_a_room = protocol._replace(frames=(*protocol.frames, *messages.FRAMES))
        definitions |= _definitions(game, in_a_room)
    definitions |= _definitions("party", PARTY)
    sockets = [*PROTOCOLS, "party"]
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The protocol of Dungeons Online",
        "description": "Made by `dungeons export_schema`. docs/protocol.md gives the meanings.",
        "anyOf": [{"$ref": f"#/$defs/{socket}.{side}"} for socket in sockets for side in _SIDES],
        "$defs": dict(sorted(definitions.items())),
    }
    return msgspec.json.format(msgspec.json.encode(schema)).decode() + "\n"


def _definitions(game: str, protocol: messages.Protocol) -> Json:
    template = f"#/$defs/{game}.{{name}}"
    client = _describe("ClientFrame", [*protocol.commands, *frames.COMMANDS], (), template)
    server = _describe("ServerFrame", protocol.frames, protocol.documents, template)
    if twins := client.keys() & server.keys():
        raise TypeError(f"{game} has a command and a message of one name: {sorted(twins)}")
    for node in nodes(client):
        if "pattern" in node:  # JSON Schema's patterns are JavaScript's.
            node["pattern"] = node["pattern"].replace(r"\A", "^").replace(r"\Z", "$")
    for node in nodes(server):
        _leave_room(node)
    return {f"{game}.{name}": it for name, it in (client | server).items()}


def _describe(name: str, union: Iterable[Any], others: Iterable[Any], template: str) -> Json:
    types = [reduce(operator.or_, union), *others]
    (whole, *_), parts = msgspec.json.schema_components(types, ref_template=template)
    return {name: whole} | parts


def _leave_room(node: Json) -> None:
    """Let a later release send new kinds and values. New fields are allowed as it is."""
    if discriminator := node.get("discriminator"):
        tag, known = discriminator["propertyName"], list(discriminator["mapping"])
        other = {"type": "string", "not": {"enum": known}}
        node["anyOf"].append({"type": "object", "properties": {tag: other}, "required": [tag]})
    elif len(node.get("enum", ())) > 1:  # A single value is a tag.
        node |= {"type": "string", "examples": node.pop("enum")}


def nodes(tree: Any) -> Iterator[Json]:
    """Every object in a schema, from the leaves up."""
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(branch)
    if isinstance(tree, dict):
        yield tree
