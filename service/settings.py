"""Every setting. Each is also the environment variable SOBREMESA_ and its name in capitals."""

import math
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, Struct, field
from platformdirs import user_data_path

if TYPE_CHECKING:
    from hosting.signing.jws import Signer
    from stores.archive.files import Files

PREFIX = "SOBREMESA_"
_MAX_KEY_BYTES = 4096
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


class BadSetting(ValueError):
    """A setting has a value that it cannot take."""


class Settings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    data_dir: Path = field(default_factory=lambda: user_data_path("sobremesa"))
    cards_dir: Path | None = None
    languages_dir: Path | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    redis_url: str | None = None
    queue_url: str | None = None
    replicas: Annotated[int, Meta(ge=0)] = 0
    archive_url: str | None = None
    archive_after_days: Annotated[float, Meta(ge=0)] = 30

    api_processes: Annotated[int, Meta(ge=1)] = 2
    quick_workers: Annotated[int, Meta(ge=1)] = 1
    slow_workers: Annotated[int, Meta(ge=1)] = 1
    reserved_workers: Annotated[int, Meta(ge=0)] = 1
    webhook_workers: Annotated[int, Meta(ge=1)] = 1
    tables_in_memory: Annotated[int, Meta(ge=1)] = 2000
    search_seconds: Annotated[float, Meta(gt=0, le=10)] = 1.0
    open_table_seconds: Annotated[int, Meta(ge=1, le=365 * 86400)] = 86400

    operator_key: Annotated[str, Meta(min_length=24)] | None = None
    signing_key_file: Path | None = None
    open_sign_up: bool = True
    cors_origins: str = ""
    trusted_proxies: Annotated[int, Meta(ge=0)] = 0
    rate_limits: bool = True
    requests_per_minute: Annotated[int, Meta(ge=1)] = 6000
    sign_ups_per_hour: Annotated[int, Meta(ge=1)] = 2000

    @classmethod
    def from_env(cls, **overrides: Any) -> Self:
        """The environment's settings, under each override that is not None."""
        values = {}
        for setting in msgspec.structs.fields(cls):
            value = overrides.pop(setting.name, None)
            if value is None:
                value = os.environ.get(PREFIX + setting.name.upper()) or None
            if value is not None:
                values[setting.name] = _read(setting, value)
        if overrides:
            raise TypeError(f"there is no setting {', '.join(overrides)}")
        return cls(**values)

    def signing_key(self) -> "Signer | None":
        """The operator's own key, if they supply one."""
        if self.signing_key_file is None:
            return None
        from hosting.signing.jws import BadKey, Signer

        try:
            with self.signing_key_file.open("rb") as file:
                return Signer.from_pem(file.read(_MAX_KEY_BYTES))
        except (OSError, BadKey) as error:
            cause = getattr(error, "strerror", error)
            raise BadSetting(
                f"{PREFIX}SIGNING_KEY_FILE: {self.signing_key_file}: {cause}"
            ) from None

    def archive_files(self) -> "Files | None":
        if not self.archive_url:
            return None
        from stores.archive.files import files_at

        try:
            return files_at(self.archive_url)
        except ValueError as error:
            raise BadSetting(f"{PREFIX}ARCHIVE_URL: {error}") from None

    def to_env(self) -> dict[str, str]:
        """The environment that gives a child process these settings."""
        values = msgspec.structs.asdict(self)
        return {PREFIX + name.upper(): "" if v is None else str(v) for name, v in values.items()}


def _read(setting: msgspec.structs.FieldInfo, value: Any) -> Any:
    if setting.type is bool and isinstance(value, str):
        value = _SWITCH.get(value.lower(), value)
    if setting.name == "archive_after_days" and value == "never":
        value = math.inf
    try:
        return msgspec.convert(
            value, setting.type, strict=False, dec_hook=lambda _, path: Path(path).expanduser()
        )
    except msgspec.ValidationError as error:
        cause = "Expected on or off" if setting.type is bool else error
        raise BadSetting(f"{PREFIX}{setting.name.upper()}: {cause}") from None
