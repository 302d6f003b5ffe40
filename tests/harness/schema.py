"""Validates frames against the committed JSON Schema, more strictly than a client should."""

import json

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match

from tests.harness.site import ROOT

FILE = ROOT / "docs" / "protocol.schema.json"
SCHEMA = json.loads(FILE.read_text(encoding="utf-8"))
DEFINITIONS = SCHEMA["$defs"]
_STOCK = Draft202012Validator.VALIDATORS


def definitions_of(game):
    return {name: it for name, it in DEFINITIONS.items() if name.startswith(f"{game}.")}


def published(name):
    """The stock validator, as the author of a bot would use it."""
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": DEFINITIONS})


class Inspector:
    """Refuses the fields, kinds and values that the schema leaves room for but does not name."""

    def __init__(self, game):
        self.game = game
        self.samples = {}
        """The first value that fitted each definition, by its name."""
        keywords = {"$ref": self._ref, "properties": _fields, "anyOf": _union, "examples": _values}
        self._validator = validators.extend(Draft202012Validator, keywords)

    def check(self, value, name="ServerFrame"):
        validator = self._validator({"$ref": f"#/$defs/{self.game}.{name}"})
        if error := best_match(validator.iter_errors(json.loads(json.dumps(value)))):
            raise AssertionError(
                f"{error.json_path}: {error.message}. See game/{self.game}/messages.py.\n{value}"
            )

    @property
    def unseen(self):
        return definitions_of(self.game).keys() - self.samples.keys()

    def _ref(self, validator, ref, value, schema):
        name = ref.removeprefix("#/$defs/")
        if not (errors := list(validator.descend(value, DEFINITIONS[name]))):
            self.samples.setdefault(name, value)
        return errors


def _fields(validator, fields, value, schema):
    yield from _STOCK["properties"](validator, fields, value, schema)
    if isinstance(value, dict) and (unknown := value.keys() - fields.keys()):
        yield ValidationError(f"unknown fields {sorted(unknown)}")


def _union(validator, options, value, schema):
    if not (isinstance(value, dict) and (discriminator := schema.get("discriminator"))):
        yield from _STOCK["anyOf"](validator, options, value, schema)
    elif ref := discriminator["mapping"].get(tag := value.get(discriminator["propertyName"])):
        yield from validator.descend(value, {"$ref": ref})
    else:
        yield ValidationError(f"unknown {discriminator['propertyName']} {tag!r}")


def _values(validator, known, value, schema):
    if value not in known:
        yield ValidationError(f"unknown value {value!r}")
