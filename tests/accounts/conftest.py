import time

import pytest

from accounts.signals import access_revoked, identity_changed
from tests.accounts.mailbox import Mailbox


@pytest.fixture
def mailbox(settings):
    with Mailbox() as box:
        box.use_in(settings)
        yield box


@pytest.fixture
def sent_signals():
    """The accounts' signals, as `("revoked", user_id)` and `("identity", user_id)`."""
    sent = []

    def note(signal, user_id, **_):
        sent.append(("revoked" if signal is access_revoked else "identity", user_id))

    for signal in (access_revoked, identity_changed):
        signal.connect(note)
    yield sent
    for signal in (access_revoked, identity_changed):
        signal.disconnect(note)


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves the clock on by which limits, sessions' stages and signed links expire."""

    def move_on(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return move_on
