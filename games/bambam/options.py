"""What a table may choose."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from games.shapes import Options

Module: TypeAlias = Literal["characters", "items", "guguk"]
MODULES: tuple[Module, ...] = get_args(Module)


class BambamOptions(Options, frozen=True, kw_only=True):
    """The options of a Bambam table."""

    modules: Annotated[
        tuple[Module, ...],
        Meta(
            max_length=len(MODULES),
            description="Any mix of the rulebook's modules A, B and C. Empty is the base game.",
        ),
    ] = MODULES
    character_choice: Annotated[
        Literal["random", "draft"],
        Meta(description="Characters are dealt at random, or drafted in reverse turn order."),
    ] = "random"
    wrong_dish: Annotated[
        Literal["casual", "competitive"],
        Meta(
            description="Casual refuses a wrong dish in private. Competitive shows and "
            "discards it, if the player could not have made a right one."
        ),
    ] = "casual"
