"""The checker's findings in the reader's language."""

from collections.abc import Iterable
from itertools import groupby

from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon.rules.campaigns.findings import Deed, Finding
from game.dungeon.rules.campaigns.renames import Rename


def message(finding: Finding) -> str:
    text = _(finding.template) % finding.params
    if finding.nearest:
        return f"{text} " + _("Did you mean “%(word)s”?") % {"word": finding.nearest}
    if finding.known:
        return f"{text} " + _("There are: %(words)s.") % {"words": ", ".join(finding.known)}
    if finding.involved:
        return f"{text} " + _("This involves: %(names)s.") % {"names": ", ".join(finding.involved)}
    return text


def line(finding: Finding) -> str:
    """All of it, for a terminal."""
    text = f"{finding.path}: {message(finding)}" if finding.path else message(finding)
    runs = groupby(step["text"] for step in steps(finding.way))
    counted = ((deed, len(list(run))) for deed, run in runs)
    if way := "; ".join(deed if count == 1 else f"{deed} (×{count})" for deed, count in counted):
        lead = (
            _("The shortest way there: %(way)s.")
            if finding.shortest
            else _("One way there: %(way)s.")
        )
        return f"{text} " + lead % {"way": way}
    return text


def as_json(finding: Finding) -> Json:
    places = "code", "fault", "path", "map", "thing", "quest", "trigger", "flag", "shortest"
    shown = {name: getattr(finding, name) for name in places}
    return shown | {"message": message(finding), "way": steps(finding.way)}


def steps(way: Iterable[Deed]) -> list[Json]:
    """Plain walking is left out."""
    worded = ((deed, _deed(deed)) for deed in way)
    return [
        {
            "text": text,
            "map": deed.map,
            "thing": deed.subject if deed.at else "",
            "trigger": deed.trigger,
        }
        for deed, text in worded
        if text
    ]


def rename(it: Rename) -> str:
    return _("“%(old)s” is now “%(new)s”. Heroes keep what they had of it.") % it._asdict()


def _deed(deed: Deed) -> str:
    templates = {
        "enter": _("step on “%(id)s”"),
        "leap": _("leap over “%(id)s”"),
        "use": _("go to “%(id)s”"),
        "kill": _("beat “%(id)s”"),
        "travel": _("go through “%(id)s”"),
        "wait": _("wait for “%(id)s” to come back"),
        "buy": _("buy “%(id)s”"),
        "lose": _("sell, use or drop “%(id)s”"),
        "gain": _("find “%(id)s”"),
        "level": _("reach level %(id)s"),
        "fall": _("let “%(id)s” fall"),
        "restart": _("go back to the start"),
    }
    parts = [templates[deed.verb] % {"id": deed.subject}] if deed.verb in templates else []
    parts += [_("have %(gold)s gold") % {"gold": deed.gold}] if deed.gold else []
    parts += [_("answer “%(answer)s”") % {"answer": it} for it in deed.answers]
    return ", ".join(parts)
