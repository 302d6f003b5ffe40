import { byId, setText } from "../shared/dom.js";
import { copyInvitation, showInvitation } from "../shared/invitation.js";

const link = byId("link", HTMLInputElement);
showInvitation(link, "/");
byId("copy", HTMLElement).onclick = async () =>
  setText(byId("copied", HTMLElement), await copyInvitation(link));
