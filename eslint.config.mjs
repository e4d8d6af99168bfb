import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const IMPURE_GLOBALS = [
  "window",
  "document",
  "navigator",
  "localStorage",
  "indexedDB",
  "fetch",
  "process",
  "Buffer",
  "Date",
  "performance",
  "crypto",
  "setTimeout",
  "setInterval",
  "console",
];

export default defineConfig(
  globalIgnores([".next", "dist", "public", "next-env.d.ts", "test-results", "playwright-report"]),
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", { max: 300, skipBlankLines: true, skipComments: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-restricted-imports": [
        "error",
        { name: "zod", message: "Use zod/mini: it is 87 KB smaller." },
        { name: "next/dynamic", message: "Use onDemand, which survives a script that fails to load." },
      ],
      // Pictures are small, pre-sized files, and the image optimiser is off.
      "@next/next/no-img-element": "off",
    },
  },
  {
    files: ["{app,components,lib,scripts}/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["components/ui/on-demand.tsx"], rules: { "no-restricted-imports": "off" } },
  {
    files: ["lib/engine/**"],
    rules: {
      "no-restricted-globals": ["error", ...IMPURE_GLOBALS],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Draw from a seeded Rng." },
      ],
    },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off", "max-lines": ["error", 500] },
  },
);
