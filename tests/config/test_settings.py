import json
import logging
import socket

import pytest

from config.operations.json_logs import JsonFormatter
from tests.harness.commands import clean_environment, run_manage

pytestmark = pytest.mark.slow

CLUSTER = {"DATABASE_URL": "postgresql://127.0.0.1/longhouse", "REDIS_URL": "redis://127.0.0.1"}


@pytest.fixture
def manage(tmp_path):
    def run(*arguments, **settings):
        environment = clean_environment() | {"LONGHOUSE_DATA": str(tmp_path / "data"), **settings}
        return run_manage(environment, *arguments)

    return run


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"LONGHOUSE_DEBUG": "maybe"}, "LONGHOUSE_DEBUG"),
        ({"LONGHOUSE_DATA": "manage.py/data"}, "LONGHOUSE_DATA"),
        ({"LONGHOUSE_SECRET_KEY": "hunter2"}, "LONGHOUSE_SECRET_KEY"),
        ({"LONGHOUSE_URL": "play.example.org"}, "LONGHOUSE_URL"),
        ({"LONGHOUSE_URL": "https://play.example.org"}, "LONGHOUSE_PROXIES"),
        ({"LONGHOUSE_PROXIES": "my proxy"}, "LONGHOUSE_PROXIES"),
        ({"LONGHOUSE_PROXYS": "127.0.0.1"}, "LONGHOUSE_PROXIES"),
        ({"LONGHOUSE_EMAIL_URL": "smtp://me:hunter2@host:port"}, "LONGHOUSE_EMAIL_URL"),
        ({"LONGHOUSE_LOG_FORMAT": "xml"}, "LONGHOUSE_LOG_FORMAT"),
        ({"DATABASE_URL": CLUSTER["DATABASE_URL"]}, "REDIS_URL"),
        ({**CLUSTER, "DATABASE_URL": "mysql://me:hunter2@127.0.0.1/longhouse"}, "DATABASE_URL"),
        ({**CLUSTER, "REDIS_URL": "127.0.0.1:6379"}, "REDIS_URL"),
        ({**CLUSTER, "REDIS_URL": "redis://:hunter2@127.0.0.1?protocol=3"}, "'protocol'"),
        ({**CLUSTER, "DATABASE_URL": "postgresql://me:hunter2@127.0.0.1/x?pgbouncer=true"}, "'pgbouncer'"),
        ({"LONGHOUSE_HSTS": "always"}, "LONGHOUSE_HSTS"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_a_sentence_that_names_it(manage, settings, named):
    done = manage("check", **settings)
    assert done.returncode == 1
    assert named in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert "hunter2" not in done.stderr


def test_a_port_in_use_or_a_server_that_does_not_answer_is_named(manage):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))  # Bound but not listening, so a connection is refused.
        port = taken.getsockname()[1]
        assert f"--port {port}" in manage("serve", "--port", str(port)).stderr
        silent = {
            "DATABASE_URL": f"postgresql://127.0.0.1:{port}/x",
            "REDIS_URL": f"redis://127.0.0.1:{port}",
        }
        done = manage("serve", "--port", "0", **silent)
    assert "REDIS_URL" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_deployment_check_is_clean_behind_https(manage):
    secure = {"LONGHOUSE_URL": " https://play.example.org/ ", "LONGHOUSE_PROXIES": "127.0.0.1, 10.0.0.0/8"}
    done = manage("check", "--deploy", "--fail-level", "WARNING", **secure)
    assert done.returncode == 0, done.stderr


ONE_REQUEST = """
from django.conf import settings
from django.test import Client
page = Client().get("/messages/de.json", secure=True, headers={"Host": "xn--strae-oqa.example"})
print(page.status_code, settings.DEFAULT_FROM_EMAIL, *settings.CSRF_TRUSTED_ORIGINS)
print(page.headers["Strict-Transport-Security"])
"""


@pytest.mark.parametrize(
    ("hsts", "header"),
    [
        ("", "max-age=31536000; includeSubDomains"),
        (" Host ", "max-age=31536000"),
        ("preload", "max-age=31536000; includeSubDomains; preload"),
    ],
)
def test_the_public_address_and_hsts_reach_django(manage, hsts, header):
    secure = {"LONGHOUSE_URL": "https://Straße.example:443/", "LONGHOUSE_PROXIES": "127.0.0.1"}
    done = manage("shell", "--no-imports", "-c", ONE_REQUEST, LONGHOUSE_HSTS=hsts, **secure)
    assert done.stdout.splitlines() == [
        "200 longhouse@xn--strae-oqa.example https://xn--strae-oqa.example",
        header,
    ], done.stderr


def test_the_secret_key_is_made_once_for_its_owner_alone(manage, tmp_path):
    manage("version")
    key = tmp_path / "data" / "secret-key"
    first = key.read_text()
    manage("version")
    assert (key.read_text(), key.stat().st_mode & 0o777) == (first, 0o600)


def test_a_json_log_entry_is_one_line_with_its_extra_keys():
    line = JsonFormatter().format(logging.makeLogRecord({"msg": "a\n%s", "args": ("b",), "match": "m"}))
    assert "\n" not in line
    assert json.loads(line).items() >= {"message": "a\nb", "match": "m"}.items()
