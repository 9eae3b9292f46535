"""One game held in memory, with no server and no log."""

from functools import partial

from bots.situation import Situation, situation_of
from games.chance import Chance
from games.protocol import AnyGame, Play
from games.secrecy import redact
from games.shapes import Action, Event


class LocalTable:
    """A dealt game. The same key and actions give the same events as at a hosted table."""

    def __init__(self, game: AnyGame, key: bytes) -> None:
        self.game = game
        self.key = key
        self.moves = 0
        self.state = game.new_state()
        deal = Play(self.state, Chance(key, 0))
        game.set_up(deal)
        self.events = deal.events
        self._seen: list[list[Event]] = [[] for _ in range(game.seats)]

    def situation(self) -> Situation | None:
        """What the asked seat knows, until the next move. None once the game is over."""
        ask = self.game.asked(self.state)
        if ask is None:
            return None
        return situation_of(self.game, self.state, partial(self.history, ask.seat))

    def history(self, seat: int) -> list[Event]:
        """Every event so far, as that seat saw it."""
        seen = self._seen[seat]
        seen.extend(redact(event, seat) for event in self.events[len(seen) :])
        return seen.copy()

    def play(self, action: Action) -> list[Event]:
        """Make the asked seat's move and return its events, or raise `IllegalAction`."""
        admitted = self.game.admit(self.state, action)
        self.moves += 1
        play = Play(self.state, Chance(self.key, self.moves))
        self.game.decide(play, admitted)
        self.events += play.events
        return play.events
