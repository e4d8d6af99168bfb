import { useSearchParams } from "next/navigation";
import { LOBBY_HREF } from "../links";

/** The way back to where the player came from. */
export function useExit(): { flight: boolean; href: string; label: string } {
  const flight = useSearchParams().has("flight");
  return flight
    ? { flight, href: "/flight", label: "Back to the sector" }
    : { flight, href: LOBBY_HREF, label: "Back to the lobby" };
}
