"""What a table may choose."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from games.shapes import Options, option
from languages import N_

Module: TypeAlias = Literal["characters", "items", "guguk"]
MODULES: tuple[Module, ...] = get_args(Module)


class BambamOptions(Options, frozen=True, kw_only=True):
    """The options of a Bambam table."""

    modules: Annotated[
        tuple[Module, ...],
        Meta(max_length=len(MODULES)),
        option(
            N_("Modules"),
            N_("Any mix of the rulebook's modules A, B and C. Empty is the base game."),
            characters=N_("Characters"),
            items=N_("Items"),
            guguk=N_("Guguk"),
        ),
    ] = MODULES
    character_choice: Annotated[
        Literal["random", "draft"],
        option(
            N_("Character choice"),
            N_("Characters are dealt at random, or drafted in reverse turn order."),
            random=N_("Random"),
            draft=N_("Draft"),
        ),
    ] = "random"
    wrong_dish: Annotated[
        Literal["casual", "competitive"],
        option(
            N_("Wrong dish"),
            N_(
                "Casual refuses a wrong dish in private. Competitive shows and "
                "discards it, if the player could not have made a right one."
            ),
            casual=N_("Casual"),
            competitive=N_("Competitive"),
        ),
    ] = "casual"
