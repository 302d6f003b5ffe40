"""The cache of a site with Redis. It holds the counts that throttle logins."""

import logging
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

log = logging.getLogger(__name__)

ANSWER_SECONDS = 2
REST_SECONDS = 3
_COPY_SECONDS = 24 * 3600
_AWAY, _MISSING = object(), object()


class RedisOrMemory(BaseCache):
    """Each process copies what it reads and writes, and goes on from that while Redis is away."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._shared = _shared(url, self.key_prefix)
        self._copy = self._shared.copy

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        value = self._shared.ask(key, version, lambda redis: redis.get(key, _MISSING, version))
        if value is _MISSING:
            self._copy.delete(key, version)
        elif value is not _AWAY:
            self._copy.set(key, value, _COPY_SECONDS, version)
        return self._copy.get(key, default, version)

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        added = self._shared.ask(key, version, lambda it: it.add(key, value, timeout, version))
        if added is _AWAY:
            self._shared.miss(key, version, timeout)
            return self._copy.add(key, value, timeout, version)
        if added:
            self._copy.set(key, value, timeout, version)
        return bool(added)

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._copy.set(key, value, timeout, version)
        if self._shared.ask(key, version, lambda it: it.set(key, value, timeout, version)) is _AWAY:
            self._shared.miss(key, version, timeout)

    def delete(self, key: str, version: int | None = None) -> bool:
        copied = self._copy.delete(key, version)
        deleted = self._shared.ask(key, version, lambda redis: redis.delete(key, version))
        if deleted is _AWAY:
            self._shared.miss(key, version, DEFAULT_TIMEOUT)
            return copied
        return bool(deleted)


class _Shared:
    """One for the process, since Django makes a cache for every request."""

    def __init__(self, url: str, prefix: str) -> None:
        patience = {"socket_connect_timeout": ANSWER_SECONDS, "socket_timeout": ANSWER_SECONDS}
        self._redis = RedisCache([url], {"KEY_PREFIX": prefix, "OPTIONS": patience})
        room = {"OPTIONS": {"MAX_ENTRIES": 100_000}}
        self.copy = LocMemCache(f"{prefix}-copy", room)
        self._missed = LocMemCache(f"{prefix}-missed", room)
        self._rests_until = 0.0

    def ask(self, key: str, version: int | None, question: Callable[[RedisCache], Any]) -> Any:
        if monotonic() < self._rests_until:
            return _AWAY
        try:
            if self._missed.has_key(key, version):
                self._catch_up(key, version)
            return question(self._redis)
        except RedisError:
            log.warning("logins are throttled by each process alone", exc_info=True)
            self._rests_until = monotonic() + REST_SECONDS
            return _AWAY

    def miss(self, key: str, version: int | None, timeout: Any) -> None:
        """Redis gets the copy of this key, or loses its own, when it is next asked about it."""
        seconds = self._redis.default_timeout if timeout is DEFAULT_TIMEOUT else timeout
        self._missed.set(key, seconds, seconds, version)

    def _catch_up(self, key: str, version: int | None) -> None:
        if (value := self.copy.get(key, _MISSING, version)) is _MISSING:
            self._redis.delete(key, version)
        else:
            self._redis.set(key, value, self._missed.get(key, 0, version), version)
        self._missed.delete(key, version)


_shared = cache(_Shared)
