// A tournament for a room to read: it fills the screen, and turns its own pages.

import { allGames } from "../api/games.js";
import { watchTournament } from "../api/tournaments.js";
import { hasWinner, winners } from "../tournament/banner.js";
import { byes, tableCards } from "../tournament/pairings.js";
import { hasResults, standingsGrid } from "../tournament/standings.js";
import { roundTimer, runTimers } from "../tournament/timer.js";
import { fitted, progress } from "../tournament/wording.js";
import { avatar } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { locale, t, tc, tn } from "../ui/language.js";
import { loadQrCodes, qrCode } from "../ui/qr.js";
import { fullLink, href } from "../ui/router.js";
import { every } from "../ui/timers.js";

/** @import { Visit } from "../ui/router.js" */

const TURN_MS = 10_000;
const ROWS_OF_TABLES = 2;
const A_PAGE = { standings: 10, names: 24 };

/** @param {Visit} visit */
export async function projector({ params: { id }, signal, show }) {
  let turn = 0;
  let isHeld = false;
  const link = fullLink(`/tournaments/${id}`);
  await Promise.all([allGames(), loadQrCodes([link])]);
  runTimers(signal);
  const live = await watchTournament(id, { signal, onChange: draw });
  every(TURN_MS, signal, () => isHeld || turnPage());
  draw();

  function turnPage() {
    turn++;
    draw();
  }

  function hold() {
    isHeld = !isHeld;
    draw();
  }

  function draw() {
    const { tournament } = live;
    const parts = [
      centrepiece(tournament, turn),
      hasResults(tournament) && leaders(tournament, turn),
    ];
    const controls = [
      button(t("Next page"), turnPage),
      button(isHeld ? t("Turn pages") : t("Hold this page"), hold),
      document.fullscreenEnabled && button(t("Full screen"), toggleFullScreen),
      linkButton(tc("the projector", "Leave"), href(`/tournaments/${id}`)),
    ];
    const page = h(
      ".cloth.projector",
      { "data-game": tournament.game },
      h(
        "header",
        h("h1", h("bdi", fitted(tournament.name), tournament.name)),
        h("p.ribbon", { role: "status" }, progress(tournament)),
        roundTimer(tournament),
        qrCode(link, t("QR code for this tournament")),
      ),
      h(".boards", parts),
      h(
        "footer",
        h(
          "p",
          t("Scan the code, or follow it at {host}, under Tournaments", { host: location.host }),
        ),
        h(".buttons", controls),
      ),
    );
    show(tournament.name, page);
  }
}

/**
 * @param {Api.TournamentView} tournament
 * @param {number} turn
 */
function centrepiece(tournament, turn) {
  if (hasWinner(tournament)) return winners(tournament);
  const round = tournament.rounds.at(-1);
  return round ? tables(tournament, round, turn) : field(tournament, turn);
}

/**
 * @param {Api.TournamentView} tournament
 * @param {number} turn
 */
function field({ standings, check_in }, turn) {
  const byName = standings.toSorted((a, b) => a.name.localeCompare(b.name, locale));
  const { items, caption } = pageOf(byName, A_PAGE.names, turn);
  const title = check_in
    ? tn("{count} entrant checked in", "{count} entrants checked in", standings.length)
    : tn("{count} entrant so far", "{count} entrants so far", standings.length);
  /** @param {Api.StandingView} row */
  const chair = (row) =>
    h("li", { key: row.entrant }, avatar(row), h("bdi", fitted(row.name), row.name));
  return h("section.gathering", h("h2", title, caption), h("ul.chairs", items.map(chair)));
}

/**
 * Where the tables take several pages, the room wants those that it is waiting for.
 * @param {Api.TournamentView} tournament
 * @param {Api.RoundView} round
 * @param {number} turn
 */
function tables(tournament, round, turn) {
  const all = round.tables;
  const across = hasResults(tournament) ? 2 : 4;
  const size = across * ROWS_OF_TABLES;
  const playing = all.filter((table) => table.status === "playing");
  const isNarrowed = all.length > size && playing.length > 0 && playing.length < all.length;
  const { items, caption } = pageOf(isNarrowed ? playing : all, size, turn);
  const isFew = items.length <= across / 2;
  const layout = {
    "--across": Math.ceil(items.length / (isFew ? 1 : ROWS_OF_TABLES)),
    "--down": isFew ? 1 : ROWS_OF_TABLES,
    "--seats": Math.max(...items.map((table) => table.entrants.length)),
  };
  return h(
    "section.seating",
    { style: layout },
    h("h2", isNarrowed ? t("Still playing") : t("Tables"), caption),
    tableCards(tournament, round, items),
    byes(tournament, round),
  );
}

/**
 * @param {Api.TournamentView} tournament
 * @param {number} turn
 */
function leaders(tournament, turn) {
  const { items, caption } = pageOf(tournament.standings, A_PAGE.standings, turn);
  return h(
    "section.panel.leaders",
    h("h2", t("Standings"), caption),
    standingsGrid(tournament, items),
  );
}

/**
 * @template Item
 * @param {Item[]} all
 * @param {number} size
 * @param {number} turn
 */
function pageOf(all, size, turn) {
  const pages = Math.ceil(all.length / size) || 1;
  const page = turn % pages;
  const caption = pages > 1 && h("small", t("page {page} of {pages}", { page: page + 1, pages }));
  return { items: all.slice(page * size, (page + 1) * size), caption };
}

function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}
