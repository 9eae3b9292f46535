"""Ids of streams: 16 letters and digits, drawn at random or derived from what they stand for."""

import os
from base64 import b32encode
from hashlib import sha256

import msgspec

ID_PATTERN = "[a-z2-7]{16}"


def spelled(data: bytes) -> str:
    """The first 80 bits, written as an id."""
    return b32encode(data[:10]).decode().lower()


def new_id() -> str:
    return spelled(os.urandom(10))


def derived_id(purpose: str, *parts: str | int) -> str:
    """The same id for the same parts, so that doing a thing twice makes it once."""
    return spelled(sha256(msgspec.json.encode([purpose, *parts])).digest())
