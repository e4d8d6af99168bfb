import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { factionStyle } from "@/components/resonance/Emblem";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { signed } from "@/lib/engine/core/words";
import { ABILITY_NAMES, spendsHand, type AbilityId } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { ResonanceEvent } from "@/lib/engine/resonance/types";
import { useTable } from "../table-model";
import styles from "./centre.module.css";

interface PastTurn {
  seat: Seat;
  cards: CardId[];
  ability: AbilityId | null;
  points: number;
}

/** The turns that others have taken in this game since the seat last had one, oldest first. */
function turnsSince(seat: Seat, log: readonly ResonanceEvent[]): PastTurn[] {
  let turns: PastTurn[] = [];
  for (const event of log) {
    const turn = turns.at(-1);
    if (
      event.type === "game-started" ||
      (event.type === "phase-changed" && event.seat === seat && event.phase === "end")
    )
      turns = [];
    else if (event.type === "turn-started")
      turns.push({ seat: event.seat, cards: [], ability: null, points: 0 });
    else if (!turn || !("seat" in event) || event.seat !== turn.seat) continue;
    else if (event.type === "ability-used") turn.ability = event.ability;
    else if (event.type === "formation-played") turn.cards = event.cards;
    else if (event.type === "cards-discarded" && spendsHand(event.cause)) turn.cards = event.cards;
    else if ("change" in event) turn.points += event.change;
  }
  return turns.filter((turn) => turn.seat !== seat && turn.cards.length > 0);
}

/** Fills the empty stage with what the opponents just did, for a player who skipped it or has no log in view. */
export function Recap(): ReactElement | null {
  const { view, log, players, near } = useTable();
  const turns = turnsSince(near, log);
  if (turns.length === 0) return null;
  return (
    <ul aria-label="Since your last turn" className={styles.recap}>
      {turns.map(({ seat, cards, ability, points }) => (
        <li key={seat} className="panel" style={factionStyle(at(view.seats, seat).faction)}>
          <p>
            <span className="truncate">
              {at(players, seat).name}
              {turns.length === 1 && " played"}
            </span>{" "}
            <b>{signed(points)}</b>
          </p>
          <div>
            {cards.map((card, index) => (
              <span key={index}>
                <CardFace card={card} />
              </span>
            ))}
          </div>
          {ability && <p className="text-muted">{ABILITY_NAMES[ability]}</p>}
        </li>
      ))}
    </ul>
  );
}
