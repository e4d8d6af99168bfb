import clsx from "clsx";
import { ChevronsUp, ListTree, Menu } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/Button";
import { nextStop } from "@/lib/flight/readout";
import { objectiveOf } from "@/lib/progression/career";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { useMedia } from "@/lib/stores/media";
import type { Helm } from "../input/helm";
import { Stick } from "../input/Stick";
import { ContactList } from "./ContactList";
import { FirstFlightHelp } from "./Controls";
import { Markers } from "./Markers";
import { ObjectivePanel } from "./ObjectivePanel";
import { Prompt } from "./Prompt";
import { Radar } from "./Radar";

/** Screens on which the contact list can stay open without hiding the view. */
const ROOMY = "(min-width: 1024px) and (min-height: 640px)";

export function FlightHud({ helm, slot }: { helm: Helm; slot: ReactNode }): ReactElement {
  const voyage = useVoyage();
  const goal = useVoyageState(({ readout, profile }) => nextStop(readout, objectiveOf(profile))?.contact.id);
  const needsHelp = useVoyageState(
    ({ profile, readout }) =>
      profile.beaten.length === 0 && !readout.course && !readout.hunter && !readout.inReach,
  );
  const roomy = useMedia(ROOMY);
  const [listChosen, setListOpen] = useState<boolean | null>(null);
  const listOpen = listChosen ?? roomy;
  return (
    <>
      <Stick helm={helm} />
      <Markers goal={goal} />
      <div className="pointer-events-none absolute inset-0 flex flex-col gap-2 p-2 sm:p-3 short:p-2">
        <div className="flex min-h-0 flex-1 items-start justify-between gap-2">
          <ObjectivePanel />
          <div className="pointer-events-auto relative flex shrink-0 gap-1.5">
            <IconButton
              icon={ListTree}
              tone={listOpen ? "primary" : "plain"}
              label="Contacts"
              aria-expanded={listOpen}
              onClick={() => setListOpen(!listOpen)}
            />
            {listOpen && (
              <ContactList
                className="absolute top-12 right-0 z-10 max-h-[calc(100dvh-16rem)] w-68 animate-fade-in short:max-h-[calc(100dvh-4rem)]"
                onPick={() => setListOpen(null)}
              />
            )}
            <IconButton
              icon={Menu}
              tone="plain"
              label="Pause menu"
              aria-keyshortcuts="Escape"
              onClick={() => voyage.show("paused")}
            />
          </div>
        </div>
        <div className="grid grid-cols-[1fr_auto] items-end gap-2 sm:grid-cols-[1fr_minmax(0,auto)_1fr]">
          <div className="pointer-events-auto justify-self-start">{slot}</div>
          <div className="flex justify-center max-sm:order-first max-sm:col-span-2">
            <Prompt />
            {needsHelp && <FirstFlightHelp />}
          </div>
          <div className="flex items-end gap-2 justify-self-end">
            <div className="relative size-24 shrink-0 max-[22rem]:size-20 lg:size-40 short:size-24">
              <Radar goal={goal} />
              <Speed />
            </div>
            <BoostButton helm={helm} />
          </div>
        </div>
      </div>
    </>
  );
}

function Speed(): ReactElement {
  const speed = useVoyageState(({ readout }) => Math.round(readout.speed));
  return (
    <p className="absolute -bottom-1 left-1/2 w-18 -translate-x-1/2 rounded-full border border-accent/35 bg-deep text-center font-display text-xs leading-5 font-semibold">
      <span className="sr-only">Speed </span>
      {speed} m/s
    </p>
  );
}

/** For touch screens. Keyboards and gamepads have a boost of their own. */
function BoostButton({ helm }: { helm: Helm }): ReactElement {
  return (
    <button
      type="button"
      tabIndex={-1}
      className={clsx(
        "pointer-events-auto hidden size-20 shrink-0 max-[22rem]:size-18 touch-none flex-col items-center justify-center rounded-full pointer-coarse:flex",
        "border border-accent/60 bg-void/70 font-display text-xs font-semibold text-accent active:bg-accent/35",
      )}
      onPointerDown={() => helm.setBoost(true)}
      onLostPointerCapture={() => helm.setBoost(false)}
      onPointerUp={() => helm.setBoost(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <ChevronsUp aria-hidden className="size-7" />
      Boost
    </button>
  );
}
