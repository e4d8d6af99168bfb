/** Any folder of components that is on none of the lower floors. */
const FEATURE = "^components/(?!(?:combat|resonance|game|decks|shell|save|ui|space)/)([^/]+)/";

/** Top to bottom: a layer may import only from the layers after it. */
const LAYERS = [
  "^app/",
  FEATURE,
  "^components/games\\.ts$",
  "^components/(combat|resonance)/",
  "^components/(game|decks|shell|save)/",
  "^components/(ui|space)/",
  "^lib/stores/",
  "^lib/(session|storage|audio|offline)/",
  "^lib/(ai|protocol|progression|decks|flight|rivals|faces|visuals)/",
  "^lib/engine/",
];
const BROWSER_LAYERS = LAYERS.slice(0, -2);

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid("imports-run-downward", { path: layer }, { path: LAYERS.slice(0, index + 1) }),
    ),
    forbid("features-meet-only-in-app", { path: FEATURE }, { path: FEATURE, pathNot: "^components/$1/" }),
    forbid(
      "components-go-through-stores",
      { path: "^(app|components)/" },
      { path: "^lib/(session|storage)/" },
    ),
    forbid("node-code-skips-browser-layers", { path: "^lib/(server|cli)/" }, { path: BROWSER_LAYERS }),
    forbid("only-cli-uses-server", { path: LAYERS }, { path: "^lib/(server|cli)/" }),
    forbid("server-skips-cli", { path: "^lib/server/" }, { path: "^lib/cli/" }),
    forbid("product-skips-tooling", {}, { path: "^(tests|scripts)/" }),
    forbid("combat-skips-resonance", { path: "/combat/", pathNot: "^app/" }, { path: "/resonance/" }),
    forbid("resonance-skips-combat", { path: "/resonance/" }, { path: "/combat/" }),
    forbid("core-skips-games", { path: "^lib/engine/core/" }, { path: "/(combat|resonance)/" }),
    forbid(
      "engine-is-pure",
      { path: "^lib/engine/" },
      { pathNot: ["^lib/engine/", "^data/", "node_modules/(zod|@noble/hashes)/"] },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "default"] },
  },
};
