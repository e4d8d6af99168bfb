import { readFileSync } from "node:fs";
import { playOut } from "@/lib/ai/play-out";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import { createRng } from "@/lib/engine/core/rng";

const fixture = (path: string) => readFileSync(new URL(`fixtures/${path}.json`, import.meta.url), "utf8");
const record = JSON.parse(fixture("records/v1-combat"));
const save = JSON.parse(fixture("saves/v1"));

/** Makes a file of just under `size` bytes. */
type Maker = (size: number) => Buffer;

const HOLE = "@hole@";
const holed = (value: unknown, text: string) =>
  Buffer.from(JSON.stringify(value).replace(`"${HOLE}"`, () => text));
const ROOM = 80_000;

function items(size: number, item: (index: number) => string, most = Infinity): string {
  const list: string[] = [];
  for (let used = ROOM; list.length < most;) {
    const next = item(list.length);
    used += Buffer.byteLength(next) + 1;
    if (used > size && list.length > 0) break;
    list.push(next);
  }
  return list.join();
}

const repeated = (size: number, item: string) => `${item},`.repeat((size - ROOM) / (item.length + 1)) + item;
/** Lists of lists, so that no one list is long. */
const bundled = (size: number, item: (index: number) => string) =>
  `[${items(size, (outer) => `[${items(Infinity, (inner) => item(outer * 1000 + inner), 1000)}]`)}]`;

/** Values that cost a parser far more than their size. */
const VALUES: Record<string, (size: number) => string> = {
  "one list of empty lists": (size) => `[${repeated(size, "[]")}]`,
  "one list of numbers": (size) => `[${repeated(size, "0")}]`,
  "lists of empty objects": (size) => bundled(size, () => "{}"),
  "lists of padded objects": (size) => bundled(size, () => '{"a":1.5,"b":2.5,"c":3.5,"ddd":1}'),
  "different field names": (size) => bundled(size, (index) => `{"${index.toString(36).padEnd(28, "_")}":0}`),
  "different strings": (size) => bundled(size, (index) => `"${index.toString(36).padEnd(7, "_")}"`),
  "deep nesting": (size) => "[".repeat((size - ROOM) / 2) + "]".repeat((size - ROOM) / 2),
  "a long string": (size) => `"Ā${"a".repeat(size - ROOM)}"`,
};

const withValues = (place: (value: (size: number) => string, size: number) => Buffer) =>
  Object.fromEntries(
    Object.entries(VALUES).map(([name, value]) => [name, (size: number) => place(value, size)]),
  );

/** Overwrites the byte after the last `mark`. */
function spoilt(bytes: Buffer, mark: string, byte: number): Buffer {
  bytes[bytes.lastIndexOf(mark) + mark.length] = byte;
  return bytes;
}

const withBadByte = (bytes: Buffer) => spoilt(bytes, '"type":"', 0xe9);

const longReplay: Maker = (size) => {
  const turns = items(size, () => JSON.stringify(record.ending.events[1]));
  return holed({ ...record, ending: { ...record.ending, events: HOLE } }, `[${turns}]`);
};

/** Every card fires every deployment four times over, and no shot gets through. */
export function doctoredConfig() {
  const shots = { kind: "damage", amount: 1, hits: 12 };
  const effects = [shots, shots, shots, { kind: "gain", status: "armour", amount: 99 }];
  const card = {
    cost: 1,
    effects: [
      { kind: "draw", amount: 99 },
      { kind: "deploy", turns: 30, effects },
      ...Array(4).fill({ kind: "command" }),
    ],
  };
  const ship = { hull: 999, shield: 999, energyPerTurn: 9, handSize: 8 };
  const all = (table: object, value: object) =>
    Object.fromEntries(Object.keys(table).map((id) => [id, value]));
  const { tuning } = record.config;
  const [ships, cards] = [all(tuning.ships, ship), all(tuning.cards, card)];
  const doctored = { ...tuning, turnLimit: 200, maxDeployments: 6, ships, cards };
  return combatRules.configSchema.parse({ ...record.config, tuning: doctored });
}

/** A short, legal record in which far too much happens. */
function doctoredReplay(): Buffer {
  const config = doctoredConfig();
  const actions: unknown[] = [];
  playOut(
    combatRules,
    combatRules.setup(config, record.seed).state,
    // One card each at first, so that both ships have armour before the shooting starts.
    (view) => turnAction(view, { play: view.hand.slice(0, view.turn > 2 ? 8 : 1), jettison: [] }),
    createRng(""),
    (move) => actions.push(move),
  );
  return Buffer.from(JSON.stringify({ ...record, config, actions, ending: undefined }));
}

/** None is a replay that verifies. */
export const HOSTILE_REPLAYS: Record<string, Maker> = {
  ...withValues((value, size) => {
    const events = [[{ type: "draw", cards: HOLE }]];
    return holed({ ...record, ending: { ...record.ending, events } }, value(size));
  }),
  "endless bad actions": (size) => holed({ ...record, actions: HOLE }, `[${repeated(size, "7")}]`),
  "many bad actions": () => holed({ ...record, actions: HOLE }, `[${Array(19_000).fill('{"seat":-1}')}]`),
  "many bad cards": (size) =>
    holed(
      { ...record, config: { ...record.config, decks: [{ ship: "tank", cards: HOLE }, 0] } },
      bundled(size, () => '"not a card"'),
    ),
  "a long seed": (size) => Buffer.from(JSON.stringify({ ...record, seed: "s".repeat(size - ROOM) })),
  "doctored numbers": doctoredReplay,
  "too many events": longReplay,
  "cut short": (size) => longReplay(size).subarray(0, -9),
  "a bad byte": (size) => withBadByte(longReplay(size)),
  "not JSON": (size) => Buffer.alloc(size, "\x1b[2J,"),
};

const withEntries = (text: string) => holed({ ...save, database: HOLE }, `{${text}}`);
const gameEntry = (index: number, game: unknown) => {
  const data = { ...save.database["game:won"].data, record: { ...Object(game), id: `g${index}` } };
  return `"game:g${index}":${JSON.stringify({ version: 1, data })}`;
};

/** A sound save of real games. */
export const fullSave: Maker = (size) => withEntries(items(size, (index) => gameEntry(index, record)));

const deckEntry = (index: number, cards: string) =>
  `"deck:d${index}":{"version":1,"data":{"deck":{"game":"combat","cards":[${cards}]}}}`;

/** Each is refused, or has an entry left out. */
export const HOSTILE_SAVES: Record<string, Maker> = {
  ...withValues((value, size) => {
    const each = Math.min(size, 4 * 2 ** 20);
    return withEntries(items(size + ROOM, (index) => `"game:g${index}":{"version":1,"data":${value(each)}}`));
  }),
  "one giant entry": (size) => withEntries(`"game:g":[${repeated(size, "[]")}]`),
  "one giant string": (size) => withEntries(`"game:g":"Ā${"a".repeat(size - ROOM)}"`),
  "endless entries": (size) => withEntries(items(size, (index) => `"deck:${index}":{}`)),
  "many damaged decks": (size) => withEntries(items(size, (index) => deckEntry(index, "1,2,3"), 90_000)),
  "decks of bad cards": (size) => {
    const cards = Array(19_000).fill('"bad card"').join();
    return withEntries(items(size, (index) => deckEntry(index, cards)));
  },
  "games that are all damaged": (size) =>
    withEntries(
      items(size, (index) =>
        gameEntry(index, { ...record, ending: { ...record.ending, events: [...record.ending.events, 7] } }),
      ),
    ),
  "one damaged game": (size) => Buffer.from(String(fullSave(size)).replace('"seed":', '"deed":')),
  "a stray letter": (size) => spoilt(fullSave(size), '"seat":', 0x78),
  "cut short": (size) => fullSave(size).subarray(0, -9),
  "a bad byte": (size) => withBadByte(fullSave(size)),
};
