// Django's catalog is a classic script that defines these as globals. Without it, all is English.
const catalog = /** @type {{gettext?: (text: string) => string}} */ (globalThis);

/**
 * Translate `text`, and fill each `%(name)s` in it from `values`.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 */
export function gettext(text, values = {}) {
  const translated = catalog.gettext?.(text) ?? text;
  return translated.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
