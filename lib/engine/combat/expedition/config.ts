import * as z from "zod/mini";
import { range } from "@/lib/engine/core/list";
import { tierSchema } from "@/lib/engine/run/run";
import { namedCard } from "../effects";
import { shipIdSchema } from "../ships";
import { baseOf, isUpgrade, variantOf } from "../variants";
import {
  contentSchema,
  RANKS,
  type Answer,
  type Content,
  type ContentGain,
  type Hostile,
} from "./content-schema";
import { cardsNamedBy } from "./loadout";
import type { ExpeditionConfig } from "./types";

function lackedByHostile(
  { moves, pattern, second, rule }: Hostile,
  isCard: (id: string) => boolean,
): string[] {
  const names = [...pattern, ...(second ? [second.opening, ...second.pattern] : [])].flat();
  return [
    ...names.filter((name) => !moves.some((move) => move.name === name)),
    ...[...moves, rule ?? {}]
      .flatMap(cardsNamedBy)
      .filter((id) => !isCard(id) && !moves.some((move) => namedCard(move) === id)),
  ];
}

/** Needs no credits, hull or card. */
function isAlwaysOpen({ price, gains }: Answer): boolean {
  return !price && gains.every((gain) => ("amount" in gain ? gain.amount > 0 : gain.kind === "card-offer"));
}

/** Everything that the content names and does not hold. */
function lackedBy(content: Content): string[] {
  const { tuning, numbers, acts, ships, upgrades, extras, modules, hostiles, anomalies, tiers } = content;
  const isCard = (id: string): boolean =>
    isUpgrade(id)
      ? baseOf(id) in upgrades && isCard(baseOf(id))
      : id in tuning.cards || extras.some((extra) => namedCard(extra) === id);
  const lackedByGain = (gain: ContentGain): string[] => {
    if (gain.kind === "card") return isCard(namedCard(gain)) ? [] : [namedCard(gain)];
    if (gain.kind === "module") return modules.some(({ id }) => id === gain.module) ? [] : [gain.module];
    return gain.kind !== "fight" || hostiles.some(({ id }) => id === gain.hostile) ? [] : [gain.hostile];
  };
  const answers = anomalies.flatMap((anomaly) => anomaly.answers);
  const refits = [
    ...Object.values(upgrades),
    ...Object.values(content.cardChanges),
    ...modules.map(({ refit }) => refit),
  ];
  const carriers = [
    ...Object.values(ships).map(({ power }) => power),
    ...extras,
    ...modules,
    ...refits.map((refit) => ({ effects: refit?.add ?? [] })),
  ];
  const cards = [
    variantOf(numbers.overtime.card, numbers.overtime.name),
    ...Object.values(ships).flatMap(({ deck }) => deck),
    ...carriers.flatMap(cardsNamedBy),
  ];
  return [
    ...cards.filter((id) => !isCard(id)),
    ...Object.keys(ships).filter((ship) => !(ship in tuning.ships)),
    ...hostiles.flatMap((hostile) => lackedByHostile(hostile, isCard)),
    ...[...answers, ...answers.map(({ risk }) => risk), ...tiers]
      .flatMap((part) => part?.gains ?? [])
      .flatMap(lackedByGain),
    ...anomalies
      .filter((anomaly) => !anomaly.answers.some(isAlwaysOpen))
      .map(({ id }) => `a way out of ${id}`),
    ...range(acts.length).flatMap((act) =>
      RANKS.filter(
        (rank) => !hostiles.some((hostile) => hostile.rank === rank && hostile.acts.includes(act)),
      ).map((rank) => `act ${act + 1}'s ${rank}`),
    ),
  ];
}

export const expeditionConfigSchema: z.ZodMiniType<ExpeditionConfig> = z
  .object({ ship: shipIdSchema, tier: tierSchema, content: contentSchema })
  .check(({ value, issues }) => {
    const [lacked] = value.content.ships[value.ship] ? lackedBy(value.content) : [value.ship];
    if (lacked) issues.push({ code: "custom", message: `It lacks ${lacked}`, input: value });
  });
