"""The spec is fresh, whole and valid, and its page shows all of it."""

import re
from html.parser import HTMLParser
from pathlib import Path

import schemathesis

from events.refusals import Refusal
from games.registry import registered_games
from hosting.tables.refusals import NotDue
from service.app import ROUTES
from service.http.problems import STATUSES, TryLater
from service.spec.document import as_yaml
from service.spec.per_game import prefix_of
from service.spec.schemas import Schemas
from tests.service.spec.conformance import check_value, document, followed, operations

SPEC_FILE = Path(__file__).parents[3] / "openapi.yaml"


def test_the_file_is_what_the_routes_give():
    is_fresh = SPEC_FILE.read_text("utf-8") == as_yaml(document())
    assert is_fresh, "run: python -m service.spec > openapi.yaml"


def test_it_is_valid_openapi_and_is_served(local):
    served = local.api.get("/openapi.json")
    assert served == document()
    schemathesis.openapi.from_dict(served).validate()


def test_every_route_is_in_it_once_with_a_summary(local):
    served = {
        (method, re.sub(r"<(\w+)>", r"{\1}", rule.rule))
        for rule in local.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if "<path:" not in rule.rule
    }
    assert served == {(each["method"], each["path"]) for each in operations().values()}
    assert len(operations()) == sum(len(routes.operations) for routes in ROUTES)
    assert [id for id, each in operations().items() if "summary" not in each] == []


def test_every_error_code_is_in_it_and_means_one_thing():
    def descendants(kind):
        return {kind}.union(*map(descendants, kind.__subclasses__()))

    unsent = {Refusal, TryLater, *STATUSES, NotDue}
    ours = [k for k in descendants(Refusal) - unsent if not k.__module__.startswith("test")]
    examples = document()["components"]["examples"]
    stated = {kind: examples.get(kind.code(), {}).get("summary") for kind in ours}
    assert stated == {kind: kind.title() for kind in ours}


def test_every_post_that_answers_201_honours_an_idempotency_key():
    for each in operations().values():
        if "201" in each["responses"]:
            assert "Idempotency-Key" in [followed(p)["name"] for p in each["parameters"]]


def test_each_games_actions_and_events_are_unions_of_its_own_types():
    schemas = document()["components"]["schemas"]
    for id, game in registered_games().items():
        for name, types in ("Action", game.action_types), ("Event", game.event_types):
            mapping = schemas[prefix_of(id) + name]["discriminator"]["mapping"]
            assert list(mapping) == [kind.__struct_config__.tag for kind in types]
        table = followed({"$ref": schemas["TableView"]["discriminator"]["mapping"][id]})
        assert table["properties"]["view"]["anyOf"][0]["$ref"].endswith(f"/{prefix_of(id)}View")


def test_no_two_types_have_one_name():
    assert [name for name in document()["components"]["schemas"] if name[-1].isdigit()] == []


def test_another_packages_clashing_name_gets_a_number():
    schemas = Schemas()
    names = [schemas.define("Card", {"type": kind}) for kind in ("string", "integer", "string")]
    assert names == ["Card", "Card2", "Card"]


def test_every_example_fits_its_schema():
    bodies = [
        body
        for each in operations().values()
        for part in (each.get("requestBody", {}), *each["responses"].values())
        for body in followed(part).get("content", {}).values()
        if "examples" in body
    ]
    assert bodies
    for body in bodies:
        for example in body["examples"].values():
            check_value(body["schema"], followed(example)["value"])


def test_the_page_needs_no_other_host_and_has_every_anchor(local):
    elements = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: elements.append(dict(attributes, tag=tag))
    parser.feed(local.api.send("GET", "/docs").text)
    anchors = [f"#{element['id']}" for element in elements if "id" in element]
    links = {element[key] for element in elements for key in ("href", "src") if key in element}
    assert links - set(anchors) == {"openapi.json", "data:,"}
    assert len(anchors) == len(set(anchors))
    assert {f"#op-{id}" for id in operations()} <= set(anchors)
    problem = local.api.send("GET", "/v1/me").json()
    assert problem["type"].removeprefix("/docs") in anchors
