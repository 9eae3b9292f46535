// Turn touches on pieces into one of the prompt's actions. It knows no rules.
//
// A drawing says how each action is made: the pieces that it `picks`, in any order, and the
// `target` whose touch then sends it. An action with no target is sent by its button.

/** @import {Action, Piece, Way} from "./types.js" */

const FEW = 3;

/** @typedef {{name: string, key: string}} Pick The key tells equal pieces apart. */
/**
 * @typedef {object} Handlers
 * @property {(action: Action) => Way} wayOf
 * @property {() => void} onPick
 * @property {(action: Action) => void} onAction
 */

/** @type {Handlers} */
const IDLE = { wayOf: () => ({}), onPick() {}, onAction() {} };

export class Picker {
  #ways;
  /** @type {Pick[]} */
  #picked = [];
  /** @type {Map<string, number>} */
  #drawn = new Map();

  /**
   * With no arguments, nothing can be touched.
   * @param {Action[]} actions
   * @param {Handlers} handlers
   */
  constructor(actions = [], { wayOf, onPick, onAction } = IDLE) {
    this.#ways = actions.map((action) => ({ action, picks: [], ...wayOf(action) }));
    this.onPick = onPick;
    this.onAction = onAction;
  }

  /** The names of the pieces that are picked. */
  get picked() {
    return this.#picked.map((piece) => piece.name);
  }

  /** The actions to show as buttons: those that the picks make, or that little else is left of. */
  get offered() {
    const open = this.#ways.filter((way) => holds(way.picks, this.picked));
    const made = open.filter((way) => way.picks.length === this.#picked.length);
    const begun = open.filter((way) => way.picks.length > this.#picked.length);
    const aimed = made.filter((way) => way.target);
    const namesTargets = this.#picked.length > 0 && aimed.length <= FEW;
    const shown = made.filter((way) => !way.target || namesTargets);
    const isNarrow = begun.length <= FEW && aimed.length === 0;
    return [...(isNarrow ? begun : []), ...shown].map((way) => way.action);
  }

  /** Call before each drawing, so that equal pieces are counted from the first again. */
  rewind() {
    this.#drawn.clear();
  }

  clear() {
    this.#picked = [];
    this.onPick();
  }

  /**
   * Whether touching that piece would do anything.
   * @param {string} name
   */
  wants(name) {
    return Boolean(this.#aimedAt(name)) || this.#canPick([name]);
  }

  /**
   * The attributes of a piece: a button while it can be touched, and a picture otherwise.
   * @param {string} name
   * @param {string} label
   * @returns {Piece}
   */
  piece(name, label) {
    const copy = (this.#drawn.get(name) ?? 0) + 1;
    this.#drawn.set(name, copy);
    const piece = { name, key: `${name}#${copy}` };
    const still = { key: piece.key, role: "img", "aria-label": label, title: label };
    const isPicked = this.#picked.some(({ key }) => key === piece.key);
    const aimed = !isPicked && this.#aimedAt(name);
    if (aimed) {
      const does = { "data-touch": "target", "aria-label": `${aimed.action.text}: ${label}` };
      return { ...still, ...does, ...pressable(() => this.onAction(aimed.action)) };
    }
    if (!isPicked && !this.#canPick([name])) return still;
    // A piece that cannot join the picks starts them afresh.
    const state = isPicked || this.#canPick([...this.picked, name]) ? "pick" : "restart";
    const does = { "data-touch": state, "aria-pressed": isPicked };
    return { ...still, ...does, ...pressable(() => this.#toggle(piece, isPicked, state)) };
  }

  /**
   * @param {Pick} piece
   * @param {boolean} isPicked
   * @param {"pick" | "restart"} state
   */
  #toggle(piece, isPicked, state) {
    const others = this.#picked.filter(({ key }) => key !== piece.key && state === "pick");
    this.#picked = isPicked ? others : [...others, piece];
    this.onPick();
  }

  /** @param {string[]} names */
  #canPick(names) {
    return this.#ways.some((way) => holds(way.picks, names));
  }

  /** @param {string} name */
  #aimedAt(name) {
    const picked = this.picked;
    return this.#ways.find(
      (way) =>
        way.target === name && way.picks.length === picked.length && holds(way.picks, picked),
    );
  }
}

/**
 * What is left of `names` once each of `taken` has removed one of its equals.
 * @param {string[]} names
 * @param {string[]} taken
 */
export function without(names, taken) {
  const left = [...names];
  for (const name of taken) if (left.includes(name)) left.splice(left.indexOf(name), 1);
  return left;
}

/** @type {(picks: string[], names: string[]) => boolean} */
const holds = (picks, names) => without(names, picks).length === 0;

/**
 * Not a <button>: a piece stays one element as turns come and go, so it is dealt only once.
 * @param {() => void} onclick
 */
function pressable(onclick) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onclick();
  }
  return { role: "button", tabindex: 0, onclick, onkeydown };
}
