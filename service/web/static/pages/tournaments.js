// The tournaments: the player's own, then those to enter, to watch and to look back on.

import { allGames, titleOf } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { listRow } from "../table/list.js";
import { FORMATS, when } from "../tournament/wording.js";
import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";
import { count } from "../ui/words.js";

const REFRESH_MS = 10_000;
const A_PAGE = 8;
const EVERYONES = "/v1/tournaments";

export async function tournaments({ signal, show }) {
  await allGames();
  const shelves = [
    me() && { title: "Yours", path: "/v1/me/tournaments" },
    { title: "Taking entries", status: "open", ifEmpty: "None just now. Why not host one?" },
    { title: "In play", status: "playing" },
    { title: "Finished", status: "finished" },
    me() && { title: "Your leagues", path: "/v1/me/leagues", row: leagueRow },
    { title: "Leagues", path: "/v1/leagues", row: leagueRow },
  ].filter(Boolean);

  const refresh = oneAtATime(async () => {
    const panels = await Promise.all(shelves.map(panel));
    show("Tournaments", h(".page", invitation(), h(".columns", panels)));
  });

  async function panel(shelf) {
    const { title, ifEmpty, pages = 1, row = tournamentRow } = shelf;
    const { items, next } = await firstPages(shelf, pages);
    function showMore() {
      shelf.pages = pages + 1;
      return refresh();
    }
    if (!items.length && !ifEmpty) return null;
    return h(
      "section.panel",
      { key: title, "aria-label": title },
      h("h2", title),
      items.length ? h("ul.rows", items.map(row)) : h("p.muted", ifEmpty),
      next && button("Show more", showMore),
    );
  }

  await refresh();
  every(REFRESH_MS, signal, refresh);
}

async function firstPages(shelf, pages, cursor) {
  const page = await get(shelf.path ?? EVERYONES, { status: shelf.status, limit: A_PAGE, cursor });
  if (pages === 1 || !page.next) return page;
  const rest = await firstPages(shelf, pages - 1, page.next);
  return { items: [...page.items, ...rest.items], next: rest.next };
}

function invitation() {
  return h(
    "header.cloth.banner",
    h(
      ".billing",
      h("h1", "Tournaments"),
      h("p", "A club night of seven or an open of a thousand: paired, played and ranked here."),
      h(
        ".buttons",
        linkButton("Host a tournament", href("/tournaments/new"), "primary"),
        linkButton("Start a league", href("/leagues/new")),
      ),
    ),
    art("icons#trophy"),
  );
}

function leagueRow({ id, name, game, events }) {
  const note = `${count(events, "tournament")} played · ${titleOf(game)}`;
  return listRow(href(`/leagues/${id}`), game, { title: name, note, tag: "League" });
}

function tournamentRow(tournament) {
  const { id, name, game, format, entrants, status, round } = tournament;
  const open = tournament.invite_only ? "Invite only" : "Open";
  const tags = {
    open: entrants >= tournament.cap ? "Full" : open,
    playing: round ? `Round ${round}` : "Starting",
    finished: tournament.called_off ? "Called off" : "Finished",
  };
  return listRow(href(`/tournaments/${id}`), game, {
    title: name,
    note: [
      status === "open" && tournament.starts_at && when(tournament.starts_at),
      `${count(entrants, "entrant")} · ${FORMATS[format][0]} · ${titleOf(game)}`,
      tournament.play === "in_person" && "in person",
    ]
      .filter(Boolean)
      .join(" · "),
    tag: tags[status],
    isUrgent: status === "playing",
  });
}
