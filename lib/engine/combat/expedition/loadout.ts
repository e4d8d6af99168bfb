import { at, sumBy } from "@/lib/engine/core/list";
import { byId } from "@/lib/engine/run/content";
import { handicapsAt } from "@/lib/engine/run/run";
import type { CardId } from "../cards";
import { allEffectsOf, namedCard, type CardRules } from "../effects";
import type { ShipId } from "../ships";
import type { DuelCard, DuelShip, Tuning } from "../tuning";
import { baseOf, isUpgrade, variantOf } from "../variants";
import type { Act, Content, Hostile, Module, Perk, Trait } from "./content-schema";
import { currentStop } from "./map";
import { isPoints, mapEffects, matches, refitted } from "./refit";
import type { ExpeditionConfig, PublicRun } from "./types";

/** What the numbers of a ship and its cards depend on. */
export type RunBuild = Pick<PublicRun, "config" | "build">;

export function modulesOf({ config, build }: RunBuild): Module[] {
  return build.modules.map((id) => byId(config.content.modules, id));
}

/** The sum of a perk over the modules and the tier's handicaps. */
export function perkOf(run: RunBuild, perk: Perk): number {
  const { content, tier } = run.config;
  return sumBy([...modulesOf(run), ...handicapsAt(content.tiers, tier)], ({ perks }) => perks?.[perk] ?? 0);
}

/** An amount changed by a percentage. */
export function plusPercent(amount: number, percent: number): number {
  return Math.max(0, Math.round((amount * (100 + percent)) / 100));
}

export function kitOf({ content, ship }: ExpeditionConfig): NonNullable<Content["ships"]["cruiser"]> {
  const kit = content.ships[ship];
  if (!kit) throw new Error(`No deck for ${ship}.`);
  return kit;
}

export function actOf(run: Pick<PublicRun, "config" | "map" | "path">): Act {
  return at(run.config.content.acts, currentStop(run)?.act ?? 0);
}

export function canUpgrade({ content }: ExpeditionConfig, card: CardId): boolean {
  return card in content.upgrades;
}

function rulesOf({ cost, effects, triggers, backfire, backfireChance }: CardRules): CardRules {
  return {
    cost,
    effects,
    ...(triggers && { triggers }),
    ...(backfire && { backfire }),
    ...(backfireChance !== undefined && { backfireChance }),
  };
}

function traitRules({ triggers = [], bends = [] }: Trait): DuelCard {
  return { cost: 0, effects: [], triggers, bends };
}

/** A card of the player's, with its upgrade and then what the modules do to it. */
function ownRules(run: RunBuild, modules: readonly Module[], id: CardId): CardRules {
  const { tuning, cardChanges, upgrades, extras } = run.config.content;
  const base = baseOf(id);
  if (id !== base && !isUpgrade(id)) {
    const named = [kitOf(run.config).power, ...extras];
    return rulesOf(
      at(
        named,
        named.findIndex((card) => namedCard(card) === id),
      ),
    );
  }
  const plain = refitted(tuning.cards[base], cardChanges[base] ?? {});
  const printed = isUpgrade(id) ? refitted(plain, upgrades[base] ?? {}) : plain;
  return modules.reduce(
    (rules, { refit }) => (refit && matches(id, printed, refit.cards) ? refitted(rules, refit) : rules),
    printed,
  );
}

/** The cards that these rules bring in. */
export function cardsNamedBy(rules: Partial<Pick<CardRules, "effects" | "triggers">>): CardId[] {
  const effects = allEffectsOf({ cost: 0, effects: [], ...rules });
  return effects.flatMap((effect) => ("card" in effect ? namedCard(effect) : []));
}

/** Adds the cards, and those that they bring in, unless they are there already. */
function withCards(run: RunBuild, known: Partial<Tuning["cards"]>, ids: readonly CardId[]): Tuning["cards"] {
  const modules = modulesOf(run);
  const cards = { ...known };
  const wanted = [...ids, ...Object.values(known).flatMap(cardsNamedBy)];
  for (const id of wanted) {
    if (cards[id]) continue;
    cards[id] = ownRules(run, modules, id);
    wanted.push(...cardsNamedBy(cards[id]));
  }
  // Typed as complete, like any duel's: only the cards in play are looked up.
  return cards as Tuning["cards"];
}

function traitsOf(traits: readonly Trait[]): Pick<DuelShip, "traits" | "bends"> {
  return { traits: traits.map(namedCard), bends: traits.flatMap(({ bends = [] }) => bends) };
}

export function traitCards(traits: readonly Trait[]): Partial<Tuning["cards"]> {
  return Object.fromEntries(traits.map((trait) => [namedCard(trait), traitRules(trait)]));
}

export function playerShip(run: RunBuild): DuelShip {
  const { ship, content } = run.config;
  const { shield, energyPerTurn, handSize } = content.tuning.ships[ship];
  const { extraEnergy, handLimit } = content.numbers;
  return {
    hull: run.build.maxHull,
    shield: Math.max(0, shield + perkOf(run, "shield")),
    energyPerTurn: energyPerTurn + extraEnergy + perkOf(run, "energy"),
    handSize: handLimit,
    // The turn's own draw then brings one more than the ship usually holds.
    refill: Math.min(Math.max(1, handSize + perkOf(run, "hand")), handLimit - 1),
    ...traitsOf(modulesOf(run)),
  };
}

/** The numbers that the deck, the power, the modules and any `others` have for this build. */
export function buildTuning(run: RunBuild, others: readonly CardId[] = []): Tuning {
  const { config, build } = run;
  const { tuning } = config.content;
  const ids = [...build.deck, namedCard(kitOf(config).power), ...others];
  return {
    ...tuning,
    ships: { ...tuning.ships, [config.ship]: playerShip(run) },
    cards: withCards(run, traitCards(modulesOf(run)), ids),
  };
}

function scaled(rules: CardRules, percent: number): CardRules {
  const grown = (amount: number): number => Math.max(1, Math.round((amount * percent) / 100));
  return mapEffects(rules, (effect) => {
    if (!("amount" in effect) || !isPoints(effect)) return effect;
    const { amount, bonus } = effect;
    return {
      ...effect,
      amount: grown(amount),
      ...(bonus && { bonus: { ...bonus, amount: grown(bonus.amount) } }),
    };
  });
}

/** A hostile's ship and moves, as they are in one act of this run. */
export function hostileLoadout(
  run: RunBuild,
  hostile: Hostile,
  act: Act,
): { ship: DuelShip; cards: Partial<Tuning["cards"]> } {
  const { rank, moves, rule } = hostile;
  const rankHull = { hostile: 0, elite: perkOf(run, "eliteHull"), boss: perkOf(run, "bossHull") }[rank];
  const size = plusPercent(act.hull, perkOf(run, "foeHull") + rankHull);
  const force = plusPercent(
    act.damage,
    perkOf(run, "foeDamage") + (rank === "boss" ? perkOf(run, "bossDamage") : 0),
  );
  const traits = rule ? [rule] : [];
  const cards = [
    ...moves.map((move) => [namedCard(move), rulesOf({ ...move, cost: 1 })] as const),
    ...traits.map((trait) => [namedCard(trait), traitRules(trait)] as const),
  ];
  return {
    ship: {
      hull: Math.max(1, plusPercent(hostile.hull, size - 100)),
      shield: plusPercent(hostile.shield, size - 100),
      energyPerTurn: 1,
      handSize: 0,
      scripted: true,
      ...traitsOf(traits),
    },
    cards: Object.fromEntries(cards.map(([id, rules]) => [id, { ...scaled(rules, force), hostile: true }])),
  };
}

export function fightTuning(run: PublicRun, hostile: Hostile): Tuning {
  const own = buildTuning(run);
  const foe = hostileLoadout(run, hostile, actOf(run));
  return {
    ...own,
    fight: run.fights,
    ships: { ...own.ships, [shipIdOf(hostile)]: foe.ship },
    cards: withCards(run, { ...own.cards, ...foe.cards }, [namedCard(run.config.content.numbers.overtime)]),
  };
}

export function shipIdOf({ ship, name }: Hostile): ShipId {
  return variantOf(ship, name);
}
