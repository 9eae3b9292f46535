"""Short games through the API, each ended in a way that matters to the scoreboards."""

from events.decider import plain


def take_turns(local, table, *players):
    """These players answer until each has answered a turn of their own."""
    waiting = set(players)
    while waiting:
        local.work()
        for player in players:
            if waiting and (view := player.look(table))["prompt"]:
                waiting -= {player} if view["prompt"]["kind"] == "turn" else set()
                player.act(view, safe_action(local, table))


def safe_action(local, table):
    state = local.stores.tables.load(table["id"]).state
    return plain(state.game.safe_action(state.state))


def resigned_game(local, winner, loser, *, played=True, **terms):
    """It is left for a worker to score."""
    table = winner.open("me", "open", **terms)
    loser.sit(table, **({"invite": table["invite"]} if table["invite"] else {}))
    if played:
        take_turns(local, table, winner, loser)
    return loser.post(f"/v1/tables/{table['id']}/resign")


def game_with_an_absence(local, present, absent, *bots):
    """`present` plays only safe actions, so the stand-in of the one who never moves scores more."""
    local.fix_seeds()
    terms = {"clock": {"seconds_per_prompt": 60}, "options": {"first_seat": 1}}
    table = absent.sit(present.open("me", "open", *bots, **terms))
    while (view := present.look(table))["status"] == "playing":
        present.act(view, safe_action(local, table)) if view["prompt"] else local.skip(60)
    return view
