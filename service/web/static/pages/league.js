// A league: its table, its tournaments, and its host's desk.

import { allGames, titleOf } from "../api/games.js";
import { change, get, post } from "../api/request.js";
import { me } from "../api/session.js";
import { cover } from "../games/drawings.js";
import { showMember } from "../league/members.js";
import { leagueFields, readLeague } from "../league/scoring.js";
import { listRow } from "../table/list.js";
import { nothingYet } from "../tournament/banner.js";
import { playerField, readPlayer } from "../tournament/official-dialogs.js";
import { SearchableList } from "../tournament/searchable-list.js";
import { sheetButton } from "../tournament/standings.js";
import { art } from "../ui/art.js";
import { button, downloadButton, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { href } from "../ui/router.js";
import { every } from "../ui/timers.js";
import { count } from "../ui/words.js";

const REFRESH_MS = 10_000;
const ROWS_A_PAGE = 60;
const STATES = { open: "Taking entries", playing: "In play", finished: "Called off" };

export async function league({ params: { id }, signal, show }) {
  const path = `/v1/leagues/${id}`;
  const searchable = new SearchableList(ROWS_A_PAGE, draw);
  let [shown] = await Promise.all([get(path), allGames()]);
  draw();
  every(REFRESH_MS, signal, () => take(get(path)));

  async function take(reply) {
    shown = await reply;
    draw();
  }

  function draw() {
    const isHost = shown.host === me()?.id;
    const call = isHost && ((route, body) => take(post(`${path}/${route}`, body)));
    const table = h(
      "section.panel.floor",
      { "aria-label": "League table" },
      standings(shown, searchable, call),
    );
    const amend = (body) => take(change(path, body));
    const parts = h(".hall", isHost && desk(shown, amend), table, tournaments(shown));
    show(shown.name, h(".page.tournament", banner(shown), parts));
  }
}

function banner({ name, game, events, standings: members }) {
  const facts = `${titleOf(game)} league · ${count(members.length, "member")}`;
  const played = h("p.ribbon", `${count(events, "tournament")} played`);
  return h(
    "header.cloth.banner",
    { "data-game": game },
    h(".billing", h("p", facts), h("h1", h("bdi", name)), played),
    cover(game),
  );
}

function standings(shown, searchable, call) {
  const { id, points, best_events, standings: rows } = shown;
  if (!rows.length)
    return nothingYet("icons#trophy", "The table comes when the first tournament finishes.");
  const won = (tournament) => (row) => {
    const result = row.results.find((one) => one.tournament === tournament);
    return result ? h(result.counted ? "span" : "s", result.points) : "–";
  };
  const open = (row) =>
    h("button.member", { onclick: () => showMember(shown, row, call) }, h("bdi", row.name));
  const columns = [
    ["Place", ({ rank }) => h("span.place", { "data-place": rank }, rank)],
    ["Member", open, "wide"],
    ["Points", (row) => h("b", row.points)],
    ["Played", (row) => row.events],
    ...shown.tournaments
      .filter((one) => one.counted)
      .map((one) => [h("bdi", one.name), won(one.id), "extra"]),
  ];
  const isMine = (row) => row.players.includes(me()?.id);
  const best = best_events ? ` Each member's best ${count(best_events, "result")} count.` : "";
  const path = `/v1/leagues/${id}`;
  return [
    h("h2", "League table"),
    searchable.show(
      rows,
      (row) => [row.name],
      (some) => h(".standings", grid("Standings", columns, some, isMine)),
    ),
    h("p.muted", `Points by place: ${points.join(", ")}.${best}`),
    h(
      ".buttons",
      sheetButton(path, `league-${id}.csv`),
      downloadButton("Download the record", `${path}/record`, `league-${id}.json`),
    ),
  ];
}

function tournaments({ game, tournaments: all }) {
  const row = ({ id, name, status, counted }) =>
    listRow(href(`/tournaments/${id}`), game, {
      title: name,
      tag: counted ? "Finished" : STATES[status],
      isUrgent: status === "playing",
    });
  const list = all.length ? h("ul.rows", all.toReversed().map(row)) : h("p.muted", "None yet.");
  return h("section.panel", { key: "tournaments" }, h("h2", "Tournaments"), list);
}

function desk(shown, amend) {
  const next = href("/tournaments/new", { league: shown.id, like: shown.tournaments.at(-1)?.id });
  const settings = () =>
    ask("League settings", {
      fields: leagueFields(shown),
      verb: "Save the settings",
      submit: (data) => amend(readLeague(data)),
    });
  const handOver = () =>
    ask("Hand the league over?", {
      fields: [
        playerField("Link to the new host's page"),
        h("p.caution", "You cannot undo this: only the new host can hand it back."),
      ],
      verb: "Hand it over",
      submit: (data) => amend({ host: readPlayer(data) }),
    });
  return h(
    "section.panel.desk",
    { key: "desk", "aria-label": "Host's desk" },
    h("h2", art("icons#toque"), "Host's desk"),
    h(
      "p.muted",
      "Whoever plays becomes a member. If one person shows twice, touch their name to merge them.",
    ),
    h(".buttons", linkButton("Host the next tournament", next, "primary")),
    h(".tools", button("Settings", settings), button("Hand it over", handOver)),
  );
}
