import { byId } from "../shared/dom.js";
import { keepFresh } from "../shared/fresh.js";

keepFresh(byId("tournament-list", HTMLElement), byId("lost", HTMLElement), 5000, "a:active");
