import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] } },
    { files: ["src/web/**"], languageOptions: { globals: globals.browser } },
    { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    // emscripten.d.ts declares its globals, and tsc checks them.
    { files: ["src/web/imports.js"], rules: { "no-undef": "off" } },
];
