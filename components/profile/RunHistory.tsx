import clsx from "clsx";
import { Play, RotateCcw, Route } from "lucide-react";
import type { ReactElement } from "react";
import { ModuleBadges } from "@/components/combat/expedition/Modules";
import { ascentAddress, expeditionAddress, watchHref } from "@/components/game/links";
import { GAMES } from "@/components/games";
import { RelicPicture } from "@/components/resonance/ascent/pictures";
import { Emblem } from "@/components/resonance/Emblem";
import { shipPicture } from "@/components/space/pictures";
import { LinkButton } from "@/components/ui/Button";
import { Meter } from "@/components/ui/Meter";
import { EmptyState } from "@/components/ui/Placeholder";
import { CONTENT as EXPEDITION } from "@/lib/engine/combat/expedition/content";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { capitalised } from "@/lib/engine/core/words";
import { CONTENT as ASCENT } from "@/lib/engine/resonance/ascent/content";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import type { PastRun } from "@/lib/progression/chronicle/chronicle";
import type { Progress } from "@/lib/stores/progress";
import { Find, RelicNote } from "./Find";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function RunHistory({
  progress: { chronicle, replays, dailies },
}: {
  progress: Progress;
}): ReactElement {
  if (chronicle.runs.length === 0) {
    const action = (
      <>
        <LinkButton tone="primary" href={expeditionAddress()}>
          Expedition
        </LinkButton>
        <LinkButton tone="primary" href={ascentAddress()}>
          Ascent
        </LinkButton>
      </>
    );
    return (
      <EmptyState icon={Route} title="No runs yet" action={action}>
        Each run that you finish is kept here, with its build and its seed.
      </EmptyState>
    );
  }
  const dailyIds = new Set(dailies.attempts.map(({ gameId }) => gameId));
  return (
    <ol aria-label="Past runs" className="grid gap-2 lg:grid-cols-2">
      {chronicle.runs.map((run) => (
        <RunRow key={run.id} run={run} isDaily={dailyIds.has(run.id)} hasReplay={replays.includes(run.id)} />
      ))}
    </ol>
  );
}

function RunRow({
  run,
  isDaily,
  hasReplay,
}: {
  run: PastRun;
  isDaily: boolean;
  hasReplay: boolean;
}): ReactElement {
  const { id, game, runner, seed, tier, won, cleared, length, kit, endedAt } = run;
  const ship = SHIP_IDS.find((known) => known === runner);
  const faction = FACTION_IDS.find((known) => known === runner);
  const start = { tier: String(tier), seed };
  const again =
    game === "ascent"
      ? ascentAddress({ faction: runner, ...start })
      : expeditionAddress({ ship: runner, ...start });
  return (
    <li
      className={clsx(
        "panel grid grid-cols-[3.5rem_minmax(0,1fr)] items-center gap-x-4 gap-y-2 p-3 sm:grid-cols-[5rem_minmax(0,1fr)]",
        won && "border-warn/40",
      )}
    >
      <span className="sm:row-span-2">
        {ship && <img src={shipPicture(ship)} alt="" className="scale-125" />}
        {faction && <Emblem faction={faction} />}
      </span>
      <div className="space-y-1">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h2 className="font-display text-lg font-bold">
            {isDaily && "Daily "}
            {GAMES[game].name}
          </h2>
          <p className={clsx("font-display font-bold", won && "text-warn")}>
            {won ? "Won" : `${cleared} of ${length}`}
          </p>
        </div>
        <Meter
          label="Cleared"
          value={cleared}
          max={length}
          colour={won ? "var(--color-warn)" : undefined}
          className="h-1.5"
        />
        <p className="truncate text-sm text-muted">
          {capitalised(runner)} · Tier {tier} · {DATE.format(endedAt)}
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-1.5 max-sm:col-span-2">
        {game === "expedition" ? (
          <ModuleBadges modules={EXPEDITION.modules.filter((module) => kit.includes(module.id))} />
        ) : (
          <ul aria-label="Relics" className="grid auto-cols-[2rem] grid-flow-col gap-1">
            {ASCENT.relics
              .filter((relic) => kit.includes(relic.id))
              .map((relic) => (
                <Find key={relic.id} name={relic.name} note={<RelicNote relic={relic} />}>
                  <RelicPicture id={relic.id} />
                </Find>
              ))}
          </ul>
        )}
        <div className="ml-auto flex gap-1.5">
          {hasReplay && (
            <LinkButton size="sm" icon={Play} href={watchHref(id)}>
              Watch
            </LinkButton>
          )}
          <LinkButton size="sm" icon={RotateCcw} href={again}>
            Same seed
          </LinkButton>
        </div>
      </div>
    </li>
  );
}
