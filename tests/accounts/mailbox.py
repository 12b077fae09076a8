"""A mail server on loopback that keeps what it is sent."""

import base64
import email
import email.policy
import re
import socketserver
import ssl
import threading
from contextlib import suppress


class Mailbox(socketserver.ThreadingTCPServer):
    """With a `certificate` it speaks TLS: at once for the scheme `smtps`, otherwise after STARTTLS.

    With a `login` of name and password, it takes mail only from who gives them. `logins` has every attempt.
    """

    daemon_threads = True

    def __init__(self, *, scheme="smtp", certificate=None, login=None):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port, self.mails, self.refusing = self.server_address[1], [], False
        self.scheme, self.login, self.logins, self.tls = scheme, login, [], None
        if certificate:
            self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self.tls.load_cert_chain(certificate, certificate.with_name("key.pem"))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def use_in(self, settings):
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = self.server_address
        settings.EMAIL_USE_SSL, settings.EMAIL_USE_TLS = (
            self.scheme == "smtps",
            self.scheme == "smtp+starttls",
        )
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = self.login or ("", "")
        settings.SITE_URL = "http://testserver"

    def to(self, address):
        return [mail for mail in self.mails if mail["To"] == address]


def links_in(mail):
    return re.findall(r"http://\S+", mail.get_content())


class _Conversation(socketserver.BaseRequestHandler):
    def handle(self):
        self.lines, self.admitted = self.request.makefile("rb"), not self.server.login
        # A client that distrusts the certificate breaks off.
        with suppress(OSError):
            if self.server.scheme == "smtps":
                self.start_tls()
            self.say("220 mailbox")
            while (words := self.lines.readline().decode().split()) and words[0].upper() != "QUIT":
                self.answer(words[0].upper(), words[-1])
            self.say("221 bye")

    def finish(self):
        self.lines.close()
        self.request.close()

    def answer(self, verb, argument):
        box = self.server
        needs_tls = box.tls and not isinstance(self.request, ssl.SSLSocket)
        if verb == "EHLO":
            self.say("250-mailbox", "250 STARTTLS" if needs_tls else "250 AUTH PLAIN")
        elif verb == "STARTTLS":
            self.say("220 go on")
            self.start_tls()
        elif needs_tls:
            self.say("530 STARTTLS first")
        elif verb == "AUTH":
            box.logins.append(given := tuple(base64.b64decode(argument).decode().split("\0")[1:]))
            self.admitted = given == box.login
            self.say("235 welcome" if self.admitted else "535 wrong password")
        elif not self.admitted:
            self.say("530 log in first")
        elif verb == "DATA":
            self.say("354 go on")
            text = b"".join(iter(self.lines.readline, b".\r\n"))
            box.mails.append(email.message_from_bytes(text, policy=email.policy.default))
            self.say("250 ok")
        else:
            self.say("451 later" if verb == "RCPT" and box.refusing else "250 ok")

    def start_tls(self):
        self.lines.close()
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.lines = self.request.makefile("rb")

    def say(self, *lines):
        self.request.sendall("".join(f"{line}\r\n" for line in lines).encode())
