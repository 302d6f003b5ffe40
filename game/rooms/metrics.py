"""What the runtime tells Prometheus. Each process counts only its own."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5

PLAYERS = Gauge("dungeons_players", "Players seated in the rooms that run here", ["game"])
ROOMS = Gauge("dungeons_rooms", "Rooms that run here", ["game"])
SOCKETS = Gauge("dungeons_sockets", "Open sockets, wherever their rooms run")
TASKS = Gauge("dungeons_tasks", "Tasks on the event loop")
AWAY = Gauge("dungeons_away", "1 while this process cannot reach the service", ["service"])
TICKS = Histogram("dungeons_tick_seconds", "Time to advance a room that ticks", buckets=_SECONDS)
COMMITS = Histogram("dungeons_commit_seconds", "Time that a room waits to save", buckets=_SECONDS)
FAULTS = Counter("dungeons_room_faults", "Rooms that had to be loaded again")
RESUMES = Counter("dungeons_resumes", "Times that a socket lost its room and looked for it again")
_DROPS = Counter("dungeons_drops", "Sockets, commands and pages that were dropped", ["reason"])
FLOODERS = _DROPS.labels("flooding")
SLOW_READERS = _DROPS.labels("slow_reader")
RATE_LIMITED = _DROPS.labels("rate_limited")
UNSERVED_PAGES = _DROPS.labels("page_unavailable")
OVERFLOWS = _DROPS.labels("full_queue")
