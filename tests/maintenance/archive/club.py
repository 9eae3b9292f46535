"""A service with an archive, two players, and ways to finish games and archive them."""

from events.times import now
from maintenance.archive.archiver import Archiver
from maintenance.audit.streams import Audit
from tests.rig.waiting import wait_until

OPERATOR_KEY = "an operator's key, long enough"


def settle(stores):
    wait_until(lambda: not stores.feed.oldest(), "the projections")


def archive_all(stores):
    settle(stores)
    stores.read_model.live().mark_current()
    return Archiver(stores, now()).archive_all()


def forget(stores):
    """As if the process had just started."""
    stores.archive._recent.clear()
    for repository in stores.by_kind.values():
        repository._known.clear()


def logs_of(stores):
    forget(stores)
    return {stream: list(stores.log.read(stream)) for stream in stores.log.streams()}


def faults_in(stores):
    settle(stores)
    forget(stores)
    return list(Audit(stores).faults())


def play_rated(local, table, first, second):
    """Each has a turn, and then the second resigns. Returns the last move, to send again."""
    while len(local.stores.tables.load(table["id"]).state.had_turn) < 2:
        player, view = next((p, v) for p in (first, second) if (v := p.look(table))["prompt"])
        move = {"prompt": view["prompt"]["id"], "action": view["prompt"]["actions"][-1]}
        player.post(f"/v1/tables/{table['id']}/actions", move)
    second.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    return player, move


class Club:
    def __init__(self, make_local, archive_url, **settings):
        self.local = make_local(archive_url=str(archive_url), operator_key=OPERATOR_KEY, **settings)
        self.stores, self.url = self.local.stores, archive_url
        self.stores.read_model.live().mark_current()
        self.ana, self.bo = self.local.players("Ana", "Bo")

    def start(self, **terms):
        table = self.ana.open("me", "open", **terms)
        return self.bo.sit(table, invite=table["invite"] or "")

    def finish(self, **terms):
        table = self.start(**terms)
        play_rated(self.local, table, self.ana, self.bo)
        settle(self.stores)
        return self.ana.look(table)

    def archive(self):
        report = archive_all(self.stores)
        forget(self.stores)
        return report

    def marker(self, table):
        return self.stores.log.markers.find(f"table:{table['id']}")

    def pack_of(self, table):
        marker = self.marker(table)
        return self.url / marker.archive / f"{marker.pack}.jsonl.gz"

    def status_of(self, table):
        forget(self.stores)
        return self.ana.send("GET", f"/v1/tables/{table['id']}").status_code
