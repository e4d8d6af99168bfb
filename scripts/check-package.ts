// Packs the app, installs the tarball outside the checkout, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findDaily } from "@/lib/ai/daily";
import { CONCEDE } from "@/lib/engine/core/contract";
import { dayAt } from "@/lib/progression/daily/days";
import manifest from "@/package.json";
import { ROOT } from "./lib/project.mjs";
import { withSite } from "./lib/site";
import { Visitor } from "./lib/visitor";

const home = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
const command = join(home, "node_modules", manifest.name, manifest.bin["tesseract-arena"]);

function node(args: string[], cwd = home): string {
  return execFileSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function npm(args: string[], cwd = home): string {
  assert.ok(process.env.npm_execpath, "Run this as `npm run check:package`.");
  return node([process.env.npm_execpath, "--loglevel=error", ...args], cwd);
}

function install(): void {
  npm(["pack", "--pack-destination", home], ROOT);
  const [tarball] = readdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  npm(["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`]);
}

function checkCommands(): void {
  const json = (...args: string[]): Record<string, unknown> => JSON.parse(node([command, ...args, "--json"]));
  assert.equal(npm(["exec", "--no", "--", manifest.name, "--version"]).trim(), manifest.version);
  assert.ok(Number(json("score", "5S", "6S", "7S", "--faction", "spades").total) > 0);
  const duels = ["--game", "combat", "--decks", "starter,starter", "--games", "2", "--seed", "1"];
  assert.equal(json("simulate", ...duels, "--replay", "duel.json").games, 2);
  assert.equal(json("replay", "duel.json").valid, true);
  node([command, "cards", "--out", "faces"]);
  assert.equal(readdirSync(join(home, "faces")).length, 52);
}

/** Runs the bot exactly as the docs show it, and checks it against the package's types. */
function checkEngine(): void {
  const [, bot = ""] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/engine.md"), "utf8")) ?? [];
  writeFileSync(join(home, "bot.mjs"), bot);
  const [botWins = 0, normalWins = 0] = node(["bot.mjs"]).match(/\d+/g)?.map(Number) ?? [];
  assert.equal(botWins + normalWins, 100);

  const engine = readFileSync(join(command, "../engine.mjs"), "utf8");
  assert.doesNotMatch(engine, /(from |import\()"(react|next|zustand|node:|@colyseus|drizzle|pg")/);

  const misuse = '// @ts-expect-error The types must know the cards.\narena.combatCard("no-such-card");\n';
  writeFileSync(join(home, "bot.mjs"), bot + misuse);
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--checkJs"];
  execFileSync(process.execPath, [...tsc, "--module", "nodenext", "bot.mjs"], {
    cwd: home,
    stdio: "inherit",
  });
}

async function checkPages(address: string): Promise<void> {
  const page = await (await fetch(`${address}/combat`)).text();
  const assets = page.match(/\/_next\/static\/[\w./-]+\.(?:js|css)/g) ?? [];
  assert.ok(assets.length > 0, "The page names no scripts.");
  for (const path of ["/", "/cards/AS", "/sw.js", "/images/hero-combat.webp", ...new Set(assets)]) {
    assert.equal((await fetch(address + path)).status, 200, path);
  }
}

/** Needs the migrations, the embedded database and the referee's thread, which no page does. */
async function checkOnline(address: string): Promise<void> {
  const visitor = new Visitor(address);
  const { account } = await visitor.call("guest", {});
  assert.equal(account.isGuest, true);
  const daily = await findDaily({ game: "expedition", day: dayAt(Date.now()) });
  const { own } = await visitor.call("post-daily", { ...daily, score: 0, actions: [CONCEDE] });
  assert.equal(own?.place, 1);
}

try {
  install();
  checkCommands();
  checkEngine();
  await withSite((address) => checkPages(address).then(() => checkOnline(address)), command);
  console.log("The package installs, runs its commands and a bot, and serves the app.");
} finally {
  rmSync(home, { recursive: true, force: true });
}
