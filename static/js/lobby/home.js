import { byId } from "../shared/dom.js";
import { keepFresh } from "../shared/fresh.js";

keepFresh(byId("playing", HTMLElement), byId("playing-lost", HTMLElement), 4000, "a:active");
