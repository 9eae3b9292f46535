"""Round robins in which everyone plays every round, and each pair meets exactly once."""

from itertools import product
from string import ascii_letters

from hosting.tournaments.pairing.sizes import TableSize, table_sizes

Schedule = list[list[list[int]]]
"""Rounds of tables of entrants, who are numbered from 0."""

# By entrants and seats: the number of dimensions of a space whose parallel lines are the tables.
_SPACES = {(9, 3): 2, (27, 3): 3, (25, 5): 2}

# By entrants and seats: a round on each line, with a letter for each entrant.
_LISTED = {
    (15, 3): (
        "abc def ghi jkl mno",
        "ael bgn cdj fhm iko",
        "ahj bem cgk din flo",
        "afg bil cho dkm ejn",
        "akn bdh clm ego fij",
        "ado bfk cei gjm hln",
        "aim bjo cfn dgl ehk",
    ),
    (21, 3): (
        "abc def ghi jkl mno pqr stu",
        "amt blu ceo dgk fjp hnq irs",
        "aik bnp cqs dlo ejr fht gmu",
        "aju bkq cmp dnt eil fgr hos",
        "ags bem chj dqu fio knr lpt",
        "aen bhr cfl dps gjt imq kou",
        "alr bgo cdi eqt fnu hkp jms",
        "adh bit cru egp fkm joq lns",
        "aop bfs ckt dmr ehu glq ijn",
        "afq bdj cgn eks hlm ipu ort",
    ),
    (16, 4): (
        "abcd efgh ijkl mnop",
        "aejp bhlo cfkn dgim",
        "agln bfjm chip deko",
        "ahkm bein cgjo dflp",
        "afio bgkp celm dhjn",
    ),
    (28, 4): (
        "abcd efgh ijkl mnop qrst uvwx yzAB",
        "afip bjvA cosw derz glqx hmuB knty",
        "aelm bkuz cnrx dfsA gpvy hitw joqB",
        "arwy bepq chjz dkmx fnvB gisu lotA",
        "akqv bhox cimy dgtB ejns flwz pruA",
        "ahnA blsy cfqu diov ekwB gjmr ptxz",
        "asxB bfmt cgkA djpw eouy hlrv inqz",
        "agoz birB cetv dlnu fjxy hkps mqwA",
        "ajtu bgnw clpB dhqy eixA fkor msvz",
    ),
}


def perfect_schedule(entrants: int, size: TableSize) -> Schedule:
    """One at the preferred size, or at the one size that the field divides into. Else none.

    A larger field's schedule will do, less some who share a table in its first round: that table
    shrinks or goes, and any other loses one seat at most.
    """
    usual = set(table_sizes(entrants, size))
    for seats in (size.preferred, *(usual if len(usual) == 1 else ())):
        for missing in range(seats + 1):
            if full := _full_schedule(entrants + missing, seats):
                schedule = _without(full, full[0][0][:missing])
                if all(len(table) >= size.min for round in schedule for table in round):
                    return schedule
    return []


def _full_schedule(entrants: int, seats: int) -> Schedule:
    if seats == 2 and entrants % 2 == 0:
        return _in_twos(entrants)
    if (entrants, seats) in _SPACES:
        return _parallel_lines(seats, _SPACES[entrants, seats])
    return [
        [[ascii_letters.index(letter) for letter in table] for table in round.split()]
        for round in _LISTED.get((entrants, seats), ())
    ]


def _in_twos(entrants: int) -> Schedule:
    """The last entrant stays put, and the others turn in a ring."""
    ring = entrants - 1
    return [
        [[turn, ring], *([(turn + n) % ring, (turn - n) % ring] for n in range(1, entrants // 2))]
        for turn in range(ring)
    ]


def _parallel_lines(prime: int, dimensions: int) -> Schedule:
    """Entrants are the points of a space modulo a prime, and each direction in it is a round."""
    points = list(product(range(prime), repeat=dimensions))

    def line(start: tuple[int, ...], way: tuple[int, ...]) -> list[int]:
        return sorted(
            points.index(
                tuple((at + n * step) % prime for at, step in zip(start, way, strict=True))
            )
            for n in range(prime)
        )

    directions = [way for way in points if next(filter(None, way), 0) == 1]
    return [
        [table for n, start in enumerate(points) if (table := line(start, way))[0] == n]
        for way in directions
    ]


def _without(schedule: Schedule, missing: list[int]) -> Schedule:
    staying = sorted(one for table in schedule[0] for one in table if one not in missing)
    rounds = (
        ([staying.index(one) for one in table if one not in missing] for table in round)
        for round in schedule
    )
    return [[table for table in round if table] for round in rounds]
