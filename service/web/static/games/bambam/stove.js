// A cooking: the dishes face down, then their reveal, each one's trick, and why the winner won.

/** @import {Table} from "./types.js" */

import { cardBack, picture } from "../../table/cards.js";
import { nameOf } from "../../table/seats.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t, th } from "../../ui/language.js";
import { capital } from "../../ui/words.js";
import { face, needsOf, pointsLabel } from "./cards.js";

const TRICKS = {
  none: t("no trick"),
  one_pair: t("one pair"),
  two_pair: t("two pair"),
  three_of_a_kind: t("three of a kind"),
  full_house: t("full house"),
  four_of_a_kind: t("four of a kind"),
  five_of_a_kind: t("five of a kind"),
  straight: t("straight"),
};

/**
 * It shows the cooking under way, or else the last one.
 * @param {Table} table
 */
export function stove(table) {
  const { cooking: current, last_cooking: last } = table.view;
  const cooking = current ?? last;
  if (!cooking) {
    const idle = h("p", t("The stove is cold. Collect a recipe's ingredients, and cook it here."));
    return h(".stove.cold", { "data-zone": "stove" }, art("icons#pot"), idle);
  }
  const { recipe, dishes, cloched } = cooking;
  /** @param {number} seat */
  const sentBack = (seat) =>
    h(
      "li.dish",
      art("items#cloche"),
      h("span", th("{name}'s dish went back", { name: h("bdi", nameOf(table, seat)) })),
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
      h("h2", h("small", current ? t("On the stove") : t("Last cooked")), recipe.name),
      h(".needs", picture(needsOf(recipe).join(", ")), recipe.ingredients.map(icon)),
      h("b.medal", picture(pointsLabel(recipe.points)), recipe.points),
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
 * @param {Table} table
 * @param {Api.BambamCookingView} cooking
 */
export function outcome(table, cooking) {
  const dishes = cooking.dishes.map((dish) => dishRow(table, cooking, dish));
  return h(".outcome", h("ol", dishes), h("p", capital(reasonFor(cooking))));
}

/** @param {string} ingredient */
const icon = (ingredient) => art(`food#${ingredient}`);

/**
 * @param {Table} table
 * @param {Api.BambamCookingView} cooking
 * @param {Api.BambamDishView} dish
 */
function dishRow(table, cooking, dish) {
  const hidden = () => Array.from({ length: dish.size }, () => cardBack());
  const condiments = Array.from({ length: dish.condiments }, () => face("condiment"));
  const trick = dish.label ? capital(dish.label) : t("Face down");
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
      h("small", dish.label && !cooking.revealed ? t("{trick} (face down)", { trick }) : trick),
    ),
    hasWon && art("icons#trophy"),
    h(".cards.small", dish.cards?.map((id) => face(id)) ?? hidden(), condiments),
  );
}

/**
 * @param {Table} table
 * @param {Api.BambamCookingView} cooking
 */
function verdict(table, cooking) {
  if (cooking.winner === null) return t("No dish was left, so nobody won the recipe.");
  const name = h("bdi", nameOf(table, cooking.winner));
  return [h("b", th("{name} wins:", { name })), " ", reasonFor(cooking)];
}

/** @param {Api.BambamCookingView} cooking */
function reasonFor({ winner, won_by: reason, initiator, dishes }) {
  const [better, worse] = dishes.map(({ trick }) => TRICKS[trick ?? "none"]);
  switch (reason) {
    case "higher_trick":
      return t("{better} beats {worse}.", { better, worse });
    case "higher_numbers":
      return t("the same trick, with higher numbers.");
    case "turn_order":
      return winner === initiator
        ? t("a tie goes to the initiator.")
        : t("a tie goes to the first cook after the initiator.");
    default:
      return t("no other dish stood against it.");
  }
}
