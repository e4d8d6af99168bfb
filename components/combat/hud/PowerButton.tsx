import { Zap } from "lucide-react";
import type { ReactElement } from "react";
import { cardPicture } from "@/components/space/pictures";
import { Tip } from "@/components/ui/Tip";
import { cardText } from "@/lib/engine/combat/card-text";
import type { CardId } from "@/lib/engine/combat/cards";
import { tunedCard } from "@/lib/engine/combat/tuning";
import { CardDetail } from "../card/CardDetail";
import { useDuel, usePlan } from "./duel-context";
import styles from "./ship.module.css";

/** A ship's power in a run, which is queued like a card, once a turn. */
export function PowerButton({ card }: { card: CardId }): ReactElement {
  const tuning = useDuel(({ view }) => view.tuning);
  const { power, queue, preview, choose } = usePlan((plan) => plan);
  const { name, cost } = tunedCard(card, tuning);
  const queued = power !== null && queue.includes(power);
  const obstacle = preview?.blocked[card];
  return (
    <li>
      <Tip
        bare
        content={
          <CardDetail
            card={card}
            tuning={tuning}
            note={obstacle ?? "Your power. It is ready on every turn."}
          />
        }
      >
        <button
          type="button"
          aria-label={`Power: ${name}, ${cost} energy. ${cardText(card, tuning)} ${obstacle ?? ""}`.trim()}
          aria-keyshortcuts="P"
          aria-pressed={queued}
          aria-disabled={!preview || obstacle !== undefined}
          className={styles.power}
          data-once
          onClick={() => power && choose(power)}
        >
          <img src={cardPicture(card)} alt="" draggable={false} />
          {name}
          <b>
            <Zap aria-hidden />
            {cost}
          </b>
        </button>
      </Tip>
    </li>
  );
}
