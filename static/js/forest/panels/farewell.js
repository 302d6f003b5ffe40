import { commonWays, link } from "../../shared/farewell.js";
import { gettext } from "../../shared/i18n.js";

/** @import { Farewell } from "../../shared/farewell.js" */

/** @returns {Record<string, Farewell>} */
export function farewells() {
  const { again } = commonWays();
  const edge = link(gettext("Back to the forest’s edge"), "/forest/");
  const watch = link(gettext("Watch"), `${location.pathname}?watch=1`);
  return {
    no_such_party: [gettext("This run is gone"), gettext("Its link leads nowhere any more."), [edge]],
    party_full: [
      gettext("The party is full"),
      gettext("Nine hoods are all that the path will take."),
      [watch, again, edge],
    ],
    run_started: [
      gettext("They have set out"),
      gettext("Nobody new joins a run that has started."),
      [watch, edge],
    ],
    server_busy: [
      gettext("The forest is crowded"),
      gettext("The server is too busy for another run. Try again in a while."),
      [again, edge],
    ],
    watchers_full: [gettext("Too many are watching"), gettext("Try again in a while."), [again, edge]],
    replaced: [
      gettext("You are playing elsewhere"),
      gettext("Another tab or device has taken your place."),
      [link(gettext("Play here"), location.pathname), edge],
    ],
    idle: [gettext("You dozed off"), gettext("The run is saved."), [again, edge]],
    left: [gettext("The run has closed"), gettext("The run is saved."), [again, edge]],
  };
}
