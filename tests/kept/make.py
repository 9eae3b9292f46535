"""Write the kept files that the shelf lacks. Run: python -m tests.kept.make"""

import gzip
import json
from random import Random

import pytest
from projections.backup import back_up

from events.decider import plain
from events.entries import FORMAT
from events.times import SECOND
from games.registry import registered_games
from hosting.leagues import commands as leagues
from hosting.leagues.state import LeagueSettings
from hosting.operator import OPERATOR
from hosting.tables import commands
from hosting.tables.setup import DAY, SeatSetup
from hosting.tables.timing import IDLE_LIMIT
from tests.hosting.leagues.season import Season
from tests.hosting.records.scribe import ANA, BO, CY, Scribe, pledged_game, short_game
from tests.kept.packs import pack_and_facts
from tests.kept.shelf import SHELF
from tests.kept.tournaments import TOURNAMENTS
from tests.rig.local import Local
from tests.rig.redis_server import RedisServer
from tests.service.api.tournaments.desk import Desk

FOLDER = SHELF / f"format-{FORMAT}"


def keep(name, data):
    path = FOLDER / name
    if not path.exists():
        data = data if isinstance(data, bytes) else json.dumps(data, separators=(",", ":")).encode()
        path.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)
        print(f"{path.name}: {path.stat().st_size:,} bytes")


def keep_games():
    for game in registered_games().values():
        rules = f"{game.id}-rules-{game.rules_version}"
        for seed, (variant, options) in enumerate(game.variants().items()):
            scribe = Scribe(game.id, options, seed=seed).sit().play()
            keep(f"{rules}-{variant}.json.gz", scribe.record())
        keep(f"{rules}-cut-short.json.gz", short_game(game.id).record())
    keep("abandoned.json.gz", Scribe().do(commands.CancelTable(), ANA).record())
    keep("never-filled.json.gz", Scribe().do(commands.Expire(), after=DAY * SECOND).record())
    idle = Scribe().sit().play_until_asked(BO)
    keep("idle.json.gz", idle.do(commands.Expire(), after=IDLE_LIMIT).record())
    keep("pledged.json.gz", pledged_game().record())
    voided = Scribe().sit().play(2).do(commands.EndTable(void=True), OPERATOR)
    keep("voided-by-operator.json.gz", voided.record())
    keep("absence.json.gz", with_an_absence().record())
    keep("nobody-present.json.gz", with_nobody_present().record())
    keep("clock-set-back.json.gz", with_a_fast_clock().record())
    keep("invitations.json.gz", with_invitations().record())
    keep("auto-moves.json.gz", with_auto_moves().record())
    keep("league.json.gz", a_league().record())
    for name, play in TOURNAMENTS.items():
        keep(f"tournament-{name}.json.gz", play().record())


def with_invitations():
    """Bo declines, and Cy sits and is removed. Bo then takes an open seat after all."""
    scribe = Scribe(places=(SeatSetup(ANA), SeatSetup(reserved_for=BO), SeatSetup(reserved_for=CY)))
    scribe.do(commands.Decline(), BO).sit(CY).do(commands.RemoveGuest(CY), ANA).sit()
    return scribe.do(commands.FillSeats("random"), ANA).play(2).resign(ANA, BO)


def with_auto_moves():
    """An unrated table with `auto_pass`, at which Bo never challenges."""
    scribe = Scribe("bambam", auto_pass=True, unrated=True).sit()
    return scribe.do(commands.SetOrders(("never_challenge",)), BO).play(80).resign(ANA, BO)


def a_league():
    season = Season()
    season.night("Ana", "Bo @b", "@c Cy")
    second = season.night("@b Bee", "Anna", "Cy").state.id
    season.do(leagues.MergeMembers("m4", "m1"))
    season.do(leagues.SplitMember("m3", second))
    season.do(leagues.ChangeLeague(LeagueSettings("Spring", "tapas", (3, 1), 1), "heir"))
    return season


def with_a_fast_clock():
    scribe = Scribe(seconds_per_prompt=30).sit().play(2)
    return scribe.do(commands.SetClockBack(), after=-3600 * SECOND).play(2).resign(ANA, BO)


def with_an_absence():
    """A bot fills a seat after a wait. Bo goes away, his stand-in fails once, and he returns."""
    scribe = Scribe(
        places=(SeatSetup(ANA), SeatSetup(), SeatSetup()), seconds_per_prompt=30, private=True
    )
    scribe.do(commands.TakeSeat(fill=commands.Fill("random", 1)), BO)
    scribe.do(commands.FillSeats("random"))
    for _ in range(3):
        scribe.play_until_asked(BO).time_out()
    table = scribe.play_until_asked(BO).table
    safe = plain(table.game.safe_action(table.state))
    scribe.do(commands.BotMove(table.prompt_id, safe, fault=True))
    return scribe.do(commands.Return(), BO).play(2).resign(ANA, BO)


def with_nobody_present():
    """Bo goes away, and Ana resigns. Neither wins."""
    scribe = Scribe(places=(SeatSetup(ANA), SeatSetup(BO)), seconds_per_prompt=30)
    for _ in range(3):
        scribe.play_until_asked(BO).time_out()
    return scribe.resign(ANA)


def play_tournament(local, ana, bo, cy):
    """Two short rounds with a bye in each: one game is resigned, and the host ends the other."""
    desk = Desk(local.api, table_size={"min": 2, "preferred": 2, "max": 2})
    people = dict(zip(desk.enter(ana, bo, cy), (ana, bo, cy), strict=True))
    desk.post("/start")
    for round in range(2):
        local.work()
        (table,) = desk.look()["rounds"][round]["tables"]
        players = [people[entrant] for entrant in table["entrants"]]
        for player in players * 2:
            if (view := player.look(table))["prompt"]:
                player.act(view, Random(round).choice(view["prompt"]["actions"]))
        if round == 0:
            players[0].post(f"/v1/tables/{table['id']}/resign")
        else:
            desk.post(
                "/penalties", {"entrant": table["entrants"][0], "points": 1, "reason": "Late"}
            )
            desk.post(f"/tables/{table['id']}/end", {"reason": "Closing time"})
    local.work()
    return desk.host.get(f"{desk.path}/record")


def keep_store(local):
    ana, bo, cy, gone = local.players("Ana", "Bo", "Cy Núñez", "Gone")
    keep("tournament.json.gz", play_tournament(local, ana, bo, cy))
    gone.ask("DELETE", "/v1/me")
    in_play = ana.open("me", "bot:random", game="bambam", clock={"seconds_per_prompt": 60})
    local.work()
    facts = {
        "token": ana.token,
        "table": in_play["id"],
        "view": ana.look(in_play)["view"],
        "scoreboard": ana.items("/v1/scoreboards/tapas"),
    }
    if not (FOLDER / "store.backup").exists():
        with (FOLDER / "store.backup").open("wb") as file:
            back_up(local.stores, file)
        keep("store.facts.gz", facts)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    keep_games()
    for name, data in zip(("games.pack", "games.facts.gz"), pack_and_facts(), strict=True):
        keep(name, data)
    with RedisServer() as server, pytest.MonkeyPatch.context() as patch:
        local = Local(server.url, patch)
        try:
            keep_store(local)
        finally:
            local.close()
