import { onDemand } from "@/components/ui/on-demand";

// Shown only between two people's turns and after a game.
export const HandOver = onDemand(async () => (await import("./HandOver")).HandOver);
export const Standings = onDemand(async () => (await import("./Standings")).Standings);
