"""Secrets and signatures, as Standard Webhooks lays them down."""

import hmac
import os
from base64 import b64decode, b64encode
from collections.abc import Iterable

_PREFIX = "whsec_"


def new_secret() -> str:
    return _PREFIX + b64encode(os.urandom(32)).decode()


def signed_headers(secrets: Iterable[str], id: str, seconds: int, body: bytes) -> dict[str, str]:
    """One signature for each secret. `seconds` is the time of this try."""
    content = f"{id}.{seconds}.".encode() + body
    keys = (b64decode(secret.removeprefix(_PREFIX)) for secret in secrets)
    signatures = (b64encode(hmac.digest(key, content, "sha256")).decode() for key in keys)
    return {
        "webhook-id": id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
    }
