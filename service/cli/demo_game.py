"""One game, played through the API and told from one seat."""

import re
import textwrap
import time
from collections.abc import Iterable, Iterator
from itertools import groupby
from random import Random
from typing import Any

import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bots.roster import choose, usual_bot
from bots.situation import Situation
from games.codec import read_action, read_event, rules_for
from games.protocol import AnyGame
from games.registry import find_game
from games.shapes import Event
from service.cli.demo_client import DemoClient

NAME = "Ana"
SEATS = 3

_COLOURS = ("green", "cyan", "magenta")
_WIDEST = 100
_READING_SECONDS = 0.08


def tell_game(url: str, game_id: str) -> None:
    kind, client = find_game(game_id), DemoClient(url, NAME)
    count = min(max(SEATS, kind.min_seats), kind.max_seats)
    table = client.post(
        "/v1/tables", game=game_id, seats=["me", *[f"bot:{usual_bot(game_id)}"] * (count - 1)]
    )
    about = client.get(f"/v1/games/{game_id}")
    game = rules_for(kind, count, table["options"], about["cards"])
    names = [seat["name"] for seat in table["seats"]]

    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, _WIDEST)
    console.rule(Text(about["title"], "bold"))
    console.print(about["summary"][0], style="italic")
    console.print(
        f"\n{NAME} plays over HTTP, and the bots play in RQ workers. This is what {NAME} is told, "
        "so the others' cards stay hidden.\n"
    )
    for who, deed in script(_play(client, game, table["id"]), names):
        console.print(_line(who, deed, names, console.width))
        if console.is_terminal:
            time.sleep(_READING_SECONDS)
    console.print(_scores(client.get(f"/v1/tables/{table['id']}")["result"]["seats"], names))


def _play(client: DemoClient, game: AnyGame, id: str) -> Iterator[Any]:
    """Each of the table's messages, once its prompt has been answered."""
    path, rng = f"/v1/tables/{id}", Random()
    seen: list[Event] = []
    own_types = {kind.__struct_config__.tag for kind in game.event_types}
    for message in client.follow(f"{path}/stream"):
        table = message["table"]
        seen += [read_event(game, _bare(e)) for e in message["events"] if e["type"] in own_types]
        if prompt := table["prompt"]:
            actions = [read_action(game, _bare(action)) for action in prompt["actions"]]
            view = msgspec.convert(table["view"], game.view_type)
            situation = Situation(game, table["you"], prompt["kind"], actions, view, seen.copy)
            action = msgspec.to_builtins(choose(usual_bot(game.id), situation, rng))
            client.post(f"{path}/actions", prompt=prompt["id"], action=action)
        yield message


def _bare(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in ("text", "minor")}


def script(messages: Iterable[Any], names: list[str]) -> Iterator[tuple[str | None, str]]:
    """The game laid out like a script: who acts, left blank while they go on, and what they do.

    What happens to the table has None for who. A move with any of that in it ends a scene.
    """
    anyone = "|".join(map(re.escape, names))
    last = None
    for message in messages:
        texts = [event["text"] for event in message["events"] if not event["minor"]]
        ends_scene = False
        for text, repeats in groupby(texts):
            times = len(list(repeats))
            for sentence in re.split(rf"(?<=\.) (?=(?:{anyone}) )", text):
                found = re.fullmatch(rf"({anyone}) (?!and )(.*)", sentence)
                who, deed = (found[1], found[2]) if found else (None, sentence)
                yield "" if who and who == last else who, deed + f" ({times} times)" * (times > 1)
                last, ends_scene = who, ends_scene or who is None
        if ends_scene:
            yield None, ""
            last = None


def _line(who: str | None, deed: str, names: list[str], width: int) -> Text:
    margin = max(map(len, names))
    start = f"{who or '':>{margin}} "
    wrapped = textwrap.fill(deed, width, initial_indent=start, subsequent_indent=" " * len(start))
    line = Text(wrapped, "italic" if who is None else "")
    for name, colour in zip(names, _COLOURS, strict=False):
        line.highlight_words([name], f"bold {colour}")
    return line


def _scores(results: list[Any], names: list[str]) -> Table:
    parts = list(results[0]["breakdown"])
    table = Table("place", "player")
    for heading in (*parts, "score"):
        table.add_column(heading.replace("_", " "), justify="right")
    for result in sorted(results, key=lambda result: result["rank"]):
        points = [*(result["breakdown"].get(part, 0) for part in parts), result["score"]]
        table.add_row(str(result["rank"]), names[result["seat"]], *map(str, points))
    return table
