import { Command } from "commander";
import { ALL_PREBUILT } from "@/lib/decks/prebuilt";
import { JSON_FLAG, type Io } from "./io";

export function decksCommand(io: Io): Command {
  return new Command("decks")
    .description("list the prebuilt decks")
    .option(...JSON_FLAG)
    .action(({ json }: { json?: boolean }) => {
      const decks = ALL_PREBUILT.map(({ id, deck }) => ({ id, game: deck.game, name: deck.name }));
      if (json) return io.out(JSON.stringify(decks));
      const width = Math.max(...decks.map(({ id }) => id.length));
      for (const { id, game, name } of decks) io.out(`${id.padEnd(width)}  ${game.padEnd(9)}  ${name}`);
    });
}
