import socket
import sys
from contextlib import nullcontext
from typing import Any

import uvicorn
from django.conf import settings
from django.core.cache import cache
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError, connection
from redis import RedisError

from accounts.models import User
from config.operations.file_limit import raise_file_limit
from config.operations.listener import BACKLOG, listen
from config.operations.locks import lock_data_folder, migration_lock
from config.translations import compile_catalogues
from games.matches import site_time
from games.realtime.heartbeat import heartbeat
from games.realtime.protocol import SocketProtocol

LOOPBACK = ("127.0.0.1", "localhost", "::1")
MAX_SOCKET_MESSAGE_BYTES = 2**21


class Command(BaseCommand):
    help = "Bring the database up to date and serve the site."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="the port; 0 takes a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            listeners = listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on --host {host} --port {port}: {error}") from None
        if not settings.EMBEDDED:
            _check_redis()
        if host not in LOOPBACK and not settings.SITE_URL:
            settings.ALLOWED_HOSTS = [
                "*"
            ]  # On a home network, people use any name that reaches this machine.
        with lock_data_folder() if settings.EMBEDDED else nullcontext():
            try:
                with migration_lock():
                    call_command("migrate", verbosity=0)
                has_admin = User.objects.filter(is_superuser=True).exists()
            except OperationalError as error:
                name = "LONGHOUSE_DATA" if settings.EMBEDDED else "DATABASE_URL"
                raise CommandError(f"The database of {name} cannot be used: {error}") from None
            connection.close()
            compile_catalogues()
            self._serve(listeners, has_admin=has_admin)

    def _serve(self, listeners: list[socket.socket], *, has_admin: bool) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            lifespan="on",
            backlog=BACKLOG,
            ws=SocketProtocol,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            ws_ping_interval=30,
            ws_ping_timeout=15,
            ws_per_message_deflate=False,  # The protocol brings its own.
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        config.load()
        raise_file_limit()
        sys.setswitchinterval(0.001)  # A move switches threads several times, so switch sooner.
        host, port = listeners[0].getsockname()[:2]
        # Under the same name, a restarted process takes over from the one that died, with no wait for it.
        name = "embedded" if settings.EMBEDDED else f"{socket.gethostname()} {host} {port}"
        heartbeat.counter = site_time.Counter(name)
        address = settings.SITE_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        self.stdout.write(
            f"Longhouse is at {address}/ ({'embedded' if settings.EMBEDDED else 'cluster'} mode)."
        )
        if not has_admin:
            self.stdout.write(f"To make an admin for {address}/admin/, run: {_command()} createsuperuser")
        self.stdout.flush()
        uvicorn.Server(config).run(listeners)


def _check_redis() -> None:
    try:
        cache.get("anything")
    except RedisError as error:
        raise CommandError(f"The server of REDIS_URL cannot be used: {error}") from None


def _command() -> str:
    return "./manage.py" if sys.argv[0].endswith("manage.py") else "longhouse"
