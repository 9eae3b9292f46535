"""No page of a list shows whether its rows were compacted."""

from random import Random

import pytest

from stores import compaction
from stores.compaction import compact
from stores.read_model import ReadModel
from stores.writes import highest_first, listed, public, put

OWN = "tables:ana"


def rows_of(number):
    id, order = f"t{number:03}", highest_first(number // 2)
    twin = [listed(public(OWN), order, id)] if number % 3 else []
    return [put("tables", id, {"id": id, "number": number}), listed(OWN, order, id), *twin]


@pytest.fixture
def live(redis):
    live, batch = ReadModel(redis).live(), redis.pipeline()
    for command, key, *rest in (row for number in range(400) for row in rows_of(number)):
        batch.execute_command(command, live.prefix + key, *rest)
    batch.execute()
    return live


def pages(live):
    found = []
    for index in OWN, public(OWN):
        for limit, end in (7, None), (150, None), (33, highest_first(60)):
            cursor = None
            while True:
                page = live.page(index, "tables", dict, limit=limit, cursor=cursor, end=end)
                found.append(page)
                if not (cursor := page.next):
                    break
    return found


def test_pages_are_the_same_whichever_rows_are_compacted_in_whatever_order(redis, live):
    before, luck, numbers = pages(live), Random(0), list(range(400))
    luck.shuffle(numbers)
    for some in numbers[:1], numbers[1:40], numbers[20:300], numbers[300:]:
        compact(redis, live, [row for number in some for row in rows_of(number)])
        assert pages(live) == before
    assert not redis.exists(live.prefix + OWN, live.prefix + public(OWN))
    assert not any(value.startswith(b"{") for value in redis.hvals(live.prefix + "tables"))


@pytest.mark.parametrize("folded_before", [0, 100])
def test_two_writers_of_one_block_lose_no_place(redis, live, monkeypatch, folded_before):
    before, blocks_with = pages(live), compaction.blocks_with
    compact(redis, live, [row for number in range(folded_before) for row in rows_of(number)])

    def with_a_rival(*arguments):
        monkeypatch.setattr(compaction, "blocks_with", blocks_with)
        compact(redis, live, rows_of(201) + rows_of(202))
        return blocks_with(*arguments)

    monkeypatch.setattr(compaction, "blocks_with", with_a_rival)
    compact(redis, live, rows_of(204) + rows_of(205))
    assert pages(live) == before
    assert redis.zscore(live.prefix + OWN, rows_of(204)[1][3]) is None
