import { describe, expect, it } from "vitest";
import { PREBUILT_DECKS as SHIPS, STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { mixSeed } from "@/lib/protocol/online/fairness";
import type { Loadout, Mode } from "@/lib/protocol/online/table";
import { inTurnOrder, loadoutFor, type Player, type Tab } from "../player";
import { changeGame, guests } from "../server";

const [SERVER_SEED, ...NONCES] = ["5eed", "aaaa", "bbbb"].map((part) => part.repeat(8)) as [
  string,
  string,
  string,
];
const spadesWith = (suit: string) => ({
  faction: "spades",
  cards: CARD_IDS.filter((id) => id.endsWith("S") || id.endsWith(suit)),
});

/** Two decks that look the same from outside. */
const TWINS: [Mode, Loadout, Loadout][] = [
  ["combat", STARTER_DECK, { ship: STARTER_DECK.ship, cards: SHIPS[2]!.cards }],
  ["constructed", spadesWith("H"), spadesWith("C")],
  ["dual", spadesWith("H"), spadesWith("C")],
];

async function everyoneCaughtUp(tabs: Tab[]) {
  for (const tab of tabs) await tab.caughtUp();
}

/** Plays for as long as seat 0 need show no card, and gives all that each of the three was told. */
async function transcripts([owner, rival, watcher]: Player[], mode: Mode, deck: Loadout) {
  const { id } = await owner!.call("host", { mode, seats: 2, listed: true });
  await changeGame(id, { serverSeed: SERVER_SEED, createdAt: new Date("2100-01-01") });
  const tabs = [await owner!.enter(id), await rival!.enter(id), await watcher!.enter(id)] as [Tab, Tab, Tab];
  await tabs[0].sit(deck, NONCES[0]);
  await tabs[1].sit(loadoutFor(mode, 1), NONCES[1]);
  await everyoneCaughtUp(tabs);

  for (let step = 0; step < { combat: 6, dual: 4, constructed: 0, shared: 0 }[mode]; step++) {
    const [mover] = inTurnOrder(tabs);
    const { action } = await mover.pass();
    const own = mover === tabs[0] && action.type === "build" ? { cards: deck.cards } : {};
    await mover.does({ type: "act", action: { ...action, ...own } });
    await everyoneCaughtUp(tabs);
  }
  const late = await watcher!.enter(id);
  await everyoneCaughtUp(tabs);
  const asked = [
    await rival!.call("game", { id }),
    (await rival!.call("history", {})).unfinished.find((game) => game.id === id),
  ];

  const told = (...parts: unknown[]) => JSON.stringify(parts).replaceAll(id, "ID");
  const pushed = (tab: Tab) => tab.notices.filter((notice) => notice.type !== "reply");
  return {
    owner: told(pushed(tabs[0])),
    others: told(pushed(tabs[1]), pushed(tabs[2]), pushed(late), asked),
  };
}

describe("an opponent or a spectator", () => {
  it.each(TWINS)("is told exactly the same in %s when the hidden cards differ", async (mode, one, other) => {
    const players = await guests(3);
    const first = await transcripts(players, mode, one);
    const second = await transcripts(players, mode, other);
    expect(second.owner).not.toBe(first.owner);
    expect(second.others).toBe(first.others);
    for (const secret of [SERVER_SEED, ...NONCES, mixSeed(SERVER_SEED, NONCES)]) {
      expect(first.owner + first.others).not.toContain(secret);
    }
  });
});
