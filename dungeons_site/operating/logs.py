"""What keeps the log short in an outage, and free of secrets."""

import copy
import logging
import re
from collections.abc import Iterable
from time import monotonic

from django.core.exceptions import SuspiciousOperation

from dungeons_site.operating.errors import database_is_unavailable

REPEAT_SECONDS = 60
_HIDDEN = "[hidden]"
# A short password may be a common word, and the gaps in the log would spell it out.
_SHORTEST_SECRET = 12
_BEFORE_A_SECRET = re.compile(
    r"""(/setup/ | /password/reset/key/ | /confirm-email/) [^/\s'"]+
    | (\b(?:bearer\s | dgn_ | sessionid= | csrftoken= | token= | invite= | password=)) [^\s;&'"]+
    | (://[^/\s:@]*:) \S{1,200}(?=@)""",
    re.IGNORECASE | re.VERBOSE,
)


class Console(logging.StreamHandler):  # type: ignore[type-arg]
    """An error that is no bug gets one line with no traceback, and then a minute's silence."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._secrets = [it for it in secrets if len(it) >= _SHORTEST_SECRET]
        self._said_at: dict[tuple[str, int, type], float] = {}

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error is not None and _is_no_bug(record, error):
            source, now = (record.pathname, record.lineno, type(error)), monotonic()
            if source in self._said_at and now < self._said_at[source] + REPEAT_SECONDS:
                return
            self._said_at[source] = now
            record = _in_one_line(record, error)
        super().emit(record)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return _BEFORE_A_SECRET.sub(lambda it: (it[1] or it[2] or it[3]) + _HIDDEN, text)


def _is_no_bug(record: logging.LogRecord, error: BaseException) -> bool:
    from redis import RedisError  # It would slow every start.

    if isinstance(error, TimeoutError):  # There it stands for a database that does not answer.
        return record.name.startswith(("game.rooms.", "dungeons_site.operating."))
    return database_is_unavailable(error) or isinstance(error, RedisError | SuspiciousOperation)


def _in_one_line(record: logging.LogRecord, error: BaseException) -> logging.LogRecord:
    message, why = record.getMessage(), str(error).partition("\n")[0] or type(error).__name__
    short = copy.copy(record)
    short.msg = message if why in message else f"{message}: {why}"
    short.args = short.exc_info = short.exc_text = None
    return short
