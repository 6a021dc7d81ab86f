// For the page's source and its tests. `make lint` runs it from the project's top.
import javascript from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    javascript.configs.recommended,
    { rules: { "max-lines-per-function": ["error", 60] } },
    { files: ["tests/web/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    {
        files: ["src/web/page/**/*.ts"],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
            "no-restricted-properties": ["error", ...["innerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
        },
    },
);
