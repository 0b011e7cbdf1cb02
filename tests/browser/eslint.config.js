// Run from the project's root, since ESLint looks at no file above the folder that it starts in.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
];
