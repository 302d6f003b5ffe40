// Which tiles the heroes of a realm have seen. Nothing here touches the page.
import { sees, within } from "./sight.js";

/** @import { Thing } from "protocol/dungeon" */
/** @import { Tile } from "../../state.js" */

/** In tiles. Further than any monster notices a hero. */
export const SIGHT = 10;
const NEVER = Infinity;

/** It depends only on the trodden tiles and the open doors, so all players of a realm have the same. */
export class Darkness {
  /** Every seen tile, in the order of seeing. @type {Tile[]} */
  revealed = [];
  #columns = 0;
  #lines = 0;
  #clear;
  /** Floor with no door. Any other tile is seen along with the floor beside it. */
  #plain;
  /** Clear tiles that a line of sight has reached. */
  #sighted;
  #trodden;
  #seenAt;

  /**
   * @param {string[]} rows
   * @param {Thing[]} things
   * @param {string[]} trodden as in the state
   */
  constructor(rows, things, trodden) {
    [this.#columns, this.#lines] = [rows[0].length, rows.length];
    // With a border of one tile, for the wall around the map.
    const size = (this.#columns + 2) * (this.#lines + 2);
    this.#clear = new Uint8Array(size);
    this.#sighted = new Uint8Array(size);
    this.#trodden = new Uint8Array(size);
    this.#seenAt = new Float64Array(size).fill(NEVER);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) this.#clear[this.#index(x, y)] = Number(row[x] !== "#");
    });
    this.#plain = this.#clear.slice();
    for (const { open, x, y } of things.filter(({ type }) => type === "door")) {
      this.#plain[this.#index(x, y)] = 0;
      this.#clear[this.#index(x, y)] = Number(open);
    }
    trodden.forEach((row, y) => {
      const bits = [...BigInt(`0x${row}`).toString(2)].reverse();
      bits.forEach((bit, x) => bit === "1" && this.tread({ x, y }, -Infinity));
    });
  }

  /** @type {import("./sight.js").IsClear} */
  isClear = (x, y) => this.#onMap(x, y) && this.#clear[this.#index(x, y)] === 1;

  /**
   * When the tile was first seen, or infinity.
   * @param {number} x
   * @param {number} y
   */
  seenAt(x, y) {
    return this.#onMap(x, y) ? this.#seenAt[this.#index(x, y)] : NEVER;
  }

  /** @param {Tile} tile */
  seen({ x, y }) {
    return this.seenAt(x, y) < NEVER;
  }

  /**
   * @param {Tile} tile where a hero stands
   * @param {number} now
   */
  tread({ x, y }, now) {
    if (!this.#onMap(x, y) || this.#trodden[this.#index(x, y)]) return;
    this.#trodden[this.#index(x, y)] = 1;
    this.#lookFrom({ x, y }, now);
  }

  /**
   * @param {Tile} door
   * @param {number} now
   */
  open(door, now) {
    const index = this.#index(door.x, door.y);
    if (this.#clear[index]) return;
    this.#clear[index] = 1;
    for (let y = door.y - SIGHT - 1; y <= door.y + SIGHT + 1; y++) {
      for (let x = door.x - SIGHT - 1; x <= door.x + SIGHT + 1; x++)
        if (this.#onMap(x, y) && this.#trodden[this.#index(x, y)]) this.#lookFrom({ x, y }, now);
    }
  }

  /**
   * @param {Tile} eye
   * @param {number} now
   */
  #lookFrom(eye, now) {
    const [clear, sighted] = [this.#clear, this.#sighted];
    const [left, right] = [Math.max(0, eye.x - SIGHT), Math.min(this.#columns - 1, eye.x + SIGHT)];
    for (let y = Math.max(0, eye.y - SIGHT); y <= Math.min(this.#lines - 1, eye.y + SIGHT); y++) {
      for (let x = left, index = this.#index(x, y); x <= right; x++, index++) {
        if (sighted[index] || !clear[index]) continue;
        const tile = { x, y };
        if (within(eye, tile, SIGHT) && sees(this.isClear, eye, tile)) this.#reveal(tile, now);
      }
    }
  }

  /**
   * A floor tile, and the walls and doors around it.
   * @param {Tile} floor
   * @param {number} now
   */
  #reveal(floor, now) {
    this.#sighted[this.#index(floor.x, floor.y)] = 1;
    for (let y = floor.y - 1; y <= floor.y + 1; y++) {
      for (let x = floor.x - 1; x <= floor.x + 1; x++) {
        const index = this.#index(x, y);
        if (this.#seenAt[index] < NEVER || (this.#plain[index] && (x !== floor.x || y !== floor.y))) continue;
        this.#seenAt[index] = now;
        this.revealed.push({ x, y });
      }
    }
  }

  /** @param {number} x @param {number} y */
  #onMap(x, y) {
    return x >= -1 && y >= -1 && x <= this.#columns && y <= this.#lines;
  }

  /** @param {number} x @param {number} y */
  #index(x, y) {
    return (y + 1) * (this.#columns + 2) + x + 1;
  }
}
