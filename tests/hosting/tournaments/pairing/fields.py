"""Fields of contenders with a past, for the pairing tests."""

from itertools import combinations

from msgspec.structs import replace

from hosting.tournaments.pairing.field import Contender


def newcomers(count):
    return [Contender(f"e{number}") for number in range(count)]


def after(field, pairing, chance, preferred=0):
    """The field once the round is played, with places drawn by lot."""
    changed = {one.id: one for one in field}
    for table in pairing.tables:
        won = chance.shuffled(range(len(table)))
        for seat, one in enumerate(map(changed.get, table)):
            changed[one.id] = replace(
                one,
                points=one.points + won[seat],
                opponents=(*one.opponents, *(other for other in table if other != one.id)),
                seats=(*one.seats, seat),
                small_tables=one.small_tables + (len(table) < preferred),
            )
    for one in map(changed.get, pairing.byes):
        changed[one.id] = replace(one, points=one.points + 1, byes=one.byes + 1)
    return list(changed.values())


def rematches(field, tables):
    opponents = {one.id: one.opponents for one in field}
    return sum(opponents[a].count(b) for table in tables for a, b in combinations(table, 2))
