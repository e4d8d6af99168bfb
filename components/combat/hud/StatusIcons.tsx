import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { use, type CSSProperties, type ReactElement } from "react";
import { cardPicture } from "@/components/space/pictures";
import { Tip } from "@/components/ui/Tip";
import { cardText } from "@/lib/engine/combat/card-text";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { STATUS_IDS, type StatusId } from "@/lib/engine/combat/effects";
import { describeKeyword } from "@/lib/engine/combat/glossary";
import { unitName } from "@/lib/engine/combat/log";
import type { Cause, Deployment, System } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { counted } from "@/lib/engine/core/words";
import { CardDetail } from "../card/CardDetail";
import { CATEGORY_EMBLEMS, STATUS_EMBLEMS, SYSTEM_EMBLEM, type Emblem } from "../card/emblems";
import { LookContext, useDuel, usePlan, usePlannedShip, useScripted, useShip, useSpot } from "./duel-context";
import { PowerButton } from "./PowerButton";
import styles from "./ship.module.css";

const ONCE_ENDED = "once you end your turn";

function figureOf(status: StatusId, amount: number): string {
  return status === "nextEnergy" && amount > 0 ? `+${amount}` : `${amount}`;
}

/** A ship's states, systems and deployments, with what the planned turn would add, change or take away. */
export function StatusIcons({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const ship = useShip(seat);
  const planned = usePlannedShip(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  const scripted = useScripted(seat);
  const withArriving = <T extends System>(now: T[], then: T[]): T[] => [
    ...now,
    ...then.filter(({ id }) => id >= ship.deployed),
  ];
  return (
    <ul aria-label={`${owner} status`} className={styles.statuses} data-spot={useSpot("statuses")}>
      {!scripted && ship.ready.map((card) => <PowerButton key={card} card={card} />)}
      {tuning.ships[ship.ship].traits?.map((card) => (
        <TraitChip key={card} seat={seat} card={card} />
      ))}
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
      {withArriving(ship.systems, planned.systems).map((system) => (
        <LastingChip key={system.id} seat={seat} source={system} />
      ))}
      {withArriving(ship.deployments, planned.deployments).map((deployment) => (
        <LastingChip key={deployment.id} seat={seat} source={deployment} />
      ))}
      <FiringName seat={seat} />
    </ul>
  );
}

/** The cause of the event now showing, if it is one of this seat's triggers. */
function useFiring(seat: Seat): Cause | null {
  return useDuel(({ cue }) => {
    const event = cue?.event;
    return event && "cause" in event && event.cause?.triggered && event.seat === seat ? event.cause : null;
  });
}

function LastingChip({ seat, source }: { seat: Seat; source: System | Deployment }): ReactElement {
  const { id, card } = source;
  const tuning = useDuel(({ view }) => view.tuning);
  const pending = id >= useShip(seat).deployed;
  const { systems, deployments } = usePlannedShip(seat);
  const leaving = [...systems, ...deployments].every((other) => other.id !== id);
  const fires = usePlan(
    ({ preview }) => preview?.fired.filter((fired) => fired.seat === seat && fired.id === id).length ?? 0,
  );
  const firing = useFiring(seat);

  const turns = "turnsLeft" in source ? source.turnsLeft : null;
  const change = pending ? `, ${ONCE_ENDED}` : leaving ? `, and gone ${ONCE_ENDED}` : "";
  const state = turns === null ? "installed" : `${counted(turns, "turn")} left`;
  const label = `${unitName(card)}: ${state}${change}${fires > 0 ? "." : ""}${setOffText(fires)}`;
  return (
    <Chip
      {...(turns === null ? SYSTEM_EMBLEM : CATEGORY_EMBLEMS.deployment)}
      {...{ label, pending, fires }}
      picture={cardPicture(card)}
      tip={<CardDetail card={card} tuning={tuning} note={label} />}
      figure={`${turns ?? ""}`}
      next={leaving ? "0" : undefined}
      firing={(firing?.system ?? firing?.deployment)?.id === id}
    />
  );
}

/** A hostile's rule, always; and of the player's many modules, only those that the planned turn would set off. */
function TraitChip({ seat, card }: { seat: Seat; card: CardId }): ReactElement | null {
  const text = useDuel(({ view }) => cardText(card, view.tuning));
  const fires = usePlan(({ preview }) => preview?.fired.filter((fired) => fired.card === card).length ?? 0);
  const firing = useFiring(seat)?.card === card;
  if (!useScripted(seat) && fires === 0 && !firing) return null;
  const { name } = cardOf(card);
  const tip = (
    <>
      <b className="block font-display">{name}</b>
      {text}
    </>
  );
  const label = `${name}: ${text}${setOffText(fires)}`;
  return (
    <Chip
      {...SYSTEM_EMBLEM}
      {...{ label, tip, fires, firing }}
      picture={cardPicture(card)}
      round
      figure=""
      pending={false}
    />
  );
}

function setOffText(fires: number): string {
  return fires > 0 ? ` It would fire ${counted(fires, "time")}.` : "";
}

/** Names what is firing, since its chip is small, and may already have left. The log says it aloud. */
function FiringName({ seat }: { seat: Seat }): ReactElement | null {
  const card = useFiring(seat)?.card;
  if (!card) return null;
  return (
    <li key={card} aria-hidden className={clsx(styles.firingName, "animate-pop")}>
      {unitName(card)}
    </li>
  );
}

interface ChipProps extends Emblem {
  /** That of a lasting card. */
  picture?: string;
  /** How often the planned turn would set it off. */
  fires?: number;
  firing?: boolean;
  /** Only the picture, for a module or a rule. */
  round?: boolean;
  label: string;
  figure: string;
  /** What the planned turn would make of the figure. */
  next?: string;
  tip: ReactElement;
  /** Not there yet, and so drawn dashed. */
  pending: boolean;
}

function Chip(props: ChipProps): ReactElement {
  const { icon: Icon, colour, picture, label, figure, next, tip, pending, fires = 0, firing, round } = props;
  const onLook = use(LookContext);
  return (
    <li className="animate-pop">
      <Tip
        content={tip}
        bare={picture !== undefined && !round}
        openOnTap
        onOpenChange={(open) => open && onLook?.("status")}
      >
        <button
          type="button"
          aria-label={label}
          data-pending={pending}
          data-firing={firing}
          data-round={round}
          className={styles.chip}
          style={{ "--chip": colour } as CSSProperties}
        >
          {picture && <img src={picture} alt="" draggable={false} />}
          {!(picture && figure) && !round && <Icon aria-hidden />}
          {figure}
          {fires > 0 && <small className={styles.fires}>×{fires}</small>}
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
