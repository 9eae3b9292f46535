// Each game's scoreboard.

import { allGames } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { person, podium } from "../ui/people.js";
import { href } from "../ui/router.js";

const COLUMNS = [
  ["Place", (row) => row.position],
  ["Player", (row) => person(row, row.outside_bot && "a program"), "wide"],
  ["Rating", (row) => (row.rated_games ? h("b", row.rating) : "Unrated")],
  ["Wins", (row) => row.wins],
  ["Games", (row) => row.games],
  ["Average score", (row) => row.average_score, "extra"],
];

export async function scoreboards({ query, show }) {
  const games = await allGames();
  const chosen = query.game ?? games[0].id;
  const rows = [];

  function tab({ id, title }) {
    const link = {
      href: href("/scoreboards", { game: id }),
      "aria-current": id === chosen || null,
    };
    return h("a.button", link, title);
  }

  async function showMore(cursor) {
    const page = await get(`/v1/scoreboards/${encodeURIComponent(chosen)}`, { cursor });
    rows.push(...page.items);
    const rated = rows.filter((row) => row.rated_games);
    const board = [
      rated.length > 0 && podium(rated, (row) => row.position),
      grid("Scoreboard", COLUMNS, rows, (row) => row.player === me()?.id),
      page.next && button("Show more", () => showMore(page.next)),
    ];
    const body = [
      h(
        ".heading",
        h("h1", "Scoreboards"),
        h("nav.buttons", { "aria-label": "Games" }, games.map(tab)),
      ),
      h(
        "section.panel",
        rows.length ? board : h("p", "Nobody has finished a game yet. Be the first!"),
      ),
      h(
        "p.muted",
        "A game counts towards wins once every seat has had a turn. ",
        "It moves a rating only if it also had no house bot.",
      ),
    ];
    show("Scoreboards", h(".page", body));
  }
  await showMore();
}
