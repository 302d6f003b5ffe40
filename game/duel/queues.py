"""The three queues as pages list them, so that those who wait in one are seen from the others."""

from collections import defaultdict
from typing import NamedTuple, get_args

from django.urls import reverse

from game.duel.models.play import FORMATS
from game.duel.rules.commands import Format
from game.duel.rules.pairing import HALL, Wish
from game.rooms.models import Seat

SEATS_READ = 12


class Queue(NamedTuple):
    format: Format

    @property
    def title(self) -> str:
        return str(FORMATS[self.format])

    @property
    def address(self) -> str:
        """Opening it joins the queue."""
        named = "" if self.format == "classic" else f"&format={self.format}"
        return f"{reverse('duel')}?queue=1{named}"


BY_DESTINATION = {Wish(it).destination: Queue(it) for it in get_args(Format)}


def waiting(viewer: int) -> list[tuple[Queue, list[str]]]:
    """The queues in which others wait, each with their names."""
    seats = Seat.objects.filter(room=HALL, destination__in=BY_DESTINATION).exclude(player=viewer)
    rows = seats.order_by("pk").values_list("destination", "player__username")[:SEATS_READ]
    names = defaultdict(list)
    for destination, name in rows:
        names[destination].append(name)
    return [(queue, names[key]) for key, queue in BY_DESTINATION.items() if key in names]
