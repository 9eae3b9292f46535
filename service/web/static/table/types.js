// The shapes that the table's modules pass to each other. It has no code.

/**
 * @typedef {Record<string, any>} Table The API's table, as one viewer sees it.
 * @typedef {Record<string, any>} GameEvent
 * @typedef {{version: number, at: string, events: GameEvent[]}} Entry
 * @typedef {Awaited<ReturnType<typeof import("../api/tables.js").watchTable>>} Live
 * @typedef {(fits: (event: GameEvent) => boolean) => GameEvent | undefined} Earlier
 *   Finds the last event that fits, before the one that is being told.
 * @typedef {{text?: string, isHeadline?: boolean, picture?: () => Node}} Telling
 *   How an event is told, where the service's sentence is not enough.
 * @typedef {Telling & {key: string, text: string, event: GameEvent}} Line
 */

export {};
