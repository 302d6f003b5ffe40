// Keeps the list of realms and players up to date.
import { byId } from "../shared/dom.js";
import { keepFresh } from "../shared/fresh.js";

const live = document.getElementById("live");

// A row that moved up under the mouse would get the kick that was meant for another.
if (live) keepFresh(live, byId("live-lost", HTMLElement), 3000, "li:hover");
