"""The ASGI application, and what a web process starts and stops along with it."""

import asyncio
import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402
from django.urls import re_path  # noqa: E402

from config.http.handler import GatedHandler  # noqa: E402
from config.operations.body_limit import (  # noqa: E402
    Message,
    Receive,
    Send,
    limit_body,
    read_before_answering,
)
from config.operations.embedded_celery import EmbeddedCelery  # noqa: E402
from config.operations.gc_tuning import keep_collecting  # noqa: E402
from config.operations.site_settings_refresh import start_refreshing  # noqa: E402
from config.operations.static_files import serve_static_files  # noqa: E402
from games.bots import process_pool  # noqa: E402
from games.realtime import lifespan as realtime  # noqa: E402
from games.realtime.routing import websocket_urlpatterns  # noqa: E402


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    async with realtime.running():
        refreshing = await start_refreshing()
        for pool in process_pool.POOLS:
            pool.start()
        celery = EmbeddedCelery() if settings.EMBEDDED else None
        if celery:
            await asyncio.to_thread(celery.start)
        collecting = asyncio.create_task(keep_collecting())
        await send({"type": "lifespan.startup.complete"})
        await receive()
    if celery:
        await asyncio.to_thread(celery.stop)
    collecting.cancel()
    refreshing.cancel()
    for pool in process_pool.POOLS:
        pool.stop()
    await send({"type": "lifespan.shutdown.complete"})


async def no_such_socket(scope: Message, receive: Receive, send: Send) -> None:
    await send({"type": "websocket.close"})


application = ProtocolTypeRouter(
    {
        "http": read_before_answering(serve_static_files(limit_body(GatedHandler()))),
        "websocket": URLRouter([*websocket_urlpatterns, re_path("", no_such_socket)]),  # type: ignore[arg-type]
        "lifespan": lifespan,
    }
)
