"""Refuses an oversized request without storing it. Django would first copy all of it to a temporary file."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson

from games.core.notation import MAX_DOCUMENT_BYTES

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

REFUSAL = {"code": "too_large", "detail": f"A request may have at most {MAX_DOCUMENT_BYTES} bytes."}
MAX_DISCARDED_BYTES = 32_000_000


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


def read_before_answering(application: Application) -> Application:
    """Discard what `application` leaves unread of a request's body, before its answer is sent.

    Closing a connection with unread data resets it, and the sender then loses the answer: nginx says 502.
    """

    async def reading(scope: Message, receive: Receive, send: Send) -> None:
        has_more = True

        async def receive_and_note() -> Message:
            nonlocal has_more
            message = await receive()
            has_more = message.get("more_body", False)
            return message

        async def send_after_reading(message: Message) -> None:
            if message["type"] == "http.response.start":
                discarded = 0
                while has_more and discarded < MAX_DISCARDED_BYTES:
                    discarded += len((await receive_and_note()).get("body", b""))
            await send(message)

        await application(scope, receive_and_note, send_after_reading)

    return reading
