// A player's page: their figures and rating in each game, and their tables.

import { allGames } from "../api/games.js";
import { get } from "../api/request.js";
import { me } from "../api/session.js";
import { tableList } from "../table/list.js";
import { avatar } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ratingChart } from "../ui/rating-chart.js";
import { href } from "../ui/router.js";
import { ago, ordinal } from "../ui/words.js";

const CHARTED_GAMES = 200;
const TABLES_A_PAGE = 10;

export async function player({ params: { id }, show }) {
  const [profile, games] = await Promise.all([get(`/v1/players/${id}`), allGames()]);
  const records = await Promise.all(games.map((game) => recordIn(game, id)));
  const isMe = id === me()?.id;
  const tables = [];

  async function showMore(cursor) {
    const path = isMe ? "/v1/me/tables" : `/v1/players/${id}/tables`;
    const page = await get(path, { cursor, limit: TABLES_A_PAGE });
    tables.push(...page.items);
    const list = h(
      "section.panel",
      h("h2", "Tables"),
      tables.length ? tableList(tables, id) : h("p.muted", "None yet."),
      page.next && button("Show more", () => showMore(page.next)),
    );
    show(profile.name, h(".page", heading(profile, isMe), h(".columns", records.map(panel)), list));
  }
  await showMore();
}

async function recordIn(game, id) {
  const path = `/v1/scoreboards/${game.id}/players/${id}`;
  const history = get(`${path}/history`, { limit: CHARTED_GAMES });
  const row = get(path).catch((problem) =>
    problem.status === 404 ? null : Promise.reject(problem),
  );
  return { game, row: await row, changes: (await history).items };
}

function heading({ id, name, outside_bot, created_at }, isMe) {
  const note = `${outside_bot ? "A program. " : ""}Joined ${ago(created_at)}`;
  return h(
    "header.heading",
    h(
      ".person.profile",
      avatar({ player: id, name }),
      h("div", h("h1", h("bdi", name)), h("p.muted", note)),
    ),
    isMe && linkButton("Settings", href("/settings")),
  );
}

function panel({ game, row, changes }) {
  const title = h("h2", game.title);
  if (!row) return h("section.panel", title, h("p.muted", "Not on this scoreboard."));
  const figures = {
    Rating: row.rated_games ? row.rating : "Unrated",
    Place: ordinal(row.position),
    Wins: row.wins,
    Games: row.games,
  };
  const figure = ([name, value]) => h("div", h("dt", name), h("dd", value));
  return h(
    "section.panel",
    title,
    h("dl.figures", Object.entries(figures).map(figure)),
    changes.length > 0 && ratingChart(changes),
    !row.rated_games &&
      h(
        "p.muted",
        "A rating moves only in games with no house bot, once each seat has had a turn.",
      ),
    changes.length < Math.min(row.rated_games, CHARTED_GAMES) &&
      h("p.muted", "Games at private tables count, but only the player sees them charted."),
  );
}
