// A cooking: the dishes face down, then their reveal, each one's trick, and why the winner won.

import { cardBack, picture } from "../../table/cards.js";
import { nameOf } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { capital, count } from "../../ui/words.js";
import { face } from "./cards.js";

/** It shows the cooking under way, or else the last one. */
export function stove(table) {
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
      "data-at-stake": Boolean(current) && table.prompt?.kind !== "move_guguk",
      class: [current && "hot"],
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

/**
 * A finished cooking in brief: each dish, the best first, and why it won.
 * @param {import("../../table/types.js").Table} table
 * @param {Record<string, any>} cooking
 */
export function outcome(table, cooking) {
  const dishes = cooking.dishes.map((dish) => dishRow(table, cooking, dish));
  return h(".outcome", h("ol", dishes), h("p", capital(reasonFor(cooking)), "."));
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

function verdict(table, cooking) {
  if (cooking.winner === null) return "No dish was left, so nobody won the recipe.";
  return [h("b", h("bdi", nameOf(table, cooking.winner)), " wins: "), reasonFor(cooking), "."];
}

/** @param {Record<string, any>} cooking */
function reasonFor({ winner, won_by: reason, initiator, dishes: [best, next] }) {
  const why = {
    only_dish: () => "no other dish stood against it",
    higher_trick: () => `${trickOf(best)} beats ${trickOf(next)}`,
    higher_numbers: () => "the same trick, with higher numbers",
    turn_order: () =>
      `a tie goes to ${winner === initiator ? "the initiator" : "the first cook after the initiator"}`,
  };
  return why[reason]();
}

const trickOf = ({ trick }) => (trick === "none" ? "no trick" : trick.replaceAll("_", " "));
