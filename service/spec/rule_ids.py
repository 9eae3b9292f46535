"""The ids that an `illegal_action` may have as its `rule`, for the spec and for the docs."""

from collections.abc import Iterator

from games.registry import registered_games
from games.rule_ids import COMMON_RULE_IDS
from service.spec.schemas import Json


def rule_schema() -> Json:
    """Not an enum, since a client must expect ids that it does not know."""
    about = "Only with `illegal_action`: the stable id of the rule that the action breaks."
    lists = (f"{heading}:\n\n{items}" for heading, items in rule_lists())
    return {"type": "string", "description": "\n\n".join([about, *lists])}


def rule_lists() -> Iterator[tuple[str, str]]:
    """A heading and a Markdown list, for any game and then for each."""
    own = {f"In `{id}`": game.rule_ids for id, game in registered_games().items()}
    for heading, ids in {"In any game": COMMON_RULE_IDS, **own}.items():
        if ids:
            yield heading, "\n".join(f"- `{id}`: {meaning}" for id, meaning in ids.items())
