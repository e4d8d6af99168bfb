import type { Seat } from "@/lib/engine/core/contract";
import { sumBy } from "@/lib/engine/core/list";
import { amountOf } from "./counts";
import { emit, isDecided, type Duel } from "./duel";
import type { DamageEffect } from "./effects";
import { hasBend, ofSeat, otherSeat, sumDamage } from "./ship-state";
import type { Cause, Damage, Hit, ShipState } from "./types";

type Layers = Pick<ShipState, "barrier" | "shield" | "hull">;

/** The layers that each kind of damage meets on its way to the hull. */
const ROUTES = {
  plain: { outer: true, shield: true },
  piercing: { outer: true, shield: false },
  backfire: { outer: false, shield: true },
  burn: { outer: false, shield: false },
};
/** `outer` is armour and barrier. */
type Route = (typeof ROUTES)["plain"];

function layersOf({ barrier, shield, hull }: Layers): Layers {
  return { barrier, shield, hull };
}

/** Takes one hit out of `layers`, from the outside in. */
function absorb(layers: Layers, shipArmour: number, amount: number, route: Route): Hit {
  const armour = route.outer ? Math.min(amount, shipArmour) : 0;
  const barrier = route.outer ? Math.min(amount - armour, layers.barrier) : 0;
  const shield = route.shield ? Math.min(amount - armour - barrier, layers.shield) : 0;
  const hull = Math.min(amount - armour - barrier - shield, layers.hull);
  layers.barrier -= barrier;
  layers.shield -= shield;
  layers.hull -= hull;
  return { dodged: false, armour, barrier, shield, hull };
}

function singleHit(ship: ShipState, amount: number, route: Route): { damage: Damage; after: Layers } {
  const after = layersOf(ship);
  return { damage: sumDamage([absorb(after, ship.armour, amount, route)]), after };
}

/** Whether a card acts as it is played, and not from a deployment or a trigger. */
export function isFromCard({ deployment, triggered }: Cause): boolean {
  return deployment === null && !triggered;
}

export function landedHits(hits: readonly Hit[]): number {
  return sumBy(hits, ({ dodged }) => (dodged ? 0 : 1));
}

export function attack(duel: Duel, seat: Seat, cause: Cause, effect: DamageEffect, times = 1): void {
  const target = otherSeat(seat);
  const own = ofSeat(duel.ships, seat);
  const foe = ofSeat(duel.ships, target);
  const { pierce = false } = effect;
  const hitCount = (effect.hits ?? 1) * times;
  const amount = amountOf(duel, seat, cause, effect) + own.focus;
  const fromCard = isFromCard(cause);
  const dodges = fromCard && !effect.sure ? Math.min(foe.evasion, hitCount) : 0;

  const after = { barrier: foe.barrier, shield: foe.shield, hull: foe.hull, evasion: foe.evasion - dodges };
  const hits: Hit[] = [];
  while (hits.length < dodges) hits.push({ dodged: true, armour: 0, barrier: 0, shield: 0, hull: 0 });
  while (hits.length < hitCount && after.hull > 0) {
    hits.push(absorb(after, foe.armour, amount, pierce ? ROUTES.piercing : ROUTES.plain));
  }
  emit(duel, { type: "attack", seat, target, cause, hits, damage: sumDamage(hits), pierce, after });
  if (fromCard) duel.hits += hits.length - dodges;

  if (fromCard && foe.reflect > 0 && dodges < hitCount && !isDecided(duel)) {
    emit(duel, {
      type: "reflect",
      seat: target,
      target: seat,
      cause,
      ...singleHit(own, foe.reflect, ROUTES.plain),
    });
  }
}

export function backfire(duel: Duel, seat: Seat, cause: Cause, amount: number): void {
  const outward = hasBend(ofSeat(duel.ships, seat), duel.tuning, "outward-backfire");
  const target = outward ? otherSeat(seat) : seat;
  const hit = singleHit(ofSeat(duel.ships, target), outward ? 2 * amount : amount, ROUTES.backfire);
  emit(duel, { type: "backfire", seat, target, cause, ...hit });
}

/** Never takes the last point of hull. */
export function recoil(duel: Duel, seat: Seat, cause: Cause, amount: number): void {
  const ship = ofSeat(duel.ships, seat);
  const { damage, after } = singleHit(ship, Math.min(amount, ship.hull - 1), ROUTES.burn);
  emit(duel, { type: "recoil", seat, target: seat, cause, damage, after: { hull: after.hull } });
}

export function burn(duel: Duel, seat: Seat): void {
  const ship = ofSeat(duel.ships, seat);
  if (ship.burn === 0) return;
  const heat = hasBend(ofSeat(duel.ships, otherSeat(seat)), duel.tuning, "hot-burn") ? ship.burn : 0;
  const { damage, after } = singleHit(ship, duel.tuning.burnDamage + heat, ROUTES.burn);
  emit(duel, { type: "burn", seat, target: seat, damage, after: { hull: after.hull, burn: ship.burn - 1 } });
}
