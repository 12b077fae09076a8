"""Refuses an oversized request as it arrives. Django would first copy all of it to a temporary file."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson

from games.core.notation import MAX_DOCUMENT_BYTES

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

REFUSAL = {"code": "too_large", "detail": f"A request may have at most {MAX_DOCUMENT_BYTES} bytes."}


def limit_body(application: Any) -> Application:
    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size <= MAX_DOCUMENT_BYTES:
                return message
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": orjson.dumps(REFUSAL)})
            return {"type": "http.disconnect"}

        await application(scope, receive_within_limit, send)

    return limited
