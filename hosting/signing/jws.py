"""Ed25519 signatures as compact JSON Web Signatures, and their keys as JSON Web Keys."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Self

import msgspec
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct

from events.entries import canonical

ALGORITHM = "EdDSA"
MAX_JWS = 64 * 1024

_COMPACT = re.compile(r"([\w-]+)\.([\w-]+)\.([\w-]{86})", re.ASCII)
_DIGEST = re.compile(r"[\w-]{43}", re.ASCII)


class BadKey(ValueError):
    """A file does not hold the keys that it should."""


class BadSignature(ValueError):
    """A text is not a signature, or not one by a key that was given."""


class PublicKey(Struct, frozen=True, kw_only=True):
    """An Ed25519 key as a JSON Web Key. `kid` is its thumbprint, by RFC 7638."""

    kty: str
    crv: str
    x: str
    kid: str
    alg: str
    use: str

    @classmethod
    def of(cls, x: str) -> Self:
        kid = _encoded(sha256(canonical({"crv": "Ed25519", "kty": "OKP", "x": x})).digest())
        return cls(kty="OKP", crv="Ed25519", x=x, kid=kid, alg=ALGORITHM, use="sig")


class KeySet(Struct, frozen=True):
    """A JSON Web Key Set: every key that the service has signed with, the newest first."""

    keys: tuple[PublicKey, ...]

    @classmethod
    def read(cls, data: bytes) -> Self:
        """Keys of other kinds are passed over. A key's id is worked out, never believed."""
        try:
            found = [
                key["x"]
                for key in msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))["keys"]
                if key.get("crv") == "Ed25519" and _DIGEST.fullmatch(key["x"])
            ]
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise BadKey("it is not a JSON Web Key Set, as GET /v1/keys gives one") from error
        if not found:
            raise BadKey("it holds no Ed25519 key")
        return cls(tuple(map(PublicKey.of, found)))


class Signer:
    def __init__(self, private_key: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(private_key)
        self.public = PublicKey.of(_encoded(self._key.public_key().public_bytes_raw()))

    @classmethod
    def from_pem(cls, pem: bytes) -> Self:
        from cryptography.hazmat.primitives.serialization import load_pem_private_key

        try:
            key = load_pem_private_key(pem, password=None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise BadKey(
                "it is not an Ed25519 private key in PEM with no password; "
                "`openssl genpkey -algorithm ed25519` makes one"
            )
        return cls(key.private_bytes_raw())

    def sign(self, claims: Mapping[str, Any]) -> str:
        header = {"alg": ALGORITHM, "kid": self.public.kid}
        text = f"{_encoded(canonical(header))}.{_encoded(canonical(claims))}"
        return f"{text}.{_encoded(self._key.sign(text.encode()))}"


class _Header(Struct, forbid_unknown_fields=True):
    alg: str
    kid: str


class Signed(Struct, frozen=True):
    claims: dict[str, Any]
    key: str
    """The id of the key that it names."""
    checked: bool


def read_signed(jws: object, keys: KeySet | None) -> Signed:
    """With `keys`, one of them must have signed it. Raises `BadSignature`."""
    malformed = BadSignature("is not a compact JWS as the service makes them")
    parts = _COMPACT.fullmatch(jws) if isinstance(jws, str) and len(jws) <= MAX_JWS else None
    if parts is None:
        raise malformed
    try:
        header = msgspec.json.decode(_decoded(parts[1]), type=_Header)
        claims = msgspec.json.decode(_decoded(parts[2]), type=dict[str, Any])
    except (ValueError, RecursionError) as error:
        raise malformed from error
    if header.alg != ALGORITHM or not _DIGEST.fullmatch(header.kid):
        raise malformed
    if keys:
        key = next((key for key in keys.keys if key.kid == header.kid), None)
        if key is None:
            raise BadSignature(f"names the key {header.kid}, which is not among those given")
        try:
            public = Ed25519PublicKey.from_public_bytes(_decoded(key.x))
            public.verify(_decoded(parts[3]), f"{parts[1]}.{parts[2]}".encode())
        except InvalidSignature:
            raise BadSignature(f"was not made by the key that it names, {key.kid}") from None
    return Signed(claims, header.kid, checked=keys is not None)


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
