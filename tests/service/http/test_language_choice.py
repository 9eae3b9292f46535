"""Each reply, stream and socket is in the language that its request asked for."""

import json

import pytest

from tests.rig.sockets import Socket

NOT_FOUND = "There is no such thing"


@pytest.fixture
def languages_dir(tmp_path):
    (french := tmp_path / "fr").mkdir()
    (french / "service.po").write_text(f'msgid "{NOT_FOUND}"\nmsgstr "Introuvable"\n')
    return tmp_path


def test_the_query_outranks_the_header_and_what_is_not_offered_is_passed_over(
    make_local, languages_dir
):
    api = make_local(languages_dir=languages_dir).api
    for accepted, named, chosen in [
        ("", "", "en"),
        ("es", "", "es"),
        ("ES_mx", "", "es"),
        ("de, fr;q=0.5, es;q=0.8", "", "es"),
        ("en-GB, es;q=0.9", "", "en"),
        ("es;q=0, *", "", "en"),
        ("de,en;q=0.9," + "it;q=0.5," * 20 + "pt-BR,es;q=0.1", "", "en"),
        ("es", "fr-CA", "fr"),
        ("es", "en", "en"),
        ("es", "de", "es"),
        (";;q=x,,", "../es\r\nX: 1", "en"),
    ]:
        reply = api.send("GET", "/v1/nowhere", headers={"Accept-Language": accepted}, lang=named)
        assert reply.headers["Content-Language"] == chosen, (accepted, named)
        assert (reply.json()["title"] == NOT_FOUND) == (chosen == "en")
        assert reply.json()["code"] == "not_found"
    names = {one["tag"]: one["name"] for one in api.get("/v1/languages")["items"]}
    assert names == {"en": "English", "es": "español", "fr": "français"}


def test_a_text_that_a_language_lacks_is_english(make_local, languages_dir):
    api = make_local(languages_dir=languages_dir).api
    french, english = (api.send("GET", "/v1/nowhere", lang=tag).json() for tag in ("fr", "en"))
    assert (french["title"], french["detail"]) == ("Introuvable", english["detail"])


@pytest.mark.parametrize("path", ["/v1/games/tapas", "/web/texts.json"])
def test_a_cached_reply_holds_only_for_its_language(local, path):
    def get(language, **headers):
        return local.api.send("GET", path, headers={"Accept-Language": language, **headers})

    english = get("en")
    kept = {"If-None-Match": english.headers["ETag"]}
    assert "Accept-Language" in english.headers["Vary"]
    assert (get("en", **kept).status_code, get("es", **kept).status_code) == (304, 200)


def test_followers_of_one_table_each_get_their_own_language(local):
    ana, ben = local.players("Ana", "Ben")
    table = ana.open("me", "open")
    version = ben.sit(table)["version"]
    mover = ana if ana.look(table)["prompt"] else ben
    with Socket(local.api, lang="es") as spanish, Socket(local.api) as english:
        for socket in spanish, english:
            socket.ask("follow", table=table["id"], after=version)
        mover.act(mover.look(table))
        heard = {"es": spanish.next(), "en": english.next()}
        refusals = [socket.send("follow", table="gone")["problem"] for socket in (spanish, english)]
    assert heard["es"]["events"] != heard["en"]["events"]
    assert heard["es"]["receipt"] == heard["en"]["receipt"]
    assert refusals[0]["detail"] != refusals[1]["detail"]
    assert refusals[0]["title"] != refusals[1]["title"]

    ana.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    for tag, update in heard.items():
        path = f"/v1/tables/{table['id']}"
        assert local.api.items(f"{path}/events", lang=tag)[version]["events"] == update["events"]
        stream = local.api.send("GET", f"{path}/stream", after=version, lang=tag)
        first = next(line for line in stream.text.splitlines() if line.startswith("data: "))
        assert json.loads(first[6:])["events"] == update["events"]
        assert stream.headers["Content-Language"] == tag
