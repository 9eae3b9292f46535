"""Forms load into typed values, and keep the fingerprint that the release gave a body."""

import pytest
from marshmallow import fields
from werkzeug import Request

from service.http.forms import Form, Query, default, nested, nullable, optional, required
from service.http.problems import InvalidRequest
from service.http.routing import _retry_key


class Clock(Form):
    seconds = required(fields.Integer())


class Wish(Form):
    name = required(fields.String())
    seat = optional(fields.Integer())
    pace = default(fields.Integer(), 3)
    clock = nullable(nested(Clock))


def test_each_kind_of_field_gives_its_value_or_its_default():
    bare = Wish.load({"name": "Ana"})
    assert (bare.name, bare.seat, bare.pace, bare.clock) == ("Ana", None, 3, None)
    full = Wish.load({"name": "Ana", "seat": 0, "pace": 0, "clock": {"seconds": 5}})
    assert (full.seat, full.pace, full.clock.seconds) == (0, 0, 5)


def test_an_optional_field_that_is_left_out_is_not_in_the_fingerprint():
    wish = Wish.load({"name": "Ana", "clock": {"seconds": 5}})
    assert wish.as_data() == {"name": "Ana", "pace": 3, "clock": {"seconds": 5}}


@pytest.mark.parametrize(("query", "sent"), [("", b""), ("x=1", b""), ("pace=4", b'{"pace":4}')])
def test_only_a_known_parameter_that_was_sent_is_in_the_fingerprint(query, sent):
    class Paced(Query):
        pace = default(fields.Integer(), 3)

    asked = Request.from_values(query_string=query, headers={"Idempotency-Key": "k"})
    forms = {"query": Paced.load(asked.args.to_dict())}
    assert _retry_key(asked, "ana", forms, b"").body == sent


def test_a_body_names_each_fault_by_its_path():
    with pytest.raises(InvalidRequest, match=r"clock\.seconds: Missing.*seat: .*null.*x: Unknown"):
        Wish.load({"name": "Ana", "seat": None, "clock": {}, "x": 1})


def test_only_one_of_the_exclusive_fields_may_be_sent():
    class Either(Wish):
        exclusive = ("seat", "pace")

    assert Either.load({"name": "Ana", "seat": 1}).seat == 1
    with pytest.raises(InvalidRequest, match="only one of: seat, pace"):
        Either.load({"name": "Ana", "seat": 1, "pace": 3})


def test_a_query_inherits_from_each_base_and_ignores_what_it_does_not_know():
    class Paged(Query):
        limit = default(fields.Integer(), 50)

    class Invited(Query):
        invite = optional(fields.String())

    class Both(Paged, Invited):
        pass

    query = Both.load({"limit": "7", "invite": "a", "x": "1"})
    assert query.loaded == {"limit": 7, "invite": "a"}
