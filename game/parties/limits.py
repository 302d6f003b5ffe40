"""docs/parties.md states these for players and clients."""

from datetime import timedelta

MEMBERS = 9
FRIENDS = 100
OPEN_REQUESTS = 20
"""Of each kind: how many a player may have sent, and how many they are shown."""
LINES_KEPT = 50
"""For each player: this many whispers, and as many other lines."""
SOCKETS_PER_PLAYER = 16
"""Counted apart from the games' sockets, since every open page has one."""
# Each command is a write, so a player gets fewer than in a room.
WRITES_PER_SECOND, WRITE_BURST = 2, 30

CALL_LASTS = timedelta(minutes=5)
INVITATION_LASTS = timedelta(hours=1)
FRIEND_REQUEST_LASTS = LINES_LAST = timedelta(days=30)
ASK_AGAIN_AFTER = timedelta(minutes=1)
CHANGES_KEPT = timedelta(minutes=10)

# A player stays online for this long with no socket, which covers the way to the next page.
LINGER_SECONDS = 4.0
# Each process repeats who is online with it. A list that is not repeated is forgotten.
ONLINE_REPEAT_SECONDS, ONLINE_FORGET_SECONDS = 5.0, 12.0
