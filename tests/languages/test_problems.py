"""A problem's title and detail follow the language, and nothing else in it does."""

import pytest
from marshmallow import fields, validate

from languages import SERVICE, Language
from service.app import ROUTES
from service.http.complaints import Complaint
from service.http.forms import Form
from service.sockets.messages import FROM_CLIENT


@pytest.fixture
def ana(speaking):
    return speaking("es").api.sign_up("Ana")


def in_both(player, method, path, body=None, **more):
    english, spanish = (
        player.send(method, path, body, lang=lang, **more).json() for lang in ("en", "es")
    )
    for name in ("type", "status", "code"):
        assert english[name] == spanish[name]
    assert english["title"] != spanish["title"]
    return english, spanish


def details(*request, **more):
    return [problem["detail"] for problem in in_both(*request, **more)]


def test_refusals_from_the_router_a_repository_a_decider_and_a_name(ana):
    table = ana.open("me", "open")["id"]
    assert details(ana, "GET", "/v1/nothing")[1] == "esa ruta no existe; están todas en /docs"
    assert details(ana, "GET", "/v1/tables/x") == ["there is no table x", "no existe la mesa x"]
    assert details(ana, "GET", f"/v1/tables/{table}/record") == [
        "hidden cards stay hidden until the game is over; it is open",
        "las cartas ocultas no se muestran hasta el final de la partida; la mesa está abierta",
    ]
    assert details(ana, "POST", "/v1/leagues", {"name": " ", "game": "tapas"}) == [
        "a league's name needs at least one visible character",
        "el nombre de una liga necesita al menos un carácter visible",
    ]
    assert details(ana, "POST", "/v1/players", content=b" " * 70_000) == [
        "this route takes a body of at most 65,536 bytes",
        "esta ruta admite un cuerpo de hasta 65.536 bytes",
    ]


def test_complaints_about_fields_keep_the_fields_names_and_the_users_text(ana):
    body = {"game": 5, "seats": ["you"], "clock": {"seconds_per_prompt": 0}, "{min}": 1}
    english, spanish = details(ana, "POST", "/v1/tables", body)
    assert english.startswith("clock.seconds_per_prompt: Must be greater than or equal to 2 and ")
    assert spanish == (
        "clock.seconds_per_prompt: Debe estar entre 2 y 1209600. game: No es un texto válido. "
        "seats.0: Debe ser me, open, bot:NOMBRE o player:ID. {min}: Campo desconocido."
    )
    assert details(ana, "GET", "/v1/me/tables", since="soon") == [
        "since: Not a valid datetime.",
        "since: No es una fecha y hora válida.",
    ]


def test_a_librarys_own_words_are_given_only_in_english(ana):
    english, spanish = details(ana, "POST", "/v1/players", content=b"{nope")
    assert "JSON is malformed" in english
    assert spanish.startswith("el cuerpo debe ser JSON en UTF-8: hay un error en su sintaxis")


def test_one_rate_counts_a_caller_in_every_language(speaking):
    api = speaking("es", rate_limits=True, sign_ups_per_hour=1).api
    api.sign_up("Ana")
    english, spanish = details(api, "POST", "/v1/players", {"name": "Bo"})
    assert english.startswith("the limit is 1 sign-ups in 3,600 s; try again in ")
    assert spanish.startswith("el límite de registros es de 1 en 3.600 s; vuelve a intentarlo en ")


def test_a_doubtful_roster_has_its_cause_apart_from_the_remedy(ana):
    id = ana.post("/v1/tournaments", {"name": "Copa", "game": "tapas", "rounds": 1})["id"]
    path = f"/v1/tournaments/{id}/roster"
    english, spanish = in_both(ana, "POST", path, content="name\n{Bo}\n{Bo}\n")
    assert english["cause"] == "row 3: '{Bo}' is also in row 2"
    assert spanish["cause"] == "fila 3: '{Bo}' también está en la fila 2"
    assert spanish["detail"].startswith(spanish["cause"] + "; indica si es otra persona, con ")
    assert "cause" not in in_both(ana, "POST", path, content="")[1]


def fields_of(schema):
    for field in schema.fields.values():
        while field:
            yield field
            if isinstance(field, fields.Nested):
                yield from fields_of(field.schema)
            field = getattr(field, "inner", None)


def message_of(validator):
    if validator.error or not isinstance(validator, validate.Range | validate.Length):
        return validator.error
    if getattr(validator, "equal", None) is not None:
        return validator.message_equal
    if validator.min is None or validator.max is None:
        return validator.message_max if validator.min is None else validator.message_min
    return validator.message_all


def test_every_complaint_that_a_form_can_make_has_its_spanish():
    """It fails when a form takes a new kind of field or validator, or marshmallow rewords one."""
    never_given = {"validator_failed", "invalid_utf8", "invalid_awareness", "format", "type"}
    taken = [
        form for routes in ROUTES for one in routes.operations for form in (one.query, one.body)
    ]
    messages = []
    for form in [*taken, *FROM_CLIENT]:
        if isinstance(form, type) and issubclass(form, Form):
            messages += form.schema.error_messages.values()
            for field in fields_of(form.schema):
                messages += [v for k, v in field.error_messages.items() if k not in never_given]
                messages += [
                    message_of(one)
                    for one in field.validators
                    if isinstance(one, validate.Validator)
                ]
    assert len(set(messages)) > 20
    assert [one for one in messages if not isinstance(one, Complaint)] == []
    assert set(messages) - set(Language("es").catalogue(SERVICE).texts) == set()
