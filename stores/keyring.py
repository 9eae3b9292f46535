"""The key that signs now, and every key that ever has."""

import threading
from contextlib import suppress

from events.connection import UNAVAILABLE
from events.log import Log
from events.moments import Moment
from events.repository import Repository
from hosting.signing.jws import KeySet, PublicKey, Signer
from hosting.signing.keyring import KEYRING_ID, KeyringDecider, PublishKey, ReplaceKey, own_signer

KEYRING = f"{KeyringDecider.kind}:{KEYRING_ID}"

_RETRY_SECONDS = 1.0


class Keyring:
    """It asks Redis each time, so a replacement or a restore reaches every process at once."""

    def __init__(self, log: Log, supplied: Signer | None = None) -> None:
        self.repository = Repository(log, KeyringDecider(), remember=1)
        self._supplied = supplied

    def signer(self) -> Signer:
        secret = self._published().secret
        return self._supplied or own_signer(secret)

    def public_keys(self) -> KeySet:
        return _key_set(self._published())

    def listed_keys(self) -> KeySet:
        """For a process that does not sign, and may not know of the operator's own key."""
        return _key_set(self.repository.find(KEYRING_ID) or self._published())

    def replace(self) -> None:
        self.repository.execute(KEYRING_ID, ReplaceKey())

    def publish_at_start(self, stop: threading.Event) -> None:
        """So that even the first backup holds the key. It waits for a Redis that is down."""
        while not stop.is_set():
            with suppress(*UNAVAILABLE):
                self._published()
                return
            stop.wait(_RETRY_SECONDS)

    def _published(self) -> Moment[tuple[str, ...]]:
        """No key signs before its public half is in the log."""
        supplied = self._supplied.public.x if self._supplied else None
        moment = self.repository.find(KEYRING_ID)
        if moment and (supplied or own_signer(moment.secret).public.x) in moment.state:
            return moment
        return self.repository.execute(KEYRING_ID, PublishKey(supplied))


def _key_set(keyring: Moment[tuple[str, ...]]) -> KeySet:
    return KeySet(tuple(map(PublicKey.of, reversed(keyring.state))))
