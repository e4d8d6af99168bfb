import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Voyage, VoyageState } from "./voyage";

export const VoyageContext = createContext<Voyage | null>(null);

export function useVoyage(): Voyage {
  const voyage = use(VoyageContext);
  if (!voyage) throw new Error("This must be rendered inside a FlightScreen.");
  return voyage;
}

export function useVoyageState<T>(select: (state: VoyageState) => T): T {
  return useStore(useVoyage().store, select);
}
