// Which games have a drawing of their own. A drawing is a module with these exports:
//
//   draw(table, picker)           {board, hand?, aside?}, whose pieces come from picker.piece
//   wayOf(action, table)          {picks?, target?}: which pieces make a legal action
//   questionOf(table, picked)     [title, hint] for the viewer's prompt
//   flightOf(event, view)         optional: {from, to, card} for a card that moves
//   tell(event, table, earlier)   optional: {text?, isHeadline?, picture?} for the story and recap
//   moverOf(event)                optional: the seat whose move starts so, if not `event.seat`
//   scoreOf(table, seat)          optional: {value, label}, for the dock of a phone
//   hintsOf(table)                optional: {name: text or false}, each shown at one prompt
//   cover(), blurb, emblem        five cards, a line and a symbol that stand for the game

/** @import {Drawing} from "../table/types.js" */

import { h } from "../ui/dom.js";
import * as bambam from "./bambam/drawing.js";
import * as plain from "./plain.js";
import * as tapas from "./tapas/drawing.js";

/** @type {Record<string, Drawing>} */
const OWN = { bambam, tapas };
const DRAWINGS = new Map(Object.entries(OWN));

/**
 * @param {string} game
 * @returns {Drawing}
 */
export const drawingOf = (game) => DRAWINGS.get(game) ?? plain;

/** @param {string} game */
export const cover = (game) => h(".fan", { "aria-hidden": true }, drawingOf(game).cover());
