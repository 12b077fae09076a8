"""The package as an operator installs it, and the commands of `deploy/compose.yaml` as plain processes."""

import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.harness import services
from tests.harness.commands import clean_environment
from tests.harness.prepared import PASSWORD
from tests.harness.processes import ROOT, Process, free_port, wait_for
from tests.harness.site import is_healthy

CLEAN = clean_environment("PYTHONPATH")


def run(*command, **options):
    done = subprocess.run(command, env=CLEAN, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The `bin` of a new virtual environment, into which a wheel has been installed."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", *folder.glob("*.whl"))
    return folder / "venv/bin"


def check_it_serves(programs, folder):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [programs / "longhouse", "serve", "--port", port]
    server = Process(command, folder / "log", partial(is_healthy, url), cwd=folder, env=CLEAN)
    with ExitStack() as stack, httpx.Client(base_url=url, trust_env=False) as http:
        stack.callback(server.stop)
        server.start()
        assert "Sturmflut" in http.get("/rules/catan/", headers={"Accept-Language": "de"}).text
        assert "飛行牌" in http.get("/messages/zh-hant.json").text
        for path in ("ravens/board.js", "catan/cover.svg", "admin/css/base.css"):
            assert http.get(f"/static/{path}").status_code == 200
    assert "longhouse createsuperuser" in server.log.read_text()
    assert (folder / "data" / "longhouse.sqlite3").exists()


def test_a_wheel_serves_from_an_empty_folder(programs, tmp_path):
    assert list(programs.parent.glob("lib/*/site-packages/catan/locale/de/*/django.mo"))
    check_it_serves(programs, tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="Left out, because this is not a git checkout.")
def test_an_install_from_git_serves_from_an_empty_folder(programs, tmp_path):
    run(programs / "pip", "install", "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    check_it_serves(programs, tmp_path)


@pytest.fixture
def deployed(programs, tmp_path):
    """The public address, and a TLS context that trusts the proxy's own authority."""
    if reason := services.missing() or (
        not shutil.which("caddy") and "Left out, because not installed: Caddy."
    ):
        pytest.skip(reason)
    url, upstreams = f"https://localhost:{free_port()}", []
    given = {"LONGHOUSE_URL": url, "LONGHOUSE_SECRET_KEY": "k" * 64, "POSTGRES_PASSWORD": "unused"}
    text = re.sub(
        r"\${(\w+):[^}]*}", lambda m: given.get(m[1], '""'), (ROOT / "deploy/compose.yaml").read_text()
    )
    with services.Services() as pair, ExitStack() as stack:
        local = {
            "DATABASE_URL": pair.database_url,
            "REDIS_URL": pair.redis_url,
            "LONGHOUSE_PROXIES": "127.0.0.1",
        }
        local["PATH"] = f"{programs}{os.pathsep}{CLEAN['PATH']}"
        for name, service in yaml.safe_load(text)["services"].items():
            if "build" in service:
                here, ready = {"0.0.0.0": "127.0.0.1", "8000": free_port()}, None
                if "healthcheck" in service:
                    upstreams.append(f"127.0.0.1:{here['8000']}")
                    ready = partial(is_healthy, f"http://{upstreams[-1]}")
                command = [here.get(word, word) for word in service["command"]]
                environment = CLEAN | service["environment"] | local
                process = Process(command, tmp_path / f"{name}.log", ready, cwd=tmp_path, env=environment)
                stack.callback(process.stop)
                process.start()
        options = "auto_https disable_redirects\n\tdefault_bind 127.0.0.1"
        environment = CLEAN | given | {"UPSTREAMS": " ".join(upstreams), "CADDY_OPTIONS": options}
        environment |= {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
        command = ["caddy", "run", "--config", ROOT / "deploy/Caddyfile"]
        proxy = Process(command, tmp_path / "proxy.log", partial(is_healthy, url), env=environment)
        stack.callback(proxy.stop)
        proxy.start()
        yield url, ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")


def test_the_composed_cluster_plays_behind_its_tls_proxy(deployed):
    url, tls = deployed
    with httpx.Client(base_url=url, verify=tls, trust_env=False, headers={"Origin": url}, timeout=60) as http:
        assert "max-age" in http.get("/accounts/signup/").headers["Strict-Transport-Security"]
        form = {"username": "astrid", "password1": PASSWORD, "password2": PASSWORD}
        signed_up = http.post(
            "/accounts/signup/", data={**form, "csrfmiddlewaretoken": http.cookies["csrftoken"]}
        )
        assert signed_up.is_redirect, signed_up.text
        assert all(cookie.secure for cookie in http.cookies.jar)
        table = {"game": "ravens", "seats": ["me", "bot:easy"]}
        match = http.post(
            "/api/v1/matches/", json=table, headers={"X-CSRFToken": http.cookies["csrftoken"]}
        ).json()
        route = f"/matches/{match['id']}/"
        wait_for(lambda: http.get(f"/api/v1{route}").json()["version"] == 5, "the bot's first hand")
        cookie = {"Cookie": f"sessionid={http.cookies['sessionid']}"}
        with connect(
            f"wss{url[5:]}/ws{route}", ssl=tls, origin=url, additional_headers=cookie, proxy=None
        ) as socket:
            assert "draw flight" in socket.recv(60)
