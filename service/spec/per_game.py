"""Fill each place that is marked `x-per-game` from the games' own types."""

from collections.abc import Iterable
from typing import Any

from games.protocol import AnyGame
from games.registry import registered_games
from hosting.tables.events import TABLE_EVENTS
from service.spec.schemas import PER_GAME, Json, Schemas, name_in, ref, rewritten, union

_LABEL = {"type": "string", "description": "A label for people. Always listed; ignored if sent."}
_TOLD = {
    "text": {"type": "string", "description": "What happened, for people."},
    "minor": {"type": "boolean", "description": "Bookkeeping, which a story may leave out."},
}


def prefix_of(game: str) -> str:
    return "".join(word.capitalize() for word in game.replace("-", "_").split("_"))


class PerGame:
    """A schema that has a `game` becomes a union of one copy for each game, so that a client which
    has checked `game` knows the rest. Elsewhere, a marked place takes any game's shape.

    `named` ends up with only the schemas that `resolved` has reached.
    """

    def __init__(self, schemas: Schemas) -> None:
        self.named: dict[str, Json] = {}
        self._schemas = schemas
        self._done: dict[tuple[str, str | None], str] = {}
        self._table_event = self._events("TableEvent", TABLE_EVENTS, "")
        self._parts = {id: self._parts_of(game) for id, game in registered_games().items()}

    def resolved(self, schema: Json, game: str | None = None) -> Json:
        def fill(schema: Json) -> Json:
            if part := schema.get(PER_GAME):
                words = {key: schema[key] for key in ("description",) if key in schema}
                schema = ref(self._part(part, game)) | words
            return schema | ref(self._copy(name, game)) if (name := name_in(schema)) else schema

        return rewritten(schema, fill)

    def _copy(self, name: str, game: str | None) -> str:
        schema = self._schemas.named[name]
        varies = self._varies(schema, {name})
        key = name, game if varies else None
        if key not in self._done:
            self._done[key] = name
            if varies and game:
                self._done[key] = self._schemas.define(prefix_of(game) + name, {"copy of": key})
                schema = self.resolved(schema, game)
                if "game" in schema.get("properties", ()):
                    schema["properties"]["game"] = {"type": "string", "enum": [game]}
            elif varies and "game" in schema.get("required", ()):
                copies = union("game", {id: self._copy(name, id) for id in self._parts})
                schema = {k: v for k, v in schema.items() if k == "description"} | copies
            else:
                schema = self.resolved(schema)
            self.named[self._done[key]] = schema
        return self._done[key]

    def _varies(self, schema: Json, seen: set[str]) -> bool:
        inside: list[Json] = []
        rewritten(schema, lambda inner: inside.append(inner) or inner)  # type: ignore[func-returns-value]
        names = {name_in(inner) for inner in inside} - seen - {""}
        return any(PER_GAME in inner for inner in inside) or any(
            self._varies(self._schemas.named[name], seen | names) for name in names
        )

    def _part(self, part: str, game: str | None) -> str:
        if game and part != "event":
            return self._parts[game][part]
        names = [parts[part] for id, parts in self._parts.items() if game in (id, None)]
        if part == "event":
            names.insert(0, self._table_event)
        # Not oneOf: two games may spell an action or an event alike.
        either = {"anyOf": [ref(name) for name in names]}
        return self._schemas.define(f"{prefix_of(game or '')}Any{part.capitalize()}", either)

    def _parts_of(self, game: type[AnyGame]) -> dict[str, str]:
        prefix, schemas = prefix_of(game.id), self._schemas
        actions = self._tagged(game.action_types, prefix, "Action")
        for name in actions.values():
            schemas.named[name]["properties"]["text"] = _LABEL
        return {
            "options": name_in(schemas.of_type(game.options_type, prefix)),
            "cards": name_in(schemas.of_type(game.cards_type, prefix)),
            "view": name_in(schemas.of_type(game.view_type, prefix)),
            "action": schemas.define(f"{prefix}Action", union("type", actions)),
            "event": self._events(f"{prefix}Event", game.event_types, prefix),
        }

    def _events(self, name: str, types: Iterable[type], prefix: str) -> str:
        events = self._tagged(types, prefix, "Event")
        for event in (self._schemas.named[name] for name in events.values()):
            event["properties"] |= _TOLD
            event["required"] += list(_TOLD)
            del event["additionalProperties"]
        return self._schemas.define(name, union("type", events))

    def _tagged(self, types: Iterable[Any], prefix: str, suffix: str) -> dict[str, str]:
        return {
            kind.__struct_config__.tag: name_in(self._schemas.of_type(kind, prefix, suffix))
            for kind in types
        }
