import clsx from "clsx";
import type { ReactElement } from "react";
import { useFlyIn } from "@/components/game/use-travel";
import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatEvent, EventOf } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { CardComponent } from "../CardComponent";
import { useDuel, useFoil, useShip } from "./duel-context";
import styles from "./notices.module.css";

/** The latest card to be played, until the queue that it came from has been discarded. */
function resolving(shown: readonly CombatEvent[], now: CombatEvent | undefined): EventOf<"play"> | null {
  if (!now) return null;
  const last = [...shown, now].findLast(
    (event) =>
      event.type === "play" ||
      (event.type === "discard" && event.reason === "played") ||
      event.type === "game-over",
  );
  return last?.type === "play" ? last : null;
}

/** Shows each card of either side, large, while its effects play out. */
export function ResolvingCard({ className }: { className?: string }): ReactElement | null {
  const play = useDuel(({ log, cue }) => resolving(log, cue?.event));
  return play && <Showcase play={play} className={className} />;
}

function Showcase({ play, className }: { play: EventOf<"play">; className?: string }): ReactElement {
  const { seat, card, index } = play;
  const mine = useDuel(({ view }) => view.viewer === seat);
  const near = useDuel(({ view }) => (view.viewer ?? 0) === seat);
  const name = useDuel(({ players }) => at(players, seat).name);
  const backfired = useDuel(({ cue }) => cue?.event.type === "backfire");
  const { queue } = useShip(seat);
  return (
    <figure data-side={near ? "near" : "far"} className={clsx(styles.showcase, className)}>
      <figcaption>
        <span>{mine ? "You play" : `${name} plays`}</span>
        {queue.length > 1 && ` ${index + 1}/${queue.length}`}
      </figcaption>
      <FlyingCard key={index} card={card} seat={seat} />
      {backfired && <strong className={styles.stamp}>Backfire</strong>}
    </figure>
  );
}

function FlyingCard({ card, seat }: { card: CardId; seat: Seat }): ReactElement {
  const tuning = useDuel(({ view }) => view.tuning);
  return (
    <div ref={useFlyIn<HTMLDivElement>({ as: "resolving", from: `hand-${seat}` })}>
      <CardComponent card={card} foil={useFoil(card, seat)} tuning={tuning} />
    </div>
  );
}
