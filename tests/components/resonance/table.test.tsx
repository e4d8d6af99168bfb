// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import { TableScreen } from "@/components/resonance/table/TableScreen";
import { createRecord } from "@/lib/engine/core/record";
import { ABILITY_IDS, ABILITY_NAMES, type AbilityId } from "@/lib/engine/resonance/abilities";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import type { ResonanceEvent } from "@/lib/engine/resonance/types";
import { LocalSession } from "@/lib/session/local-session";
import { createGameStore } from "@/lib/stores/game-store";
import { resonancePresenter } from "@/lib/stores/resonance/presenter";
import { cards, stage } from "../../engine/resonance/stage";
import { confirm, find, instruction, prepareTable } from "./at-table";

vi.mock("next/navigation", () => ({ useRouter: () => ({}) }));
// There is no canvas here; the browser tests cover it.
vi.mock("@/components/resonance/Tesseract", () => ({ Tesseract: () => null }));

prepareTable();

const NAMES = ["You", "Delta", "Sigma"];

/** The real table over a staged game whose opponents stay still. */
function sitAt({ state }: ReturnType<typeof stage>, events: ResonanceEvent[] = []) {
  const players = state.seats.map((_, seat) => ({
    name: NAMES[seat]!,
    skill: seat ? ("easy" as const) : null,
  }));
  const config = createResonanceConfig({ seats: state.seats });
  const session = new LocalSession({
    rules,
    record: createRecord(rules, { id: "staged", seed: "staged", config, players }),
    steps: [{ state, events }],
    isNew: false,
    askNpc: null,
    onRecord: () => {},
  });
  const game = createGameStore(session, resonancePresenter);
  render(<TableScreen game={game} />);
  return () => game.getState().view;
}

const arm = (id: AbilityId) => fireEvent.click(screen.getByLabelText(ABILITY_NAMES[id]));
const pick = (picked: string) => cards(picked).forEach((id) => fireEvent.click(find(`[data-card="${id}"]`)));
const scores = (view: ReturnType<typeof sitAt>) => view().seats.map(({ score }) => score);

/** Plays a formation with an ability that only adds points, and checks that the button promised them. */
const boosts =
  (id: AbilityId, faction: "hearts" | "diamonds" | "clubs", hand: string, total: number) => async () => {
    const view = sitAt(stage({ you: { faction, hand } }));
    pick(hand);
    arm(id);
    expect(screen.getByLabelText("Score by part").textContent).toContain(ABILITY_NAMES[id]);
    await confirm(`Play for ${total}`);
    expect(scores(view)[0]).toBe(total);
  };

const USES: Record<AbilityId, () => Promise<void>> = {
  async foresight() {
    const view = sitAt(stage({ you: { faction: "spades", deck: "AH 2H 3H 4H" } }));
    arm("foresight");
    await confirm("Use Foresight");
    pick("2H 3H");
    await confirm("Put back");
    expect(view().knownTop).toEqual(cards("3H 2H AH"));
    expect(screen.getByLabelText("Deck, 4 cards, Three of Hearts on top")).toBeDefined();
  },
  async rewind() {
    const view = sitAt(stage({ you: { faction: "spades", hand: "7S 8S 9S" } }));
    arm("rewind");
    pick("7S 8S 9S");
    await confirm("Play for 101");
    pick("9S 8S");
    expect(instruction()).toContain("16");
    pick("7S");
    await confirm("Take back");
    expect(view().seats[0]!.known).toEqual(cards("7S 9S"));
  },
  async "time-lock"() {
    const view = sitAt(stage({ you: { faction: "spades" }, foe: { hand: "QD KD" } }));
    arm("time-lock");
    await confirm("Use Time Lock");
    pick("QD KD");
    await confirm("Lock it");
    expect(view().seats[1]!.locked).toBe("KD");
  },
  inspire: boosts("inspire", "hearts", "2H", 17),
  async drain() {
    const game = stage({ you: { faction: "hearts", hand: "2C 3D 9S" }, foe: { hand: "5S 6S" } });
    const view = sitAt(game.idle().play("5S 6S"));
    const [mine = 0, theirs = 0] = scores(view);
    arm("drain");
    expect(instruction()).toBe("Pick 1 card to pay for Drain.");
    pick("3D 9S");
    await confirm("Play for 29");
    expect(scores(view)).toEqual([mine + 29, theirs - 20]);
  },
  "emotional-surge": boosts("emotional-surge", "hearts", "2H 3H", 61),
  async flare() {
    const view = sitAt(stage({ you: { hand: "KD 2C" }, foe: { score: 90 }, others: [{ score: 50 }] }));
    arm("flare");
    expect(instruction()).toContain("Aimed at Delta");
    fireEvent.click(screen.getByLabelText(/^Aim at Sigma/));
    pick("KD 2C");
    await confirm("Play for 2");
    expect(scores(view)).toEqual([2, 90, 11]);
  },
  overcharge: boosts("overcharge", "diamonds", "2D 3D", 58),
  async supernova() {
    const view = sitAt(stage({ you: { hand: "KD QS 5H" } }));
    arm("supernova");
    expect(document.querySelectorAll("[data-mark=burn]")).toHaveLength(3);
    await confirm("Use Supernova");
    expect(view().seats[0]).toMatchObject({ score: 90, handSize: 0 });
  },
  fortify: boosts("fortify", "clubs", "2C", 14),
  async growth() {
    const view = sitAt(stage({ you: { faction: "clubs", hand: "2C 3C 4C", deck: "JH QH KH AH" } }));
    arm("growth");
    pick("2C 3C");
    await confirm("Use Growth");
    expect(view().seats[0]!.known).toEqual(cards("JH QH KH 4C"));
    expect(view().choice).toBe("main");
  },
  async unshakeable() {
    sitAt(stage({ you: { faction: "clubs", hand: "KH" } }));
    arm("unshakeable");
    pick("KH");
    await confirm("Play for 13");
    expect(screen.getByLabelText(/^You, .*Unshakeable$/)).toBeDefined();
  },
};

describe("each ability, used through the table", () => {
  it.each(ABILITY_IDS)("%s", (id) => USES[id]());
});

describe("the table says why not", () => {
  it("for an ability that is resting", () => {
    sitAt(
      stage({ you: { hand: "2D 3D" } })
        .play("2D", { use: "overcharge" })
        .idle(),
    );
    arm("overcharge");
    expect(instruction()).toBe("Overcharge rests for 2 more turns.");
  });

  it("for a sixth card", () => {
    sitAt(stage({ you: { hand: "2D 3D 4D 5D 6D 7D" } }));
    pick("2D 3D 4D 5D 6D 7D");
    expect(instruction()).toBe("A formation holds at most 5 cards.");
  });

  it("for a target that the ability cannot touch", () => {
    sitAt(stage({ you: { faction: "spades" }, others: [{ faction: "clubs" }] }));
    arm("time-lock");
    fireEvent.click(screen.getByLabelText(/^Aim at Sigma/));
    expect(instruction()).toBe("Time Lock cannot touch the cards of Foundation Builders.");
  });
});

describe("the table warns of an ability that would do nothing", () => {
  it.each([
    ["inspire", "hearts", "2C", "a Heart in the formation"],
    ["emotional-surge", "hearts", "2H", "a cluster or a chain"],
    ["fortify", "clubs", "2H", "a Club in the formation"],
    ["overcharge", "diamonds", "KD", "a low card that is linked"],
    ["unshakeable", "clubs", "2H", "an opponent who can lower your score"],
  ] as const)("%s", (id, faction, hand, need) => {
    sitAt(stage({ you: { faction, hand }, foe: { faction: "spades" } }));
    arm(id);
    pick(hand);
    expect(instruction()).toBe(`${ABILITY_NAMES[id]} would do nothing: it needs ${need}.`);
  });

  it("rewind", () => {
    const game = stage({ you: { faction: "spades", hand: "KS" } });
    const rewind = { ...game.state.abilities.rewind, maxValue: 12 };
    game.state = { ...game.state, abilities: { ...game.state.abilities, rewind } };
    sitAt(game);
    arm("rewind");
    pick("KS");
    expect(instruction()).toBe("Rewind would do nothing: it needs a card of value 12 or less.");
  });
});

it("counts the Hearts passive in where a last turn leaves you", () => {
  const game = stage({ you: { hand: "6H 6S" }, foe: { faction: "hearts", score: 5 } });
  game.state = { ...game.state, lastRound: true };
  sitAt(game);
  expect(instruction()).toContain("Last turn: you are 5 behind.");
  pick("6H");
  expect(instruction()).toBe("Last turn: this leaves you 1 behind.");
  pick("6H 6S");
  expect(instruction()).toBe("Last turn: this leaves you 1 ahead.");
});

it("lays the same picks out again after a reload", () => {
  const game = stage({ you: { faction: "clubs", hand: "2C 3C 9H" } });
  sitAt(game);
  pick("2C 3C");
  arm("fortify");
  const promised = find("[data-confirm]").textContent;
  cleanup();
  sitAt(game);
  expect(find("[data-confirm]").textContent).toBe(promised);
  expect(screen.getByLabelText("Fortify").ariaPressed).toBe("true");
});

it("takes no empty answer from a second press meant for the last prompt", async () => {
  const view = sitAt(stage({ you: { faction: "spades", hand: "2S 3S" } }));
  arm("rewind");
  pick("2S");
  await confirm("Play for 2");
  await confirm("Take none");
  expect(view().choice).toBe("rewind");
});

it("recalls what the opponents did, until a card is picked", () => {
  const game = stage({
    you: { hand: "2D 3D" },
    foe: { faction: "clubs", hand: "9D" },
    others: [{ hand: "KS" }],
  });
  const before = [game.idle().events, game.play("9D", { use: "unshakeable" }).events, game.play("KS").events];
  sitAt(game, before.flat());
  expect(screen.getByLabelText("Since your last turn").textContent).toBe("Delta +9UnshakeableSigma +13");
  pick("3D");
  expect(screen.queryByLabelText("Since your last turn")).toBeNull();
});

it("asks for the discard down to the hand limit", async () => {
  const view = sitAt(stage({ you: { hand: "AD 2D 3D 4D 5D 6D 7D 8D 9D" } }));
  pick("9D");
  await confirm("Play for 9");
  expect(instruction()).toBe("Discard 1 card to keep 7.");
  pick("AD");
  await confirm("Discard");
  expect(view().piles[0]!.discard).toEqual(cards("AD 9D"));
});
