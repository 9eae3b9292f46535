// The menu, on a chalkboard.

import { picture } from "../../table/cards.js";
import { h } from "../../ui/dom.js";
import { count, listed } from "../../ui/words.js";
import { icon, nameIn } from "./cards.js";

/** The entries that take the picked cards stand out. */
export function chalkboard(view, picked) {
  const held = picked.filter((name) => name.startsWith("hand:")).map((name) => name.slice(5));
  function entry({ name, cards, takers }) {
    const isMarked = held.length > 0 && held.every((id) => cards.includes(id));
    return h(
      "li",
      { class: [isMarked && "marked"] },
      h("span.name", name),
      h("span.parts", picture(listed(cards.map((id) => nameIn(view, id)))), cards.map(icon)),
      h(
        "span.takers",
        picture(`${count(takers.length, "customer")} here can eat it`),
        takers.length,
      ),
    );
  }
  return h(
    "section.chalkboard",
    h("h2", "Menu", h("small", "takers at the bar")),
    h("ul", view.menu.map(entry)),
  );
}
