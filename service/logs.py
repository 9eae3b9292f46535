"""Structured logs on standard error, with secrets taken out."""

import logging
import re
import sys
import traceback
from typing import Any

import structlog
from structlog.typing import EventDict, Processor

HIDDEN = "[hidden]"
_SECRET_FIELD = re.compile(
    r"token|ticket|seed|entropy|secret|password|authorization|query|operator_key", re.I
)
_SECRETS_IN_TEXT = (
    re.compile(r"(?<=://)[^\s/]+(?=@)"),
    re.compile(r"(?<=[\w/]\?)[^\s'\"]+"),
    re.compile(r"(?<=bearer )[^\s'\"]+", re.I),
    # redis-py quotes a failed command's arguments, and a log entry is among them.
    re.compile(r"(?<=\().*?(?=\) of pipeline caused error)", re.S),
)
_QUOTABLE = {"DamagedStream", "ImportError", "OSError", "RedisError"}
"""Errors whose words hold nothing of a game. By name, so that logging imports none of them."""


def configure_logs(level: str = "info") -> None:
    """Send structlog's and the standard library's records to standard error, one line each.

    They are text on a terminal, and JSON elsewhere.
    """
    renderer: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        renderer = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.processors.CallsiteParameterAdder(
                    [structlog.processors.CallsiteParameter.PROCESS]
                ),
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.ExceptionRenderer(lambda info: _traceback(info[1])),
                _without_secrets,
                renderer,
            ]
        )
    )
    threshold = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(handlers=[handler], level=threshold, force=True)
    logging.captureWarnings(True)
    # RQ writes two lines for every job and resets its loggers' levels, so filter them here.
    handler.addFilter(lambda line: line.levelno > logging.INFO or not line.name.startswith("rq."))
    # The HTTP client would log each webhook's URL, which may be a secret.
    for name in "httpx", "httpcore":
        logging.getLogger(name).setLevel(logging.WARNING)
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
    )


def _traceback(error: BaseException) -> str:
    """Frames and types, but no variable and few messages: a KeyError may name a hidden card."""
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or (None if cause.__suppress_context__ else cause.__context__)
    parts = []
    for link in reversed(chain):
        is_quotable = any(kind.__name__ in _QUOTABLE for kind in type(link).__mro__)
        frames = "".join(traceback.format_tb(link.__traceback__))
        parts.append(f"{frames}{type(link).__name__}{f': {link}' if is_quotable else ''}")
    return "\nwhich led to:\n".join(parts)


def _without_secrets(_logger: Any, _method: str, fields: EventDict) -> EventDict:
    return {name: _cleaned(name, value) for name, value in fields.items()}


def _cleaned(name: object, value: Any) -> Any:
    if _SECRET_FIELD.search(str(name)):
        return HIDDEN
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, dict):
        return {key: _cleaned(key, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_cleaned(name, item) for item in value]
    text = str(value)
    for secret in _SECRETS_IN_TEXT:
        text = secret.sub(HIDDEN, text)
    return text
