// What Play asks of the controls for one kind of map: classic.js, or adventure/controls.js.

/** @import { Frame } from "../shared/connection.js" */
/** @import { Hints } from "../shared/hints.js" */
/** @import { Item } from "protocol/dungeon" */
/** @import { Offer } from "./offers.js" */
/** @import { Direction } from "./paths.js" */
/** @import { GameEvent, State, Tile } from "./state.js" */

/**
 * @typedef {object} Walking
 * @property {Direction[]} path
 * @property {(state: State) => Tile | null} tile where the hero will be once the server has caught up
 * @property {(direction: Direction) => void} press
 * @property {(direction: Direction) => void} release
 * @property {() => void} releaseAll
 * @property {(goal: Tile) => boolean} walkTo
 * @property {() => void} reset
 */

/**
 * @typedef {object} Mode
 * @property {Walking} walker
 * @property {Hints} hints
 * @property {number} panelsEveryMs the least time between two updates of the panels
 * @property {(event: KeyboardEvent) => (() => void) | undefined} [urgentKey] its own keys, which may be pressed fast
 * @property {(letter: string) => void} onLetter
 * @property {(event: MouseEvent) => void} onPointer a press, a click or a movement on the map
 * @property {(state: State, tile: Tile) => Offer[]} offersAt
 * @property {(state: State, tile: Tile, item: Item) => Offer[]} offersFor
 * @property {(state: State, tile: Tile | null) => string} caption
 * @property {(state: State, tile: Tile | null) => void} showPanels
 * @property {(state: State, now: number) => void} frame
 * @property {(state: State, event: GameEvent) => boolean} [narrate] before the event is applied. True if it has worded it
 * @property {(state: State, event: GameEvent, line?: string) => void} heard after the event is applied
 * @property {(error: Frame, command: Frame) => string | undefined} [refusal]
 * @property {(key: string) => boolean} [intercept] a digit or Escape. True if it has a use for it just now
 * @property {(state: State) => void} [enter] with the first state of a realm
 * @property {() => void} [leave] the realm, or its rules, are no longer those on the screen
 */

export {};
