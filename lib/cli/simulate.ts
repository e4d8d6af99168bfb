import { existsSync } from "node:fs";
import { Presets, SingleBar } from "cli-progress";
import { Command, Option } from "commander";
import { deckSeries } from "@/lib/ai/deck-series";
import { describeRate, winRate } from "@/lib/ai/interval";
import { playMatch, recordMatch, tallyOutcomes } from "@/lib/ai/simulate";
import { DECK_GAMES, GAME_NAMES, problemsOf, type Deck, type DeckGame } from "@/lib/decks/deck";
import { findPrebuilt, prebuiltDecks } from "@/lib/decks/prebuilt";
import { readDeck } from "@/lib/decks/read-deck";
import { MAX_DECK_BYTES } from "@/lib/decks/read/decode";
import { at, range } from "@/lib/engine/core/list";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { counted, listed } from "@/lib/engine/core/words";
import { SEAT_LIMITS } from "@/lib/engine/resonance/config";
import { writeReplayFile } from "@/lib/protocol/replay-file";
import { commaList, demand, EXIT, InputError, JSON_FLAG, wholeNumber, type Io } from "./io";

interface SimulateOptions {
  game: DeckGame;
  decks?: string[];
  ai: string[];
  games: number;
  seed: string;
  replay?: string;
  json?: boolean;
}

const MAX_SEATS: Record<DeckGame, number> = { resonance: SEAT_LIMITS.max, combat: 2 };

async function loadDeck(io: Io, game: DeckGame, source: string): Promise<Deck> {
  const prebuilt = findPrebuilt(source);
  if (!prebuilt && source !== "-" && !existsSync(source)) {
    const ids = prebuiltDecks(game).map(({ id }) => id);
    throw new InputError(`"${source}" is neither a file nor a prebuilt deck (${ids.join(", ")}).`);
  }
  const { deck, problems } = prebuilt
    ? { deck: prebuilt.deck, problems: [] }
    : demand(readDeck(await io.readBytes(source, MAX_DECK_BYTES)), source);
  if (deck.game !== game) {
    throw new InputError(`${source} is a ${GAME_NAMES[deck.game]} deck, not a ${GAME_NAMES[game]} one.`);
  }
  const faults = [...problems, ...problemsOf(deck)];
  if (faults.length > 0)
    throw new InputError(`${source} is not a legal deck: ${faults.join(" ")}`, EXIT.invalid);
  return deck;
}

/** A single skill applies to every seat. */
function readSkills(names: readonly string[], seats: number): Skill[] {
  if (names.length !== 1 && names.length !== seats) {
    throw new InputError(`--ai takes one skill, or one for each of the ${seats} decks.`);
  }
  return range(seats).map((seat) => {
    const name = at(names, seat % names.length);
    const skill = SKILLS.find((known) => known === name);
    if (!skill) throw new InputError(`"${name}" is not a skill: choose ${listed(SKILLS, "or")}.`);
    return skill;
  });
}

async function simulate(io: Io, options: SimulateOptions): Promise<void> {
  const { game, games, seed } = options;
  const sources =
    options.decks ??
    prebuiltDecks(game)
      .slice(0, 2)
      .map(({ id }) => id);
  const most = MAX_SEATS[game];
  if (sources.length < 2 || sources.length > most) {
    throw new InputError(`--decks takes ${most > 2 ? `2 to ${most}` : most} decks, separated by commas.`);
  }
  const skills = readSkills(options.ai, sources.length);
  const decks: Deck[] = [];
  for (const source of sources) decks.push(await loadDeck(io, game, source));
  const players = decks.map(({ name }, seat) => ({ name, skill: at(skills, seat) }));

  const series = await deckSeries(decks, skills, seed);
  if (options.replay) await io.writeText(options.replay, writeReplayFile(recordMatch(series, 0, players)));

  const bar = new SingleBar({ stream: io.streams.stderr, clearOnComplete: true }, Presets.shades_classic);
  bar.start(games, 0);
  const outcomes = range(games).map((index) => {
    bar.update(index);
    return playMatch(series, index);
  });
  bar.stop();

  const tally = tallyOutcomes(outcomes, decks.length);
  if (options.json) return io.out(JSON.stringify({ ...tally, game, decks: sources, ai: skills, seed }));
  const line = (label: string, count: number): void =>
    io.out(`${label}: ${count}, ${describeRate(winRate(count, games))}`);
  io.out(`${counted(games, "game")} of ${GAME_NAMES[game]}, ${tally.meanTurns.toFixed(1)} turns on average`);
  players.forEach(({ name, skill }, seat) => line(`${name} (${skill}) wins`, at(tally.wins, seat)));
  line("Draws", tally.draws);
  line("First mover wins", tally.firstMoverWins);
}

export function simulateCommand(io: Io): Command {
  return new Command("simulate")
    .description("play NPCs against each other, taking turns to move first")
    .addOption(new Option("--game <game>", "the game to play").choices(DECK_GAMES).makeOptionMandatory())
    .option("--decks <a,b>", "prebuilt ids or deck files (default: the first two prebuilt)", commaList)
    .option("--ai <a,b>", `each deck's skill: ${listed(SKILLS, "or")}`, commaList, ["normal"])
    .option("--games <count>", "how many games", wholeNumber(1, 10_000_000), 100)
    .option("--seed <text>", "the same seed gives the same result", "1")
    .option("--replay <file>", "write the first game's replay here")
    .option(...JSON_FLAG)
    .action((options: SimulateOptions) => simulate(io, options));
}
