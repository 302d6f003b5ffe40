import { img } from "../../shared/art.js";
import { statusName } from "../adventure/words.js";

/** @import { Status } from "protocol/dungeon" */

/** @param {{statuses?: Status[]}} it */
export function statusKinds({ statuses = [] }) {
  return statuses.map(({ kind }) => kind);
}

/** @param {{statuses?: Status[]}} it */
export function statusIcons(it) {
  return statusKinds(it).map((kind) => img(`statuses/${kind}`, statusName(kind), "status-icon"));
}
