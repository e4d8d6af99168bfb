// The public API of `tesseract-arena/engine`. See docs/engine.md.

// What every rule set shares.
export { CONCEDE, RULES_IDS, visibleEvents } from "./engine/core/contract";
export type { GameTypes, Outcome, Rules, RulesId, Seat, Step, Viewer } from "./engine/core/contract";
export {
  createRecord,
  SKILLS,
  type GameRecord,
  type Move,
  type Player,
  type Skill,
} from "./engine/core/record";
export { RecordedGame, replay } from "./engine/core/replay";
export { unwrap, type Refusal, type Result } from "./engine/core/result";
export { createRng, pick, random, shuffled, type Rng } from "./engine/core/rng";
export { verify } from "./engine/core/verify";
export { readReplayFile, writeReplayFile } from "./protocol/replay-file";

// Quantum Resonance.
export { ABILITY_IDS, describeAbility } from "./engine/resonance/abilities";
export { abilityOptions } from "./engine/resonance/ability-options";
export {
  cardOf as resonanceCard,
  CARDS as RESONANCE_CARDS,
  cardsOfSuit,
  SUITS,
  type CardId as ResonanceCardId,
} from "./engine/resonance/cards";
export { createResonanceConfig } from "./engine/resonance/config";
export { createDualConfig } from "./engine/resonance/dual/config";
export { dualRules } from "./engine/resonance/dual/rules";
export type { DualTypes } from "./engine/resonance/dual/types";
export { FACTIONS, type Faction } from "./engine/resonance/factions";
export { PREBUILT_DECKS as RESONANCE_DECKS } from "./engine/resonance/prebuilt";
export { resonanceRules } from "./engine/resonance/rules";
export { scoreFormation, type Score } from "./engine/resonance/scoring";
export type { AbilityId, ResonanceAction, ResonanceTypes, ResonanceView } from "./engine/resonance/types";

// Card Combat.
export {
  cardOf as combatCard,
  CARDS as COMBAT_CARDS,
  type CardId as CombatCardId,
} from "./engine/combat/cards";
export { combatRules } from "./engine/combat/CombatEngine";
export { createCombatConfig } from "./engine/combat/config";
export { PREBUILT_DECKS as COMBAT_DECKS } from "./engine/combat/prebuilt";
export { SHIPS, type ShipId } from "./engine/combat/ships";
export type { CombatAction, CombatTypes, CombatView } from "./engine/combat/types";

// Expedition.
export { createExpeditionConfig } from "./engine/combat/expedition/content";
export { chooseAction } from "./engine/combat/expedition/legality";
export { expeditionRules } from "./engine/combat/expedition/rules";
export type { ExpeditionTypes } from "./engine/combat/expedition/types";

// Ascent.
export { createAscentConfig } from "./engine/resonance/ascent/content";
export { sellAction, takeAction } from "./engine/resonance/ascent/legality";
export { ascentRules } from "./engine/resonance/ascent/rules";
export type { AscentTypes } from "./engine/resonance/ascent/types";

// Decks.
export { problemsOf as deckProblems, type Deck } from "./decks/deck";
export { readDeck } from "./decks/read-deck";
export { readShareCode, shareCode } from "./decks/share-code";

// NPCs and simulation.
export { expeditionNpcs } from "./ai/combat/expedition/npcs";
export { combatNpcs } from "./ai/combat/npcs";
export { deckSeries } from "./ai/deck-series";
export { winRate } from "./ai/interval";
export type { Npc } from "./ai/npc";
export { loadPlayable } from "./ai/registry";
export { ascentNpcs } from "./ai/resonance/ascent/npcs";
export { dualNpcs } from "./ai/resonance/dual-npcs";
export { resonanceNpcs } from "./ai/resonance/npcs";
export { playMatch, recordMatch, tallyOutcomes, type Series } from "./ai/simulate";
