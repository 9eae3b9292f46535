// Home: a game against bots in one click, the player's own tables, and the lobby.

/** @import {Visit} from "../ui/router.js" */

import { allGames, usualBot } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { follow } from "../api/stream.js";
import { postPledged } from "../fair/pledging.js";
import { cover, drawingOf } from "../games/drawings.js";
import { hasFreeSeat, isWanted, tableList } from "../table/list.js";
import { quickMatch } from "../table/quick-match.js";
import { rulesButton } from "../table/rules.js";
import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, th } from "../ui/language.js";
import { go, href } from "../ui/router.js";
import { nameField, signUp } from "../ui/sign-up.js";
import { every, oneAtATime } from "../ui/timers.js";
import { BOT_PACE_MS } from "./new-table.js";

const LOBBY_REFRESH_MS = 8000;
const USUAL_SEATS = 3;

/** @param {Visit} visit */
export async function home({ signal, show }) {
  const games = await allGames();
  const refresh = oneAtATime(async () => {
    const [mine, open, playing] = await Promise.all([
      me() ? myTables() : [],
      publicTables({ limit: 20 }),
      publicTables({ status: "playing", limit: 6 }),
    ]);
    /** @param {Api.TableSummary} table */
    const isOfOthers = (table) => !mine.some(({ id }) => id === table.id) && table.you === null;
    const lobby = [...open.filter(hasFreeSeat), ...playing].filter(isOfOthers);
    const due = mine.filter(isWanted);
    const rest = mine.filter((table) => !due.includes(table));
    const page = [
      welcome(),
      due.length > 0 && h("section.panel", h("h2", t("Waiting for you")), tableList(due)),
      h(".columns.games", games.map(gameCard)),
      h(
        ".columns",
        rest.length > 0 && h("section.panel", h("h2", t("Your games")), tableList(rest, me()?.id)),
        h("section.panel", h("h2", t("The lobby")), lobby.length ? tableList(lobby) : emptyLobby()),
      ),
      footer(),
    ];
    show("", h(".page", page));
  });
  await refresh();
  every(LOBBY_REFRESH_MS, signal, refresh);
  const onMessage = () => refresh().catch(() => {});
  if (me()) follow("/v1/me/stream", { signal, onMessage, onOpen: onMessage });
}

/** @param {Api.Query<"get", "/v1/tables">} query */
const publicTables = async (query) => (await get("/v1/tables", query)).items;

/** It has all that wait for the player, however old they are. */
async function myTables() {
  /** @type {Api.Query<"get", "/v1/me/tables">[]} */
  const queries = [
    { waiting: true },
    { invited: true },
    { status: "playing" },
    { status: "open" },
    { limit: 5 },
  ];
  const pages = await Promise.all(queries.map((query) => get("/v1/me/tables", query)));
  const tables = pages.flatMap(({ items }) => items);
  return [...new Map(tables.map((table) => [table.id, table])).values()];
}

function welcome() {
  const name = me() && h("bdi", me()?.name);
  if (name) return h("header.welcome", h("h1", th("Pull up a chair, {name}", { name })));
  const line = h(
    "p.muted",
    t("Card games for the long talk after a meal. A name is all you need."),
  );
  return h(
    "header.welcome",
    h("h1", t("Pull up a chair")),
    line,
    form((data) => signUp(textOf(data, "name")), nameField()),
  );
}

const typedName = () => /** @type {HTMLInputElement} */ (document.getElementById("name")).value;

function footer() {
  const api = h("a", { href: "/docs" }, t("public API"));
  const check = h("a", { href: href("/check") }, t("check a record"));
  return h(
    "p.footer.muted",
    th("This page uses only the {api}. You can also {check}.", { api, check }),
  );
}

const emptyLobby = () => h("p.muted", t("Nobody is waiting. Open a table, and it will show here."));

/** @param {Api.GameSummary} game */
function gameCard(game) {
  const seats = Math.min(Math.max(USUAL_SEATS, game.min_seats), game.max_seats);
  /** @param {() => unknown} work */
  const asPlayer = (work) => async () => {
    if (!me()) await signUp(typedName());
    await work();
  };
  async function playBots() {
    const bots = Array(seats - 1).fill(`bot:${usualBot(game)}`);
    const terms = { auto_pass: true, bot_pace_ms: BOT_PACE_MS };
    const wish = { game: game.id, seats: ["me", ...bots], ...terms };
    go(`/tables/${(await postPledged("/v1/tables", wish)).id}`);
  }
  return h(
    "section.panel.game",
    { "data-game": game.id },
    h(".cloth", cover(game.id)),
    h("header", h("h2", game.title), rulesButton(game.id, "quiet")),
    h(
      "p.muted",
      drawingOf(game.id).blurb,
      " ",
      t("For {fewest} to {most}.", { fewest: game.min_seats, most: game.max_seats }),
    ),
    h(
      ".buttons",
      button(t("Play the bots"), asPlayer(playBots), "primary"),
      button(
        t("Open a table"),
        asPlayer(() => go(`/games/${game.id}/new`)),
      ),
      button(
        t("Quick match"),
        asPlayer(() => quickMatch(game)),
      ),
    ),
  );
}
