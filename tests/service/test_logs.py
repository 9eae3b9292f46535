"""Logs are one JSON object a line, and hold no secret."""

import json
import logging

import pytest
import structlog
from redis import ResponseError

from service.logs import configure_logs


@pytest.fixture
def logged(capsys):
    """Runs a function with our log set up, and returns the lines that it wrote."""
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level

    def lines(write):
        configure_logs("info")
        write(structlog.get_logger())
        return [json.loads(line) for line in capsys.readouterr().err.splitlines()]

    yield lines
    structlog.reset_defaults()
    logging.captureWarnings(False)
    root.handlers[:] = handlers
    root.setLevel(level)


def test_a_line_has_its_level_time_and_fields(logged):
    (line,) = logged(lambda log: log.warning("slow\njob", table="t1", seconds=2.5))
    assert line["timestamp"].endswith("Z")
    assert line | {"event": "slow\njob", "level": "warning", "table": "t1", "seconds": 2.5} == line


@pytest.mark.parametrize(
    "fields",
    [
        {"token": "s3cret"},
        {"table": {"seats": [{"entropy": "s3cret"}], "seed": b"s3cret"}},
        {"url": "/v1/tables/t1/stream?ticket=s3cret"},
        {"header": "Authorization: Bearer s3cret"},
        {"cause": ValueError("cannot reach rediss://me:p@s3cret@host:6379/0")},
    ],
)
def test_a_secret_in_a_field_is_hidden(logged, fields):
    (line,) = logged(lambda log: log.info("something", **fields))
    assert "s3cret" not in str(line) and "[hidden]" in str(line)


def test_a_library_s_line_is_cleaned_too(logged):
    (line,) = logged(lambda _: logging.getLogger("gunicorn.error").error("GET /a?%s", "t=s3cret"))
    assert line["event"] == "GET /a?[hidden]"


def test_a_traceback_shows_neither_variables_nor_what_was_sent_to_redis(logged, redis):
    hand = "".join(["meat", "4"])

    def fail(log):
        try:
            redis.pipeline(transaction=False).xadd("table", {"e": hand}, id="bad").execute()
        except ResponseError:
            log.exception("failed")

    (line,) = logged(fail)
    assert "Invalid stream ID" in line["exception"] and hand not in str(line)


def test_a_traceback_names_each_error_but_not_the_card_in_it(logged):
    card = "".join(["M", "4"])

    def fail(log):
        try:
            try:
                {}[card]
            except KeyError as error:
                raise ValueError(card) from error
        except ValueError:
            log.exception("failed")

    (line,) = logged(fail)
    assert "KeyError" in line["exception"] and line["exception"].endswith("ValueError")
    assert "test_logs.py" in line["exception"] and card not in line["exception"]


def test_the_queue_s_routine_lines_are_left_out(logged):
    def write(log):
        log.debug("detail")
        logging.getLogger("rq.worker").info("Job OK")
        logging.getLogger("rq.worker").error("Job failed")

    assert [line["event"] for line in logged(write)] == ["Job failed"]
