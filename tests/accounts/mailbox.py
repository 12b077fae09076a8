"""A mail server on loopback that keeps what it is sent."""

import email
import email.policy
import re
import socketserver
import threading


class Mailbox(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port, self.mails, self.refusing = self.server_address[1], [], False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def use_in(self, settings):
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = self.server_address
        settings.SITE_URL = "http://testserver"

    def to(self, address):
        return [mail for mail in self.mails if mail["To"] == address]


def links_in(mail):
    return re.findall(r"http://\S+", mail.get_content())


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 mailbox\r\n")
        while (verb := self.rfile.readline()[:4].upper()) not in (b"QUIT", b""):
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.mails.append(email.message_from_bytes(text, policy=email.policy.default))
            self.wfile.write(b"451 later\r\n" if verb == b"RCPT" and self.server.refusing else b"250 ok\r\n")
        self.wfile.write(b"221 bye\r\n")
