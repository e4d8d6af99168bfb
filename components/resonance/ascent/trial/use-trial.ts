import type { TrialView } from "@/lib/engine/resonance/types";
import { isTrial } from "@/lib/stores/resonance/landings";
import { useTable, type TableModel } from "../../table/table-model";

export function useTrial(): TableModel & { view: TrialView } {
  const table = useTable();
  const { view } = table;
  if (!isTrial(view)) throw new Error("This component belongs at a trial's table.");
  return { ...table, view };
}
