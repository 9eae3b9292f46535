// A list that may be long: a search by name, and a few rows at a time.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";

const SHORT_ENOUGH_TO_READ = 12;

/**
 * "García" is found by "garcia".
 * @param {string} text
 */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class SearchableList {
  #sought = "";
  #pages = 1;
  #pageSize;
  #redraw;

  /**
   * @param {number} pageSize
   * @param {() => void} redraw
   */
  constructor(pageSize, redraw) {
    this.#pageSize = pageSize;
    this.#redraw = redraw;
  }

  /**
   * `namesOf` gives the names in an item, and `draw` is given the items to show.
   * @template Item
   * @param {Item[]} items
   * @param {(item: Item) => string[]} namesOf
   * @param {(items: Item[]) => Dom.Child} draw
   */
  show(items, namesOf, draw) {
    const sought = plain(this.#sought.trim());
    /** @param {Item} item */
    const matches = (item) => namesOf(item).some((name) => plain(name).includes(sought));
    const found = sought ? items.filter(matches) : items;
    const shown = found.slice(0, this.#pages * this.#pageSize);
    const left = found.length - shown.length;
    return [
      (items.length > SHORT_ENOUGH_TO_READ || this.#sought) && this.#searchBox(),
      shown.length ? draw(shown) : h("p.muted", t("Nobody here has that name.")),
      left > 0 &&
        h(
          ".more",
          button(tn("Show more ({count} left)", "Show more ({count} left)", left), this.#turn),
        ),
    ];
  }

  #turn = () => {
    this.#pages++;
    this.#redraw();
  };

  #searchBox() {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = (event) => {
      this.#sought = event.currentTarget.value;
      this.#pages = 1;
      this.#redraw();
    };
    const words = { placeholder: t("Find a name"), "aria-label": t("Find a name") };
    return h("input.search", { type: "search", value: this.#sought, oninput, ...words });
  }
}
