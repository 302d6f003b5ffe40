// Reads the binary frame of a tick. docs/protocol.md has its layout.
import { MOMENTS, THINGS } from "./state.js";

/** @typedef {ReturnType<typeof decode>} Tick */
/** @typedef {Tick["heroines"][number]} Heroine */
/** @typedef {Tick["enemies"][number]} Enemy */
/** @typedef {Tick["things"][number]} Thing */
/** @typedef {Tick["moments"][number]} Moment */

const VERSION = 1;

/**
 * Each body's `dx` and `dy`, its step since the tick before, and an enemy's looks are left for `Playback`.
 * @param {ArrayBuffer} buffer
 */
export function decode(buffer) {
  const view = new DataView(buffer);
  let offset = 0;
  const u8 = () => view.getUint8(offset++);
  const u16 = () => view.getUint16((offset += 2) - 2, true);
  const u32 = () => view.getUint32((offset += 4) - 4, true);
  const f32 = () => view.getFloat32((offset += 4) - 4, true);
  const half = () => u16() / 2;
  const share = () => u8() / 255;
  const angle = () => (u8() * Math.PI) / 128;

  if (u8() !== VERSION) throw new RangeError("The stream is of another version than this page.");
  const [level, heroines, cooldowns, tick] = [u8(), u8(), u8(), u32()];
  const [enemies, things, moments] = [u16(), u16(), u16()];
  return {
    level,
    tick,
    steer: u16(),
    ticksSteered: u8(),
    slowdown: u8() / 10,
    boss: u16() / 65535,
    score: u32(),
    kills: u32(),
    speed: f32(),
    heroines: Array.from({ length: heroines }, (_, index) => ({
      index,
      x: f32(),
      y: f32(),
      health: u16(),
      most: u16(),
      aura: u16(),
      flags: u8(),
      angle: angle(),
      rising: share(),
      dx: 0,
      dy: 0,
    })),
    cooldowns: Array.from({ length: cooldowns }, share),
    enemies: Array.from({ length: enemies }, () => {
      const [id, x, y, both, flags] = [u16(), half(), half(), u8(), u8()];
      const [kind, health] = [both & 15, (both >> 4) / 15];
      return { id, x, y, kind, health, flags, dx: 0, dy: 0, drift: 0, left: false, flash: 0 };
    }),
    things: Array.from({ length: things }, () => ({
      id: u16(),
      x: half(),
      y: half(),
      kind: THINGS[u8()],
      flag: Boolean(u8()),
      radius: u16(),
      angle: angle(),
      age: share(),
      dx: 0,
      dy: 0,
      aged: 0,
    })),
    moments: Array.from({ length: moments }, () => ({
      kind: MOMENTS[u8()],
      detail: u8(),
      x: half(),
      y: half(),
      amount: u16(),
    })),
    /** The statuses that some enemy has gained in this tick. */
    afflicted: 0,
  };
}
