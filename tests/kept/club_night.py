"""The play that fills a release's kept data folder, all through its API."""

from random import Random

from tests.rig.api import Api
from tests.rig.waiting import wait_until

HOUR = {"seconds_per_prompt": 3600}
PAIRS = {"min": 2, "preferred": 2, "max": 2}
NAMES = ("Ana", "Bo", "Cy Núñez", "Di", "Host")
TRYING, IDLING = ("serve", "place", "discard"), ("decline", "discard")
ERASED = "Zebedee Gone"


def play(api):
    """Returns the players' tokens, and what the release showed of each thing that it stored."""
    people = {name: api.sign_up(name) for name in (*NAMES, ERASED)}
    ana, bo, cy, di, host, gone = people.values()

    def newcomers(*names):
        """They play one game each, so their rows of the scoreboard show how it was counted."""
        people.update({name: api.sign_up(name) for name in names})
        return [people[name] for name in names]

    tables = {
        "finished": play_on(seated(ana, bo), [ana, bo]),
        "finished with a bot": play_on(cy.open("me", "bot:greedy", game="bambam"), [cy]),
        "finished by the erased": play_on(seated(gone, di), [gone, di]),
        "tie at four seats": tie_at_four_seats(newcomers),
        "resigned before any move": resigned_at_once(*newcomers("Quitter", "Stayer")),
        "won by a stand-in": won_by_a_stand_in(*newcomers("Absent", "Present")),
        "with a bot": play_on(ana.open("me", "bot:greedy", clock=HOUR), [ana], moves=5),
        "two people": play_on(seated(ana, bo, game="bambam", clock=HOUR), [ana, bo], moves=9),
        "private": play_on(seated(cy, di, private=True, clock=HOUR), [cy, di], moves=6),
        "no clock": play_on(seated(bo, cy), [bo, cy], moves=6),
        "open": di.open("me", "open"),
    }
    four = [ana, bo, cy, di]
    tournaments = {
        "finished": tournament(host, four[:3], rounds=1),
        "in play": tournament(host, four),
        "manual rounds": tournament(host, four[:3], manual_rounds=True),
    }
    play_round(tournaments["finished"], four)
    wait_until(lambda: api.get(tournaments["finished"])["status"] == "finished")
    play_round(tournaments["in play"], four, moves=4)
    play_round(tournaments["manual rounds"], four)
    wait_until(lambda: any(row["points"] for row in standings(api, tournaments["manual rounds"])))
    gone.ask("DELETE", "/v1/me")

    names = {person.id: name for name, person in people.items()}

    def seen(table):
        name = names[table["seats"][0]["player"]]
        name = name if name != ERASED else "Di"
        view = people[name].look(table)
        return {"by": name} | {key: view[key] for key in ("id", "status", "updated_at", "view")}

    return {
        "players": {name: {"id": one.id, "token": one.token} for name, one in people.items()},
        "tables": {name: seen(table) for name, table in tables.items()},
        "tournaments": tournaments,
        "scoreboard": api.items("/v1/scoreboards/tapas"),
    }


def players_in(facts, api):
    return {name: Api(api.http, **one) for name, one in facts["players"].items()}


def seated(first, *others, **terms):
    table = first.open("me", *["open"] * len(others), **terms)
    invite = {"invite": table["invite"]} if terms.get("private") else {}
    for other in others:
        other.sit(table, **invite)
    return table


def play_on(table, people, moves=10_000, prefer=lambda view: ()):
    """These people answer their prompts, until the game is over or they have made enough moves."""
    luck, by_id = Random(0), {person.id: person for person in people}
    watcher = next(one for one in people if one.send("GET", f"/v1/tables/{table['id']}").is_success)
    view = watcher.look(table)
    while view["status"] == "playing" and moves:
        asked = [view["seats"][seat]["player"] for seat in view["waiting_for"]]
        person = by_id.get(asked[0]) if asked else None
        if person and (view := view if view["prompt"] else person.look(table))["prompt"]:
            actions = view["prompt"]["actions"]
            liked = ([one for one in actions if one["type"] == kind] for kind in prefer(view))
            view, moves = (
                person.act(view, luck.choice(next(filter(None, liked), actions))),
                moves - 1,
            )
        else:
            view = watcher.look(table, after=view["version"], wait=30)
    return view


def tie_at_four_seats(newcomers):
    """Ends 1, 1, 3, 4, since each seat stops trying once it has served its share."""

    def prefer(view):
        served = view["view"]["seats"][view["you"]]["served"]
        return TRYING if len(served) < (2, 2, 1, 0)[view["you"]] else IDLING

    for _ in range(5):
        people = newcomers("Tie 1", "Tie 2", "Tie 3", "Tie 4")
        table = play_on(seated(*people, options={"lucky_cards": False}), people, prefer=prefer)
        if sorted(seat["rank"] for seat in table["result"]["seats"]) == [1, 1, 3, 4]:
            return table
    raise AssertionError("no game ended in a tie")


def resigned_at_once(quitter, stayer):
    table = seated(quitter, stayer)
    quitter.post(f"/v1/tables/{table['id']}/resign")
    return play_on(table, [stayer])


def won_by_a_stand_in(absent, present):
    """One never moves, and the other never serves."""
    table = seated(absent, present, clock={"seconds_per_prompt": 2})
    table = play_on(table, [present], prefer=lambda view: IDLING)
    away, there = table["result"]["seats"]
    assert away["presence"] == "away"
    assert away["score"] > there["score"]
    return table


def tournament(host, people, **terms):
    """Returns its path, once its first round is open."""
    usual = {"name": "Club night", "game": "tapas", "rounds": 2, "table_size": PAIRS, "clock": HOUR}
    path = f"/v1/tournaments/{host.post('/v1/tournaments', usual | terms)['id']}"
    for person in people:
        person.post(f"{path}/entrants")
    host.post(f"{path}/start")
    return path


def play_round(path, people, number=1, **how):
    rounds = wait_until(lambda: people[0].get(path)["rounds"][number - 1 :], f"round {number}")
    for table in rounds[0]["tables"]:
        play_on(table, people, **how)


def standings(api, path):
    return api.get(path)["standings"]
