import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    {
        rules: {
            "eqeqeq": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "A scene's text must never be read as markup.",
                })),
            ],
        },
    },
    { files: ["web/*.js"], languageOptions: { globals: { ...globals.browser, createProgram: "readonly" } } },
    { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
    { files: ["tests/cross/*.mjs", "tests/benchmarks/web/*.mjs"], languageOptions: { globals: globals.browser } }, // For code that runs in a page.
];
