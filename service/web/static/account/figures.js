// A player's figures: for each game their rating, their places, and whom they have met most.

/** @import {Column} from "../ui/grid.js" */

import { get, getAll } from "../api/request.js";
import { me } from "../api/session.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { t, tc } from "../ui/language.js";
import { person } from "../ui/people.js";
import { ratingChart } from "../ui/rating-chart.js";
import { href } from "../ui/router.js";
import { number, ordinal } from "../ui/words.js";

const CHARTED_GAMES = 200;
const OPPONENTS = 5;

/** @type {Column<Api.HeadToHead>[]} */
const HEAD_TO_HEAD = [
  [t("Against"), ({ opponent, name }) => person({ player: opponent, name }), "wide"],
  [tc("head to head", "Ahead"), (row) => number(row.ahead)],
  [tc("head to head", "Level"), (row) => number(row.level)],
  [tc("head to head", "Behind"), (row) => number(row.behind)],
];

/**
 * @param {Api.Profile} profile
 * @param {{id: string, title: string}[]} games
 */
export async function figuresPanels({ id, erased }, games) {
  const [scores, figures] = await Promise.all([
    getAll(`/v1/players/${id}/scores`),
    getAll(`/v1/players/${id}/figures`),
  ]);
  const canInvite = me() && me()?.id !== id && !erased;
  const panels = games.map(async ({ id: game, title }) => {
    const row = scores.find((one) => one.game === game);
    const places = figures.find((one) => one.game === game)?.places ?? [];
    const invite = href(`/games/${game}/new`, { invite: id });
    return h(
      "section.panel",
      h(".heading", h("h2", title), canInvite && linkButton(t("Invite to a game"), invite)),
      row ? await record(row, places) : h("p.muted", t("Not on this scoreboard.")),
    );
  });
  return Promise.all(panels);
}

/**
 * @param {Api.GameScores} row
 * @param {number[]} places
 */
async function record(row, places) {
  const { game, player, rated_games } = row;
  const [{ items: changes }, { items: opponents }] = await Promise.all([
    get(`/v1/scoreboards/${game}/players/${player}/history`, { limit: CHARTED_GAMES }),
    get(`/v1/players/${player}/head-to-head/${game}`, { limit: OPPONENTS }),
  ]);
  const totals = [
    [t("Rating"), rated_games ? row.rating : tc("player", "Unrated")],
    [t("Place"), ordinal(row.position)],
    [t("Wins"), number(row.wins)],
    [tc("played", "Games"), number(row.games)],
  ].map(([name, value]) => h("div", h("dt", name), h("dd", value)));
  return [
    h("dl.figures", totals),
    changes.length > 0 && ratingChart(changes),
    !rated_games &&
      h(
        "p.muted",
        t("A rating moves only in games with no house bot, once each seat has had a turn."),
      ),
    changes.length < Math.min(rated_games, CHARTED_GAMES) &&
      h("p.muted", t("Games at private tables count, but only the player sees them charted.")),
    places.length > 0 && [h("h3", t("Finishing places")), placesChart(places)],
    opponents.length > 0 && [
      h("h3", t("Head to head")),
      grid(t("Head to head"), HEAD_TO_HEAD, opponents, (one) => one.opponent === me()?.id),
    ],
  ];
}

/** @param {number[]} places How many first places, second places, and so on. */
function placesChart(places) {
  const bars = places.map((games, index) => {
    const style = { "--share": `${(100 * games) / Math.max(...places)}%` };
    return h("li", h("span", ordinal(index + 1)), h(".length", { style }), h("b", number(games)));
  });
  return h("ol.places", bars);
}
