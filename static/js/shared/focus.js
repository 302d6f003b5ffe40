// Keeps the keyboard focus in the game when the focused element disappears.

/**
 * When the focused control is removed, hidden or blurred, the focus moves on to the game itself.
 * @param {string} homes a selector. The last match that is shown gets the focus, so Enter must do no harm there
 */
export function keepFocus(homes) {
  /** @type {Element | null} */
  let held = null;

  function restore() {
    if (!held || document.querySelector("dialog[open]")) return;
    if (held === document.activeElement && isShown(held)) return;
    const place = [...document.querySelectorAll(homes)].filter(isShown).at(-1);
    if (!(place instanceof HTMLElement)) return;
    if (!place.hasAttribute("tabindex")) {
      // Only for now, or a click on it would bring up the ring too.
      place.tabIndex = -1;
      place.onblur = () => document.activeElement === place || place.removeAttribute("tabindex");
    }
    place.focus({ preventScroll: true });
  }

  addEventListener("focusin", ({ target }) => {
    held = target instanceof Element && target.matches(":focus-visible") ? target : null;
  });
  // Both may take the focus out of the page, on purpose.
  addEventListener("pointerdown", () => (held = null));
  addEventListener("keydown", ({ code }) => code === "Tab" && (held = null));
  // Not at once: a dialog that closes gives the focus back by itself.
  const restoreSoon = () => held && setTimeout(restore);
  addEventListener("focusout", restoreSoon);
  new MutationObserver(restoreSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open"],
  });
}

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0;
}
