import type { CSSProperties, ReactElement } from "react";
import { Tip } from "@/components/ui/Tip";
import { STATUS_IDS } from "@/lib/engine/combat/effects";
import { describeKeyword } from "@/lib/engine/combat/glossary";
import { unitName } from "@/lib/engine/combat/log";
import type { Seat } from "@/lib/engine/core/contract";
import { counted } from "@/lib/engine/core/words";
import { CardDetail } from "../card/CardDetail";
import { CATEGORY_EMBLEMS, STATUS_EMBLEMS, type Emblem } from "../card/emblems";
import { useDuel, usePlannedShip, useShip, useSpot } from "./duel-context";
import styles from "./ship.module.css";

/** A ship's states and deployments. Those that the planned turn would add are drawn dashed. */
export function StatusIcons({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const ship = useShip(seat);
  const planned = usePlannedShip(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  return (
    <ul aria-label={`${owner} status`} className={styles.statuses} data-spot={useSpot("statuses")}>
      {STATUS_IDS.map((status) => {
        const amount = ship[status] || planned[status];
        if (amount === 0) return null;
        const { name, text } = describeKeyword(status, tuning);
        const figure = status === "nextEnergy" && amount > 0 ? `+${amount}` : `${amount}`;
        const pending = ship[status] === 0;
        const label = `${name} ${figure}${pending ? ", once you end your turn" : ""}`;
        const tip = (
          <>
            <b className="block font-display">{label}</b>
            {text}
          </>
        );
        return <Chip key={status} {...STATUS_EMBLEMS[status]} {...{ label, figure, pending, tip }} />;
      })}
      {ship.deployments.map(({ id, card, turnsLeft }) => {
        const label = `${unitName(card)}: ${counted(turnsLeft, "turn")} left`;
        const tip = <CardDetail card={card} tuning={tuning} note={label} />;
        return (
          <Chip key={id} {...CATEGORY_EMBLEMS.deployment} bare figure={`${turnsLeft}`} {...{ label, tip }} />
        );
      })}
    </ul>
  );
}

interface ChipProps extends Emblem {
  label: string;
  figure: string;
  tip: ReactElement;
  bare?: boolean;
  pending?: boolean;
}

function Chip({ icon: Icon, colour, label, figure, tip, bare, pending }: ChipProps): ReactElement {
  return (
    <li className="animate-pop">
      <Tip content={tip} bare={bare} openOnTap>
        <button
          type="button"
          aria-label={label}
          data-pending={pending}
          className={styles.chip}
          style={{ "--chip": colour } as CSSProperties}
        >
          <Icon aria-hidden />
          {figure}
        </button>
      </Tip>
    </li>
  );
}
