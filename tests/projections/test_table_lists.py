"""What the lists of tables tell a stranger."""

import pytest

from maintenance.rebuild import rebuild


@pytest.mark.parametrize("query", [{}, {"status": "open"}])
def test_no_cursor_of_a_players_tables_names_a_private_one(local, monkeypatch, query):
    # Each page then ends at the first row that it examines, shown or not.
    monkeypatch.setattr("stores.read_model.MOST_EXAMINED", 1)
    rebuild(local.stores)
    ana = local.api.sign_up()
    ids = [ana.open("me", "open", private=n % 2 == 0)["id"] for n in range(5)]
    path = f"/v1/players/{ana.id}/tables"
    assert {table["id"] for table in local.api.items(path, **query)} == set(ids[1::2])
    page = local.api.get(path, **query)
    while page["next"]:
        assert not any(id in page["next"] for id in ids[::2])
        page = local.api.get(path, cursor=page["next"], **query)
