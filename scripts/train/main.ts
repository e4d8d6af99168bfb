import { Argument, program } from "commander";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { wholeNumber } from "@/lib/cli/io";
import { Pool, progressBar } from "../balance/runner";
import { ROOT } from "../lib/project.mjs";
import { ascentTrainer } from "./ascent";
import { combatTrainer } from "./combat/trainer";
import { expeditionTrainer } from "./expedition";
import { resonanceTrainer } from "./resonance/learn";
import type { Trainer } from "./trainer";

const trainers: Trainer[] = [combatTrainer, resonanceTrainer, expeditionTrainer, ascentTrainer];
const BAR_STEPS = 1000;

program
  .name("npm run train --")
  .description("Learns the NPCs' weights by self-play. The same rules and data give the same weights.")
  .addArgument(
    new Argument("[games...]", "what to train; all by default").choices(trainers.map(({ id }) => id)),
  )
  .option("--workers <count>", "processes to use", wholeNumber(1, 256), availableParallelism())
  .parse();

const named = program.args;
const pool = new Pool(program.opts<{ workers: number }>().workers, { quiet: true });
for (const trainer of trainers) {
  if (named.length > 0 && !named.includes(trainer.id)) continue;
  console.log(`Training ${trainer.id}`);
  const bar = progressBar(BAR_STEPS);
  const weights = await trainer.train(pool, (share) => bar.update(Math.round(share * BAR_STEPS)));
  bar.stop();
  const filepath = join(ROOT, trainer.file);
  const style = await resolveConfig(filepath);
  await writeFile(filepath, await format(JSON.stringify(weights), { ...style, filepath }));
  console.log(`Wrote ${trainer.file}`);
}
pool.close();
