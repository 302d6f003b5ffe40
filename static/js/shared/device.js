// What the player's device can do, and what they have asked of it.

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const touchOnly = matchMedia("(hover: none)");
