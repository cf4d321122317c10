// The types that the shell and the games' scripts share: see docs/pages.md.

/**
 * A page's state, which is plain JSON. Its `position`, `move` and `sheet` have each game's own shape.
 * @typedef {Record<string, any>} State
 */

/**
 * What a game's script is handed.
 * @typedef {object} Table
 * @property {any} position
 * @property {any} move
 * @property {any} sheet
 * @property {any} ui
 * @property {string[]} [names]
 * @property {any} game
 * @property {string | null} variant
 * @property {any} [answer]
 * @property {{reason: string, winners: number[]}} [outcome]
 * @property {string} [unfinished]
 * @property {(change: (draft: State) => unknown, notice?: string) => void} update
 * @property {(change?: (draft: State) => unknown) => void} startOver
 * @property {(player: number) => string} playerName
 * @property {(name: string) => string} reading
 * @property {(route: string, body: object) => any} query
 * @property {(route: string, body: object) => any} call
 * @property {(slug: string) => string} ruleUrl
 * @property {() => void} showBoard
 */

export {};
