import { onDemand } from "@/components/ui/on-demand";

// Shown only between two people's turns and after a game.
export const HandOver = onDemand(async () => (await import("./HandOver")).HandOver, { preload: true });
export const Standings = onDemand(async () => (await import("./Standings")).Standings, { preload: true });
