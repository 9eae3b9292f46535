// A cooking: the dishes face down, then their reveal, each one's trick, and why the winner won.

import { cardBack, picture } from "../../table/cards.js";
import { nameOf } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { capital, count } from "../../ui/words.js";
import { face } from "./cards.js";

const NEWS_ENTRIES = 5;

/** It shows the cooking under way, or else the last one. */
export function stove(table, entries) {
  const { cooking: current, last_cooking: last } = table.view;
  const cooking = current ?? last;
  if (!cooking) {
    const idle = h("p", "The stove is cold. Collect a recipe's ingredients, and cook it here.");
    return h(".stove.cold", { "data-zone": "stove" }, art("icons#pot"), idle);
  }
  const { recipe, dishes, cloched } = cooking;
  const sentBack = (seat) =>
    h(
      "li.dish",
      art("items#cloche"),
      h("span", h("bdi", nameOf(table, seat)), "'s dish went back"),
    );
  return h(
    ".stove",
    {
      "data-zone": "stove",
      "data-at-stake": Boolean(current),
      class: [current && "hot", (current || isNews(table, entries)) && "news"],
    },
    h(
      "header",
      art("icons#pot"),
      h("h2", h("small", current ? "On the stove" : "Last cooked"), recipe.name),
      h(".needs", picture(recipe.ingredients.join(", ")), recipe.ingredients.map(icon)),
      h("b.medal", picture(count(recipe.points, "point")), recipe.points),
    ),
    h(
      "ol",
      { key: recipe.id },
      dishes.map((dish) => dishRow(table, cooking, dish)),
      cloched.map(sentBack),
    ),
    !current && h("p.verdict", verdict(table, cooking)),
  );
}

/** A cooking's outcome stays in front for a few moves, or until the viewer has cards to take. */
function isNews({ prompt }, entries) {
  const events = entries.slice(-NEWS_ENTRIES).flatMap((entry) => entry.events);
  const mustCollect = prompt?.actions.some((action) => action.type === "collect");
  return !mustCollect && events.some((event) => event.type === "claimed");
}

const icon = (ingredient) => art(`food#${ingredient}`);

function dishRow(table, cooking, dish) {
  const hidden = () => Array.from({ length: dish.size }, () => cardBack());
  const condiments = Array.from({ length: dish.condiments }, () => face("condiment"));
  const trick = dish.label ? capital(dish.label) : "Face down";
  const hasWon = dish.seat === cooking.winner;
  return h(
    "li.dish",
    {
      key: `${dish.seat} ${cooking.revealed}`,
      class: [hasWon && "won", cooking.revealed && "revealed"],
    },
    h(
      ".cook",
      h("bdi", nameOf(table, dish.seat)),
      h("small", trick, dish.label && !cooking.revealed && " (face down)"),
    ),
    hasWon && art("icons#trophy"),
    h(".cards.small", dish.cards?.map((id) => face(id)) ?? hidden(), condiments),
  );
}

function verdict(table, { winner, won_by: reason, initiator, dishes: [best, next] }) {
  if (winner === null) return "No dish was left, so nobody won the recipe.";
  const why = {
    only_dish: () => "no other dish stood against it",
    higher_trick: () => `${trickOf(best)} beats ${trickOf(next)}`,
    higher_numbers: () => "the same trick, with higher numbers",
    turn_order: () =>
      `a tie goes to ${winner === initiator ? "the initiator" : "the first cook after the initiator"}`,
  };
  return [h("b", h("bdi", nameOf(table, winner)), " wins: "), why[reason](), "."];
}

const trickOf = ({ trick }) => (trick === "none" ? "no trick" : trick.replaceAll("_", " "));
