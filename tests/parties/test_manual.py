import re

from dungeons_site.protocol import nodes
from tests.harness.schema import DEFINITIONS, definitions_of
from tests.harness.site import ROOT


def test_the_manual_names_all_that_the_schema_does():
    page = (ROOT / "docs" / "parties.md").read_text(encoding="utf-8")
    keywords = "properties", "enum", "examples"
    named = {
        it for node in nodes(definitions_of("party")) for k in keywords for it in node.get(k, ())
    }
    assert named - set(re.findall(r'[`"]([a-z_]+)(?=[`"])', page)) == set()


def test_the_schema_has_every_code_in_the_source():
    source = "".join(it.read_text(encoding="utf-8") for it in (ROOT / "game/parties").glob("*.py"))
    codes = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    assert len(codes) > 10
    assert codes <= set(DEFINITIONS["party.Error"]["properties"]["code"]["examples"])
