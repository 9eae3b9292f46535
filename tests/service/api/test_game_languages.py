"""Games, their cards and their refusals follow the language of the request. Logs do not."""

import json

import pytest
from click.testing import CliRunner

from games import registry
from games.cards.library import stand_in
from games.registry import find_game
from games.shapes import IllegalAction
from service.cli import main
from tests.games.conftest import dessert  # noqa: F401


def texts(player, table, **query):
    return [event["text"] for event in player.events(table, **query)]


def refused(player, table, action, **query):
    body = {"prompt": player.look(table)["prompt"]["id"], "action": action}
    return player.send("POST", f"/v1/tables/{table['id']}/actions", body, **query).json()


def test_a_game_is_listed_in_the_language(local):
    game = local.api.get("/v1/games/bambam", lang="es")
    choice = game["options"]["character_choice"]
    assert (choice["title"], choice["value_names"]["draft"]) == (
        "Reparto de personajes",
        "A elegir",
    )
    assert game["options"]["modules"]["value_names"]["items"] == "Objetos"
    assert game["options"]["card_set"]["description"] == "La baraja con la que se juega."
    assert game["summary"][0].startswith("Reúne cartas") and game["title"].startswith("La aventura")
    assert game["standing_orders"][0]["text"] == "No desafiar nunca"
    assert (game["bot_names"]["greedy"], game["score_parts"]["items"]) == ("Bot voraz", "Objetos")
    assert game["cards"]["recipes"][0]["name"] == "Pastel de carne"
    assert game["card_sets"][0]["name"] == "Provisional" and "translations" not in game["cards"]
    english = local.api.get("/v1/games/bambam")
    assert english["options"]["character_choice"]["value_names"]["draft"] == "Draft"
    assert english["cards"]["recipes"][0]["name"] == "Cottage Pie"


def test_each_reader_of_one_table_has_their_own_language(local):
    (ana,) = local.players("Ana")
    table = ana.open("me", "bot:greedy", options={"first_seat": 0})
    english, spanish = ana.look(table), ana.look(table, lang="es")
    assert [one["seats"][1]["name"] for one in (english, spanish)] == [
        "Greedy bot 2",
        "Bot voraz 2",
    ]
    assert [one["view"]["menu"][0]["name"] for one in (english, spanish)] == [
        *("Ham toast", "Tosta de jamón")
    ]
    assert spanish["prompt"]["actions"][-1]["text"] == "Proponer un intercambio a Bot voraz 2"
    assert spanish["receipt"] == english["receipt"]
    first = spanish["view"]["customers"][0]
    foods = " ni ".join(spanish["view"]["intolerance_names"][id] for id in first["cannot_take"])
    assert f"Llega {first['name']}, que no puede comer {foods}." in texts(ana, table, lang="es")


def test_a_refused_action_has_the_same_rule_in_any_language(local):
    (ana,) = local.players("Ana")
    table = ana.open("me", "bot:greedy", options={"first_seat": 0})
    english, spanish = (refused(ana, table, {"type": "pass"}, lang=tag) for tag in ("en", "es"))
    assert english["rule"] == spanish["rule"] == "pass_not_allowed"
    assert english["detail"] == "you may pass only when nothing else is legal"
    assert spanish["detail"] == "solo puedes pasar si no tienes ninguna otra jugada"
    assert refused(ana, table, {"type": "accept"})["rule"] == "wrong_action_type"
    assert refused(ana, table, {"type": "juggle"})["rule"] == "malformed_action"
    assert "rule" not in ana.send("GET", "/v1/games/chess").json()


@pytest.mark.parametrize(
    ("options", "detail"),
    [
        ({"customers": 1}, "customers: se esperaba un número entero >= 2"),
        ({"lucky_cards": 3}, "se esperaba true o false, y se recibió un número entero"),
        ({"lucky_timing": "anyturn"}, "no se admite aquí; ¿querías decir 'any_turn'?"),
        ({"card_set": "house"}, "tapas no tiene la baraja 'house'"),
    ],
)
def test_a_bad_option_is_explained_in_the_language(local, options, detail):
    body = {"game": "tapas", "seats": ["me", "open"], "options": options}
    assert detail in local.players("Ana")[0].send("POST", "/v1/tables", body, lang="es").text


def test_mr_guguks_sentences_name_the_recipe_that_he_stood_on_then(local):
    local.fix_seeds()
    (ana,) = local.players("Ana")
    table = ana.open("bot:greedy", "bot:greedy", "bot:greedy", game="bambam")
    local.work()
    names = [recipe["name"] for recipe in ana.get("/v1/games/bambam")["cards"]["recipes"]]
    row, placed = {}, []
    for event in ana.events(table, limit=30):
        if event["type"] == "recipe_shown":
            row[event["slot"]] = names[event["recipe"]]
        elif event["type"] in ("guguk_placed", "guguk_moved"):
            assert event["text"].endswith(f" {row[event['slot']]}.")
            placed.append(event["text"])
    assert len(placed) > 1
    record = ana.get(f"/v1/tables/{table['id']}/record")
    story = CliRunner().invoke(main, ["replay", "-"], input=json.dumps(record)).output
    assert all(text in story for text in placed)


def test_mr_guguks_sentences_cost_one_replay_for_each_language(local, monkeypatch):
    (ana,) = local.players("Ana")
    table = ana.open("me", "bot:greedy", game="bambam")
    tables, replays = local.stores.tables, []
    replay = tables.history_from
    monkeypatch.setattr(tables, "history_from", lambda *at: replays.append(at) or replay(*at))
    for reader in (ana, local.api, ana):
        for lang, start in [("en", "Mr Guguk is placed on"), ("es", "El Sr. Guguk se coloca en")]:
            recipe = reader.look(table, lang=lang)["view"]["recipe_row"][-1]["name"]
            assert f"{start} {recipe}." in texts(reader, table, lang=lang)
    assert len(replays) == 2


def test_a_log_holds_an_owners_translations_and_never_the_stand_ins(make_local, tmp_path):
    own = find_game("tapas").stand_in_cards.read_text().replace("Tosta de jamón", "Montadito")
    (tmp_path / "house.toml").write_text(own)
    (ana,) = make_local(cards_dir=tmp_path).players("Ana")
    house, usual = (
        ana.open("me", "bot:greedy", options={"card_set": name}) for name in ("house", "stand-in")
    )
    (tmp_path / "house.toml").unlink()
    assert ana.look(house, lang="es")["view"]["menu"][0]["name"] == "Montadito"
    logged = ana.events(usual, lang="es")[0]["setup"]["cards"]
    assert "translations" not in logged and logged["name"] == stand_in(find_game("tapas")).name


def test_an_operators_catalogue_can_translate_the_stand_in(make_local, tmp_path):
    CliRunner().invoke(main, ["translate", "fr", "tapas", "--languages-dir", str(tmp_path)])
    path = tmp_path / "fr/tapas.po"
    path.write_text(path.read_text().replace('"bread"\nmsgstr ""', '"bread"\nmsgstr "pain"'))
    cards = make_local(languages_dir=tmp_path).api.get("/v1/games/tapas", lang="fr")["cards"]
    assert [card["name"] for card in cards["ingredients"][:2]] == ["pain", "casserole"]


def test_a_game_in_another_package_brings_its_own_catalogue(dessert, make_local):  # noqa: F811
    (ana,) = make_local().players("Ana")
    table = ana.open("me", "bot:random", game="dessert", options={"first_seat": 0})
    assert ana.look(table, lang="es")["prompt"]["actions"][0]["text"].startswith("Ofrecer ")
    assert "Ana recibe su mano." in texts(ana, table, lang="es")
    assert ana.get("/v1/games/dessert", lang="es")["title"] == "Postre"
    assert refused(ana, table, {"type": "offer", "card": 9})["rule"] == "action_not_listed"


def test_a_game_with_no_catalogue_speaks_english(dessert, make_local, monkeypatch):  # noqa: F811
    class Plain(dessert):
        texts, score_parts = None, {}

        def describe_action(self, action, view, names):
            return f"Offer {action.card}"

        def admit(self, state, action):
            raise IllegalAction("too sweet")

    monkeypatch.setitem(registry.registered_games(), "dessert", Plain)
    monkeypatch.setitem(registry._installed(), ("dessert", 1), Plain)
    (ana,) = make_local().players("Ana")
    table = ana.open("me", "bot:random", game="dessert", options={"first_seat": 0})
    assert ana.look(table, lang="es")["prompt"]["actions"][0]["text"].startswith("Offer ")
    assert "Empieza la partida." in texts(ana, table, lang="es")
    game = ana.get("/v1/games/dessert", lang="es")
    assert (game["title"], game["options"]["hand_size"]["title"]) == ("Dessert", "Hand size")
    problem = refused(ana, table, {"type": "offer", "card": 1}, lang="es")
    assert (problem["rule"], problem["detail"]) == ("unspecified", "too sweet")
