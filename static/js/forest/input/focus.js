// Getting about a menu with a direction, for the arrows and a gamepad.

/**
 * @param {Element} menu
 * @param {number} dx
 * @param {number} dy
 */
export function moveFocus(menu, dx, dy) {
  const controls = /** @type {HTMLElement[]} */ ([
    ...menu.querySelectorAll("button, a, input, summary"),
  ]).filter((it) => it.offsetParent && !it.closest("details:not([open]) > :not(summary)"));
  const from = controls.find((it) => it === document.activeElement)?.getBoundingClientRect();
  let [best, least] = [from ? null : controls[0], Infinity];
  for (const control of from ? controls : []) {
    const to = control.getBoundingClientRect();
    if (!from) break;
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const aside = dx
      ? Math.max(to.top - from.bottom, from.top - to.bottom)
      : Math.max(to.left - from.right, from.left - to.right);
    const ahead = x * dx + y * dy;
    const cost = ahead + 3 * Math.max(0, aside) + Math.abs(dx ? y : x) / 10;
    if (ahead > 8 && cost < least) [best, least] = [control, cost];
  }
  best?.focus();
}
