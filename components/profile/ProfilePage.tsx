"use client";

import type { ReactElement } from "react";
import { LevelBadge } from "@/components/game/LevelBadge";
import { LevelMeter } from "@/components/game/LevelMeter";
import { shipPicture, zonePicture } from "@/components/space/pictures";
import { Choice } from "@/components/ui/Choice";
import { onDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/Placeholder";
import { useQuery } from "@/components/ui/use-query";
import { figure } from "@/lib/engine/core/words";
import { levelOf } from "@/lib/progression/levels";
import { useProgress, type Progress } from "@/lib/stores/progress";
import { Achievements } from "./Achievements";
import { Records } from "./Records";

// These two need the content of both runs.
const loading = (): ReactElement => <Loading label="Opening the archive" />;
const Discoveries = onDemand(async () => (await import("./Discoveries")).Discoveries, { loading });
const RunHistory = onDemand(async () => (await import("./RunHistory")).RunHistory, { loading });

const ACHIEVEMENTS = { value: "achievements", label: "Achievements", Part: Achievements };
const PARTS = [
  ACHIEVEMENTS,
  { value: "records", label: "Records", Part: Records },
  { value: "runs", label: "Runs", Part: RunHistory },
  { value: "discoveries", label: "Discoveries", Part: Discoveries },
];

export function ProfilePage(): ReactElement {
  const progress = useProgress();
  const [{ show }, setQuery] = useQuery();
  if (!progress) return <Loading label="Opening your save" />;
  const { value, Part } = PARTS.find((part) => part.value === show) ?? ACHIEVEMENTS;
  return (
    <div className="space-y-4">
      <Pilot progress={progress} />
      <Choice
        label="Show"
        hideLabel
        value={value}
        options={PARTS}
        onChange={(next) => setQuery({ show: next })}
        className="max-sm:[&_label]:px-1.5 max-sm:[&_label]:text-[0.8rem] sm:[&_label]:min-h-10 sm:[&_label]:text-base"
      />
      <Part progress={progress} />
    </div>
  );
}

function Pilot({ progress }: { progress: Progress }): ReactElement {
  const { profile, ship, zone, achievements } = progress;
  const figures = {
    Achievements: `${achievements.filter(({ earned }) => earned).length} / ${achievements.length}`,
    Credits: figure(profile.credits),
    Ships: profile.ships.length,
  };
  return (
    <section aria-label="Pilot" className="panel relative isolate animate-rise overflow-hidden p-4 sm:p-6">
      <img
        src={zonePicture(zone)}
        alt=""
        className="absolute inset-0 -z-1 size-full object-cover object-[50%_72%]"
      />
      <div className="absolute inset-0 -z-1 bg-linear-to-r from-void/90 via-void/75 to-void/45 md:to-transparent" />
      <img
        src={shipPicture(ship)}
        alt=""
        className="absolute -right-4 -bottom-5 -z-1 w-36 md:top-1/2 md:right-[6%] md:w-76 md:-translate-y-1/2"
      />
      <div className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-3 sm:gap-x-5 md:w-[56%]">
        <LevelBadge level={levelOf(profile.xp).level} className="h-16 sm:row-span-2 sm:h-32" />
        <LevelMeter xp={profile.xp} />
        <dl className="flex gap-4 max-sm:col-span-2 sm:gap-8">
          {Object.entries(figures).map(([name, amount]) => (
            <div key={name} className="flex flex-col-reverse">
              <dt className="text-xs text-muted">{name}</dt>
              <dd className="font-display text-lg font-bold sm:text-2xl">{amount}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}
