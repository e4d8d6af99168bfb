import { Swords } from "lucide-react";
import type { ReactElement } from "react";
import { Tip } from "@/components/ui/Tip";
import { cardText } from "@/lib/engine/combat/card-text";
import { cardOf } from "@/lib/engine/combat/cards";
import type { Seat } from "@/lib/engine/core/contract";
import { CardDetail } from "../card/CardDetail";
import { figuresOfCard, type Figure } from "../card/CardGlance";
import { useDuel, usePlan, useScripted, useShip } from "./duel-context";
import styles from "./shown-turn.module.css";

function Figures({ figures }: { figures: readonly Figure[] }): ReactElement[] {
  return figures.map(({ icon: Icon, colour, text }, index) => (
    <span key={index} className={styles.figure} style={{ color: colour }}>
      <Icon aria-hidden />
      {text}
    </span>
  ));
}

/** A hostile's next turn, move by move. One that the planned turn would prevent is struck out. */
export function ShownTurn({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const { ready } = useShip(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  const reached = usePlan(({ preview }) => (preview ? (preview.reply?.cards.length ?? 0) : Infinity));
  return (
    <div className={styles.row}>
      <span aria-hidden className={styles.label}>
        Next
      </span>
      <ol aria-label={`${owner} next turn`}>
        {ready.map((card, index) => {
          const { name } = cardOf(card);
          const note = index >= reached ? "Your turn prevents this." : null;
          return (
            <li key={`${index} ${card}`} className="animate-pop">
              <Tip bare openOnTap content={<CardDetail card={card} tuning={tuning} note={note} />}>
                <button
                  type="button"
                  aria-label={`${name}: ${cardText(card, tuning)} ${note ?? ""}`.trim()}
                  data-prevented={note !== null}
                  className={styles.move}
                >
                  {ready.length < 3 && <span className={styles.name}>{name}</span>}
                  <Figures figures={figuresOfCard(tuning.cards[card])} />
                </button>
              </Tip>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** On a hostile's ship: all that its reply would throw at you, before your defenses, and what else it would do. */
export function Threat({ seat }: { seat: Seat }): ReactElement | null {
  const scripted = useScripted(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  const reply = usePlan(({ preview }) => preview?.reply);
  if (!scripted || !reply) return null;
  const damage = reply.threat;
  const others = reply.cards
    .flatMap((card) => figuresOfCard(tuning.cards[card]))
    .filter(({ icon }) => icon !== Swords);
  return (
    <p aria-hidden className={styles.threat} data-harmless={damage === 0}>
      {damage > 0 && (
        <b key={damage} className={`${styles.figure} animate-pop`}>
          <Swords />
          {damage}
        </b>
      )}
      <Figures figures={others.slice(0, 3)} />
    </p>
  );
}
