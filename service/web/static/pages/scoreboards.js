// Each game's scoreboard.

/** @import {Column} from "../ui/grid.js" */
/** @import {Visit} from "../ui/router.js" */

import { allGames } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { t, tc } from "../ui/language.js";
import { person, podium } from "../ui/people.js";
import { href } from "../ui/router.js";
import { number } from "../ui/words.js";

/** @type {Column<Api.ScoreboardRow>[]} */
const COLUMNS = [
  [t("Place"), (row) => number(row.position)],
  [t("Player"), (row) => person(row, row.outside_bot && t("a program")), "wide"],
  [t("Rating"), (row) => (row.rated_games ? h("b", row.rating) : tc("player", "Unrated"))],
  [t("Wins"), (row) => number(row.wins)],
  [tc("played", "Games"), (row) => number(row.games)],
  [t("Average score"), (row) => number(row.average_score), "extra"],
];

/** @param {Visit} visit */
export async function scoreboards({ query, show }) {
  const games = await allGames();
  const chosen = query.game ?? (await lastPlayed()) ?? games[0].id;
  /** @type {Api.ScoreboardRow[]} */
  const rows = [];

  const tabs = games.map(({ id, title }) => {
    const link = {
      href: href("/scoreboards", { game: id }),
      "aria-current": id === chosen || null,
    };
    return h("a.button", link, title);
  });
  const note = t(
    "A game counts towards wins once every seat has had a turn. It moves a rating only if it also had no house bot.",
  );

  /** @param {string} [cursor] */
  async function showMore(cursor) {
    const { items, next } = await get(`/v1/scoreboards/${encodeURIComponent(chosen)}`, { cursor });
    rows.push(...items);
    const rated = rows.filter((row) => row.rated_games);
    const board = [
      rated.length > 0 && podium(rated, (row) => row.position),
      grid(t("Scoreboard"), COLUMNS, rows, (row) => row.player === me()?.id),
      next && button(t("Show more"), () => showMore(next)),
    ];
    const body = [
      h(
        ".heading",
        h("h1", t("Scoreboards")),
        h("nav.buttons", { "aria-label": tc("kinds", "Games") }, tabs),
      ),
      h(
        "section.panel",
        rows.length ? board : h("p", t("Nobody has finished a game yet. Be the first!")),
      ),
      h("p.muted", note),
    ];
    show(t("Scoreboards"), h(".page", body));
  }
  await showMore();
}

async function lastPlayed() {
  if (!me()) return;
  const { items } = await get("/v1/me/tables", { status: "finished", limit: 10 });
  return items.toSorted((one, other) => other.updated_at.localeCompare(one.updated_at))[0]?.game;
}
