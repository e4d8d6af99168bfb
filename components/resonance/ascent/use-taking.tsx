import { useState, type ReactElement, type ReactNode } from "react";
import { Confirm } from "@/components/game/run/Offer";
import { cardsFor, choiceRefusal } from "@/lib/engine/resonance/ascent/legality";
import { CardPicker } from "./CardPicker";
import type { SceneProps } from "./scene";
import { WareDetail, wareOf } from "./Wares";

interface Taking {
  /** What the selected ware does, and why it cannot be had. Null with none selected. */
  detail: ReactNode;
  /** The button that takes it, which first asks for a card of the deck if it acts on one. */
  confirm: ReactElement;
}

/** The footer of a prize or a shop. */
export function useTaking({ view, scene, take }: SceneProps, selected: number | null, verb: string): Taking {
  const [picking, setPicking] = useState(false);
  const option = selected === null ? undefined : scene.options[selected];
  const ware = option && wareOf(option);
  if (selected === null || !ware)
    return { detail: null, confirm: <Confirm onConfirm={null}>{verb}</Confirm> };

  const refusal = choiceRefusal(view, option);
  const needsCard = cardsFor(view, ware) !== null;
  const detail = (
    <p>
      <WareDetail run={view} ware={ware} />{" "}
      {option.taken ? (
        <b className="text-good">Bought.</b>
      ) : (
        <b className="text-warn">
          {refusal?.message} {refusal?.code === "no-slot" && "Yours are at the top."}
        </b>
      )}
    </p>
  );
  const confirm = (
    <>
      <Confirm onConfirm={refusal ? null : needsCard ? () => setPicking(true) : () => take?.(selected)}>
        {needsCard ? "Choose a card" : verb}
      </Confirm>
      {picking && (
        <CardPicker
          run={view}
          ware={ware}
          price={option.price}
          onPick={(choice) => take?.(selected, choice)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
  return { detail, confirm };
}
