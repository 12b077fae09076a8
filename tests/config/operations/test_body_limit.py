import asyncio
import json

import pytest

from config.operations.body_limit import MAX_DISCARDED_BYTES, limit_body, read_before_answering
from games.core.notation import MAX_DOCUMENT_BYTES

PIECE = 50_000
GONE = {"type": "http.disconnect"}


def pieces(size, *, ends=True):
    sizes = [min(PIECE, size - start) for start in range(0, size or 1, PIECE)]
    messages = [{"type": "http.request", "body": b"x" * each, "more_body": True} for each in sizes]
    messages[-1]["more_body"] = not ends
    return messages


async def answers_at_once(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"{}"})


async def reads_first(scope, receive, send):
    while (message := await receive())["type"] == "http.request":
        if not message["more_body"]:
            return await answers_at_once(scope, receive, send)
    return None


def answer(application, arriving):
    """The status, the JSON, and the bytes that were unread when the answer began."""
    sent, unread = [], []

    async def receive():
        return arriving.pop(0)  # Fails where a server would wait for good.

    async def send(message):
        sent.append(message)
        unread.append(sum(len(each.get("body", b"")) for each in arriving))

    asyncio.run(read_before_answering(limit_body(application))({}, receive, send))
    start, body = sent
    return start["status"], json.loads(body["body"]), unread[0]


@pytest.mark.parametrize("size", [0, 1, MAX_DOCUMENT_BYTES])
@pytest.mark.parametrize("application", [reads_first, answers_at_once])
def test_a_body_within_the_limit_is_read_to_its_end(application, size):
    assert answer(application, pieces(size)) == (200, {}, 0)


@pytest.mark.parametrize("excess", [1, PIECE + 1, MAX_DISCARDED_BYTES])
def test_an_oversized_body_is_read_to_its_end_and_then_refused(excess):
    status, refusal, unread = answer(reads_first, pieces(MAX_DOCUMENT_BYTES + excess))
    assert (status, refusal["code"], unread) == (413, "too_large", 0)


def test_an_endless_body_is_refused_without_its_end():
    status, _, unread = answer(reads_first, pieces(MAX_DISCARDED_BYTES + 3 * MAX_DOCUMENT_BYTES, ends=False))
    assert status == 413
    assert unread >= MAX_DOCUMENT_BYTES


def test_a_client_that_leaves_is_not_waited_for():
    assert answer(reads_first, [*pieces(2 * MAX_DOCUMENT_BYTES, ends=False), GONE])[0] == 413
