"""The package as an operator installs it, and the commands of `deploy/compose.yaml` as plain processes."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
import yaml

from tests.harness import services
from tests.harness.commands import clean_environment
from tests.harness.processes import ROOT, Process, free_port, wait_for
from tests.harness.programs import required
from tests.harness.public import PublicAddress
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
        assert "notificationclick" in http.get("/service-worker.js").text
        assert http.get(http.get("/manifest.webmanifest").json()["icons"][0]["src"]).status_code == 200
    assert "longhouse createsuperuser" in server.log.read_text()
    assert (folder / "data" / "longhouse.sqlite3").exists()


def test_a_wheel_serves_from_an_empty_folder(programs, tmp_path):
    assert list(programs.parent.glob("lib/*/site-packages/catan/locale/de/*/django.mo"))
    [packages] = programs.parent.glob("lib/*/site-packages")
    networks = [
        path.relative_to(ROOT) for game in ("catan", "ravens") for path in ROOT.glob(f"{game}/**/*.npz")
    ]
    assert [path for path in ("numpy", *networks) if not (packages / path).exists()] == []
    check_it_serves(programs, tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="Left out, because this is not a git checkout.")
def test_an_install_from_git_serves_from_an_empty_folder(programs, tmp_path):
    run(programs / "pip", "install", "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    check_it_serves(programs, tmp_path)


@pytest.fixture
def deployed(programs, tmp_path):
    """Its LONGHOUSE_URL is typed as carelessly as can be."""
    required("caddy")
    if reason := services.missing():
        pytest.skip(reason)
    port, upstreams = free_port(), []
    url = f"' HTTPS://Straße.Localhost:{port}/ '"
    given = {"LONGHOUSE_URL": url, "LONGHOUSE_SECRET_KEY": "k" * 64, "POSTGRES_PASSWORD": "unused"}
    text = re.sub(
        r"\${(\w+):[^}]*}", lambda m: given.get(m[1], '""'), (ROOT / "deploy/compose.yaml").read_text()
    )
    composed = yaml.safe_load(text)["services"]
    files = {
        "/data/caddy.env": tmp_path / "caddy.env",
        "/address/caddy.env": tmp_path / "caddy.env",
        "/etc/caddy/Caddyfile": ROOT / "deploy/Caddyfile",
    }
    with services.Services() as pair, ExitStack() as stack:

        def start(name, settings, ready=None, **replacements):
            words = files | {"0.0.0.0": "127.0.0.1"} | replacements
            command = [words.get(word, word) for word in composed[name]["command"]]
            environment = CLEAN | composed[name]["environment"] | settings
            process = Process(command, tmp_path / f"{name}.log", ready, cwd=tmp_path, env=environment)
            stack.callback(process.stop)
            return process.start(wait=bool(ready))

        local = {
            "DATABASE_URL": pair.database_url,
            "REDIS_URL": pair.redis_url,
            "LONGHOUSE_PROXIES": "127.0.0.1",
            "PATH": f"{programs}{os.pathsep}{CLEAN['PATH']}",
        }
        for name, service in composed.items():
            if "build" in service and "healthcheck" in service:
                web_port = free_port()
                upstreams.append(f"127.0.0.1:{web_port}")
                start(name, local, partial(is_healthy, f"http://{upstreams[-1]}"), **{"8000": web_port})
            elif name in composed["proxy"].get("depends_on", ()):
                assert start(name, local).popen.wait(120) == 0
            elif "build" in service:
                start(name, local)
        authority = tmp_path / "caddy/pki/authorities/local/root.crt"
        public = PublicAddress("xn--strae-oqa.localhost", port, authority)
        proxy = {
            "UPSTREAMS": " ".join(upstreams),
            "CADDY_OPTIONS": "auto_https disable_redirects\n\tdefault_bind 127.0.0.1\n\tlocal_certs",
            "XDG_DATA_HOME": str(tmp_path),
            "XDG_CONFIG_HOME": str(tmp_path),
        }
        start("proxy", proxy, public.answers)
        yield public


def test_the_composed_cluster_plays_behind_its_tls_proxy(deployed):
    with deployed.browser() as http:
        assert "max-age" in http.get("/accounts/signup/").headers["Strict-Transport-Security"]
        http.sign_up("astrid")
        assert all(cookie.secure for cookie in http.cookies.jar)
        match = http.post("/api/v1/matches/", json={"game": "ravens", "seats": ["me", "bot:easy"]}).json()
        route = f"/matches/{match['id']}/"
        wait_for(lambda: http.get(f"/api/v1{route}").json()["version"] == 5, "the bot's first hand")
        with deployed.socket(f"/ws{route}", http.socket_headers()) as socket:
            assert "draw flight" in socket.recv(60)


@pytest.mark.parametrize(("url", "taken"), [("https://localhost", True), ("https://localhost/", False)])
def test_caddy_by_itself_refuses_an_address_that_it_would_serve_only_in_part(url, taken):
    command = [required("caddy"), "adapt", "--config", ROOT / "deploy/Caddyfile"]
    environment = CLEAN | {"LONGHOUSE_URL": url, "UPSTREAMS": "127.0.0.1:8000"}
    assert (subprocess.run(command, env=environment, capture_output=True).returncode == 0) == taken
