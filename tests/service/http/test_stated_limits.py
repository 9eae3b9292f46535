"""The page of limits says what the code enforces."""

import re
from pathlib import Path

from gunicorn.config import Config

from events import moments, uptime
from events.times import SECOND
from games import shapes
from games.cards import files as card_files
from games.cards import toml_text
from hosting import names
from hosting.leagues import decider as league_decider
from hosting.leagues import state as league
from hosting.operator import acts, keys
from hosting.players import codes, decider, tokens
from hosting.records import files
from hosting.tables import orders, setup, timing
from hosting.tournaments import plan, reports, roster, rulings, seating, sign_up
from hosting.tournaments.pledges import MAX_PLEDGES_A_ROUND
from hosting.tournaments.roster import columns, people, sheets, workbooks
from hosting.webhooks import register
from hosting.webhooks import state as webhook
from languages import catalogue
from maintenance.backup import file as backup_file
from service import previews
from service.api import matches, qr_codes, tables
from service.api.tournaments import creating, reasons, roster_files
from service.api.tournaments import rulings as ruling_routes
from service.http import bodies, inputs, limits, long_polls, routing
from service.processes import api_worker
from service.settings import Settings
from service.sockets import follows, messages, websocket
from stores import inbox, read_model
from tests.service.spec.conformance import document
from usecases import invitations
from usecases.matches import REMATCH_HINT_SECONDS
from usecases.operator.webhooks import MAX_URL
from usecases.retries import KEY_SECONDS
from usecases.reviews import MAX_ENTRIES
from usecases.tables import MAX_ACTIVE_TABLES
from usecases.tournaments.commands import MAX_HOSTED_ENTRANTS
from workers import queues, table_steps, webhook_sender

PAGE = (Path(__file__).parents[3] / "docs" / "limits.md").read_text("utf-8")
SETTINGS, SERVER = Settings(), Config()

ENFORCED = {
    "requests under `/v1`, and messages on a socket": [SETTINGS.requests_per_minute],
    "sign-ups": [SETTINGS.sign_ups_per_hour],
    "players made by rosters and as house bots": [limits.ENTERED_PER_SIGN_UP],
    "tries of sign-in codes": [limits.SIGN_INS_PER_HOUR],
    "renames, new tokens and codes, seats left, standing orders and judges named": [
        limits.CHANGES_PER_HOUR
    ],
    "reviews of games that have none yet": [limits.REVIEWS_PER_HOUR],
    "entries in a game that the service reviews": [MAX_ENTRIES],
    "open streams, long polls, sockets and their follows": [limits.MAX_STREAMS],
    "workbooks and large rosters read": [
        limits.LARGE_ROSTERS_PER_HOUR,
        roster_files.LARGE_ROSTER_BYTES,
    ],
    "invitations sent": [limits.INVITATIONS_SENT_PER_HOUR],
    "invitations from one player to another": [
        limits.INVITATIONS_FROM_ONE_PER_HOUR,
        invitations.MAX_WAITING_FROM_ONE,
    ],
    "invitations from strangers": [
        limits.INVITATIONS_FROM_STRANGERS_PER_HOUR,
        invitations.MAX_WAITING_FOR_STRANGERS,
    ],
    "`open_seconds`": [setup.MAX_OPEN_SECONDS / setup.DAY],
    "changes to a seat's standing orders": [orders.MAX_ORDER_CHANGES],
    "unfinished tables": [MAX_ACTIVE_TABLES],
    "entrants in a host's tournaments in play": [MAX_HOSTED_ENTRANTS],
    "an entrant's pledges for one table": [MAX_PLEDGES_A_ROUND],
    "an entrant's rejoins": [sign_up.MAX_REJOINS],
    "a preview's wait, and its pairing": [2 * previews.WAIT_SECONDS, previews.PAIRING_SECONDS],
    "where to find a table's open rematch": [REMATCH_HINT_SECONDS / setup.DAY],
    "a JSON body": [bodies.MAX_BODY],
    "JSON nesting": [bodies.MAX_DEPTH],
    "a message": [websocket.MAX_MESSAGE],
    "a message's nesting": [bodies.MAX_DEPTH],
    "a `ref`": [messages.MAX_REF],
    "follows on one socket": [follows.MAX_FOLLOWS],
    "pings, pongs and further fragments": [websocket.SPARE_FRAMES_A_MINUTE],
    "silence from the client": [websocket.PING_SECONDS * n for n in (1, websocket.SILENT_PINGS)],
    "taking each piece of a message": [websocket.PING_SECONDS],
    "the request line": [SERVER.limit_request_line],
    "headers": [SERVER.limit_request_fields, SERVER.limit_request_field_size],
    "an `Idempotency-Key`": [routing.MAX_KEY],
    "a page's `limit`": [inputs.MAX_PAGE],
    "a long poll's `wait`": [long_polls.MAX_WAIT_SECONDS],
    "sending a request, from first byte to last": [api_worker.REQUEST_SECONDS],
    "taking each piece of a reply or stream": [api_worker.REQUEST_SECONDS],
    "an idle connection": [api_worker.IDLE_SECONDS],
    "the unread rest of a refused body": [api_worker.MAX_UNANSWERED_BYTES / 2**20],
    "rows that one filtered page examines": [read_model.MOST_EXAMINED],
    "a name, or a token's label": [names.MAX_NAME],
    "a player's tokens": [decider.MAX_TOKENS],
    "a player's unused sign-in links": [codes.MAX_LINKS, codes.LINK_LIFE / SECOND],
    "a ticket's life": [tokens.TICKET_LIFE / SECOND],
    "`seconds_per_prompt`": [setup.MIN_CLOCK, setup.MAX_CLOCK / setup.DAY],
    "`bot_pace_ms`": [tables.MAX_BOT_PACE_MS],
    "`bots_after_seconds`": [matches.MAX_BOTS_AFTER],
    "an open table's life": [SETTINGS.open_table_seconds],
    "a prompt with no clock": [timing.IDLE_LIMIT / SECOND / setup.DAY],
    "a house bot's overrun of its thinking time": [table_steps.OVERRUN_SECONDS],
    "entrants": [plan.MAX_ENTRANTS],
    "entrants in a round robin": [plan.MAX_ROUND_ROBIN],
    "Swiss rounds": [plan.MAX_ROUNDS],
    "seats at a tournament's table": [plan.MAX_SEATS],
    "points for a place, a bye or a penalty": [plan.MAX_POINTS],
    "a corrected score": [ruling_routes.MAX_SCORE, 0],
    "a tournament's name": [creating.LONGEST_NAME],
    "a tournament's description": [creating.LONGEST_DESCRIPTION],
    "`round_seconds`": [plan.MAX_ROUND_SECONDS / setup.DAY],
    "entrants' reports for one table": [reports.MAX_REPORTS],
    "pairs kept apart": [seating.MAX_KEPT_APART],
    "tables withdrawn or replayed": [seating.MAX_WITHDRAWN],
    "a league's tournaments": [league.MAX_TOURNAMENTS],
    "places that a league gives points for": [league.MAX_PLACES],
    "a league's changes, and the places that it has counted or counted again": [
        league_decider.MAX_ENTRIES,
        league_decider.MAX_PLACINGS,
    ],
    "QR codes in one request, and the text of each": [qr_codes.MAX_CODES, qr_codes.LONGEST_TEXT],
    "a ruling's reason": [reasons.LONGEST_REASON],
    "judges": [rulings.MAX_JUDGES],
    "rulings": [rulings.MAX_RULINGS],
    "a roster's size": [roster.MAX_ROSTER_BYTES],
    "a roster's lines": [roster.MAX_ROSTER_LINES],
    "a roster's columns": [sheets.MAX_COLUMNS],
    "the columns of a name": [columns.MAX_NAME_COLUMNS],
    "people of one name in a roster": [people.MAX_NAMESAKES],
    "a workbook's visible sheets, unpacked": [
        *(workbooks.MAX_UNPACKED_BYTES, workbooks.MAX_TAGS),
        *(workbooks.MAX_CELLS, roster.MAX_ROSTER_BYTES, workbooks.MAX_SHEETS),
    ],
    "a record's size": [files.MAX_BYTES / 2**20],
    "a record's nesting": [files.MAX_DEPTH],
    "a card set's size": [card_files.MAX_BYTES / 2**10],
    "a card set's nesting": [toml_text.MAX_DEPTH],
    "a card set's languages": [shapes.MAX_SET_LANGUAGES],
    "a card set's name": [shapes.MAX_SET_NAME],
    "a catalogue's size": [catalogue.MAX_BYTES / 2**20],
    "a line of a backup": [backup_file.MAX_LINE / 2**20],
    "a stream's idempotency keys": [moments.REQUESTS_KEPT],
    "keys of quick matches, of rematches and of the operator": [KEY_SECONDS / 3600],
    "a player's notices": [inbox.LENGTH, inbox.SECONDS / 3600],
    "exports of one's own data": [limits.EXPORTS_PER_HOUR],
    "an operator's reason": [acts.MAX_REASON],
    "the operator's keys": [keys.MAX_KEYS],
    "an added key": [keys.SHORTEST_KEY, keys.LONGEST_KEY],
    "webhooks": [register.MAX_WEBHOOKS],
    "a webhook's URL": [MAX_URL],
    "a try of a delivery": [webhook_sender.TRY_SECONDS],
    "requests open to one webhook": [webhook_sender.AT_ONCE],
    "tries of a delivery": [webhook.MAX_TRIES, webhook.LONGEST_PAUSE / SECOND],
    "deliveries that wait for one webhook": [webhook.MAX_WAITING],
    "a webhook's failures": [webhook.FAILURES_KEPT],
    "a webhook's old secret": [webhook.OLD_SECRET_LIFE / SECOND / 3600],
    "a webhook's stream": [webhook.ENTRIES_KEPT],
    "failed jobs": [queues.FAILED_JOBS_KEPT_SECONDS],
    "notes of outages": [uptime.OUTAGES_KEPT],
}


def test_each_figure_is_the_codes_own():
    rows = dict(re.findall(r"^\| (.+?) \| (.+?) \|", PAGE, re.MULTILINE))
    figures = {what: re.findall(r"\d+", rows[what].replace(",", "")) for what in ENFORCED}
    assert {what: list(map(int, found)) for what, found in figures.items()} == ENFORCED


def test_each_refusal_has_that_status_and_code_in_the_spec():
    examples = document()["components"]["examples"]
    stated = {(int(status), code) for status, code in re.findall(r"(\d{3}) `(\w+)`", PAGE)}
    assert stated and stated == {(examples[code]["value"]["status"], code) for _, code in stated}
