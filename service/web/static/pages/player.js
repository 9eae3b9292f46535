// A player's page: their figures and rating in each game, and their tables.

/** @import {Visit} from "../ui/router.js" */

import { figuresPanels } from "../account/figures.js";
import { allGames } from "../api/games.js";
import { get, getAll } from "../api/request.js";
import { me } from "../api/session.js";
import { tableList } from "../table/list.js";
import { avatar } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { href } from "../ui/router.js";
import { ago } from "../ui/words.js";

const TABLES_A_PAGE = 10;

/** @param {Visit} visit */
export async function player({ params: { id }, show }) {
  const isMe = id === me()?.id;
  const [profile, games] = await Promise.all([get(`/v1/players/${id}`), allGames()]);
  const [panels, advice] = await Promise.all([figuresPanels(profile, games), isMe && saveACode()]);
  /** @type {Api.TableSummary[]} */
  const tables = [];

  /** @param {string} [cursor] */
  async function showMore(cursor) {
    const query = { cursor, limit: TABLES_A_PAGE };
    const { items, next } = await (isMe
      ? get("/v1/me/tables", query)
      : get(`/v1/players/${id}/tables`, query));
    tables.push(...items);
    const list = h(
      "section.panel",
      h("h2", t("Tables")),
      tables.length ? tableList(tables, id) : h("p.muted", t("None yet.")),
      next && button(t("Show more"), () => showMore(next)),
    );
    show(profile.name, h(".page", heading(profile, isMe), advice, h(".columns", panels), list));
  }
  await showMore();
}

/**
 * @param {Api.Profile} profile
 * @param {boolean} isMe
 */
function heading({ id, name, outside_bot, created_at }, isMe) {
  const when = { ago: ago(created_at) };
  const note = outside_bot ? t("A program. Joined {ago}", when) : t("Joined {ago}", when);
  return h(
    "header.heading",
    h(
      ".person.profile",
      avatar({ player: id, name }),
      h("div", h("h1", h("bdi", name)), h("p.muted", note)),
    ),
    isMe && linkButton(t("Settings"), href("/settings")),
  );
}

async function saveACode() {
  const [tokens, codes] = await Promise.all([
    getAll("/v1/me/tokens"),
    getAll("/v1/me/sign-in-codes"),
  ]);
  if (tokens.length > 1 || codes.some(({ kind }) => kind === "recovery")) return null;
  const link = linkButton(t("Save a recovery code"), href("/settings"));
  return h("p.panel.callout", t("Your player is kept only in this browser."), link);
}
