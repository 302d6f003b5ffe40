// The state of a tournament. docs/tournaments.md gives the meanings.

/**
 * @typedef {object} Entrant
 * @property {number} id
 * @property {string | null} name
 * @property {string | null} portrait
 * @property {boolean} bot
 * @property {boolean} host
 * @property {"playing" | "absent" | "left"} status
 * @property {number | null} picked
 * @property {number} points
 * @property {number} opponents
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 */
/**
 * @typedef {object} Table
 * @property {number} round
 * @property {number} first
 * @property {number | null} second
 * @property {string | null} match
 * @property {"first" | "second" | "draw" | "neither" | null} result
 * @property {string | null} reason
 */
/**
 * @typedef {object} Own
 * @property {number} id
 * @property {boolean} may_start
 * @property {string | null} match
 * @property {boolean} awaited
 * @property {boolean} busy
 * @property {string[] | null} deck
 */
/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {"classic" | "constructed" | "draft"} format
 * @property {"open" | "running" | "finished" | "called_off"} state
 * @property {number} round
 * @property {number} rounds
 * @property {number} fewest
 * @property {number} most
 * @property {number} picks
 * @property {{for: "round" | "table" | "players", seconds: number} | null} wait
 * @property {number | null} champion
 * @property {Entrant[]} entrants
 * @property {Table[]} tables
 * @property {Own | null} you
 */

export {};
