"""Throw-away PostgreSQL and Redis servers on loopback. `python -m tests.harness.services COMMAND…` runs a
command with `TEST_DATABASE_URL` and `TEST_REDIS_URL` set to a fresh pair."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.harness.processes import Process, free_port


def postgres_folder():
    on_path = shutil.which("initdb")
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3]))
    found = Path(on_path).resolve() if on_path else installed[-1] if installed else None
    return found and found.parent


def missing():
    """Why a cluster cannot be started here, or None."""
    programs = {"PostgreSQL": postgres_folder(), "Redis": shutil.which("redis-server")}
    absent = [name for name, found in programs.items() if not found]
    return f"Left out, because not installed: {' and '.join(absent)}." if absent else None


class RedisServer(Process):
    def __init__(self, folder, environment=None):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, folder / "redis.log", self._answers, cwd=folder, env=environment)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


class Services:
    def __init__(self, variables=None):
        environment = os.environ | (variables or {})
        self.folder = Path(tempfile.mkdtemp(prefix="longhouse-services-"))
        database_port = free_port()
        self.database_url = self.direct_url = f"postgresql://longhouse@127.0.0.1:{database_port}/postgres"
        self.redis = RedisServer(self.folder, environment)
        self.redis_url = self.redis.url
        self._owner = {"cwd": self.folder, "env": environment}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        self.postgres = Process(
            [postgres_folder() / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", database_port, "-k", ""],
            self.folder / "postgres.log",
            self._database_answers,
            signal.SIGINT,
            **self._owner,
        )

    def __enter__(self):
        initdb = [postgres_folder() / "initdb", "-D", "data", "-U", "longhouse", "-A", "trust", "--no-sync"]
        subprocess.run(
            [*initdb, "-E", "UTF8", "--locale", "C"], check=True, capture_output=True, **self._owner
        )
        try:
            self.redis.start()
            self.postgres.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.postgres.stop()
        self.redis.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _database_answers(self):
        try:
            psycopg.connect(self.direct_url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True


if __name__ == "__main__":
    if reason := missing():
        print(f"The tests on PostgreSQL and Redis did not run. {reason}")
        sys.exit()
    with Services() as pair:
        addresses = {"TEST_DATABASE_URL": pair.database_url, "TEST_REDIS_URL": pair.redis_url}
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | addresses).returncode)
