import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist", "target"] },
  js.configs.recommended,
  { files: ["ui/**", "examples/**"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ["examples/node/**"], languageOptions: { globals: globals.node } },
  // Browser tests hold functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
