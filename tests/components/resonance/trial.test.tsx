// @vitest-environment jsdom
import { act, fireEvent, render, screen } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import { Relics } from "@/components/resonance/ascent/Relics";
import { TrialTable } from "@/components/resonance/ascent/TrialTable";
import { createRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { ascentRules as rules } from "@/lib/engine/resonance/ascent/rules";
import { dealTrial } from "@/lib/engine/resonance/ascent/trials";
import { sortCards, type CardId } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";
import { draftAction } from "@/lib/engine/resonance/prompt";
import type { Engraving, Law, Relic } from "@/lib/engine/resonance/trial/terms";
import type { ResonanceDraft } from "@/lib/engine/resonance/types";
import { LocalSession } from "@/lib/session/local-session";
import { createGameStore } from "@/lib/stores/game-store";
import { ascentPresenter } from "@/lib/stores/resonance/ascent-presenter";
import { countOf, showOf } from "@/lib/stores/resonance/show";
import { confirm, find, instruction, prepareTable } from "./at-table";

vi.mock("next/navigation", () => ({ useRouter: () => ({}) }));
vi.mock("@/components/resonance/Tesseract", () => ({ Tesseract: () => null }));
prepareTable();

const relic = (name: string, boons: Relic["boons"]): Relic => ({
  id: name.toLowerCase(),
  name,
  grade: "common",
  flavour: "",
  boons,
});
const BRAID = relic("Braid", [{ gives: "mult", amount: 1.5, per: { count: "links" } }]);
const SUN = relic("Sun", [{ gives: "times", amount: 999 }]);
const ENGRAVINGS: Engraving[] = [
  { id: "dense", name: "Dense", price: 0, boons: [{ gives: "points", amount: 40 }] },
  { id: "watchful", name: "Watchful", price: 0, boons: [{ gives: "times", amount: 2 }], trait: "kept" },
];
const MEMORY: Law = { id: "memory", name: "Memory", only: { held: true } };

const ids = (text: string) => text.split(" ") as CardId[];

interface Staging {
  hand: string;
  held?: string;
  law?: Law;
  relics?: Relic[];
  faction?: Faction;
}

/** A run in its first trial, whose target is out of reach. */
function staged({ hand, held, law, relics = [], faction = "spades" }: Staging) {
  const { state } = rules.setup(createAscentConfig(faction), "staged");
  state.build.relics = relics.map((one) => ({ relic: one, charges: 0 }));
  const game = dealTrial(state, 0, law ?? null, "staged").state;
  game.options.target = 1e9;
  game.seats[0]!.hand = sortCards(ids(hand));
  game.piles[0]!.list = sortCards([...game.piles[0]!.deck, ...ids(hand)]);
  Object.assign(game.trial!, { held: held ? [ids(held)] : [], engravings: ENGRAVINGS });
  Object.assign(game.trial!.limits, { rotations: 2, rotationCards: 2 });
  return { ...state, scenes: [], game };
}

function sitAt(staging: Staging) {
  const state = staged(staging);
  const players = [{ name: "You", skill: null }];
  const record = createRecord(rules, { id: "staged", seed: "staged", config: state.config, players });
  const steps = [{ state, events: [] }];
  const session = new LocalSession({ rules, record, steps, isNew: false, askNpc: null, onRecord: () => {} });
  const run = createGameStore(session, ascentPresenter);
  render(<TrialTable run={run} />);
  return () => run.getState().view.game!.seats[0]!;
}

const card = (id: string) => find(`[data-card="${id}"]`);
const pick = (picked: string) => ids(picked).forEach((id) => fireEvent.click(card(id)));
const press = (name: string | RegExp) => fireEvent.click(screen.getByLabelText(name));

describe("a trial's table", () => {
  it("previews points times multiplier, with what each relic gives, and scores just that", async () => {
    const seat = sitAt({ hand: "5S:dense 6S 2H:watchful", relics: [BRAID, SUN] });
    pick("5S:dense 6S");
    expect(card("5S:dense").ariaLabel).toMatch(/^Dense Five of Spades/);
    expect(screen.getByLabelText("Braid, gives +1.5 multiplier")).toBeTruthy();
    const [, points] = /^(\d+) points times 4,995 makes/.exec(find("[data-total]").ariaLabel!)!;
    const total = Number(points) * 4995;
    await confirm(`Play for ${total.toLocaleString("en-US")}`);
    expect(seat().score).toBe(total);
  });

  it("marks the cards that the law voids, copy by copy, and how long the others were held", () => {
    sitAt({ hand: "5S 5S 9H", held: "5S", law: MEMORY });
    const names = [...document.querySelectorAll("[data-card]")].map(({ ariaLabel }) => ariaLabel);
    expect(names.map((name) => name?.split(", ")[1])).toEqual([
      "held 1 turn",
      "void by the law",
      "void by the law",
    ]);
  });

  it("offers every landing place, keeps a 7 still, and scores what the chosen one promised", async () => {
    const seat = sitAt({ hand: "9S 10S 3H 7D" });
    press("Quarter turn, 2 left");
    pick("7D");
    expect(instruction()).toMatch(/^A 7 lies at the origin/);
    pick("3H");
    expect(find("[aria-label='Landing places']").children).toHaveLength(6);
    press(/^Three of Clubs, best score/);
    expect(find("[data-confirm]").textContent).toBe("Turn to 3♣");
    const jack = screen.getByLabelText(/^Jack of Spades, best score/);
    fireEvent.click(jack);
    const [, best, promised] = /^Once turned, (.+) scores (\d+)/.exec(instruction())!;
    expect(jack.ariaLabel).toContain(promised);
    await confirm("Turn to J♠");

    expect(seat().known).toEqual(ids("9S 10S JS 7D"));
    expect(card("JS").ariaLabel).toContain("turned");
    expect(screen.getByLabelText("Quarter turn, 1 left")).toBeTruthy();
    pick(best!.replaceAll("♠", "S").replaceAll("♦", "D"));
    await confirm(`Play for ${promised}`);
  });

  it("carries picks into a quarter turn, and puts that down for an ability", () => {
    sitAt({ hand: "9S 10S 3H" });
    pick("3H");
    press(/^Quarter turn, /);
    expect(card("3H").dataset.mark).toBe("turn");
    press("Rewind");
    expect(screen.queryByLabelText("Landing places")).toBeNull();
    expect(card("3H").dataset).toMatchObject({ zone: "hand" });
  });
});

describe("a trial's count", () => {
  function count(staging: Staging, draft: ResonanceDraft) {
    const state = staged(staging);
    const view = rules.view(state, 0).game!;
    const { events } = unwrap(rules.apply(state, 0, draftAction(view, draft)));
    const event = events.find((one) => one.type === "formation-scored")!;
    const { beats } = showOf(event, view);
    expect(countOf(beats).total).toBe(event.change);
    return beats;
  }

  it("fires cards, links, engravings, relics and the law in order", () => {
    const law: Law = { ...MEMORY, boons: [{ gives: "times", amount: 0.5 }] };
    const hand = "5S:dense 6S 9H 2H:watchful";
    const beats = count(
      { hand, held: "5S:dense 6S", law, relics: [SUN, BRAID] },
      { cards: ids("5S:dense 6S 9H"), ability: null },
    );
    const fired = beats.map(({ label, gain, places }) => `${label} ${gain} ${places.join("")}`.trim());
    expect(fired.slice(0, 3)).toEqual(["5♠ +5 0", "6♠ +6 1", "9♥ Void 2"]);
    expect(beats[3]).toMatchObject({ label: "Link", places: [0, 1] });
    expect(fired.slice(-5)).toEqual(["Dense +40 0", "Braid +1.5", "Watchful ×2", "Sun ×999", "Memory ×0.5"]);
  });

  it("counts no more than a law's caps allow", () => {
    const law: Law = { id: "caps", name: "Caps", caps: { base: 7, cluster: 0, chain: 0 } };
    const beats = count({ hand: "5S 6S 7S", law }, { cards: ids("5S 6S 7S"), ability: null });
    expect(beats.slice(0, 3).map(({ gain }) => gain)).toEqual(["+5", "+2", "+0"]);
    expect(beats.map(({ label }) => label)).not.toContain("Link");
  });

  it("counts a Supernova, which has no cards", () => {
    const ability = { id: "supernova" as const, pay: [], target: null };
    const beats = count({ hand: "KD QD", faction: "diamonds", relics: [SUN] }, { cards: [], ability });
    expect(beats.map(({ label }) => label)).toEqual(["Supernova", "Sun"]);
  });
});

it("sells a relic only once that is confirmed", async () => {
  const onSell = vi.fn();
  render(<Relics relics={[{ relic: BRAID, charges: 0 }]} sale={{ priceOf: () => 2, onSell }} />);
  press("Braid");
  expect(onSell).not.toHaveBeenCalled();
  await act(async () => fireEvent.click(screen.getByText("Sell for 2 credits")));
  expect(onSell).toHaveBeenCalledWith(BRAID);
});
