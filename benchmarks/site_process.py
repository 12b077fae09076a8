"""A child process with Django set up on a throw-away database. It runs no server and no worker."""

import logging
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import django
from django.db import connection
from django.utils.module_loading import import_string

from tests.harness.commands import clean_environment
from tests.harness.services import Services

Environment = dict[str, str]


def site_environment(folder: str, servers: Services | None) -> Environment:
    """Without servers, the database is SQLite."""
    addresses = {"DATABASE_URL": servers.database_url, "REDIS_URL": servers.redis_url} if servers else {}
    own = {"DJANGO_SETTINGS_MODULE": "config.settings", "LONGHOUSE_DATA": folder}
    return {**clean_environment(), **own, **addresses}


def site_process(environment: Environment) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_django, (environment,))


def call_in(site: ProcessPoolExecutor, function: str, *arguments: object) -> Any:
    """The function is given by its dotted name, because only the child can import models."""
    return site.submit(_call, function, *arguments).result()


def _call(function: str, *arguments: object) -> Any:
    return import_string(function)(*arguments)


def _set_up_django(environment: Environment) -> None:
    os.environ.clear()
    os.environ.update(environment)
    django.setup()
    logging.disable(logging.INFO)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # CPU time spent in PostgreSQL's parallel workers would not be counted.
            cursor.execute(
                "SET max_parallel_workers_per_gather = 0; SET max_parallel_maintenance_workers = 0"
            )
