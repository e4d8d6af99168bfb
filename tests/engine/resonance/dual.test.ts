import { deepStrictEqual } from "node:assert";
import { describe, expect, it } from "vitest";
import { dualNpcs } from "@/lib/ai/resonance/dual-npcs";
import { CONCEDE, visibleEvents, type Seat } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, type Rng } from "@/lib/engine/core/rng";
import { sortCards } from "@/lib/engine/resonance/cards";
import { advanceMatch } from "@/lib/engine/resonance/dual/advance";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { describeMatchEvent } from "@/lib/engine/resonance/dual/log";
import { forfeitGame, stageId, winsOf } from "@/lib/engine/resonance/dual/match";
import { dualRules as rules } from "@/lib/engine/resonance/dual/rules";
import type { DualAction, DualEvent, DualView } from "@/lib/engine/resonance/dual/types";
import type { Faction } from "@/lib/engine/resonance/factions";
import { randomAction, randomPlay } from "./random-play";
import { cards } from "./stage";

const DECK = "AS 2S 3S 4S 5S 6S 7S 8S AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH";

class Match {
  state = rules.setup(createDualConfig({ firstMover: 0 }), "seed").state;
  events: DualEvent[] = [];

  view(viewer: Seat | null) {
    return rules.view(this.state, viewer);
  }
  act(seat: Seat, action: DualAction) {
    ({ state: this.state, events: this.events } = unwrap(rules.apply(this.state, seat, action)));
    return this;
  }
  declare(seat: Seat, faction: Faction) {
    return this.act(seat, { type: "declare", prompt: stageId(this.state), faction });
  }
  submit(seat: Seat, type: "build" | "sideboard", deck: string) {
    return this.act(seat, { type, prompt: stageId(this.state), cards: cards(deck) });
  }
  forfeit(seat: Seat) {
    return this.act(seat, forfeitGame(this.state));
  }
  keepDecks() {
    return this.act(0, rules.fallback(this.view(0))).act(1, rules.fallback(this.view(1)));
  }
}

const declared = () => new Match().declare(0, "spades").declare(1, "hearts");
const playing = () => declared().submit(0, "build", DECK).submit(1, "build", `${DECK} KH`);

describe("before the first game", () => {
  it("shows the factions only when both are declared", () => {
    const match = new Match().declare(1, "clubs");
    expect([match.view(0).factions, match.view(1).factions]).toEqual([
      [null, null],
      [null, "clubs"],
    ]);
    expect(visibleEvents(rules, match.events, 0)).toEqual([
      { type: "faction-declared", seat: 1, faction: null },
    ]);
    expect(() => match.declare(1, "spades")).toThrow(/no longer open/);
    expect(match.declare(0, "clubs").view(null)).toMatchObject({
      stage: "build",
      factions: ["clubs", "clubs"],
    });
  });

  it("takes only legal decks, with one copy of a card", () => {
    expect(() => declared().submit(0, "build", `${DECK} AS`)).toThrow(/allows only 1/);
    expect(() => declared().submit(0, "build", "AS")).toThrow(/at least 20/);
    expect(() => declared().submit(0, "sideboard", DECK)).toThrow(/no longer open/);
  });

  it("shows of a deck only its size, once both are built", () => {
    const first = declared().submit(0, "build", DECK);
    const second = declared().submit(0, "build", `${DECK} KD KC`);
    expect(first.view(1)).toEqual(second.view(1));
    expect(visibleEvents(rules, first.events, 1)).toEqual(visibleEvents(rules, second.events, 1));
    expect(playing().view(null)).toMatchObject({ stage: "play", deckSizes: [20, 21], deck: [] });
  });
});

describe("between games", () => {
  const between = () => playing().forfeit(1);
  const swapping = (added: string) => [...cards(DECK).slice(0, -cards(added).length), added].join(" ");

  it("allows five swaps, one for one, into a legal deck", () => {
    expect(() => between().submit(0, "sideboard", swapping("AD 2D 3D 4D 5D 6D"))).toThrow(/6 swaps/);
    expect(() => between().submit(0, "sideboard", `${DECK} AD`)).toThrow(/one for one/);
    expect(() => between().submit(0, "sideboard", DECK.replace("AS", "AD"))).toThrow(/7 Spades/);
    const deck = swapping("AD 2D 3D 4D 5D");
    const match = between().submit(0, "sideboard", deck).submit(1, "sideboard", `${DECK} KH`);
    expect(match.view(0).game).toMatchObject({ gameNumber: 2, deckList: sortCards(cards(deck)) });
  });

  it("keeps the deck when time runs out, and lets the loser start on a new deal", () => {
    const match = between().keepDecks();
    expect(match.state.game).toMatchObject({ firstMover: 1, seats: [{ score: 0 }, { score: 0 }] });
    expect(match.view(0).deck).toEqual(cards(DECK));
    expect(match.view(0).game!.seats[0]!.known).not.toEqual(playing().view(0).game!.seats[0]!.known);
  });

  it("refuses an action left over from an earlier game", () => {
    const match = playing();
    const [move, forfeit] = [rules.fallback(match.view(0)), forfeitGame(match.state)];
    match.forfeit(0).keepDecks();
    for (const action of [move, forfeit]) expect(rules.check(match.view(0), action)?.code).toBe("stale");
  });
});

describe("the match", () => {
  it("goes to the first seat with two games", () => {
    const match = playing().forfeit(0).keepDecks().forfeit(1).keepDecks();
    expect(winsOf(match.state)).toEqual([1, 1]);
    expect(match.forfeit(0).state.outcome).toMatchObject({ winner: 1, reason: "played", firstMover: 0 });
    expect(describeMatchEvent(match.events.at(-1)!, ["Vega", "Lyra"], 0)).toBe("Lyra wins the match 2–1.");
    expect(playing().forfeit(1).keepDecks().forfeit(1).state).toMatchObject({
      stage: "over",
      outcome: { winner: 0 },
    });
  });

  it("can be conceded at any stage", () => {
    for (const match of [new Match(), declared(), playing(), playing().forfeit(1)]) {
      expect(match.act(0, CONCEDE).state.outcome).toMatchObject({ winner: 1, reason: "conceded" });
      expect(rules.waitingOn(match.state)).toEqual([]);
    }
  });

  it("can be followed event by event, and sampled, by every viewer", () => {
    const config = createDualConfig({ options: { target: 200 } });
    const answer = (view: DualView, rng: Rng) =>
      view.stage === "play" ? randomAction(view.game!, rng) : dualNpcs.easy(view, rng);
    const closed = (view: DualView) => ({ ...view, game: view.game && { ...view.game, choice: null } });
    const rng = createRng("sample");
    for (const seed of range(12)) {
      for (const { before, state, events } of randomPlay(rules, { config, seed: `${seed}` }, answer, 0.01)) {
        for (const viewer of [0, 1, null]) {
          const view = rules.view(state, viewer);
          deepStrictEqual(
            visibleEvents(rules, events, viewer).reduce(advanceMatch, rules.view(before, viewer)),
            closed(view),
          );
          deepStrictEqual(rules.view(rules.sample(view, rng), viewer), view);
        }
      }
    }
  });
});
