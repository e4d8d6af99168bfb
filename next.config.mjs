/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // These two stop the dev server from writing files into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  images: { unoptimized: true },
  // `npm run check:types` covers this, and skipping it halves a player's first build.
  typescript: { ignoreBuildErrors: true },
};

export default config;
