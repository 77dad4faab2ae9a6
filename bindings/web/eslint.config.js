// Its paths start from the root of the repository.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/dist/", "**/generated/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { ignores: ["**/playground/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/playground/**", "**/playground.test.js", "**/test/game/**", "**/phaser/**"],
    languageOptions: { globals: globals.browser },
  },
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error" } },
];
