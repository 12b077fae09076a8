"""A whole site of real processes on loopback."""

import logging
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx

from tests.harness.commands import clean_environment, run_manage
from tests.harness.processes import ROOT, Process, free_port
from tests.harness.services import Services


class Site:
    def __init__(self, folder, *, cluster=False, webs=1, settings=None, services=Services):
        self.folder = Path(folder)
        self.services = services() if cluster else None
        self.environment = clean_environment()
        self.environment |= {"LONGHOUSE_DATA": str(self.folder / "data")}
        if self.services:
            self.environment |= {
                "DATABASE_URL": self.services.database_url,
                "REDIS_URL": self.services.redis_url,
            }
        self.environment |= settings or {}
        ports = [free_port() for _ in range(webs)]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.url = self.urls[0]
        self.webs = [
            self._process(f"web{index}", ["manage.py", "serve", "--port", port], partial(is_healthy, url))
            for index, (port, url) in enumerate(zip(ports, self.urls, strict=True))
        ]
        celery = ["-m", "celery", "-A", "config"]
        self.worker = self._process("worker", [*celery, "worker", "--concurrency", 3]) if cluster else None
        self.beat = self._process("beat", [*celery, "beat"]) if cluster else None
        self._stack = ExitStack()

    def __enter__(self):
        with ExitStack() as stack:
            if self.services:
                stack.enter_context(self.services)
            spawn = multiprocessing.get_context("spawn")
            self._shell = stack.enter_context(
                ProcessPoolExecutor(1, spawn, _set_up_django, (self.environment,))
            )
            for web in self.webs:
                stack.callback(web.start(wait=False).stop)
            for web in self.webs:
                web.wait_until_ready()
            for process in filter(None, (self.worker, self.beat)):
                stack.callback(process.start().stop)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def call(self, function, /, *args, **kwargs):
        """Run a module-level function with Django set up on this site's database, and give its result."""
        return self._shell.submit(_call, function, args, kwargs).result()

    def manage(self, *arguments):
        return run_manage(self.environment, *arguments)

    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.log")))

    def _process(self, name, arguments, ready=None):
        log = self.folder / f"{name}.log"
        return Process([sys.executable, *arguments], log, ready, cwd=ROOT, env=self.environment)


def is_healthy(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False, verify=False).status_code == 200
    except httpx.TransportError:
        return False


def _set_up_django(environment):
    import django

    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()
    logging.disable(logging.INFO)


def _call(function, args, kwargs):
    from django.db import connection

    try:
        return function(*args, **kwargs)
    finally:
        connection.close()
