import { Command, Option } from "commander";
import { cardByKey, keyOf } from "@/lib/decks/read/names";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { cardLabels, isCardId, type CardId } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, SCORE_PARTS, scoreFormation } from "@/lib/engine/resonance/scoring";
import { demand, InputError, JSON_FLAG, type Io } from "./io";

interface ScoreOptions {
  faction: Faction;
  geometric?: boolean;
  json?: boolean;
}

const LONGEST_LINE = 10_000;

function readFormation(line: string): Result<CardId[]> {
  const cards: CardId[] = [];
  for (const word of line.split(/[\s,;]+/).filter(Boolean)) {
    const id = cardByKey(keyOf(word))?.id ?? "";
    if (!isCardId(id))
      return refuse("unknown-card", `"${word.slice(0, 20)}" is not a card such as AS, 10H or KC.`);
    cards.push(id);
  }
  if (cards.length === 0 || cards.length > MAX_FORMATION) {
    return refuse("size", `A formation has 1 to ${MAX_FORMATION} cards, not ${cards.length}.`);
  }
  return accept(cards);
}

function report(cards: CardId[], { faction, geometric, json }: ScoreOptions): string {
  const score = scoreFormation(cards, faction, geometric ? "geometric" : "standard");
  if (json) return JSON.stringify(score);
  return `${cardLabels(cards)}: ${SCORE_PARTS.map((part) => `${part} ${score[part]}`).join(" + ")} = ${score.total}`;
}

export function scoreCommand(io: Io): Command {
  return new Command("score")
    .description("score a Quantum Resonance formation")
    .argument("[cards...]", "such as 5S 6S 7S; with none, one formation per line of stdin")
    .addOption(
      new Option("--faction <faction>", "whose formation it is").choices(FACTION_IDS).makeOptionMandatory(),
    )
    .option("--geometric", "use geometric scoring")
    .option(...JSON_FLAG)
    .action(async (words: string[], options: ScoreOptions) => {
      if (words.length > 0)
        return io.out(report(demand(readFormation(words.join(" ")), "Cannot score"), options));
      if (io.streams.stdin.isTTY)
        throw new InputError("Name 1 to 5 cards, or pipe in one formation per line.");
      let number = 0;
      for await (const line of io.lines(LONGEST_LINE)) {
        number++;
        if (line.trim() !== "") io.out(report(demand(readFormation(line), `Line ${number}`), options));
      }
    });
}
