// Bambam's own shapes of a table in play. It has no code.

/**
 * @typedef {Api.BambamTableView & {view: Api.BambamView}} Table
 * @typedef {Table & {prompt: Api.BambamPrompt, you: number}} Asked The viewer has a prompt.
 * @typedef {Api.BambamEvent | Api.TableEvent} GameEvent
 */

export {};
