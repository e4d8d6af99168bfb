/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // This and `agentUpgrade` stop the dev server from writing files into the checkout.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // By default every page would wait for the styles of both games.
    cssChunking: { type: "graph", requestCost: 5000 },
    // Merged chunks compress better, but each page gets its own: larger ones double the offline copy.
    turbopackChunking: {
      minChunkSize: 30_000,
      maxMergeChunkSize: 40_000,
      requestCost: 25_000,
      priorityRoutes: [/^\/online\/game/],
      priorityBoost: 20,
    },
  },
  turbopack: {
    // Their builds for browsers are CommonJS, of which nothing unused can be dropped.
    resolveAlias: {
      "colyseus.js": { browser: "./node_modules/colyseus.js/build/esm/index.mjs" },
      "@colyseus/schema": { browser: "./node_modules/@colyseus/schema/build/esm/index.mjs" },
    },
  },
  images: { unoptimized: true },
  // `npm run check:types` covers this, and skipping it halves a player's first build.
  typescript: { ignoreBuildErrors: true },
};

export default config;
