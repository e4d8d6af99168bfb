import { ArrowRight } from "lucide-react";
import { use, type CSSProperties, type ReactElement } from "react";
import { Tip } from "@/components/ui/Tip";
import { STATUS_IDS, type StatusId } from "@/lib/engine/combat/effects";
import { describeKeyword } from "@/lib/engine/combat/glossary";
import { unitName } from "@/lib/engine/combat/log";
import type { Seat } from "@/lib/engine/core/contract";
import { counted } from "@/lib/engine/core/words";
import { CardDetail } from "../card/CardDetail";
import { CATEGORY_EMBLEMS, STATUS_EMBLEMS, type Emblem } from "../card/emblems";
import { LookContext, useDuel, usePlannedShip, useShip, useSpot } from "./duel-context";
import styles from "./ship.module.css";

const ONCE_ENDED = "once you end your turn";

function figureOf(status: StatusId, amount: number): string {
  return status === "nextEnergy" && amount > 0 ? `+${amount}` : `${amount}`;
}

/** A ship's states and deployments, with what the planned turn would add, change or take away. */
export function StatusIcons({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const ship = useShip(seat);
  const planned = usePlannedShip(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  const arriving = planned.deployments.filter(({ id }) => id >= ship.deployed);
  return (
    <ul aria-label={`${owner} status`} className={styles.statuses} data-spot={useSpot("statuses")}>
      {STATUS_IDS.map((status) => {
        const [now, then] = [ship[status], planned[status]];
        if (now === 0 && then === 0) return null;
        const { name, text } = describeKeyword(status, tuning);
        const figure = figureOf(status, now || then);
        const next = now !== 0 && now !== then ? figureOf(status, then) : undefined;
        const change = now === 0 ? `, ${ONCE_ENDED}` : next ? `, and ${next} ${ONCE_ENDED}` : "";
        const label = `${name} ${figure}${change}`;
        const tip = (
          <>
            <b className="block font-display">{label}</b>
            {text}
          </>
        );
        return (
          <Chip
            key={status}
            {...STATUS_EMBLEMS[status]}
            {...{ label, figure, next, tip }}
            pending={now === 0}
          />
        );
      })}
      {[...ship.deployments, ...arriving].map(({ id, card, turnsLeft }) => {
        const pending = id >= ship.deployed;
        const leaving = planned.deployments.every((other) => other.id !== id);
        const change = pending ? `, ${ONCE_ENDED}` : leaving ? `, and gone ${ONCE_ENDED}` : "";
        const label = `${unitName(card)}: ${counted(turnsLeft, "turn")} left${change}`;
        const tip = <CardDetail card={card} tuning={tuning} note={label} />;
        return (
          <Chip
            key={id}
            {...CATEGORY_EMBLEMS.deployment}
            {...{ label, tip, pending }}
            bare
            figure={`${turnsLeft}`}
            next={leaving ? "0" : undefined}
          />
        );
      })}
    </ul>
  );
}

interface ChipProps extends Emblem {
  label: string;
  figure: string;
  /** What the planned turn would make of the figure. */
  next?: string;
  tip: ReactElement;
  bare?: boolean;
  /** Not there yet, and so drawn dashed. */
  pending: boolean;
}

function Chip({ icon: Icon, colour, label, figure, next, tip, bare, pending }: ChipProps): ReactElement {
  const onLook = use(LookContext);
  return (
    <li className="animate-pop">
      <Tip content={tip} bare={bare} openOnTap onOpenChange={(open) => open && onLook?.("status")}>
        <button
          type="button"
          aria-label={label}
          data-pending={pending}
          className={styles.chip}
          style={{ "--chip": colour } as CSSProperties}
        >
          <Icon aria-hidden />
          {figure}
          {next && (
            <span className="flex items-center text-warn">
              <ArrowRight aria-hidden className="size-3! text-inherit!" />
              {next}
            </span>
          )}
        </button>
      </Tip>
    </li>
  );
}
