// The tapas game's own shapes of a table in play. It has no code.

/**
 * @typedef {Api.TapasTableView & {view: Api.TapasView}} Table
 * @typedef {Table & {prompt: Api.TapasPrompt, you: number}} Asked The viewer has a prompt.
 * @typedef {Api.TapasEvent | Api.TableEvent} GameEvent
 */

export {};
