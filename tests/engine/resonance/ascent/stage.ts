import { without } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { sellAction, takeAction } from "@/lib/engine/resonance/ascent/legality";
import { ascentRules as rules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentAction, AscentEvent, AscentState, Build } from "@/lib/engine/resonance/ascent/types";
import { sortCards, type CardId, type Suit } from "@/lib/engine/resonance/cards";
import { draftAction, fallback, promptId } from "@/lib/engine/resonance/prompt";
import type { Plane, Trial } from "@/lib/engine/resonance/trial/types";
import type { TrialView } from "@/lib/engine/resonance/types";
import { dealTrial } from "@/lib/engine/resonance/ascent/trials";
import { byId } from "@/lib/engine/run/content";
import { cards } from "../stage";

export const LAWS = Object.values(CONTENT.cells).flatMap(({ laws }) => laws);

export interface Setting {
  faction?: Suit;
  tier?: number;
  seed?: string;
  relics?: string[];
  charges?: number;
  credits?: number;
  deck?: string;
}

export interface Table {
  law?: string;
  hand?: string;
  /** The hand at the end of each past turn, as far as it is still held. */
  held?: string[];
  turned?: string;
  rotations?: number;
  turn?: number;
  previous?: string;
}

/** A run that starts with no relic but those named. */
export class StagedRun {
  state: AscentState;
  /** Those of the last action. */
  events: AscentEvent[] = [];

  constructor({
    faction = "diamonds",
    tier = 0,
    seed = "stage",
    relics = [],
    charges = 0,
    credits = 0,
    deck,
  }: Setting = {}) {
    const { state } = rules.setup(createAscentConfig(faction, tier), seed);
    const build: Build = {
      credits,
      deck: deck ? sortCards(cards(deck)) : state.build.deck,
      relics: relics.map((id) => ({ relic: byId(CONTENT.relics, id), charges })),
    };
    this.state = { ...state, build };
  }

  get view() {
    return rules.view(this.state, 0);
  }
  get game() {
    return this.view.game as TrialView;
  }
  get hand() {
    return this.state.game!.seats[0]!.hand;
  }
  get scene() {
    return this.state.scenes[0]!;
  }
  get scored() {
    return this.events.find((event) => event.type === "formation-scored")!;
  }

  act(action: AscentAction) {
    ({ state: this.state, events: this.events } = unwrap(rules.apply(this.state, 0, action)));
    return this;
  }
  whyNot(action: AscentAction) {
    return rules.check(this.view, action)?.code;
  }

  /** Opens the first trial as given, with a target out of reach. */
  sit({ law, hand, held = [], turned, rotations = 0, turn = 1, previous }: Table = {}) {
    this.take(0);
    const { state: game } = dealTrial(this.state, 0, law ? byId(LAWS, law) : null, "stage");
    const [seat, pile] = [game.seats[0]!, game.piles[0]!];
    const trial: Trial = {
      ...game.trial!,
      held: held.map((text) => cards(text)),
      turned: cards(turned),
      rotations,
    };
    const own = hand ? sortCards(cards(hand)) : seat.hand;
    this.state.game = {
      ...game,
      turn,
      trial,
      options: { ...game.options, target: Number.MAX_SAFE_INTEGER },
      seats: [{ ...seat, hand: own, lastFormation: cards(previous) }],
      piles: [{ ...pile, list: sortCards([...without(pile.list, seat.hand), ...own]) }],
    };
    return this;
  }
  play(formation: string, use?: AbilityId) {
    return this.act(
      draftAction(this.game, {
        cards: cards(formation),
        ability: use ? { id: use, pay: [], target: null } : null,
      }),
    );
  }
  rotation(moved: string, from: Suit, to: Suit): AscentAction {
    return { type: "rotate", prompt: promptId(this.game), cards: cards(moved), plane: { from, to } };
  }
  rotate(moved: string, from: Suit, to: Suit) {
    return this.act(this.rotation(moved, from, to));
  }
  /** Reaches the open trial's target with its next card. */
  pass() {
    const { game } = this.state;
    const { target } = this.game.options;
    const reachable = target === Number.MAX_SAFE_INTEGER ? 1 : target;
    this.state.game = {
      ...game!,
      options: { ...game!.options, target: reachable },
      seats: [{ ...game!.seats[0]!, score: reachable }],
    };
    return this.act(fallback(this.game));
  }

  /** Counts from the end if negative. */
  take(option: number, card?: string, plane?: Plane) {
    const index = option < 0 ? this.scene.options.length + option : option;
    return this.act(takeAction(this.state, index, card as CardId, plane));
  }
  optionFor(kind: string) {
    return this.scene.options.findIndex(({ gains: [gain] }) => gain?.kind === kind);
  }
  sell(relic: string) {
    return this.act(sellAction(this.state, relic));
  }
}
