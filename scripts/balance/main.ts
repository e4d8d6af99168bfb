import { Argument, program } from "commander";
import { availableParallelism } from "node:os";
import { wholeNumber } from "@/lib/cli/io";
import { sections as ascent } from "./ascent";
import { sections as career } from "./career";
import { sections as coach } from "./coach";
import { sections as combat } from "./combat";
import { sections as expedition } from "./expedition";
import { sections as resonance } from "./resonance";
import { sections as rival } from "./rival";
import { Pool } from "./runner";

const sections = [...combat, ...career, ...expedition, ...resonance, ...ascent, ...coach, ...rival];

program
  .name("npm run balance --")
  .description("Measures win rates, each with its 95% interval.")
  .addArgument(new Argument("[sections...]", "what to measure").choices(sections.map(({ id }) => id)))
  .option("--scale <factor>", "multiplies the number of games", Number, 1)
  .option("--workers <count>", "processes to use", wholeNumber(1, 256), availableParallelism())
  .parse();

const { scale, workers } = program.opts<{ scale: number; workers: number }>();
if (!(scale > 0)) program.error("--scale must be a number above 0.");
const named = program.args;

const pool = new Pool(workers);
for (const section of sections) {
  if (named.length > 0 ? !named.includes(section.id) : section.onRequest) continue;
  console.log(`\n${section.title}`);
  await section.run(pool, scale);
}
pool.close();
