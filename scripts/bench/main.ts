import { Argument, program } from "commander";

const BENCHES: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  engine: () => import("./engine"),
  "resonance-hard": () => import("./resonance-hard"),
  review: () => import("./review"),
  pages: () => import("./pages"),
  picks: () => import("./picks"),
  saves: () => import("./saves"),
  heap: () => import("./heap"),
  "first-visit": () => import("./first-visit"),
  arena: () => import("./arena"),
  online: () => import("./online"),
  files: () => import("./files"),
  history: () => import("./history"),
  flight: () => import("./flight"),
};

program
  .name("npm run bench --")
  .description("Measures speed. Close other programs first.")
  .addArgument(new Argument("[benches...]", "what to measure (default: all)").choices(Object.keys(BENCHES)))
  .parse();

for (const [name, load] of Object.entries(BENCHES)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(`\n== ${name} ==`);
  await (await load()).run();
}
