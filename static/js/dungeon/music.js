import { recall, remember } from "../shared/memory.js";

export class Music {
  volume = recall("music", 50);

  /** @param {number} volume from 0 to 100 */
  setVolume(volume) {
    this.volume = volume;
    remember("music", volume);
  }
}
