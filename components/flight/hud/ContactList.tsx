import clsx from "clsx";
import { Ellipsis, Navigation2 } from "lucide-react";
import { useState, type DOMAttributes, type ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { IconButton } from "@/components/ui/Button";
import { useLongPress } from "@/components/ui/use-long-press";
import { describeDistance, type Contact } from "@/lib/flight/contacts";
import type { Sighting } from "@/lib/flight/readout";
import { ZONE_IDS, type ZoneId, zoneName } from "@/lib/flight/sector";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { emblemOf } from "./emblems";

function homeOf(contact: Contact): ZoneId | null {
  if (contact.kind === "station") return contact.station.zone;
  if (contact.kind === "landmark") return contact.landmark.zone;
  return contact.kind === "hostile" ? contact.hostile.zone : null;
}

/** Everything that can be flown to, zone by zone. Rows keep their order, so that none moves from under a finger. */
export function ContactList({ onPick, className }: { onPick(): void; className?: string }): ReactElement {
  const { sightings, zone: here, course } = useVoyageState((state) => state.readout);
  const [browsing, setBrowsing] = useState<{ zone: ZoneId; from: ZoneId } | null>(null);
  const zone = browsing?.from === here ? browsing.zone : here;
  return (
    <section
      aria-label="Contacts"
      className={clsx("panel flex min-h-0 max-lg:bg-deep flex-col gap-1 p-1.5", className)}
    >
      {/* Not radio buttons, whose arrow keys are needed for steering. */}
      <div role="group" aria-label="Zone" className="flex gap-1 rounded-lg bg-deep p-1">
        {ZONE_IDS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === zone}
            className="min-h-8 flex-auto rounded-md font-display text-sm font-semibold text-muted hover:text-ink aria-pressed:bg-accent/15 aria-pressed:text-accent"
            onClick={() => setBrowsing({ zone: each, from: here })}
          >
            {zoneName(each).replace(/^The | Reach$/g, "")}
          </button>
        ))}
      </div>
      <ul className="min-h-0 overflow-y-auto p-0.5" onClick={onPick}>
        {sightings
          .filter(({ contact }) => (homeOf(contact) ?? zone) === zone)
          .map((sighting) => (
            <Row
              key={sighting.contact.id}
              {...sighting}
              current={sighting.contact.id === course?.contact.id}
            />
          ))}
      </ul>
    </section>
  );
}

function Row({ contact, metres, bearing, current }: Sighting & { current: boolean }): ReactElement {
  const voyage = useVoyage();
  const { icon: Icon, colour, caption } = emblemOf(contact);
  return (
    <li className="flex items-center">
      <button
        type="button"
        aria-label={`Fly to ${contact.name}`}
        aria-describedby={`${contact.id}-caption ${contact.id}-range`}
        aria-current={current}
        title={contact.kind === "hostile" ? contact.hostile.style : undefined}
        className="flex min-h-10 min-w-0 flex-1 items-center gap-2.5 rounded-lg px-2 text-left -outline-offset-2 hover:bg-white/8 aria-[current=true]:bg-accent/15"
        {...useContactPress(contact)}
      >
        <span className="relative -mx-1 grid size-8 shrink-0 place-items-center">
          {contact.kind === "hostile" && <Portrait id={contact.hostile.id} className="rounded-md" />}
          <Icon
            aria-hidden
            className={clsx(
              "size-4",
              contact.kind === "hostile" && "absolute -right-1 -bottom-0.5 rounded-full bg-deep p-0.5",
            )}
            style={{ color: colour }}
          />
        </span>
        <span className="min-w-0 flex-1 leading-tight">
          <span className="block truncate font-display text-sm font-semibold">{contact.name}</span>
          <span id={`${contact.id}-caption`} className="block truncate text-xs text-muted">
            {caption}
          </span>
        </span>
        <span id={`${contact.id}-range`} className="text-xs text-muted">
          {describeDistance(metres)}
        </span>
        <Navigation2
          aria-hidden
          className="size-3 shrink-0 text-faint"
          style={{ rotate: `${bearing.toFixed(1)}rad` }}
        />
      </button>
      {homeOf(contact) === null && (
        <IconButton
          icon={Ellipsis}
          label={`Options for ${contact.name}`}
          onClick={() => voyage.use(contact)}
        />
      )}
    </li>
  );
}

/** A click flies to a contact. A right-click or long press on another pilot, or on their duel, opens its menu. */
export function useContactPress(contact: Contact): DOMAttributes<HTMLElement> {
  const voyage = useVoyage();
  const longPress = useLongPress(() => voyage.use(contact));
  const onClick = (): void => voyage.setCourse(contact.id);
  if (contact.kind !== "visitor" && contact.kind !== "arena") return { onClick };
  return {
    ...longPress,
    onClick,
    onContextMenu(event) {
      event.preventDefault();
      voyage.use(contact);
    },
  };
}
