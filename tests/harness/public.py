"""Reaches a TLS proxy on loopback under the site's public name, which no resolver needs to know."""

import socket
import ssl

import httpx
from websockets.sync.client import connect

from tests.harness.prepared import PASSWORD


class PublicAddress:
    def __init__(self, host, port, trusted):
        self.host, self.port, self.trusted = host, port, trusted
        self.url = f"https://{host}:{port}"

    def tls(self):
        return ssl.create_default_context(cafile=self.trusted)

    def answers(self):
        try:
            with self.browser() as http:
                return bool(http.get("/healthz").status_code)
        except (httpx.TransportError, OSError):
            return False

    def browser(self, **options):
        return Browser(self, **options)

    def socket(self, path, headers):
        connection = socket.create_connection(("127.0.0.1", self.port))
        address = self.url.replace("https", "wss", 1) + path
        return connect(address, sock=connection, ssl=self.tls(), additional_headers=headers, proxy=None)


class Browser(httpx.Client):
    """Sends `Host`, `Origin` and the CSRF token as the site's pages do."""

    def __init__(self, public, **options):
        url = f"https://127.0.0.1:{public.port}"
        super().__init__(base_url=url, verify=public.tls(), trust_env=False, timeout=60, **options)
        self.public = public
        self.headers.update({"Host": f"{public.host}:{public.port}", "Origin": public.url})

    def build_request(self, *args, **kwargs):
        request = super().build_request(*args, **kwargs)
        request.extensions["sni_hostname"] = self.public.host
        request.headers.setdefault("X-CSRFToken", self.cookies.get("csrftoken", ""))
        return request

    def sign_up(self, name, **fields):
        self.get("/accounts/signup/")
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
        signed_up = self.post("/accounts/signup/", data=form)
        assert signed_up.is_redirect, signed_up.text

    def socket_headers(self):
        headers = {name: self.headers[name] for name in ("Origin", "Authorization") if name in self.headers}
        return headers | {"Cookie": f"sessionid={self.cookies['sessionid']}"}
