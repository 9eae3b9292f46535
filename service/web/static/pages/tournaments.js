// The tournaments: the player's own, then those to enter, to watch and to look back on.

import { allGames, titleOf } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { listRow } from "../table/list.js";
import { entrantCount, FORMATS } from "../tournament/wording.js";
import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { href } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";
import { dayAndTime } from "../ui/words.js";

/** @import { Visit } from "../ui/router.js" */

const REFRESH_MS = 10_000;
const A_PAGE = 8;

/**
 * @typedef {object} Shelf
 * @property {string} title
 * @property {(query: {limit: number, cursor?: string}) => Promise<{rows: Node[], next: string | null}>} load
 * @property {string} [ifEmpty]
 * @property {number} [pages] How many have been asked for.
 */

/** @param {Visit} visit */
export async function tournaments({ signal, show }) {
  await allGames();
  /** @type {(status: Api.TournamentStatus) => Shelf["load"]} */
  const having = (status) => (query) =>
    get("/v1/tournaments", { ...query, status }).then(tournamentRows);
  /** @type {(Shelf | undefined)[]} */
  const shelves = [
    me() && {
      title: tc("tournaments", "Yours"),
      load: (query) => get("/v1/me/tournaments", query).then(tournamentRows),
    },
    {
      title: t("Taking entries"),
      load: having("open"),
      ifEmpty: t("None just now. Why not host one?"),
    },
    { title: t("In play"), load: having("playing") },
    { title: tc("tournaments", "Finished"), load: having("finished") },
    me() && {
      title: t("Your leagues"),
      load: (query) => get("/v1/me/leagues", query).then(leagueRows),
    },
    { title: t("Leagues"), load: (query) => get("/v1/leagues", query).then(leagueRows) },
  ];

  const refresh = oneAtATime(async () => {
    const panels = await Promise.all(shelves.map((shelf) => shelf && panel(shelf)));
    show(t("Tournaments"), h(".page", invitation(), h(".columns", panels)));
  });

  /** @param {Shelf} shelf */
  async function panel(shelf) {
    const { title, ifEmpty, pages = 1 } = shelf;
    const { rows, next } = await firstPages(shelf, pages);
    function showMore() {
      shelf.pages = pages + 1;
      return refresh();
    }
    if (!rows.length && !ifEmpty) return null;
    return h(
      "section.panel",
      { key: title, "aria-label": title },
      h("h2", title),
      rows.length ? h("ul.rows", rows) : h("p.muted", ifEmpty),
      next && button(t("Show more"), showMore),
    );
  }

  await refresh();
  every(REFRESH_MS, signal, refresh);
}

/**
 * @param {Shelf} shelf
 * @param {number} pages
 * @param {string} [cursor]
 * @returns {ReturnType<Shelf["load"]>}
 */
async function firstPages(shelf, pages, cursor) {
  const page = await shelf.load({ limit: A_PAGE, cursor });
  if (pages === 1 || !page.next) return page;
  const rest = await firstPages(shelf, pages - 1, page.next);
  return { rows: [...page.rows, ...rest.rows], next: rest.next };
}

function invitation() {
  return h(
    "header.cloth.banner",
    h(
      ".billing",
      h("h1", t("Tournaments")),
      h("p", t("A club night of seven or an open of a thousand: paired, played and ranked here.")),
      h(
        ".buttons",
        linkButton(t("Host a tournament"), href("/tournaments/new"), "primary"),
        linkButton(t("Start a league"), href("/leagues/new")),
      ),
    ),
    art("icons#trophy"),
  );
}

/** @param {Api.LeagueSummaryPage} page */
const leagueRows = ({ items, next }) => ({ rows: items.map(leagueRow), next });

/** @param {Api.TournamentSummaryPage} page */
const tournamentRows = ({ items, next }) => ({ rows: items.map(tournamentRow), next });

/** @param {Api.LeagueSummary} league */
function leagueRow({ id, name, game, events }) {
  const note = [
    tn("{count} tournament played", "{count} tournaments played", events),
    titleOf(game),
  ].join(" · ");
  return listRow(href(`/leagues/${id}`), game, {
    title: name,
    note,
    tag: t("League"),
    isUrgent: false,
  });
}

/** @param {Api.TournamentSummary} tournament */
function tournamentRow(tournament) {
  const { id, name, game, format, entrants, status, round } = tournament;
  const open = tournament.invite_only ? t("Invite only") : tc("a tournament", "Open");
  const tags = {
    open: entrants >= tournament.cap ? tc("a tournament", "Full") : open,
    playing: round ? t("Round {round}", { round }) : t("Starting"),
    finished: tournament.called_off ? t("Called off") : tc("a tournament", "Finished"),
  };
  return listRow(href(`/tournaments/${id}`), game, {
    title: name,
    note: [
      status === "open" && tournament.starts_at && dayAndTime(tournament.starts_at),
      `${entrantCount(entrants)} · ${FORMATS[format][0]} · ${titleOf(game)}`,
      tournament.play === "in_person" && t("in person"),
    ]
      .filter(Boolean)
      .join(" · "),
    tag: tags[status],
    isUrgent: status === "playing",
  });
}
