import { Coins, Navigation, Star } from "lucide-react";
import { memo, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Meter } from "@/components/ui/Meter";
import { zoneName } from "@/lib/flight/sector";
import { objectiveOf } from "@/lib/progression/career";
import { levelOf } from "@/lib/progression/levels";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { COMMANDS } from "../input/commands";
import { Key } from "./Controls";

/** Where the pilot is, what they have, and what to do next. */
export const ObjectivePanel = memo(function ObjectivePanel(): ReactElement {
  const voyage = useVoyage();
  const profile = useVoyageState((state) => state.profile);
  const zone = useVoyageState(({ readout }) => readout.zone);
  const objective = objectiveOf(profile);
  const { level, into, span } = levelOf(profile.xp);
  const figure = "flex items-center gap-1 font-display text-sm font-semibold whitespace-nowrap";
  return (
    <section
      aria-label="Pilot"
      className="panel pointer-events-auto w-76 min-w-0 space-y-2 px-3 py-2.5 short:space-y-1 short:py-1.5"
    >
      <div className="flex items-center gap-x-3">
        <h2 className="mr-auto truncate font-display font-bold">{zoneName(zone)}</h2>
        <p className={figure}>
          <Star aria-hidden className="size-3.5 text-accent" />
          <span className="max-sm:sr-only">Level</span> {level}
        </p>
        <p className={figure}>
          <Coins aria-hidden className="size-3.5 text-warn" />
          {profile.credits} <span className="sr-only">credits</span>
        </p>
      </div>
      <Meter label="XP towards the next level" value={span ? into : 1} max={span ?? 1} className="h-1" />
      <div className="flex items-center gap-2">
        <p className="min-w-0 flex-1 text-sm leading-snug">
          <span className="eyebrow block text-warn max-[22rem]:tracking-normal">
            {objective ? `Objective ${objective.step} of ${objective.steps}` : "Sector cleared"}
          </span>
          {objective?.text ?? "Anyone you have beaten will take a rematch."}
          {objective &&
            objective.total > 1 &&
            ` (${objective.total - objective.quarry.length}/${objective.total})`}
        </p>
        {objective && (
          <Button
            size="sm"
            icon={Navigation}
            aria-label="Go to the objective"
            aria-keyshortcuts="G"
            className="px-2!"
            onClick={() => COMMANDS.goToObjective(voyage)}
          >
            Go <Key>G</Key>
          </Button>
        )}
      </div>
    </section>
  );
});
