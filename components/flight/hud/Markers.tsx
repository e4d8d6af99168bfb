import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { cameraOf, project, type Spot } from "@/lib/flight/chase-camera";
import { type Contact, describeDistance } from "@/lib/flight/contacts";
import type { Frame } from "@/lib/flight/flight";
import type { Sighting } from "@/lib/flight/readout";
import { STATION_RADIUS } from "@/lib/flight/sector";
import { moved } from "@/lib/flight/vector";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { chartSpot, useChartShown } from "../chart";
import { useContactPress } from "./ContactList";
import { emblemOf } from "./emblems";
import styles from "./markers.module.css";

interface Placement {
  /** Pixels from the top left. */
  x: number;
  y: number;
  /** For what is out of sight: radians, clockwise from the right, in which it lies. */
  pointing: number | null;
}

/** The share of the screen inside which a marker stands on its contact, and the oval on which it points the way. */
const IN_SIGHT = 0.94;
const OVAL = { across: 0.44, up: 0.52, narrowAcross: 0.72 };
const LABEL = { width: 120, height: 46 };

export function placeMarker({ x, y }: Spot, width: number, height: number): Placement {
  const inSight = Math.abs(x) < IN_SIGHT && Math.abs(y) < IN_SIGHT;
  const across = width < height ? OVAL.narrowAcross : OVAL.across;
  const pull = inSight ? 1 : 1 / Math.hypot(x / across, y / OVAL.up);
  return {
    x: ((1 + x * pull) * width) / 2,
    y: ((1 - y * pull) * height) / 2,
    pointing: inSight ? null : Math.atan2(-y * height, x * width),
  };
}

/** Whether the labels of two markers would run into each other. */
function collide(a: Placement, b: Placement): boolean {
  return Math.abs(a.x - b.x) < LABEL.width && Math.abs(a.y - b.y) < LABEL.height;
}

/** Metres within which each kind is marked. What matters just now is marked at any range. */
const RANGES: Record<Contact["kind"], number> = {
  station: 2400,
  landmark: 1300,
  hostile: 1000,
  visitor: 1500,
  arena: 2400,
};

/** Metres above its middle, so that a marker stands clear of what it marks. */
function liftOf(contact: Contact): number {
  if (contact.kind === "landmark") return contact.landmark.radius * 1.1;
  return contact.kind === "station" ? STATION_RADIUS : 12;
}

/** Moves each marker, outside React. They come in order of importance, and one that would cover another's label drops its own. */
function arrange(
  layer: HTMLElement,
  { contacts, chase, pose }: Frame,
  size: DOMRectReadOnly,
  onChart: boolean,
): void {
  const camera = cameraOf(chase, pose.position, size.width / size.height);
  const markers = [...layer.querySelectorAll<HTMLElement>("[data-contact]")];
  const labelled: Placement[] = [];
  for (const marker of markers.sort((a, b) => Number(a.dataset.rank) - Number(b.dataset.rank))) {
    const contact = contacts.find(({ id }) => id === marker.dataset.contact);
    if (!contact) continue;
    const spot = onChart
      ? chartSpot(chase, pose.position, contact.position, liftOf(contact), size)
      : project(camera, moved(contact.position, camera.up, liftOf(contact)));
    const place = placeMarker(spot, size.width, size.height);
    const hidden = place.pointing !== null && marker.dataset.urgent !== "true";
    const crowded = !hidden && labelled.some((other) => collide(place, other));
    if (!hidden && !crowded) labelled.push(place);
    const look = hidden ? "hidden" : place.pointing !== null ? "pointer" : crowded ? "bare" : "full";
    if (marker.dataset.look !== look) marker.dataset.look = look;
    if (hidden) continue;
    marker.style.transform = `translate(${place.x.toFixed(1)}px, ${place.y.toFixed(1)}px)`;
    if (place.pointing !== null) marker.style.setProperty("--pointing", `${place.pointing}rad`);
  }
}

/** A tag on everything in sight. The contact list does the same job for keyboards and screen readers. */
export function Markers({ goal }: { goal: string | undefined }): ReactElement {
  const voyage = useVoyage();
  const { sightings, course, hunter } = useVoyageState((state) => state.readout);
  const onChart = useChartShown(({ shown }) => shown);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = layer.current;
    if (!element) return;
    let stop: (() => void) | undefined;
    const observer = new ResizeObserver(([entry]) => {
      stop?.();
      if (entry) stop = voyage.watch((frame) => arrange(element, frame, entry.contentRect, onChart));
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      stop?.();
    };
  }, [voyage, onChart]);

  const urgent = [hunter?.id, course ? course.contact.id : goal];
  return (
    <div ref={layer} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      {sightings.map((sighting) => {
        const { id, kind } = sighting.contact;
        if (!urgent.includes(id) && sighting.metres > RANGES[kind]) return null;
        return <Marker key={id} {...sighting} urgent={urgent.includes(id)} isGoal={id === goal} />;
      })}
    </div>
  );
}

function Marker({
  contact,
  metres,
  urgent,
  isGoal,
}: Sighting & { urgent: boolean; isGoal: boolean }): ReactElement {
  const { icon: Icon, colour } = emblemOf(contact);
  return (
    <div
      data-contact={contact.id}
      data-rank={urgent ? 0 : Math.round(metres)}
      data-urgent={urgent}
      data-goal={isGoal}
      className={styles.marker}
      style={{ "--tint": colour } as CSSProperties}
      {...useContactPress(contact)}
    >
      <span className={styles.label}>
        {contact.name}
        <span>{describeDistance(metres)}</span>
      </span>
      <span className={styles.badge}>
        <Icon />
      </span>
    </div>
  );
}
