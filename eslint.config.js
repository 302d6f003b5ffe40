import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "What players type must stay text: build elements with el().",
}));

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["**/static/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "benchmarks/**", "types/**"], languageOptions: { globals: globals.node } },
];
