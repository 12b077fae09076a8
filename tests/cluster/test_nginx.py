"""The files in `deploy/` under real nginx, with basic authentication turned on."""

import json
import re
import tempfile
from base64 import b64encode
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from accounts.auth.tokens import make_token
from games.core.notation import MAX_DOCUMENT_BYTES
from tests.harness import prepared
from tests.harness.players import fresh_name
from tests.harness.processes import ROOT, Process, free_port, wait_for
from tests.harness.programs import required
from tests.harness.public import PublicAddress
from tests.harness.self_signed import make_certificate
from tests.harness.site import Site

HOST = "xn--bcher-kva.localhost"
BASIC = {"Authorization": f"Basic {b64encode(b'friends:mead').decode()}"}
MAIN = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; scgi_temp_path unused; uwsgi_temp_path unused;
    include nginx.conf;

    # With nginx's default Host, which is the upstream's address.
    server {
        listen 127.0.0.1:%(port)s ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location / { proxy_pass %(upstream)s; proxy_set_header X-Forwarded-Proto https; }
    }
}
"""


@pytest.fixture(scope="module")
def nginx():
    program, port, careless_port = required("nginx"), free_port(), free_port()
    settings = {"LONGHOUSE_URL": f"https://Bücher.localhost:{port}/", "LONGHOUSE_PROXIES": "127.0.0.1"}
    with tempfile.TemporaryDirectory() as name, Site(name, settings=settings) as site:
        folder = site.folder
        folder.chmod(0o755)  # Started by root, nginx's workers run as nobody.
        certificate, _ = make_certificate(folder, f"DNS:{HOST}")
        (folder / "longhouse.htpasswd").write_text("friends:{PLAIN}mead\n")
        local = {
            "play.example.org": HOST,
            "127.0.0.1:8000": site.url.removeprefix("http://"),
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "# include /etc/nginx/snippets/": "include ",
            "/etc/nginx/": "",
            "/etc/ssl/longhouse/": "",
        }
        for shipped in ROOT.glob("deploy/nginx*.conf"):
            text = re.sub("|".join(map(re.escape, local)), lambda found: local[found[0]], shipped.read_text())
            (folder / shipped.name).write_text(text)
        (folder / "main.conf").write_text(MAIN % {"port": careless_port, "upstream": site.url})
        public = PublicAddress(HOST, port, certificate)
        command = [program, "-p", folder, "-c", folder / "main.conf", "-e", "stderr"]
        process = Process(command, folder / "nginx.log", public.answers)
        try:
            process.start()
            yield SimpleNamespace(
                site=site, public=public, careless=PublicAddress(HOST, careless_port, certificate)
            )
        finally:
            process.stop()


@pytest.fixture
def member(nginx):
    with nginx.public.browser(headers=BASIC) as http:
        http.sign_up(fresh_name())
        yield http


def token_for(name):
    return make_token(user=prepared.make_user(name))


def test_a_browser_with_the_password_plays(nginx, member):
    match = member.post("/api/v1/matches/", json={"game": "ravens", "seats": ["me", "bot:easy"]}).json()
    with nginx.public.socket(f"/ws/matches/{match['id']}/", member.socket_headers()) as socket:
        while not (state := json.loads(socket.recv(60))["match"])["legal"]:
            pass
        move = {"type": "move", "move": state["legal"][0], "version": state["version"], "id": "first"}
        socket.send(json.dumps(move))
        while (frame := json.loads(socket.recv(60)))["type"] == "state":
            pass
    assert frame["type"] == "ack"


def test_a_visitor_with_the_password_is_not_taken_for_a_bad_token(nginx):
    with nginx.public.browser(headers=BASIC) as http, nginx.public.socket("/ws/site/", BASIC) as socket:
        assert http.get("/api/v1/matches/").status_code == 200
        assert json.loads(socket.recv(60)) == {"type": "ready"}


def test_a_program_gets_in_with_its_token_alone(nginx):
    bearer = {"Authorization": f"Bearer {nginx.site.call(token_for, fresh_name())}"}
    with nginx.public.browser(headers=bearer) as http:
        match = http.post("/api/v1/matches/", json={"game": "ravens"}).raise_for_status().json()
    with nginx.public.socket(f"/ws/matches/{match['id']}/", bearer) as socket:
        assert json.loads(socket.recv(60))["match"]["seat"] == 0


@pytest.mark.parametrize("header", ["", "Bearer lh_wrong", f"Basic {b64encode(b'friends:ale').decode()}"])
def test_nobody_else_gets_in_even_with_a_session(nginx, member, header):
    member.headers["Authorization"] = header
    for path in ("/", "/api/v1/matches/"):
        assert member.get(path).status_code == 401
    with pytest.raises(InvalidStatus, match="401"), nginx.public.socket("/ws/site/", member.socket_headers()):
        pass


def test_another_sites_page_can_neither_post_nor_open_a_socket(nginx, member):
    member.headers["Origin"] = "https://elsewhere.invalid"
    assert member.post("/api/v1/matches/", json={"game": "ravens"}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), nginx.public.socket("/ws/site/", member.socket_headers()):
        pass


@pytest.mark.parametrize(("size", "code"), [(MAX_DOCUMENT_BYTES, "bad_document"), (1_500_000, "too_large")])
def test_the_site_and_not_nginx_judges_a_large_body(member, size, code):
    headers = {"Content-Type": "application/json"}
    assert member.post("/api/v1/matches/", content=b"x" * size, headers=headers).json()["code"] == code


def test_a_client_cannot_choose_the_address_that_limits_count(nginx):
    with nginx.public.browser(headers=BASIC) as http:
        # Enough to pass the limit even if its window turns on the way.
        forged = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(130))
        assert any(
            http.post("/api/v1/records/verify/", json={}, headers=h).status_code == 429 for h in forged
        )


@pytest.mark.parametrize("proxy", ["public", "careless"])
def test_mailed_links_lead_to_the_public_address(nginx, proxy):
    name = fresh_name()
    with getattr(nginx, proxy).browser(headers=BASIC) as http:
        http.headers["Origin"] = nginx.public.url
        http.sign_up(name, email=f"{name}@example.org")

    def link():
        return re.search(rf"To: {name}@.*?(https?://\S+)", nginx.site.logs(), re.DOTALL)

    assert wait_for(link, "the mail", 20)[1].startswith(f"{nginx.public.url}/accounts/")
