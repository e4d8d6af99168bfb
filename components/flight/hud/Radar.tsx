import type { ReactElement } from "react";
import type { Contact } from "@/lib/flight/contacts";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";
import { emblemOf } from "./emblems";

const RANGE_METRES = 1100;
const RIM = 44;

const BLIPS: Record<Contact["kind"], string> = {
  station: "M-3-3h6v6h-6z",
  landmark: "M0-4L1.2-1.2L4 0L1.2 1.2L0 4L-1.2 1.2L-4 0L-1.2-1.2z",
  hostile: "M0 3.4L3.2-2.4H-3.2z",
  visitor: "M0-2.6a2.6 2.6 0 1 0 .01 0z",
  arena: "M0-4a4 4 0 1 0 .01 0z",
};

/** The sector from above, nose up. Stations and the goal stay on the rim when they are out of range. */
export function Radar({ goal }: { goal: string | undefined }): ReactElement {
  const sightings = useVoyageState(({ readout }) => readout.sightings);
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className="size-full">
      <circle r="49" className="fill-void/70 stroke-accent/35" strokeWidth="0.7" />
      <path d="M0 0L-31-38A49 49 0 0 1 31-38z" className="fill-accent/10" />
      <g fill="none" className="stroke-accent/15" strokeWidth="0.6">
        <circle r="16" />
        <circle r="32" />
        <path d="M-49 0H49M0-49V49" />
      </g>
      {sightings.map(({ contact, metres, bearing }) => {
        const beyond = metres > RANGE_METRES;
        if (beyond && contact.kind !== "station" && contact.id !== goal) return null;
        const out = Math.min(1, metres / RANGE_METRES) * RIM;
        const place = `translate(${(Math.sin(bearing) * out).toFixed(1)} ${(-Math.cos(bearing) * out).toFixed(1)})`;
        return (
          <g key={contact.id} transform={`${place} scale(${beyond ? 0.6 : 0.9})`}>
            <path d={BLIPS[contact.kind]} fill={emblemOf(contact).colour} />
            {contact.id === goal && <circle r="6" fill="none" className="stroke-warn" />}
          </g>
        );
      })}
      <path d="M0-4L3 3L0 1.5L-3 3z" className="fill-ink" />
    </svg>
  );
}
