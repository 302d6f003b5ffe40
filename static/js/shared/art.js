import { el } from "./dom.js";

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {string} name such as "heroes/knight", or "items/upload-DIGEST" for an admin's own picture */
export function artUrl(name) {
  const [, digest] = name.split("/upload-");
  if (digest) return `/uploads/${digest}.png`;
  return new URL(`../../art/${name}.svg`, import.meta.url).pathname;
}

/**
 * @param {string} name
 * @param {string} [alt]
 * @param {string} [className]
 */
export function img(name, alt = "", className = undefined) {
  return el("img", { src: artUrl(name), alt, title: alt || undefined, class: className, draggable: false });
}

/** @param {string[]} names */
export async function preload(names) {
  await Promise.allSettled(names.map((name) => picture(name).decode()));
}

/**
 * A picture rendered once at a width in device pixels, or null while it loads.
 * @param {string} name
 * @param {number} width
 * @param {string} [tint] fills the whole silhouette
 */
export function sprite(name, width, tint = "") {
  const key = `${name} ${width} ${tint}`;
  const known = sprites.get(key);
  if (known) return known;
  const source = picture(name);
  if (!source.complete || !source.naturalWidth) return null;
  const pen = sheet(width, Math.round((width * source.naturalHeight) / source.naturalWidth));
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  if (tint) {
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = tint;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  }
  sprites.set(key, pen.canvas);
  return pen.canvas;
}

/**
 * The width that a picture states, or 0 while it loads.
 * @param {string} name
 */
export function widthOf(name) {
  return picture(name).naturalWidth;
}

/** Fetch again the pictures that were asked for while the server was down. */
export function retryPictures() {
  for (const image of [...pictures.values(), ...document.images]) {
    if (image.complete && !image.naturalWidth) image.setAttribute("src", String(image.getAttribute("src")));
  }
}

/** Call when sizes change, or every size that a window passes through would be kept. */
export function forgetSprites() {
  sprites.clear();
}

/**
 * A new canvas off the screen.
 * @param {number} width
 * @param {number} height
 */
export function sheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} name */
function picture(name) {
  let image = pictures.get(name);
  if (!image) {
    image = Object.assign(new Image(), { src: artUrl(name) });
    pictures.set(name, image);
  }
  return image;
}
