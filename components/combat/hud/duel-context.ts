import { createContext, use } from "react";
import { useStore } from "zustand";
import type { CardId } from "@/lib/engine/combat/cards";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatTypes, ShipState } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { planOf, type PlanState } from "@/lib/stores/combat/plan";
import type { GameState, GameStore } from "@/lib/stores/game-store";
import { useProfile } from "@/lib/stores/profile";

export type Duel = GameStore<CombatTypes>;

/** What a lesson points at. */
export type Spot = CardId | "bars" | "energy" | "forecast" | "statuses" | "swap" | "jettison" | "end-turn";

export interface Guide {
  spots: readonly Spot[];
  /** Keeps the turn from being ended before the step is done. */
  holdsTurn: boolean;
}

/** What a player can look at without changing the duel. */
export type Sight = "card" | "status";

export const DuelContext = createContext<Duel | null>(null);
export const GuideContext = createContext<Guide | null>(null);
/** Tells a lesson what the player has opened. */
export const LookContext = createContext<((sight: Sight) => void) | null>(null);

export function useDuelStore(): Duel {
  const duel = use(DuelContext);
  if (!duel) throw new Error("This belongs inside CombatUI.");
  return duel;
}

/** Each part of the HUD selects what it shows, so that an event redraws only what it changed. */
export function useDuel<T>(select: (state: GameState<CombatTypes>) => T): T {
  return useStore(useDuelStore(), select);
}

export function usePlan<T>(select: (state: PlanState) => T): T {
  return useStore(planOf(useDuelStore()), select);
}

export function useShip(seat: Seat): ShipState {
  return useDuel(({ view }) => ofSeat(view.ships, seat));
}

/** True for a hostile of a run, which has no cards and shows its next turn instead. */
export function useScripted(seat: Seat): boolean {
  return useDuel(({ view }) => view.tuning.ships[ofSeat(view.ships, seat).ship].scripted ?? false);
}

/** The ship as the planned turn would leave it. */
export function usePlannedShip(seat: Seat): ShipState {
  const ship = useShip(seat);
  return usePlan(({ preview }) => preview && ofSeat(preview.ships, seat)) ?? ship;
}

/** True when the viewer flies a ship, rather than watching. */
export function isSeated({ view, seats }: GameState<CombatTypes>): boolean {
  return view.viewer !== null && seats.includes(view.viewer);
}

export function useSeated(): boolean {
  return useDuel(isSeated);
}

/** Whether this seat's copy of a card is foil; with no seat, the viewer's. */
export function useFoil(card: CardId, seat?: Seat): boolean {
  const collected = useProfile()?.foils;
  return useDuel(({ view, players, seats }) => {
    const owner = seat ?? view.viewer ?? 0;
    const foils = at(players, owner).foils ?? (seats.includes(owner) ? collected : undefined);
    return foils?.includes(card) ?? false;
  });
}

/** The value for `data-spot`, which makes an element glow. */
export function useSpot(spot: Spot): true | undefined {
  return use(GuideContext)?.spots.includes(spot) || undefined;
}

/** "Your", or the pilot's name as an owner. */
export function useOwner(seat: Seat): string {
  return useDuel(({ view, players }) => (view.viewer === seat ? "Your" : `${at(players, seat).name}'s`));
}
