// The shapes that the table's modules and the games' drawings pass to each other. It has no code.

/** @import {Picker} from "./picker.js" */

/**
 * @typedef {Api.TableView} Table As one viewer sees it.
 * @typedef {NonNullable<Table["view"]>} View
 * @typedef {NonNullable<Table["prompt"]>} Prompt
 * @typedef {Api.AnyAction} Action
 * @typedef {Api.AnyEvent} GameEvent
 * @typedef {Api.EntryView} Entry
 * @typedef {import("../api/tables.js").LiveTable} Live
 */

/**
 * Finds the last event that fits, before the one that is being told.
 * @typedef {{
 *   <Found extends GameEvent>(fits: (event: GameEvent) => event is Found): Found | undefined,
 *   (fits: (event: GameEvent) => unknown): GameEvent | undefined,
 * }} Earlier
 */

/**
 * How an event is told, where the service's sentence is not enough.
 * @typedef {{text?: string, isHeadline?: boolean, picture?: () => Dom.Child}} Telling
 */
/** @typedef {Telling & {key: string, text: string, event: GameEvent}} Line */

/**
 * The pieces that an action `picks`, in any order, and the `target` whose touch then sends it.
 * @typedef {{picks?: string[], target?: string | false}} Way
 */

/** @typedef {Dom.Attributes & {title: string}} Piece The attributes of something on the table. */
/** @typedef {(label: string) => Piece} PieceMaker */
/** @typedef {{value: number, label: string}} Score */
/** @typedef {{from: string, to: string, card: Dom.Child}} Flight Its ends are `data-zone` names. */

/**
 * What a game's drawing exports; games/drawings.js says what each is for. They are written as
 * methods, so that a drawing may ask for its own game's table, actions and events.
 * @typedef {{
 *   draw(table: Table, picker: Picker): {board: Dom.Child, hand?: Dom.Child, aside?: Dom.Child},
 *   wayOf(action: Action, table: Table): Way,
 *   questionOf(table: Table, picked: string[]): readonly Dom.Child[],
 *   flightOf?(event: GameEvent, view: View): Flight | null | undefined,
 *   tell?(event: GameEvent, table: Table, earlier: Earlier): Telling | undefined,
 *   moverOf?(event: GameEvent): number | null | undefined,
 *   scoreOf?(table: Table, seat: number): Score,
 *   hintsOf?(table: Table): Record<string, string | false>,
 *   cover(): Dom.Child,
 *   blurb: string,
 *   emblem: string,
 * }} Drawing
 */

export {};
