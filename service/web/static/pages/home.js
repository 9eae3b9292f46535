// Home: a game against bots in one click, the player's own tables, and the lobby.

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
import { go, href } from "../ui/router.js";
import { nameField, signUp } from "../ui/sign-up.js";
import { every, oneAtATime } from "../ui/timers.js";
import { BOT_PACES } from "./new-table.js";

const LOBBY_REFRESH_MS = 8000;
const USUAL_SEATS = 3;

export async function home({ signal, show }) {
  const games = await allGames();
  const refresh = oneAtATime(async () => {
    const [mine, open, playing] = await Promise.all([
      me() ? myTables() : [],
      tables("/v1/tables", { limit: 20 }),
      tables("/v1/tables", { status: "playing", limit: 6 }),
    ]);
    const isOfOthers = (table) => !mine.some(({ id }) => id === table.id) && table.you === null;
    const lobby = [...open.filter(hasFreeSeat), ...playing].filter(isOfOthers);
    const due = mine.filter(isWanted);
    const rest = mine.filter((table) => !due.includes(table));
    const page = [
      welcome(),
      due.length > 0 && h("section.panel", h("h2", "Waiting for you"), tableList(due)),
      h(".columns.games", games.map(gameCard)),
      h(
        ".columns",
        rest.length > 0 && h("section.panel", h("h2", "Your games"), tableList(rest, me()?.id)),
        h("section.panel", h("h2", "The lobby"), lobby.length ? tableList(lobby) : emptyLobby()),
      ),
      h(
        "p.footer.muted",
        "This page uses only the ",
        h("a", { href: "/docs" }, "public API"),
        ". You can also ",
        h("a", { href: href("/check") }, "check a record"),
        ".",
      ),
    ];
    show("", h(".page", page));
  });
  await refresh();
  every(LOBBY_REFRESH_MS, signal, refresh);
  const onMessage = () => refresh().catch(() => {});
  if (me()) follow("/v1/me/stream", { signal, onMessage, onOpen: onMessage });
}

const tables = async (path, query) => (await get(path, query)).items;

/** It has all that wait for the player, however old they are. */
async function myTables() {
  const queries = [
    { waiting: true },
    { invited: true },
    { status: "playing" },
    { status: "open" },
    { limit: 5 },
  ];
  const lists = await Promise.all(queries.map((query) => tables("/v1/me/tables", query)));
  return [...new Map(lists.flat().map((table) => [table.id, table])).values()];
}

function welcome() {
  if (me()) return h("header.welcome", h("h1", "Pull up a chair, ", h("bdi", me().name)));
  const line = h("p.muted", "Card games for the long talk after a meal. A name is all you need.");
  return h(
    "header.welcome",
    h("h1", "Pull up a chair"),
    line,
    form((data) => signUp(data.get("name")), nameField()),
  );
}

const emptyLobby = () => h("p.muted", "Nobody is waiting. Open a table, and it will show here.");

function gameCard(game) {
  const seats = Math.min(Math.max(USUAL_SEATS, game.min_seats), game.max_seats);
  const asPlayer = (work) => async () => {
    if (!me()) await signUp(document.getElementById("name").value);
    await work();
  };
  async function playBots() {
    const bots = Array(seats - 1).fill(`bot:${usualBot(game)}`);
    const terms = { auto_pass: true, bot_pace_ms: BOT_PACES.Steady };
    const wish = { game: game.id, seats: ["me", ...bots], ...terms };
    go(`/tables/${(await postPledged("/v1/tables", wish)).id}`);
  }
  return h(
    "section.panel.game",
    { "data-game": game.id },
    h(".cloth", cover(game.id)),
    h("header", h("h2", game.title), rulesButton(game.id, "quiet")),
    h("p.muted", `${drawingOf(game.id).blurb} For ${game.min_seats} to ${game.max_seats}.`),
    h(
      ".buttons",
      button("Play the bots", asPlayer(playBots), "primary"),
      button(
        "Open a table",
        asPlayer(() => go(`/games/${game.id}/new`)),
      ),
      button(
        "Quick match",
        asPlayer(() => quickMatch(game)),
      ),
    ),
  );
}
