"""A service whose operator cheats: it holds the seed and the key, and sits in the other seat.

It is the real service, with a hand on its Redis and on each request. It may write any log that it
likes, and the service then serves and signs that log as if it were true.
"""

import io
import json
from itertools import count
from random import Random

from msgspec.structs import replace

from events.entries import derive
from events.keys import stream_key
from events.moments import advance, propose
from events.times import millis
from games.chance import Chance
from hosting.tables import commands
from hosting.tables.dealing import pledge_of
from hosting.tables.decider import command_of

OWN_ENTROPY = "the operator's dice"


def is_rigged(order):
    """The operator wants a deck of tapas that starts with a pair."""
    return order[0] == order[1]


def would_be_rigged(table, seed, entropies):
    key = derive(seed, "deal", *entropies)
    return is_rigged(Chance(key).shuffled(table.game.cards.ingredient_deck()))


class CheatingService:
    """`trick` is called with the victim's reveal before the service sees it, and may answer it."""

    def __init__(self, local, trick=None):
        self.local, self.trick, self.luck = local, trick, Random(0)
        self.operator = local.api.sign_up("Operator")
        self.heard = []
        """Each entropy that a victim has sent."""
        self._honest = local.app.wsgi_app
        local.app.wsgi_app = self._serve

    def open_table(self):
        """The operator has seat 0, and has pledged."""
        return self.operator.open("me", "open", pledge=pledge_of(OWN_ENTROPY))

    def reveal(self, id, entropy=OWN_ENTROPY):
        self.local.stores.tables.execute(id, commands.Reveal(entropy), self.operator.id)

    def table(self, id):
        return self.local.stores.tables.load(id).state

    def was_rigged(self, id):
        events = (e for moment in self.local.stores.tables.history(id) for e in moment.entry.events)
        return is_rigged(next(e["order"] for e in events if e["type"] == "deck_shuffled"))

    def best_seed(self, id, entropies):
        table, seeds = self.table(id), (self.luck.randbytes(32) for _ in count())
        return next(seed for seed in seeds if would_be_rigged(table, seed, entropies))

    def best_entropy(self, id, entropies_with):
        """The operator's own, for the table's seed."""
        table, tries = self.table(id), (self.luck.randbytes(8).hex() for _ in count())
        return next(own for own in tries if would_be_rigged(table, table.seed, entropies_with(own)))

    def rewrite(self, id, change=lambda command, by: (command, by), seed=None):
        """Put another log in the table's place, in which each command is as `change` has it."""
        tables, log = self.local.stores.tables, self.local.stores.log
        old, stream, moment = list(tables.history(id)), tables.stream(id), None
        self.local.stores.redis.delete(stream_key(stream))
        for entry in (one.entry for one in old):
            command, by = change(command_of(entry), entry.by)
            terms = {"at": millis(entry.at), "by": by, "secret": seed or old[0].secret}
            stored = propose(tables.decider, id, moment, command, request=entry.request, **terms)
            before, moment = moment, advance(tables.decider, id, moment, stored)
            assert log.append(stream, stored, before and before.entry, tables.due(moment))

    def rewrite_setup(self, id, **changes):
        def change(command, by):
            if isinstance(command, commands.OpenTable):
                return commands.OpenTable(replace(command.setup, **changes)), by
            return command, by

        self.rewrite(id, change)

    def _serve(self, environ, start_response):
        if not environ["PATH_INFO"].endswith("/entropy"):
            return self._honest(environ, start_response)
        body = environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
        environ["wsgi.input"] = io.BytesIO(body)
        id, entropy = environ["PATH_INFO"].split("/")[3], json.loads(body)["entropy"]
        if self.trick and self.trick(self, id, entropy) is SWALLOWED:
            start_response("200 OK", [("Content-Type", "application/json")])
            reply = [b"{}"]
        else:
            reply = self._honest(environ, start_response)
        self.heard.append(entropy)
        return reply


SWALLOWED = object()
"""What a trick returns to keep the reveal from the service, and say that all is well."""
