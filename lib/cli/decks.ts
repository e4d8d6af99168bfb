import { Command, Option } from "commander";
import { CATALOGS, leaderName, leaderOf } from "@/lib/decks/catalog";
import { GAME_NAMES, problemsOf } from "@/lib/decks/deck";
import { ALL_PREBUILT } from "@/lib/decks/prebuilt";
import { readDeck } from "@/lib/decks/read-deck";
import { MAX_DECK_BYTES } from "@/lib/decks/read/decode";
import { shareCode } from "@/lib/decks/share-code";
import { counted } from "@/lib/engine/core/words";
import { DECK_FORMATS, type DeckFormat } from "@/lib/engine/resonance/deck";
import { demand, EXIT, JSON_FLAG, type Io } from "./io";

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

interface ValidateOptions {
  format: DeckFormat;
  json?: boolean;
}

async function validate(io: Io, file: string, { format, json }: ValidateOptions): Promise<void> {
  const reading = readDeck(await io.readBytes(file, MAX_DECK_BYTES));
  const { deck, problems: unread, notes } = demand(reading, file === "-" ? "stdin" : file);
  const { game, name, cards } = deck;
  const problems = [...unread, ...problemsOf(deck, format)];
  if (format === "dual" && game === "combat")
    problems.push("Dual Tesseract takes Quantum Resonance decks only.");
  const valid = problems.length === 0;
  io.exitCode = valid ? EXIT.ok : EXIT.invalid;

  const leader = { [CATALOGS[game].leaderNoun]: leaderOf(deck) };
  if (json) return io.out(JSON.stringify({ valid, game, cards, problems, notes, name, ...leader }));
  io.out(`${name}: ${GAME_NAMES[game]}, ${leaderName(deck)}, ${counted(cards.length, "card")}`);
  for (const note of notes) io.out(`Note: ${note}`);
  for (const problem of problems) io.out(`Problem: ${problem}`);
  io.out(valid ? `Legal. Share code: ${shareCode(deck)}` : "Not legal.");
}

export function validateCommand(io: Io): Command {
  return new Command("validate")
    .description("read a deck and list every reason why it may not be played")
    .argument("<file>", "JSON, a list, CSV, a share code or a link; - is stdin")
    .addOption(
      new Option("--format <format>", "the Quantum Resonance format")
        .choices(DECK_FORMATS)
        .default("constructed"),
    )
    .option(...JSON_FLAG)
    .action((file: string, options: ValidateOptions) => validate(io, file, options));
}
