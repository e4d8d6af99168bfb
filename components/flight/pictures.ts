import type { Scheme } from "@/components/space/kit/finish";
import type { Hostile } from "@/lib/flight/hostiles";
import type { ZoneId } from "@/lib/flight/sector";

/** A zone's whole sky, as the six faces of a cube. `npm run art` renders it. */
export function sectorSkyPicture(zone: ZoneId): string {
  return `/images/sector/${zone}.webp`;
}

export function schemeOf({ paint }: Hostile): Scheme {
  return { ...paint, glass: paint.glow };
}
