import { join } from "node:path";
import { Command } from "commander";
import { CARDS } from "@/lib/engine/resonance/cards";
import { faceSvg } from "@/lib/faces/face";
import { JSON_FLAG, type Io } from "./io";

export function cardsCommand(io: Io): Command {
  return new Command("cards")
    .description("write the 52 card faces as SVG files")
    .requiredOption("--out <folder>", "where to write them")
    .option(...JSON_FLAG)
    .action(async ({ out, json }: { out: string; json?: boolean }) => {
      const files: string[] = [];
      for (const card of CARDS) {
        const file = `${card.id}.svg`;
        await io.writeText(join(out, file), faceSvg(card));
        files.push(file);
      }
      io.out(json ? JSON.stringify({ out, files }) : `Wrote ${files.length} card faces to ${out}`);
    });
}
