// Things that fly, float and fade over the table. With reduced motion they only fade.
import { calm } from "../../shared/device.js";
import { byId } from "../../shared/dom.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Element} element
 * @returns {Point}
 */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The transform that would put one element over another, or that share of the way.
 * @param {Element} element
 * @param {Element} goal
 */
export function towards(element, goal, share = 1) {
  const [from, to] = [centre(element), centre(goal)];
  return `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px)`;
}

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function move(element, frames, duration) {
  const kept = calm.matches ? { opacity: frames.opacity ?? [], offset: frames.offset ?? [] } : frames;
  return element.animate({ easing: "ease-out", ...kept }, { duration });
}

/**
 * Put an element over the table with its centre at a point.
 * @param {HTMLElement} element
 * @param {Point} point
 */
export function place(element, { x, y }) {
  const layer = byId("effects", HTMLElement);
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  if (element.parentNode !== layer) layer.append(element);
  return element;
}

/**
 * Show an element at a point for as long as its animation lasts.
 * @param {HTMLElement} element
 * @param {Point} point
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function flash(element, point, frames, duration) {
  move(place(element, point), frames, duration).onfinish = () => element.remove();
}

/**
 * A likeness of a piece, to go on after the piece itself has gone.
 * @param {HTMLElement} piece
 */
export function likeness(piece) {
  const copy = document.createElement("div");
  copy.className = piece.className;
  copy.style.fontSize = getComputedStyle(piece).fontSize;
  copy.append(...piece.cloneNode(true).childNodes);
  return copy;
}
