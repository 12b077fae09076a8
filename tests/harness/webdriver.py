"""Debian's Firefox and WebKitGTK, driven by WebDriver commands.

Playwright drives only its own patched builds of them, and Selenium needs geckodriver, which Debian lacks.
So this speaks Marionette, Firefox's own transport for these commands, and plain WebDriver to WebKitGTK.
"""

import base64
import json
import os
import socket
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import httpx

from tests.harness.processes import Process, free_port, is_listening, wait_for
from tests.harness.programs import required

TIMEOUT = 120
ROUTES = {
    "Navigate": ("POST", "url"),
    "AddCookie": ("POST", "cookie"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
# WebKitGTK takes a screenshot after the next paint, which a page at rest never has.
KEEP_PAINTING = """() => {
    const dot = document.body.appendChild(document.createElement("div"));
    dot.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px";
    dot.animate({ backgroundColor: ["#000", "#fff"] }, { duration: 1000, iterations: 60 });
}"""
# Marionette itself turns off updates, telemetry and much else. These stop the remaining background requests.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.startup.page": 0,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Window:
    def __init__(self, name, command):
        self.name, self._command = name, command

    def goto(self, url):
        self._command("Navigate", {"url": url})

    def add_cookie(self, name, value):
        self._command("AddCookie", {"cookie": {"name": name, "value": value, "path": "/"}})

    def resize(self, width, height):
        self._command("SetWindowRect", {"width": width, "height": height})

    def evaluate(self, function, *arguments):
        return self._command(
            "ExecuteScript", {"script": f"return ({function})(...arguments)", "args": arguments}
        )

    def click_at(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self._command("PerformActions", {"actions": [mouse]})

    def screenshot(self, name):
        """Saved only if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.evaluate(KEEP_PAINTING)
            picture = base64.b64decode(self._command("TakeScreenshot", {"full": False}))
            Path(folder).mkdir(parents=True, exist_ok=True)
            (Path(folder) / f"{self.name}-{name}.png").write_bytes(picture)


@contextmanager
def firefox(folder):
    program, port = required("firefox-esr"), free_port()
    preferences = {**FIREFOX_PREFERENCES, "marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    environment = _environment(folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_CRASHREPORTER_DISABLE="1")
    with ExitStack() as stack:
        _start(stack, command, folder / "firefox.log", partial(is_listening, port), environment)
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), TIMEOUT))
        stream = stack.enter_context(connection.makefile("rb"))

        def receive():
            length = b"".join(iter(lambda: stream.read(1).strip(b":"), b""))
            return json.loads(stream.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _kind, _number, error, result = receive()
            if error:
                raise RuntimeError(f"{name}: {error}")
            return (result or {}).get("value")

        receive()  # The greeting.
        send("NewSession", {})
        yield Window("firefox", send)


@contextmanager
def webkit(folder):
    driver, xvfb, port = required("WebKitWebDriver"), required("Xvfb"), free_port()
    with ExitStack() as stack:
        # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
        screen = [xvfb, "-displayfd", 1, "-screen", 0, "1600x1000x24", "-nolisten", "tcp"]
        _start(stack, screen, folder / "xvfb.log", None, _environment(folder))
        display = wait_for(
            lambda: next(filter(str.isdigit, (folder / "xvfb.log").read_text().splitlines()), None), "Xvfb"
        )
        environment = _environment(
            folder,
            DISPLAY=f":{display}",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            GIO_USE_PROXY_RESOLVER="dummy",
            NO_AT_BRIDGE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        _start(
            stack, [driver, f"--port={port}"], folder / "webkit.log", partial(is_listening, port), environment
        )
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=TIMEOUT, trust_env=False)
        )

        def request(method, path, parameters):
            response = http.request(method, path, json=parameters if method == "POST" else None)
            if not response.is_success:
                raise RuntimeError(f"{path}: {response.text}")
            return response.json()["value"]

        def send(name, parameters):
            method, route = ROUTES[name]
            return request(method, f"/session/{session}/{route}", parameters)

        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Window("webkit", send)


def _environment(folder, **variables):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **variables}


def _start(stack, command, log, ready, environment):
    process = Process(command, log, ready, env=environment)
    stack.callback(process.stop)
    process.start()
