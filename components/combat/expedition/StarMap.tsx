import { Crown, Satellite, Skull, Sparkle, Swords } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { hostilePicture, shipPicture, sitePicture, type ZoneId } from "@/components/space/pictures";
import { LANES, type Hostile, type StopKind } from "@/lib/engine/combat/expedition/content-schema";
import { currentStop, nextStops } from "@/lib/engine/combat/expedition/map";
import { STOP_NAMES } from "@/lib/engine/combat/expedition/text";
import type { PublicRun, Stop } from "@/lib/engine/combat/expedition/types";
import { at } from "@/lib/engine/core/list";
import { byId } from "@/lib/engine/run/content";
import { STATIONS } from "@/lib/flight/sector";
import { styled } from "../arena/layout";
import type { Emblem } from "../card/emblems";
import styles from "./map.module.css";

export const STOP_EMBLEMS: Record<StopKind, Emblem> = {
  hostile: { icon: Swords, colour: "#ff8f7a" },
  elite: { icon: Skull, colour: "var(--color-warn)" },
  boss: { icon: Crown, colour: "var(--color-bad)" },
  station: { icon: Satellite, colour: "var(--color-good)" },
  anomaly: { icon: Sparkle, colour: "var(--color-epic)" },
};

export function stationName(zone: ZoneId): string {
  return STATIONS.find((station) => station.zone === zone)?.name ?? STOP_NAMES.station;
}

export function hostileAt({ config }: PublicRun, { hostile }: Stop): Hostile | null {
  return hostile === null ? null : byId(config.content.hostiles, hostile);
}

/** The act of the stops that come next. */
export function actAhead(run: PublicRun): number {
  return (run.map[nextStops(run)[0] ?? -1] ?? currentStop(run))?.act ?? 0;
}

/** The act whose sky is out of the window, which changes as the map opens after a boss. */
export function shownAct(run: PublicRun): number {
  return run.scenes[0]?.kind === "route" ? actAhead(run) : (currentStop(run)?.act ?? 0);
}

/** From 0 to 1: towards the boss, and across the lanes. */
interface Spot {
  along: number;
  across: number;
}

const START: Spot = { along: 0.07, across: 0.5 };
const BOSS: Spot = { along: 0.88, across: 0.5 };

function spotOf({ kind, row, lane }: Stop, rows: number): Spot {
  if (kind === "boss") return BOSS;
  const along = START.along + ((BOSS.along - 0.02 - START.along) * (row + 1)) / (rows + 1);
  // The middle lane runs a little ahead, so that the stops make a wedge and not a table.
  return { along: along + (lane === 1 ? 0.012 : -0.012), across: (lane + 0.5) / LANES };
}

function placed({ along, across }: Spot): CSSProperties {
  return styled({ "--along": along, "--across": across });
}

function reachableFrom(map: readonly Stop[], ids: readonly number[]): number[] {
  const found = new Set(ids);
  for (const id of found) for (const next of at(map, id).next) found.add(next);
  return [...found];
}

interface StarMapProps {
  run: PublicRun;
  selected: number | null;
  onSelect: (stop: number) => void;
  /** The stop that the ship is on its way to. */
  flight?: { stop: number; ms: number };
}

/** The act ahead, in the size container `scene`: from left to right or, where that is narrow, upwards. */
export function StarMap({ run, selected, onSelect, flight }: StarMapProps): ReactElement {
  const act = actAhead(run);
  const { rows, zone } = at(run.config.content.acts, act);
  const stops = run.map.filter((stop) => stop.act === act);
  const here = stops.find((stop) => stop === currentStop(run));
  const open = nextStops(run);
  const ahead = reachableFrom(run.map, open);
  const onward = selected === null ? [] : reachableFrom(run.map, [selected]);
  const spot = (stop?: Stop): Spot => (stop ? spotOf(stop, rows.length) : START);

  const legState = (from: Stop | undefined, to: Stop): string => {
    if (run.path.includes(to.id) && (!from || run.path.includes(from.id))) return "flown";
    if (from === here) return to.id === selected ? "chosen" : "open";
    if (!from || !ahead.includes(from.id)) return "lost";
    return onward.includes(from.id) ? "onward" : "ahead";
  };
  const legs = [undefined, ...stops].flatMap((from) =>
    stops
      .filter((to) => (from ? from.next.includes(to.id) : to.row === 0))
      .map((to) => ({ from: spot(from), to: spot(to), state: legState(from, to) })),
  );

  return (
    <div className={styles.map}>
      <svg aria-hidden viewBox="0 0 1 1" preserveAspectRatio="none" className={styles.legs}>
        <g>
          {legs.map(({ from, to, state }, index) => (
            <line
              key={index}
              x1={from.along}
              y1={from.across}
              x2={to.along}
              y2={to.across}
              data-state={state}
            />
          ))}
        </g>
      </svg>
      {act === 0 ? (
        <img src={sitePicture("gate")} alt="" className={styles.gate} style={placed(START)} />
      ) : (
        <span className={styles.behind} style={placed(START)} />
      )}
      <ul aria-label="Stops">
        {stops.map((stop) => {
          const { icon: Icon, colour } = STOP_EMBLEMS[stop.kind];
          const style = styled({ ...placed(spot(stop)), "--kind": colour });
          return ahead.includes(stop.id) ? (
            <li key={stop.id} className={styles.stop} data-kind={stop.kind} style={style}>
              <StopButton
                {...{ run, stop, zone, onSelect }}
                isOpen={open.includes(stop.id)}
                selected={stop.id === selected}
              />
            </li>
          ) : (
            <li
              key={stop.id}
              aria-hidden
              className={styles.behind}
              data-visited={run.path.includes(stop.id)}
              style={style}
            >
              <Icon />
            </li>
          );
        })}
      </ul>
      <img
        src={shipPicture(run.config.ship, "rear")}
        alt=""
        className={styles.ship}
        style={styled({
          ...placed(spot(flight ? at(run.map, flight.stop) : here)),
          "--flight": `${flight?.ms ?? 0}ms`,
        })}
      />
    </div>
  );
}

interface StopButtonProps extends Pick<StarMapProps, "run" | "onSelect"> {
  stop: Stop;
  zone: ZoneId;
  isOpen: boolean;
  selected: boolean;
}

function StopButton({ run, stop, zone, isOpen, selected, onSelect }: StopButtonProps): ReactElement {
  const { icon: Icon } = STOP_EMBLEMS[stop.kind];
  const hostile = hostileAt(run, stop);
  const kind = STOP_NAMES[stop.kind];
  const picture = hostile ? hostilePicture(hostile.id) : stop.kind === "station" && sitePicture(zone);
  return (
    <button
      type="button"
      aria-label={`${isOpen ? "Next" : `Stop ${stop.row + 1}`}: ${hostile ? `${hostile.name}, ${kind}` : kind}`}
      aria-pressed={selected}
      data-open={isOpen}
      onClick={() => onSelect(stop.id)}
    >
      <span className={styles.picture}>
        {picture ? <img src={picture} alt="" draggable={false} /> : <span className={styles.swirl} />}
      </span>
      <span className={styles.label}>
        <b>
          <Icon aria-hidden />
          {hostile?.name ?? kind}
        </b>
        {isOpen && hostile && <span className={styles.hint}>{hostile.hint}</span>}
      </span>
    </button>
  );
}
