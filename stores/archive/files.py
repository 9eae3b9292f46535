"""What the archive needs of a store of files, and which store a URL names."""

from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urlsplit

from stores.archive.folder import Folder


class Files(Protocol):
    """Both calls block, and raise `ArchiveUnavailable` with a cause that holds no credential."""

    url: str

    def read(self, name: str, offset: int, length: int) -> bytes | None:
        """Fewer bytes if the file ends sooner, and None if there is no such file."""

    def write(self, name: str, data: bytes) -> None:
        """Returns once the file is durable. It appears whole, or not at all."""


def files_at(url: str) -> Files:
    """Nothing is opened yet. Raises ValueError, whose message never quotes the URL."""
    if "://" not in url:
        return Folder(Path(url).expanduser().absolute())
    parts = urlsplit(url)
    if parts.scheme == "file" and not parts.netloc and parts.path:
        return Folder(Path(unquote(parts.path)))
    if parts.scheme != "s3":
        raise ValueError("give a folder, or s3://bucket/prefix")
    if not parts.netloc or any(mark in url.removeprefix("s3:") for mark in "@:?#"):
        raise ValueError(
            "give s3://bucket/prefix and no more. Credentials and the endpoint go in "
            "AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL"
        )
    try:
        from stores.archive.s3 import S3
    except ImportError:
        raise ValueError("S3 needs an extra: pip install 'sobremesa[s3]'") from None
    return S3(parts.netloc, parts.path.strip("/"))
