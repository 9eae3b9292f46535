"""What a game must provide, and `Play`, through which its rules emit events."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct, field

from games.chance import Chance
from games.secrecy import Viewer
from games.shapes import (
    Action,
    Ask,
    BadSetup,
    CardFault,
    CardSet,
    Event,
    IllegalAction,
    Interaction,
    Options,
    Score,
    StandingOrder,
)
from languages import Domain, _

StateT = TypeVar("StateT", bound=Struct)
OptionsT = TypeVar("OptionsT", bound=Options)
CardsT = TypeVar("CardsT", bound=CardSet)


class Play(Struct, Generic[StateT], eq=False):
    """Rules read `state` and `emit` facts. Each applies at once, so the next step sees it."""

    state: StateT
    chance: Chance
    events: list[Event] = field(default_factory=list)

    def emit(self, event: Event) -> None:
        self.events.append(event)
        event.apply(self.state)


class Game(ABC, Generic[StateT, OptionsT, CardsT]):
    """The class describes a game. An instance is its rules for some seats, options and cards.

    An instance never changes, so many tables may share it and it may precompute freely.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[tuple[str, ...]]
    """The rules in a few short paragraphs, for a client to show."""
    rules_version: ClassVar[int]
    """Raised whenever the same seed and actions would give other events."""
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    stand_in_cards: ClassVar[Traversable]
    """The TOML file of the card set that ships with the game."""

    options_type: ClassVar[type[Options]]
    cards_type: ClassVar[type[CardSet]]
    state_type: ClassVar[type[Struct]]
    view_type: ClassVar[type[Struct]]
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]

    passes: ClassVar[tuple[Action, ...]] = ()
    """The actions that pass or end a turn. `auto_pass` plays one that is a prompt's only action."""
    standing_orders: ClassVar[tuple[StandingOrder, ...]] = ()

    texts: ClassVar[Domain | None] = None
    """The catalogues that translate its title, summary, options, orders and score parts."""
    score_parts: ClassVar[Mapping[str, str]] = {}
    """A name for each key of a score's `breakdown`."""
    rule_ids: ClassVar[Mapping[str, str]] = {}
    """Each `rule` of its own that an `IllegalAction` may have, and what that means."""

    def __init__(self, seats: int, options: OptionsT, cards: CardsT) -> None:
        if not self.min_seats <= seats <= self.max_seats:
            raise BadSetup(
                _(
                    "{game} takes {least} to {most} seats, not {seats}",
                    game=self.id,
                    least=self.min_seats,
                    most=self.max_seats,
                    seats=seats,
                )
            )
        if options.first_seat is not None and options.first_seat >= seats:
            raise BadSetup(_("first_seat must be a seat from 0 to {last}", last=seats - 1))
        self.seats = seats
        self.options = options
        self.cards = cards

    # Playing

    @abstractmethod
    def new_state(self) -> StateT:
        """The state before any event."""

    @abstractmethod
    def copy(self, state: StateT) -> StateT:
        """A copy that shares nothing which an event changes. Search calls it often."""

    @abstractmethod
    def set_up(self, play: Play[StateT]) -> None:
        """Emit the shuffles and the deal."""

    @abstractmethod
    def asked(self, state: StateT) -> Ask | None:
        """Who must answer now. None once the game is over."""

    @abstractmethod
    def legal_actions(self, state: StateT) -> Sequence[Action]:
        """The asked seat's choices: at least one, equal ones once, in a repeatable order."""

    def admit(self, state: StateT, action: Action) -> Action:
        """The action to decide for what a client sent, or `IllegalAction`.

        Override it to name the broken rule, or to take a listed action in another spelling.
        """
        if action not in self.legal_actions(state):
            raise IllegalAction(
                _("that is not one of the prompt's actions"), rule="action_not_listed"
            )
        return action

    @abstractmethod
    def decide(self, play: Play[StateT], action: Action) -> None:
        """Emit what follows from an admitted action, up to the next question."""

    @abstractmethod
    def safe_action(self, state: StateT) -> Action:
        """A harmless legal action for a seat that gave none. It reads only what that seat sees."""

    @abstractmethod
    def scores(self, state: StateT) -> list[Score]:
        """Each seat's score, if the game ended now."""

    def is_turn(self, ask: Ask) -> bool:
        """Whether the question is the seat's own turn, and not a choice at set-up or a reaction.

        A game is rated only once every seat has had one.
        """
        return True

    def order_applies(self, state: StateT, order: StandingOrder) -> bool:
        """Whether the order answers the open prompt. It may read only what everyone sees."""
        ask = self.asked(state)
        return ask is not None and ask.kind == order.kind

    # Showing: all of it is in the current language.

    @classmethod
    def translate(cls, constant: str) -> str:
        """A text of the class, such as its `title`, in the current language."""
        return cls.texts.gettext(constant) if isinstance(cls.texts, Domain) else constant

    @property
    def named_cards(self) -> CardsT:
        """`cards` with each name and note in the current language. Rules never read it."""
        from games.cards.naming import named  # It needs the registry, which needs this module.

        return named(type(self), self.cards)

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> Struct:
        """A `view_type` that holds nothing which the viewer's redacted events did not tell."""

    @abstractmethod
    def describe_action(self, action: Action, view: Any, names: Sequence[str]) -> str:
        """A short label for a legal action, from the acting seat's view."""

    @abstractmethod
    def describe_event(self, event: Event, names: Sequence[str]) -> str:
        """A short sentence for an event, whose secret fields may be None."""

    def describe_in_view(self, event: Event, view: Any, names: Sequence[str]) -> str:
        """The sentence for an event that `needs_view`, from a spectator's view after its move."""
        return self.describe_event(event, names)

    def interactions(self, before: StateT, events: Sequence[Event]) -> Iterable[Interaction]:
        """What the asked seat did to others by one move, from the state before it and its events.

        Only the review of a finished game calls this, so it may read hidden cards.
        """
        return ()

    # Checking: the arena and the suite that tests every game use these.

    @classmethod
    @abstractmethod
    def card_faults(cls, cards: CardsT) -> Iterable[CardFault]:
        """Whatever makes a well-formed card set unplayable."""

    @classmethod
    def variants(cls) -> dict[str, dict[str, Any]]:
        """Named mixes of options that together reach every rule."""
        return {"default": {}}

    def punishes_mistakes(self) -> bool:
        """Whether `admit` lets in some unlisted actions, for the rules to punish."""
        return False

    @abstractmethod
    def census(self, state: StateT) -> Counter[str]:
        """Every card, wherever it is. It is the same after every move."""

    @abstractmethod
    def scrambled(self, state: StateT, viewer: Viewer, chance: Chance) -> StateT:
        """A copy in which all that the viewer cannot see now is dealt again."""

    def stalled(self, state: StateT) -> bool:
        """Whether a finished game was ended by a rule against endless play."""
        return False

    def roles(self, state: StateT) -> Sequence[str | None]:
        """Each seat's character, where the game has any."""
        return [None] * self.seats


AnyGame: TypeAlias = Game[Any, Any, Any]


def ranks(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """Each one's place, highest first. Equals share a place, and the next is skipped."""
    return [1 + sum(other > own for other in standings) for own in standings]
