"""A table and its events as one viewer may see them. Nothing else sends a game to a client."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from events.entries import Entry, commitment_to
from events.moments import Moment
from events.times import rfc3339
from games.protocol import AnyGame
from games.secrecy import Onlooker, Viewer, redact
from games.shapes import Ask, Event
from hosting.names import told_apart
from hosting.players.decider import Player
from hosting.tables.access import invite_code, is_member, own_viewer
from hosting.tables.auto_answers import auto_answer
from hosting.tables.events import events_of
from hosting.tables.state import Presence, Result, Status, Table
from languages import _
from projections.event_texts import EventTexts, TableAt
from projections.names import bot_name, shown_name

Profiles: TypeAlias = Callable[[str], Player | None]
Time: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]


def per_game(part: Literal["options", "cards", "view", "action", "event"]) -> Meta:
    """Marks data whose shape is each game's own, for the spec to fill in."""
    return Meta(extra_json_schema={"x-per-game": part})


class SeatView(Struct):
    """An open seat has no `player`, `name` or `bot`. `bot` is a house bot's kind."""

    seat: int
    player: str | None
    name: str | None
    bot: str | None
    outside_bot: bool
    presence: Presence
    reserved_for: str | None


class Clock(Struct):
    """How long a player has to answer."""

    seconds_per_prompt: int


class TableSummary(Struct, kw_only=True):
    """A table without its cards, as lists show it. `you` is the caller's seat."""

    id: str
    game: str
    status: Status
    version: int
    seats: list[SeatView]
    you: int | None
    waiting_for: list[int]
    deadline: Time | None
    result: Result | None
    options: Annotated[Any, per_game("options")]
    clock: Clock | None
    private: bool
    creator: str | None
    tournament: str | None
    created_at: Time
    updated_at: Time
    expires_at: Annotated[
        Time | None, Meta(description="When an open table is abandoned, if it has not filled.")
    ] = None
    rated: Annotated[
        bool, Meta(description="The table's choice. A game with a house bot is never rated.")
    ] = True
    auto_pass: Annotated[
        bool, Meta(description="The service answers a prompt whose only action is to pass.")
    ] = False


class Prompt(Struct):
    """A question for the caller. Each action is legal, and ready to post as it is."""

    id: str
    kind: str
    actions: list[Annotated[Any, per_game("action")]]


class DealView(Struct):
    """Each seat's pledge. Once the seats are full, those `awaiting` may reveal `until` then."""

    pledges: list[str | None]
    awaiting: list[int]
    until: Time | None


class TableView(TableSummary, kw_only=True):
    """A table as the caller may see it. `view` is null until the game starts.

    `commitment` is the SHA-256 of the table's secret seed. `receipt` is the hash of the newest
    entry: keep one, and the record can later be checked against it. `protected_seats` are those
    whose own pledged entropy went into the deal.
    """

    prompt: Prompt | None
    view: Annotated[Any, per_game("view")] | None
    invite: str | None
    commitment: str
    receipt: str
    deal: DealView = field(default_factory=lambda: DealView([], [], None))
    protected_seats: list[int] = []
    orders: Annotated[tuple[str, ...], Meta(description="The caller's standing orders.")] = ()


class EntryView(Struct):
    """What one accepted action caused. A field that the caller may not see is null."""

    version: int
    at: Time
    events: list[Annotated[Any, per_game("event")]]
    receipt: str


def summary_fields(table: Table) -> dict[str, Any]:
    """The fields of a summary, before `personalise` adds the names and the caller's seat."""
    ask, setup = table.ask, table.setup
    timed = ask and table.deadline and table.seats[ask.seat].has_person
    is_filling = table.status is Status.OPEN and not table.is_locked
    return {
        "id": table.id,
        "game": setup.game,
        "status": table.status,
        "version": table.version,
        "seats": [
            SeatView(number, seat.player, None, seat.bot, False, seat.presence, seat.reserved_for)
            for number, seat in enumerate(table.seats)
        ],
        "you": None,
        "waiting_for": [ask.seat] if ask else [],
        "deadline": rfc3339(table.deadline or 0) if timed else None,
        "result": table.result,
        "options": setup.options,
        "clock": Clock(setup.seconds_per_prompt) if setup.seconds_per_prompt else None,
        "private": setup.private,
        "rated": not setup.unrated,
        "auto_pass": bool(setup.auto_pass),
        "creator": table.creator,
        "tournament": setup.tournament,
        "created_at": rfc3339(table.opened_at),
        "updated_at": rfc3339(table.at),
        "expires_at": rfc3339(table.expires_at) if is_filling else None,
    }


def personalise(summary: TableSummary, caller: str | None, profiles: Profiles) -> None:
    for seat in summary.seats:
        if seat.player:
            player = profiles(seat.player)
            seat.name = shown_name(player)
            seat.outside_bot = bool(player and player.outside_bot)
            if seat.player == caller and not seat.bot:
                summary.you = seat.seat
        elif seat.bot:
            seat.name = bot_name(seat.bot, seat.seat)


def names_of(summary: TableSummary) -> list[str]:
    """What sentences call each seat."""
    return told_apart(
        [seat.name or _("Seat {number}", number=seat.seat + 1) for seat in summary.seats]
    )


def seat_names(table: Table, profiles: Profiles) -> list[str]:
    summary = TableSummary(**summary_fields(table))
    personalise(summary, None, profiles)
    return names_of(summary)


def deal_view(table: Table) -> DealView:
    until = rfc3339(table.deadline or 0) if table.is_locked else None
    return DealView([seat.pledge for seat in table.seats], table.awaiting, until)


class Sight(NamedTuple):
    """All about a caller that shapes their view. Callers with equal sights get equal views."""

    viewer: Viewer
    with_invite: bool
    with_orders: bool


def sight_of(table: Table, caller: str | None, viewer: Viewer | None = None) -> Sight:
    """The caller's own, or that of a `viewer` whom they have been allowed to borrow."""
    own = own_viewer(table, caller)
    return Sight(
        own if viewer is None else viewer,
        with_invite=table.setup.private and is_member(table, caller),
        # Before the start, the seat that is the caller's now may have been another player's.
        with_orders=viewer in (None, own) or table.started_version > 0,
    )


class VersionViews:
    """One version of a table for any number of viewers. What they share is worked out once."""

    def __init__(self, moment: Moment[Table], profiles: Profiles) -> None:
        self._moment, self._profiles = moment, profiles
        table = moment.state
        self._shared = TableView(
            **summary_fields(table),
            prompt=None,
            view=None,
            invite=None,
            commitment=commitment_to(table.seed),
            receipt=moment.entry.hash,
            deal=deal_view(table),
            protected_seats=table.protected_seats,
        )
        personalise(self._shared, None, profiles)
        self._names = names_of(self._shared)
        self._tables: dict[Sight, TableView] = {}
        self._entry: _EntryViews | None = None

    def table(self, sight: Sight) -> TableView:
        if shown := self._tables.get(sight):
            return shown
        table, viewer, shown = self._moment.state, sight.viewer, replace(self._shared)
        if table.state is not None:
            shown.view = table.game.view(table.state, viewer)
        if sight.with_invite:
            shown.invite = invite_code(table)
        if not isinstance(viewer, Onlooker):
            shown.you = viewer
            shown.orders = table.seats[viewer].orders if sight.with_orders else ()
        if ask := self._ask_of(viewer):
            shown.prompt = self._prompt(ask, shown.view)
        self._tables[sight] = shown
        return shown

    def waits_for(self, viewer: Viewer) -> bool:
        """Whether the viewer has a prompt to answer, or entropy to reveal."""
        return viewer in self._shared.deal.awaiting or self._ask_of(viewer) is not None

    def entry(self, viewer: Viewer) -> EntryView:
        if self._entry is None:
            table, entry = self._moment.state, self._moment.entry
            self._entry = _EntryViews(
                table.game, entry, self._names, self._profiles, lambda version: table
            )
        return self._entry.seen_by(viewer)

    def _ask_of(self, viewer: Viewer) -> Ask | None:
        table = self._moment.state
        ask = table.ask if viewer in self._shared.waiting_for else None
        return ask if ask and is_put_to_player(table, ask) else None

    def _prompt(self, ask: Ask, view: Any) -> Prompt:
        table, game = self._moment.state, self._moment.state.game
        actions = game.legal_actions(table.state)
        listed = msgspec.to_builtins(actions)
        for data, action in zip(listed, actions, strict=True):
            data["text"] = game.describe_action(action, view, self._names)
        return Prompt(table.prompt_id, ask.kind, list(listed))


class _EntryViews:
    """An entry's events are read once, and described once for each way in which they are seen."""

    def __init__(
        self,
        game: AnyGame,
        entry: Entry,
        names: Sequence[str],
        profiles: Profiles,
        table_at: TableAt | None,
    ) -> None:
        self._entry, self._texts = entry, EventTexts(game, entry, names, profiles, table_at)
        self._events = events_of(game, entry)
        self._described: list[list[tuple[Event, Any]]] = [[] for event in self._events]

    def seen_by(self, viewer: Viewer) -> EntryView:
        events = []
        for whole, described in zip(self._events, self._described, strict=True):
            event = redact(whole, viewer)
            for seen, data in described:  # noqa: B007
                if seen == event:
                    break
            else:
                data = msgspec.to_builtins(event)
                data["text"] = self._texts.of(event)
                data["minor"] = event.minor
                described.append((event, data))
            events.append(data)
        return EntryView(self._entry.version, self._entry.at, events, self._entry.hash)


def table_view(
    moment: Moment[Table], caller: str | None, profiles: Profiles, viewer: Viewer | None = None
) -> TableView:
    """The caller's own view, or that of a `viewer` whom they have been allowed to borrow."""
    return VersionViews(moment, profiles).table(sight_of(moment.state, caller, viewer))


def is_put_to_player(table: Table, ask: Ask) -> bool:
    """False if the seat's player has resigned, or if the service is about to answer for them."""
    return table.seats[ask.seat].presence is not Presence.RESIGNED and not auto_answer(table, ask)


def entry_view(
    game: AnyGame,
    entry: Entry,
    viewer: Viewer,
    names: Sequence[str],
    profiles: Profiles,
    table_at: TableAt | None = None,
) -> EntryView:
    """`table_at` is asked only for the few events whose sentences need it."""
    return _EntryViews(game, entry, names, profiles, table_at).seen_by(viewer)
