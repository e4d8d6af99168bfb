import { at, range, sumBy } from "@/lib/engine/core/list";
import { abilitiesOf, numbersOf } from "@/lib/engine/resonance/abilities";
import { restingFor } from "@/lib/engine/resonance/ability-options";
import type { ResonanceView } from "@/lib/engine/resonance/types";

/** Weighing one set of cards costs about this much, and trying one more payment with it a fraction. */
const SET = 4;
const PAYMENT = 0.1;

function waysToPick(count: number, from: number): number {
  return range(count).reduce((ways, picked) => (ways * Math.max(0, from - picked)) / (picked + 1), 1);
}

/** About what planning the open choice costs: every set of the hand, with every way to pay for an ability. */
export function planningWork(view: ResonanceView): number {
  const { known: hand, faction } = at(view.seats, view.active);
  const ready = abilitiesOf(faction, view.abilities).filter((id) => restingFor(view, view.active, id) === 0);
  const payments = sumBy(ready, (id) => waysToPick(numbersOf(id, view.abilities).cost, hand.length));
  const cards = hand.length + (view.choice === "rewind" ? view.formation.length : 0);
  return 2 ** cards * (SET + PAYMENT * payments);
}
