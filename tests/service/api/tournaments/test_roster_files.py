"""The host looks at a roster before entering it, and answers what is in doubt."""

from tests.hosting.tournaments.roster.books import xlsx, xlsx_rows

FORM = (
    "Name,Email\nSam,a@example.org\nSam,a@example.org\nSam,b@example.org\nBo,c@example.org\nTotal,3"
)


def send(desk, content, query="", **more):
    return desk.host.ask("POST", f"{desk.path}/roster{query}", content=content, **more)


def entered(desk):
    return [one["name"] for one in desk.entrants()]


def test_a_dry_run_says_what_the_real_one_does_and_stores_nothing(local, desk):
    desk.roster("name\nBo")
    streams, version = set(local.stores.log.streams()), desk.look()["version"]
    tried = send(desk, FORM, "?dry_run=true")
    assert (set(local.stores.log.streams()), desk.look()["version"]) == (streams, version)
    assert [tuple(row.values()) for row in tried["rows"]] == [
        (2, "Sam", "added"),
        (3, "Sam", "repeated"),
        (4, "Sam (2)", "added"),
        (5, "Bo", "already_entered"),
        (6, "Total", "not_a_name"),
    ]
    real = send(desk, FORM)
    assert tried == real | {"items": [one | {"claim_code": None} for one in real["items"]]}
    assert (send(desk, FORM)["added"], entered(desk)) == (0, ["Bo", "Sam", "Sam (2)"])


def test_a_dry_run_is_refused_as_the_real_one_would_be(make_desk):
    refusal = make_desk(cap=3).refusal("/roster?dry_run=true", content="A\nB\nC\nD")
    assert refusal == (409, "tournament_full")


def test_no_other_column_is_stored(local, desk):
    send(desk, FORM, key="a-key")
    log = local.stores.log
    stored = repr([list(log.read(stream)) for stream in log.streams()])
    assert "Sam (2)" in stored and "example.org" not in stored


def test_the_host_chooses_from_a_workbooks_columns(desk):
    book = xlsx({"May": xlsx_rows(("Rank", "", "P1", "P2"), ("1", "", "Mora", "Inés"))})
    assert desk.refusal("/roster", content=book) == (422, "bad_roster")
    outline = send(desk, book, "/columns")
    assert (outline["sheets"], outline["header_row"]) == (["May"], 1)
    assert outline["columns"][1] == {"letter": "C", "heading": "P1", "example": "Mora"}
    send(desk, book, "?name_columns=P2,P1")
    assert entered(desk) == ["Inés Mora"]


def test_a_walk_in_is_not_handed_the_code_of_a_namesake_on_the_roster(desk):
    first, _ = desk.roster("name\nSam\nBo")["items"]
    assert desk.refusal("/roster", content="name\nsam") == (409, "name_entered")
    assert send(desk, "name\nSam", "?already_entered=skip")["items"] == [first]
    (second,) = send(desk, "name\nSam", "?already_entered=add", key="k")["items"]
    assert second["claim_code"] not in (None, first["claim_code"])
    assert send(desk, "name\nSam", "?already_entered=add", key="k")["items"] == [second]
    assert entered(desk) == ["Sam", "Bo", "Sam (2)"]


def test_one_name_sent_again_is_still_entered_once(desk):
    assert desk.roster("name\nSam")["items"] == desk.roster("name\nSam")["items"]


def test_a_key_is_for_one_way_of_reading_the_file(desk):
    send(desk, "Name,Nick\nInés,Ini", key="k")
    refusal = desk.refusal("/roster?name_columns=Nick", content="Name,Nick\nInés,Ini", key="k")
    assert refusal == (422, "idempotency_key_reused")
