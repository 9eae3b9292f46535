// A list that may be long: a search by name, and a few rows at a time.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const SHORT_ENOUGH_TO_READ = 12;

/** "García" is found by "garcia". */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class SearchableList {
  #sought = "";
  #pages = 1;
  #pageSize;
  #redraw;

  constructor(pageSize, redraw) {
    this.#pageSize = pageSize;
    this.#redraw = redraw;
  }

  /** `namesOf` gives the names in an item, and `draw` is given the items to show. */
  show(items, namesOf, draw) {
    const sought = plain(this.#sought.trim());
    const matches = (item) => namesOf(item).some((name) => plain(name).includes(sought));
    const found = sought ? items.filter(matches) : items;
    const shown = found.slice(0, this.#pages * this.#pageSize);
    const left = found.length - shown.length;
    return [
      (items.length > SHORT_ENOUGH_TO_READ || this.#sought) && this.#searchBox(),
      shown.length ? draw(shown) : h("p.muted", "Nobody here has that name."),
      left > 0 && h(".more", button(`Show more (${left} left)`, this.#turn)),
    ];
  }

  #turn = () => {
    this.#pages++;
    this.#redraw();
  };

  #searchBox() {
    const oninput = (event) => {
      this.#sought = event.target.value;
      this.#pages = 1;
      this.#redraw();
    };
    const words = { placeholder: "Find a name", "aria-label": "Find a name" };
    return h("input.search", { type: "search", value: this.#sought, oninput, ...words });
  }
}
