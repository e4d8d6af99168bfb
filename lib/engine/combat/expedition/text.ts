import { at } from "@/lib/engine/core/list";
import { capitalised, counted, listed, signed } from "@/lib/engine/core/words";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { BEND_PHRASES, effectPhrase, triggerPhrase } from "../card-text";
import { cardOf } from "../cards";
import { namedCard } from "../effects";
import { KEYWORD_NAMES, percent } from "../glossary";
import { PERKS, type Content, type Module, type Perk, type StopKind, type Trait } from "./content-schema";
import type { CardMatch, Figure, Refit } from "./refit";
import type { Gain, PublicRun, Receipt, RunEvent } from "./types";

const sentences = (phrases: readonly string[]): string =>
  phrases.map((phrase) => `${capitalised(phrase)}.`).join(" ");
const moreOrLess = (amount: number, unit = ""): string =>
  `${Math.abs(amount)}${unit} ${amount > 0 ? "more" : "less"}`;

const PERK_PHRASES: Record<Perk, (amount: number) => string> = {
  energy: (amount) => `${moreOrLess(amount)} energy each turn`,
  hand: (amount) =>
    `your hand refills to ${counted(Math.abs(amount), "card")} ${amount > 0 ? "more" : "fewer"}`,
  shield: (amount) => `${moreOrLess(amount)} shield`,
  mend: (amount) => `repair ${amount} hull after each fight`,
  salvage: (amount) => `each fight pays ${Math.abs(amount)} ${amount > 0 ? "more" : "fewer"} credits`,
  choices: (amount) =>
    `each reward offers ${counted(Math.abs(amount), "card")} ${amount > 0 ? "more" : "fewer"}`,
  price: (amount) => `stations charge ${moreOrLess(amount, "%")}`,
  rest: (amount) => `repairs at stations and after bosses mend ${moreOrLess(amount, "%")}`,
  patience: (amount) =>
    `reinforcements come ${counted(Math.abs(amount), "turn")} ${amount > 0 ? "later" : "sooner"}`,
  foeHull: (amount) => `all enemies have ${moreOrLess(amount, "%")} hull and shield`,
  foeDamage: (amount) => `all enemies deal ${moreOrLess(amount, "%")}`,
  eliteHull: (amount) => `elites have ${moreOrLess(amount, "%")} hull and shield`,
  bossHull: (amount) => `bosses have ${moreOrLess(amount, "%")} hull and shield`,
  bossDamage: (amount) => `bosses deal ${moreOrLess(amount, "%")}`,
};

function perkPhrases(perks: Module["perks"] = {}): string[] {
  return PERKS.flatMap((perk) => (perks[perk] ? PERK_PHRASES[perk](perks[perk]) : []));
}

function matchPhrase({ category, leastCost, mostCost, that }: CardMatch): string {
  const clauses = [
    leastCost !== undefined && `cost ${leastCost} or more`,
    mostCost !== undefined && `cost ${mostCost} or less`,
    that && { "hit-often": "hit more than once", install: "install a system" }[that],
  ].filter((clause) => typeof clause === "string");
  return `your ${category ? `${capitalised(category)} ` : ""}cards${clauses.length > 0 ? ` that ${listed(clauses)}` : ""}`;
}

const FIGURE_NAMES: Record<Figure, string> = {
  ...KEYWORD_NAMES,
  nextEnergy: "energy next turn",
  damage: "damage on each hit",
  repair: "repair",
  recharge: "shield",
  draw: "draw",
  drain: "drain",
};

function refitPhrase({ cost, more = {}, bonus, hits, turns, pierce, backfireChance, add }: Refit): string {
  const changes = [
    cost && `cost ${moreOrLess(cost)}`,
    ...Object.entries(more).map(
      ([figure, amount]) => `have ${signed(amount)} ${FIGURE_NAMES[figure as Figure]}`,
    ),
    bonus && `have ${signed(bonus)} on each bonus`,
    hits && `hit ${moreOrLess(hits)} ${Math.abs(hits) === 1 ? "time" : "times"}`,
    turns && `stay out ${moreOrLess(turns)} ${Math.abs(turns) === 1 ? "turn" : "turns"}`,
    pierce && "are Piercing",
    backfireChance !== undefined && `backfire ${percent(backfireChance)} of the time`,
    add && `also ${listed(add.map(effectPhrase))}`,
  ];
  return listed(changes.filter((change) => typeof change === "string"));
}

/** What a module or a hostile's rule does, in its owner's words. */
export function traitText({
  bends = [],
  triggers = [],
  perks,
  refit,
}: Trait & Pick<Module, "perks" | "refit">): string {
  return sentences([
    ...perkPhrases(perks),
    ...bends.map((bend) => BEND_PHRASES[bend]),
    ...(refit ? [`${matchPhrase(refit.cards)} ${refitPhrase(refit)}`] : []),
    ...triggers.map(triggerPhrase),
  ]);
}

export const STOP_NAMES: Record<StopKind, string> = {
  hostile: "Hostile",
  elite: "Elite",
  boss: "Boss",
  station: "Station",
  anomaly: "Anomaly",
};

function amountPhrase({ kind, amount }: { kind: "hull" | "max-hull" | "credits"; amount: number }): string {
  const verb = amount < 0 ? "lose" : kind === "hull" ? "repair" : "gain";
  return `${verb} ${Math.abs(amount)} ${kind === "max-hull" ? "maximum hull" : kind}`;
}

function gainPhrase(content: Content, gain: Gain): string {
  switch (gain.kind) {
    case "hull":
    case "max-hull":
    case "credits":
      return amountPhrase(gain);
    case "card":
      return `add ${cardOf(namedCard(gain)).name} to your deck`;
    case "module":
      return `fit ${byId(content.modules, gain.module).name}`;
    case "card-offer":
      return `choose from some ${[gain.rarity, gain.category].flatMap((word) => (word ? `${capitalised(word)} ` : [])).join("")}cards`;
    case "module-offer":
      return gain.amount === 1
        ? `find a ${gain.grade} module`
        : `choose one of ${gain.amount} ${gain.grade} modules`;
    case "upgrade":
    case "remove":
    case "copy":
      return `${gain.kind} a card`;
    case "upgrade-any":
      return `upgrade ${counted(gain.amount, "random card")}`;
    case "fight": {
      const { name, rank } = byId(content.hostiles, gain.hostile);
      return `fight ${name}${rank === "elite" ? ", an elite, for a module and a card" : ""}`;
    }
    case "travel":
      return "fly there";
  }
}

export function gainsText(content: Content, gains: readonly Gain[]): string {
  return sentences(gains.map((gain) => gainPhrase(content, gain)));
}

/** The one handicap that a tier from 1 adds. */
export function tierText(content: Content, tier: number): string {
  const { perks, gains = [] } = at(content.tiers, tier - 1);
  return sentences([
    ...perkPhrases(perks),
    ...gains.map((gain) => `at launch, ${gainPhrase(content, gain)}`),
  ]);
}

function receiptText(content: Content, receipt: Receipt): string {
  switch (receipt.kind) {
    case "card":
      return `You add ${cardOf(receipt.card).name} to your deck.`;
    case "upgrade":
    case "remove":
      return `You ${receipt.kind} ${cardOf(receipt.card).name}.`;
    case "module":
      return `You fit ${byId(content.modules, receipt.module).name}.`;
    default:
      return `You ${amountPhrase(receipt)}.`;
  }
}

/** One sentence for the log, or null for an event that is only bookkeeping. */
export function describeRunEvent(
  { config: { content }, map }: Pick<PublicRun, "config" | "map">,
  event: RunEvent,
): string | null {
  switch (event.type) {
    case "arrived": {
      const { act, row, kind } = at(map, event.stop);
      return `${at(content.acts, act).name}, stop ${row + 1}: ${STOP_NAMES[kind]}.`;
    }
    case "received":
      return receiptText(content, event.receipt);
    case "fight-opened":
      return `${byId(content.hostiles, event.hostile).name} attacks.`;
    case "second-phase":
      return `${byId(content.hostiles, event.hostile).name} changes its pattern.`;
    case "run-ended":
      return event.outcome.winner === RUNNER ? "The sector is crossed." : "The expedition ends here.";
    case "scene":
    case "tally":
      return null;
  }
}
