"use client";

import { ArrowLeft, Coins, Rocket } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { CountUp } from "@/components/ui/CountUp";
import { nearestStation, zoneName } from "@/lib/flight/sector";
import { objectiveOf } from "@/lib/progression/career";
import { levelPacksDue } from "@/lib/progression/levels";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { DeckSelect } from "../DeckSelect";
import { COMMANDS } from "../input/commands";
import { Hangar } from "./Hangar";
import { Packs } from "./Packs";

const COUNTERS = [
  { value: "hangar", label: "Hangar" },
  { value: "packs", label: "Card packs" },
  { value: "deck", label: "Deck" },
] as const;

/** A station's counters, beside the ship on its turntable. From the pause menu, only the hangar, and nothing is for sale. */
export function Dock(): ReactElement {
  const voyage = useVoyage();
  const docked = useVoyageState(({ mode }) => mode === "docked");
  const profile = useVoyageState((state) => state.profile);
  const hasPackWaiting = profile.packOffer !== null || levelPacksDue(profile).length > 0;
  const sentToShop = docked && (hasPackWaiting || objectiveOf(profile)?.quarry.length === 0);
  const [counter, setCounter] = useState<(typeof COUNTERS)[number]["value"]>(sentToShop ? "packs" : "hangar");
  const station = nearestStation(voyage.pose.position);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className="flex h-full justify-between gap-2 p-2 sm:p-4 portrait:flex-col short:p-2">
      <header className="panel self-start px-3 py-1.5">
        <p className="eyebrow text-ink">{docked ? `Docked · ${zoneName(station.zone)}` : "Paused"}</p>
        <h2 ref={heading} tabIndex={-1} className="font-display text-2xl font-bold outline-none lg:text-4xl">
          {docked ? station.name : "Hangar"}
        </h2>
      </header>
      <div className="panel flex min-h-0 animate-rise flex-col portrait:h-[60%] landscape:max-h-140 landscape:w-[min(30rem,50%)]">
        {docked && (
          <Choice
            label="Counter"
            hideLabel
            value={counter}
            options={COUNTERS}
            onChange={setCounter}
            className="m-3 mb-0 short:m-2 short:mb-0"
          />
        )}
        <div className="min-h-0 flex-1 overflow-y-auto p-3 short:p-2">
          {counter === "hangar" && <Hangar selling={docked} />}
          {counter === "packs" && <Packs />}
          {counter === "deck" && <DeckSelect />}
        </div>
        <div className="flex items-center justify-between border-t border-line p-3 short:p-2">
          <p className="flex items-center gap-2 pl-1 font-display text-lg font-semibold">
            <Coins aria-hidden className="size-5 text-warn" />
            <CountUp value={profile.credits} /> <span className="eyebrow">credits</span>
          </p>
          <Button tone="primary" icon={docked ? Rocket : ArrowLeft} onClick={() => COMMANDS.menu(voyage)}>
            {docked ? "Launch" : "Back"}
          </Button>
        </div>
      </div>
    </div>
  );
}
