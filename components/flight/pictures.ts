import type { Scheme } from "@/components/space/kit/finish";
import type { Hostile } from "@/lib/flight/hostiles";

export function schemeOf({ paint }: Hostile): Scheme {
  return { ...paint, glass: paint.glow };
}
