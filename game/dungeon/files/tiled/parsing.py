"""From a file's text to a `document`. XML is first put in the shape of Tiled's JSON."""

import io
import re
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, ParseError

import msgspec
from defusedxml import DefusedXmlException, ElementTree
from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.tiled.document import Map, Part
from game.workshop.files import BadFile

P = TypeVar("P", bound=Part)

MAX_DEPTH = 40
MAX_ELEMENTS = 200_000
# A text map may begin with "<" too, for stairs.
_START = re.compile(r'\s*(<(\?xml|!--|!DOCTYPE|(map|tileset|template)[\s>/])|\{\s*["}]|\[\s*[\[{])')
_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def is_tiled(text: str) -> bool:
    return bool(_START.match(_unwrapped(text)))


def parse(text: str, kind: type[P]) -> P:
    text = _unwrapped(text)
    if text.count("{") + text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise BadFile(
            _("The file has more than %(count)s elements. Have Tiled store its layers as CSV.")
            % {"count": MAX_ELEMENTS}
        )
    try:
        data = _from_xml(_xml(text)) if text.startswith("<") else msgspec.json.decode(text)
        _check_kind(data, kind)
        # Not strictly, since XML has only strings.
        return msgspec.convert(data, kind, strict=False)
    except RecursionError:
        raise too_deep() from None
    except (ParseError, msgspec.DecodeError) as error:
        raise BadFile(
            _("The Tiled file is damaged: %(reason)s.") % {"reason": excerpt(str(error), 150)}
        ) from None


def too_deep() -> BadFile:
    return BadFile(_("The file is nested more than %(depth)s levels deep.") % {"depth": MAX_DEPTH})


def _unwrapped(text: str) -> str:
    """Pasted from a chat, it may be in a Markdown fence."""
    text = text.strip()
    if text.startswith("```") and text.endswith("```"):
        return text.partition("\n")[2].rstrip("`").strip()
    return text


def _check_kind(data: Any, kind: type[Part]) -> None:
    found = data.get("type") if isinstance(data, dict) else ""
    if kind is Map and found in ("tileset", "template"):
        raise BadFile(_("This is a Tiled tileset or template. Import the map that uses it."))
    if found not in (None, kind.__name__.lower()) or (kind is Map and "layers" not in data):
        raise BadFile(_("This is neither a text map nor a Tiled map."))


def _xml(text: str) -> Element:
    declarations = BadFile(_("The file has XML declarations, such as entities, which are refused."))
    # Default attributes multiply as entities do, and defusedxml lets them through.
    if "<!ATTLIST" in text:
        raise declarations
    depth = 0
    try:
        for event, element in ElementTree.iterparse(io.StringIO(text), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise too_deep()
            root: Element = element
    except DefusedXmlException:
        raise declarations from None
    return root


def _from_xml(element: Element) -> dict[str, Any]:
    data: dict[str, Any] = dict(element.attrib)
    if element.tag not in ("object", "tile"):
        data["type"] = _LAYER_TYPES.get(element.tag, element.tag)
    data["properties"] = _members(element)

    def children(*tags: str) -> list[dict[str, Any]]:
        return [_from_xml(child) for child in element if child.tag in tags]

    def single(tag: str) -> dict[str, Any]:
        return dict(zip([tag], children(tag), strict=False))

    match element.tag:
        case "map" | "group":
            data |= {"layers": children(*_LAYER_TYPES), "tilesets": children("tileset")}
        case "tileset":
            data |= {"tiles": children("tile")} | single("tileoffset")
        case "tile":
            size = single("image").get("image", {})
            data |= {f"image{side}": size.get(side, 0) for side in ("width", "height")}
            data |= single("objectgroup")
        case "objectgroup":
            data["objects"] = children("object")
        case "template":
            data |= single("object") | single("tileset")
        case "layer" if (cells := element.find("data")) is not None:
            chunks = [chunk.attrib | {"data": _cells(chunk)} for chunk in cells.iterfind("chunk")]
            data |= cells.attrib | {"data": _cells(cells), "chunks": chunks}
        case "object":
            data |= _shape(element)
    return data


def _members(element: Element) -> dict[str, Any]:
    return {it.get("name", ""): _value(it) for it in element.iterfind("properties/property")}


def _value(element: Element) -> Any:
    if element.get("type") == "list":
        return [{"value": _value(item)} for item in element.iterfind("item")]
    if element.get("type") == "class":
        return _members(element)
    return element.get("value", element.text or "")


def _cells(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.iterfind("tile")] or element.text or ""


def _shape(element: Element) -> dict[str, Any]:
    for child in element:
        if child.tag in ("ellipse", "capsule", "text"):
            return {child.tag: True}
        if child.tag in ("polygon", "polyline"):
            pairs = (point.partition(",") for point in child.get("points", "").split())
            return {child.tag: [{"x": x, "y": y} for x, _comma, y in pairs]}
    return {}
