import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// The scripts that are older than these checks are listed once, in tsconfig.json.
const exempt = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8")).exclude;

export default [
  { ignores: [...exempt, ".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: [".ci/*.js", "*.js"], languageOptions: { globals: globals.node } },
];
