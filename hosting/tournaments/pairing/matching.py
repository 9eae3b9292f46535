"""Tables of two, by rustworkx's maximum weight matching (Edmonds' blossom algorithm)."""

from games.chance import Chance
from hosting.tournaments.pairing.costs import EARLY_BYE, Costs, Tables

_DRAW = 1 << 32
_ROOM_FOR_DRAWS = _DRAW << 11
_LEAST_REACH = 64


def matched(costs: Costs, chance: Chance) -> Tables:
    """The cheapest pairing in which opponents are within reach of each other in the standings.

    Nobody has met half of those in reach, so by Dirac's theorem a pairing with no rematch is
    among these whenever the field is too large for everyone to be in reach.
    """
    # It loads numpy, which a process that never pairs should not pay for.
    import rustworkx

    count = len(costs.met)
    reach = max(_LEAST_REACH, 4 * max(map(len, costs.met)) + 8)
    bye = count
    edges = [
        (one, other, costs.of_table((one, other)))
        for one in range(count)
        for other in range(one + 1, min(count, one + reach))
    ]
    if count % 2:
        byes = [(one, bye, costs.of_table((one,))) for one in range(count)]
        edges += [edge for edge in byes if edge[2] < EARLY_BYE]

    # A draw on each edge leaves one best matching, whichever way the library breaks ties.
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count + 1))
    # Weights must be positive, and fit in the library's 128 bits.
    ceiling = 1 + max(cost for _, _, cost in edges)
    graph.add_edges_from(
        [(a, b, (ceiling - cost) * _ROOM_FOR_DRAWS + chance.below(_DRAW)) for a, b, cost in edges]
    )
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [[one for one in pair if one != bye] for pair in pairs]
