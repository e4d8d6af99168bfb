import clsx from "clsx";
import type { ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import { expeditionAddress } from "@/components/game/links";
import { ShipArt } from "@/components/game/moment/scenes";
import { RunSummary, SummaryPart } from "@/components/game/run/RunSummary";
import { hostilePicture, shipPicture } from "@/components/space/pictures";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { actOf, buildTuning, modulesOf } from "@/lib/engine/combat/expedition/loadout";
import { progressOf } from "@/lib/engine/combat/expedition/progress";
import { STOP_NAMES } from "@/lib/engine/combat/expedition/text";
import type {
  BestTurn,
  ExpeditionEvent,
  ExpeditionView,
  PublicRun,
} from "@/lib/engine/combat/expedition/types";
import { describeEvent } from "@/lib/engine/combat/log";
import { shipOf } from "@/lib/engine/combat/ships";
import { at, range } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { DeckCards, ShownCard } from "./Build";
import { Quote } from "./Quote";
import { ModuleBadges } from "./Modules";
import { hostileAt, STOP_EMBLEMS } from "./StarMap";

interface SummaryProps {
  view: ExpeditionView;
  log: readonly ExpeditionEvent[];
  end?: EndActions;
  seed?: string | null;
}

const SMALL_CARDS = "grid-cols-[repeat(auto-fill,minmax(3.6rem,1fr))]";

/** How a run went: what ended it, its route, its best turn and its build. */
export function Summary({ view, log, end, seed }: SummaryProps): ReactElement {
  const { config, build, bestTurn, outcome } = view;
  const { ship, tier } = config;
  const progress = progressOf(view);
  const title = progress.won
    ? "The sector is crossed"
    : outcome?.reason === "conceded"
      ? "You turn back"
      : "Ship lost";
  const share = seed ? { seed, address: expeditionAddress({ ship, tier: String(tier), seed }) } : undefined;
  const parts = [
    shipOf(ship).name,
    counted(build.deck.length, "card"),
    counted(build.modules.length, "module"),
  ];
  return (
    <RunSummary
      {...{ title, progress, end, share }}
      unit="stops"
      art={<ShipArt ship={ship} />}
      ending={<Ending view={view} log={log} won={progress.won} />}
    >
      <SummaryPart title={`Route · ${counted(view.fights, "fight")} · ${counted(view.turns, "turn")}`}>
        <RouteFlown run={view} />
      </SummaryPart>
      {bestTurn && <Best run={view} turn={bestTurn} />}
      <SummaryPart title={parts.join(" · ")}>
        <ModuleBadges modules={modulesOf(view)} className="mb-1" />
        <DeckCards run={view} className={SMALL_CARDS} />
      </SummaryPart>
    </RunSummary>
  );
}

/** The log's sentence for the damage that took the last of the hull. */
function lastBlow(log: SummaryProps["log"], foe: string): string | null {
  const blow = log.filter(isDuelEvent).findLast((event) => "damage" in event && event.target === RUNNER);
  return blow ? describeEvent(blow, { viewer: RUNNER, names: ["You", foe] }) : null;
}

function Ending({ view, log, won }: Pick<SummaryProps, "view" | "log"> & { won: boolean }): ReactElement {
  const { config, fight, build, outcome } = view;
  const foe = fight && outcome?.reason === "played" ? byId(config.content.hostiles, fight.hostile) : null;
  const place = actOf(view).name;
  const line = won ? foe?.lines?.falls : foe?.lines?.wins;
  const cause = (): string => {
    if (!foe) return `You gave up in ${place}, with ${build.hull} hull left.`;
    if (won) return `${foe.name} fell, and you had ${build.hull} hull left.`;
    if (build.hull > 0) return `${foe.name} outlasted you in ${place}.`;
    return `${foe.name} stopped you in ${place}. ${lastBlow(log, foe.name) ?? ""}`;
  };
  return (
    <figure className="flex animate-rise flex-col items-center text-center text-shadow-[0_1px_6px_#000]">
      <img
        src={foe && !won ? hostilePicture(foe.id) : shipPicture(config.ship, won ? "rear" : "front")}
        alt=""
        className={clsx(
          "h-[min(42cqh,34cqw)] max-h-(--picture-height) scale-115 object-contain",
          won ? "drop-shadow-[0_0_2rem_#5fd8ff99]" : foe && "drop-shadow-[0_0_1.5rem_#ff758588]",
        )}
      />
      <figcaption className="relative space-y-1 low:text-sm">
        {foe && line && <Quote speaker={foe.id} line={line} className="justify-center text-[1.15em]" />}
        <p>{cause()}</p>
      </figcaption>
    </figure>
  );
}

function RouteFlown({ run }: { run: PublicRun }): ReactElement {
  const flown = run.path.map((id) => at(run.map, id));
  const marker = "grid size-7 place-items-center rounded-full border";
  return (
    <ol className="flex flex-wrap gap-x-5 gap-y-2">
      {run.config.content.acts.map(({ name, rows }, act) => (
        <li key={name}>
          <div className="flex gap-1">
            {range(rows.length + 1).map((row) => {
              const stop = flown.find((one) => one.act === act && one.row === row);
              if (!stop) return <span key={row} className={clsx(marker, "border-dashed border-line")} />;
              const { icon: Icon, colour } = STOP_EMBLEMS[stop.kind];
              const label = hostileAt(run, stop)?.name ?? STOP_NAMES[stop.kind];
              return (
                <span
                  key={row}
                  role="img"
                  aria-label={label}
                  title={label}
                  className={clsx(marker, "bg-current/15")}
                  style={{ color: colour }}
                >
                  <Icon className="size-4" />
                </span>
              );
            })}
          </div>
          <p className="mt-0.5 text-xs text-muted">{name}</p>
        </li>
      ))}
    </ol>
  );
}

function Best({ run, turn: { damage, cards, hostile } }: { run: PublicRun; turn: BestTurn }): ReactElement {
  const tuning = buildTuning(run, cards);
  return (
    <SummaryPart title={`Best turn · against ${byId(run.config.content.hostiles, hostile).name}`}>
      <div className="flex flex-wrap items-center gap-1.5">
        <p className="mr-2 text-center text-xs text-muted">
          <b className="block font-display text-4xl leading-none text-warn">{damage}</b> damage
        </p>
        {cards.map((card, index) => (
          <div key={index} className="w-14">
            <ShownCard card={card} tuning={tuning} />
          </div>
        ))}
      </div>
    </SummaryPart>
  );
}
