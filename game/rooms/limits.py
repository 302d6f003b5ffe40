"""The runtime's limits and intervals. docs/protocol.md states them for clients."""

FRAME_BYTES = 4096
FRAME_DEPTH = 16
CHAT_CHARACTERS = 300
COMMANDS_PER_SECOND = 20
COMMAND_BURST = 100
REFUSALS_BEFORE_DROP = 200
SOCKETS_PER_PLAYER = 8
HANDSHAKES_AT_ONCE = 4
# Besides twice the socket's largest frame: a full map's state is larger, and two may come in a row.
UNSENT_BYTES = 1 << 20
QUEUED_COMMANDS = 2000
CHAT_KEPT = 20
IGNORES = 200
OPEN_REPORTS = 10
# A player may open this many rooms at once, and then one in so many seconds.
ROOM_BURST, ROOM_SECONDS = 30, 30

BROADCAST_SECONDS = 0.05
# Broadcasts and the reading of busy sockets fall on multiples of the first, saves of the second.
GRID_SECONDS, SAVE_GRID_SECONDS = 0.025, 0.25
# Between batches to another process. One costs more than all the steps that it carries.
BATCH_SECONDS = 0.005
# With the commit itself, this keeps positions and health at most 2 s behind.
SAVE_SECONDS = 1.5
POLL_SECONDS = 1.0
CHORE_SECONDS = 600
# Between the batches of a chore that has more to do.
CHORE_PAUSE_SECONDS = 0.1
# A longer stop of the process, or wait for a commit, is not counted as game time.
STALL_SECONDS, STALL_CHECK_SECONDS = 4.0, 0.25
# How long a failed write counts against /healthz. Longer than any of RELOAD_PAUSES.
FAILED_WRITE_SECONDS = 3.0
JOIN_SECONDS = 15.0
DATABASE_SECONDS = 10
REDIS_SECONDS = 3
# A player whose room is out of reach for longer than this is told so.
HICCUP_SECONDS = 1.0
RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
RELOAD_PAUSES = (0.0, 0.2, 0.5, 1.0, 2.0)
BROKEN_ROOM_SECONDS = 60.0

# Between processes. The order matters: a frozen one loses its locks, then its lease,
# and only then its rooms.
BEAT_SECONDS = 1.0
SILENCE_SECONDS = 3.0
IDLE_TRANSACTION_SECONDS = 3
LEASE_SECONDS = 4.0
DEAD_SECONDS = 5.0
# A seat whose socket was cut off is kept until its process has been reachable for this long.
RETURN_SECONDS = 10.0


class TokenBucket:
    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second = per_second
        self._burst = burst
        self._left = float(burst)
        self._at = 0.0

    def take(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
