"""Answers to HTTP requests that Django never sees."""

from dataclasses import dataclass, field
from typing import Any

_USUAL = {
    "Content-Type": "text/plain; charset=utf-8",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=dict)

    async def send(self, scope: dict[str, Any], send: Any) -> None:
        headers = _USUAL | self.headers | {"Content-Length": str(len(self.body))}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": self.status, "headers": encoded})
        body = b"" if scope["method"] == "HEAD" else self.body
        await send({"type": "http.response.body", "body": body})
