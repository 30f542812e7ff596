import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bindings/js/wasm/"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }], eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/**", "examples/**", "bindings/js/index.js", "benches/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Users' text stays text." })),
      ],
    },
  },
  { files: ["tests/**", "bindings/js/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
