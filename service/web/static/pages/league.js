// A league: its table, its tournaments, and its host's desk.

import { allGames, titleOf } from "../api/games.js";
import { change, get, writer } from "../api/request.js";
import { me } from "../api/session.js";
import { cover } from "../games/drawings.js";
import { showMember } from "../league/members.js";
import { leagueFields, readLeague } from "../league/scoring.js";
import { listRow } from "../table/list.js";
import { nothingYet } from "../tournament/banner.js";
import { askNewHost } from "../tournament/official-dialogs.js";
import { SearchableList } from "../tournament/searchable-list.js";
import { sheetButton } from "../tournament/standings.js";
import { art } from "../ui/art.js";
import { button, downloadButton, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { t, tc, tn } from "../ui/language.js";
import { href } from "../ui/router.js";
import { every } from "../ui/timers.js";

/** @import { Visit } from "../ui/router.js" */

/** @typedef {import("../ui/grid.js").Column<Api.LeagueStandingView>} Column */

const REFRESH_MS = 10_000;
const ROWS_A_PAGE = 60;
const STATES = { open: t("Taking entries"), playing: t("In play"), finished: t("Called off") };

/** @type {(id: string) => `/v1/leagues/${string}`} */
const leaguePath = (id) => `/v1/leagues/${id}`;

/** @param {Visit} visit */
export async function league({ params: { id }, signal, show }) {
  const path = leaguePath(id);
  const searchable = new SearchableList(ROWS_A_PAGE, draw);
  let [shown] = await Promise.all([get(path), allGames()]);
  draw();
  every(REFRESH_MS, signal, () => get(path).then(take));

  /**
   * A refresh and the host's change race each other, so an older version does not count.
   * @param {Api.LeagueView} newer
   */
  function take(newer) {
    if (newer.version < shown.version) return;
    shown = newer;
    draw();
  }

  function draw() {
    const isHost = shown.host === me()?.id;
    const call = isHost && writer("post", `${path}/`, take);
    const table = h(
      "section.panel.floor",
      { "aria-label": t("League table") },
      standings(shown, searchable, call),
    );
    const parts = h(
      ".hall",
      isHost && desk(shown, (body) => change(path, body).then(take)),
      table,
      tournaments(shown),
    );
    show(shown.name, h(".page.tournament", banner(shown), parts));
  }
}

/** @param {Api.LeagueView} league */
function banner({ name, game, events, standings: members }) {
  const facts = tn(
    "{game} league · {count} member",
    "{game} league · {count} members",
    members.length,
    { game: titleOf(game) },
  );
  const played = h(
    "p.ribbon",
    tn("{count} tournament played", "{count} tournaments played", events),
  );
  return h(
    "header.cloth.banner",
    { "data-game": game },
    h(".billing", h("p", facts), h("h1", h("bdi", name)), played),
    cover(game),
  );
}

/**
 * @param {Api.LeagueView} shown
 * @param {SearchableList} searchable
 * @param {import("../league/members.js").Call | false} call
 */
function standings(shown, searchable, call) {
  const { id, points, best_events, standings: rows } = shown;
  if (!rows.length)
    return nothingYet("icons#trophy", t("The table comes when the first tournament finishes."));
  /**
   * @param {Api.LeagueTournament} tournament
   * @returns {Column}
   */
  function column({ id, name }) {
    /** @param {Api.LeagueStandingView} row */
    function won({ results }) {
      const result = results.find((one) => one.tournament === id);
      return result ? h(result.counted ? "span" : "s", result.points) : "–";
    }
    return [h("bdi", name), won, "extra"];
  }
  /** @param {Api.LeagueStandingView} row */
  const open = (row) =>
    h("button.member", { onclick: () => showMember(shown, row, call) }, h("bdi", row.name));
  /** @type {Column[]} */
  const columns = [
    [tc("a rank", "Place"), ({ rank }) => h("span.place", { "data-place": rank }, rank)],
    [t("Member"), open, "wide"],
    [t("Points"), (row) => h("b", row.points)],
    [tc("tournaments", "Played"), (row) => row.events],
    ...shown.tournaments.filter((one) => one.counted).map(column),
  ];
  /** @param {Api.LeagueStandingView} row */
  const isMine = (row) => row.players.some((player) => player === me()?.id);
  const best =
    best_events &&
    tn(
      "Each member's best {count} result counts.",
      "Each member's best {count} results count.",
      best_events,
    );
  const path = leaguePath(id);
  return [
    h("h2", t("League table")),
    searchable.show(
      rows,
      (row) => [row.name],
      (some) => h(".standings", grid(t("Standings"), columns, some, isMine)),
    ),
    h(
      "p.muted",
      t("Points by place: {points}.", { points: points.join(", ") }),
      best && ` ${best}`,
    ),
    h(
      ".buttons",
      sheetButton(path, `league-${id}.csv`),
      downloadButton(t("Download the record"), `${path}/record`, `league-${id}.json`),
    ),
  ];
}

/** @param {Api.LeagueView} league */
function tournaments({ game, tournaments: all }) {
  /** @param {Api.LeagueTournament} tournament */
  const row = ({ id, name, status, counted }) =>
    listRow(href(`/tournaments/${id}`), game, {
      title: name,
      note: null,
      tag: counted ? tc("a tournament", "Finished") : STATES[status],
      isUrgent: status === "playing",
    });
  const list = all.length
    ? h("ul.rows", all.toReversed().map(row))
    : h("p.muted", tc("tournaments", "None yet."));
  return h("section.panel", { key: "tournaments" }, h("h2", t("Tournaments")), list);
}

/**
 * @param {Api.LeagueView} shown
 * @param {(body: Api.LeagueChange) => unknown} amend
 */
function desk(shown, amend) {
  const next = href("/tournaments/new", { league: shown.id, like: shown.tournaments.at(-1)?.id });
  const settings = () =>
    ask(t("League settings"), {
      fields: leagueFields(shown),
      verb: t("Save the settings"),
      submit: (data) => amend(readLeague(data)),
    });
  const handOver = () => askNewHost(t("Hand the league over?"), (host) => amend({ host }));
  return h(
    "section.panel.desk",
    { key: "desk", "aria-label": t("Host's desk") },
    h("h2", art("icons#toque"), t("Host's desk")),
    h(
      "p.muted",
      t(
        "Whoever plays becomes a member. If one person shows twice, touch their name to merge them.",
      ),
    ),
    h(".buttons", linkButton(t("Host the next tournament"), next, "primary")),
    h(".tools", button(t("Settings"), settings), button(t("Hand it over"), handOver)),
  );
}
