import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { ensureBlank } from "@/lib/server/db/blank";
import { ROOT } from "@/scripts/lib/project.mjs";

/** A code block from one of the docs' recipes. */
function recipe(page: string, holding: string): string {
  const blocks = readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/```\w+\n(.*?)```/gs);
  return [...blocks].find(([, code]) => code!.includes(holding))![1]!;
}

/**
 * Builds a copy of the game that has the docs' example card and ability, a new ship, and a changed rule in each
 * game. The card and the ship go first in their files, which moves all the others.
 */
export async function buildNextRelease(folder: string) {
  mkdirSync(folder, { recursive: true });
  for (const name of ["lib", "data", "migrations", "package.json", "tsconfig.json"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const blank = await ensureBlank(ROOT);
  cpSync(blank, join(folder, relative(ROOT, blank)));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");

  function edit(file: string, found: string | RegExp, replacement: string) {
    const before = readFileSync(join(folder, file), "utf8");
    const after = before.replace(found, replacement);
    if (after === before) throw new Error(`${file} no longer has ${found}`);
    writeFileSync(join(folder, file), after);
  }
  function raiseVersion(file: string, upgradeConfig: string) {
    edit(
      file,
      /version: (\d+),\s+upgrades: \{/,
      `version: $1 + 1, upgrades: { $1: { config: ${upgradeConfig} },`,
    );
  }

  edit("data/combat/cards.json", "{", `{${recipe("card-combat.md", '"arc-welder"')},`);
  const tug = { name: "Tug", style: "Slow.", speed: 60, hull: 90, shield: 5, energyPerTurn: 3, handSize: 4 };
  edit("data/combat/ships.json", "{", `{"tug": ${JSON.stringify(tug)},`);
  edit("data/progression.json", '"shipPrices": {', '$& "tug": 500,');

  const abilities = "lib/engine/resonance/abilities";
  edit("data/resonance/abilities.json", "{", `{${recipe("quantum-resonance.md", '"harvest":')},`);
  writeFileSync(join(folder, abilities, "harvest.ts"), recipe("quantum-resonance.md", "const harvest"));
  edit(
    `${abilities}.ts`,
    /const ABILITIES:.* = \{/,
    'import { harvest } from "./abilities/harvest";\n$& harvest,',
  );

  edit("data/combat/duel.json", "{", '{"bonusEnergy": 1,');
  edit("lib/engine/combat/tuning.ts", "turnLimit:", "bonusEnergy: between(0, 3), $&");
  edit("lib/engine/combat/ship-state.ts", "+ ship.nextEnergy", "$& + tuning.bonusEnergy");
  raiseVersion(
    "lib/engine/combat/CombatEngine.ts",
    "(old) => ({ ...old, tuning: { ...old.tuning, bonusEnergy: 0 } })",
  );
  raiseVersion(
    "lib/engine/combat/expedition/rules.ts",
    "(old) => ({ ...old, content: { ...old.content, tuning: { ...old.content.tuning, bonusEnergy: 0 } } })",
  );

  edit("lib/engine/resonance/config.ts", "target: 1000,", "$& draw: 3,");
  edit("lib/engine/resonance/config.ts", "equalTurns: z.", "draw: z.int(), $&");
  edit("lib/engine/resonance/turn.ts", "limitsOf(state).draw", "(state.trial?.limits ?? state.options).draw");
  raiseVersion(
    "lib/engine/resonance/rules.ts",
    "(old) => ({ ...old, options: { ...old.options, draw: 2 } })",
  );
  // A trial has a draw of its own, so an old Ascent needs nothing filled in.
  raiseVersion("lib/engine/resonance/ascent/rules.ts", "(old) => old");

  const browser = ["index", "ai/registry", "session/timeline", "storage/games", "stores/local-games"];
  const lines = [
    ...browser.map((name) => `export * from "./lib/${name}";`),
    'export { importSave } from "./lib/storage/import-save";',
    'export { readSaveText } from "./lib/storage/read-save-file";',
    'export { importReplay } from "./lib/stores/replays";',
    'export { changeSettings } from "./lib/stores/settings";',
  ];
  writeFileSync(join(folder, "game.ts"), lines.join("\n"));
  await build({
    absWorkingDir: folder,
    entryPoints: { game: "game.ts", command: "lib/cli/installed.ts" },
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return { game: join(folder, "dist/game.mjs"), command: join(folder, "dist/command.mjs") };
}
