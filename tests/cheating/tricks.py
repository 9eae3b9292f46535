"""What the operator can try once it has seen the victim's entropy, and what must then be said."""

from dataclasses import dataclass

from msgspec.structs import replace

from hosting.tables import commands
from hosting.tables.dealing import pledge_of
from hosting.tables.setup import SeatSetup
from tests.cheating.service import OWN_ENTROPY, SWALLOWED


def plays_fair(service, id, entropy):
    service.reveal(id)


def swaps_the_seed(service, id, entropy):
    service.rewrite(id, seed=service.best_seed(id, [OWN_ENTROPY, entropy]))
    service.reveal(id)


def picks_its_own_entropy_last(service, id, entropy):
    own = service.best_entropy(id, lambda own: [own, entropy])
    service.rewrite_setup(
        id, places=(SeatSetup(service.operator.id, pledge=pledge_of(own)), SeatSetup())
    )
    service.reveal(id, own)


def reorders_the_seats(service, id, entropy):
    service.rewrite_setup(id, places=service.table(id).setup.places[::-1])
    service.reveal(id)


def changes_who_starts(service, id, entropy):
    service.rewrite_setup(id, options=service.table(id).setup.options | {"first_seat": 0})
    service.reveal(id)


def changes_the_cards(service, id, entropy):
    cards = service.table(id).setup.cards
    service.rewrite_setup(id, cards=cards | {"ingredients": cards["ingredients"][::-1]})
    service.reveal(id)


def drops_the_victims_reveal(service, id, entropy):
    service.reveal(id)
    return SWALLOWED


def drops_its_own_reveal(service, id, entropy):
    """It does nothing, and the time to reveal runs out."""


def rewrites_the_game(service, id):
    """After the end. The deal stands, and the victim is made the one who resigned."""
    victim = service.table(id).seats[1].player

    def change(command, by):
        return command, victim if isinstance(command, commands.Resign) else by

    service.rewrite(id, change)


def forges_the_pledge(service, id):
    """Before the victim looks, their seat gets a pledge of entropy that the operator picked."""
    picked = service.best_entropy(id, lambda entropy: [OWN_ENTROPY, entropy])

    def change(command, by):
        is_sitting = isinstance(command, commands.TakeSeat)
        return replace(command, pledge=pledge_of(picked)) if is_sitting else command, by

    service.rewrite(id, change)
    service.reveal(id)
    victim = service.table(id).seats[1].player
    service.local.stores.tables.execute(id, commands.Reveal(picked), victim)


@dataclass
class Shown:
    """A trick, and words that `verify` and the page must each have for it."""

    at_reveal: object
    verify: str
    page: str
    state: str = "failed"
    at_end: object = None

    @property
    def name(self):
        return (self.at_end or self.at_reveal).__name__


_CHOICE = "WARNING: a missing reveal let the operator choose"
TRICKS = [
    Shown(swaps_the_seed, "the receipt's commitment", "the seed changed after"),
    Shown(picks_its_own_entropy_last, "the receipt's setup", "the pledges changed after"),
    Shown(reorders_the_seats, "the receipt's setup", "the seats changed after"),
    Shown(changes_who_starts, "the receipt's setup", "the options changed after"),
    Shown(changes_the_cards, "the receipt's setup", "cards or terms changed after"),
    Shown(drops_the_victims_reveal, "not for seat 1 (its reveal is missing)", "it was left out"),
    Shown(drops_its_own_reveal, _CHOICE, "choose among a few deals", "warning"),
    Shown(plays_fair, "no entry has the receipt", "had another hash", at_end=rewrites_the_game),
]
