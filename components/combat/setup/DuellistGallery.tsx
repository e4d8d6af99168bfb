import type { ReactElement, ReactNode } from "react";
import { RivalGallery, type GalleryEntry } from "@/components/game/rivals/RivalGallery";
import { shipPicture } from "@/components/space/pictures";
import { SHIP_IDS, shipOf } from "@/lib/engine/combat/ships";
import { SKILLS } from "@/lib/engine/core/record";
import { capitalised } from "@/lib/engine/core/words";
import { duellistFor, type Duellist } from "@/lib/rivals/combat/duellists";
import { NPC_RANKS } from "@/lib/stores/combat/setup";
import { useBeatenRivals } from "@/lib/stores/rivals";
import { RANK_COLOURS, RankBadge } from "../hud/RankBadge";

interface DuellistGalleryProps {
  chosen: Duellist;
  deckName: string;
  onChoose: (rival: Duellist) => void;
  /** The player's own choices. */
  children: ReactNode;
}

/** A row of rivals for each skill, and a column for each ship. */
export function DuellistGallery({ chosen, deckName, ...gallery }: DuellistGalleryProps): ReactElement {
  const beaten = useBeatenRivals() ?? [];
  const rank = NPC_RANKS[chosen.skill];
  const { name, hull, shield } = shipOf(chosen.ship);
  const rows = SKILLS.map((skill) => ({
    label: capitalised(skill),
    entries: SHIP_IDS.map((ship): GalleryEntry<Duellist> => {
      const rival = duellistFor(ship, skill);
      return { rival, standing: beaten.includes(rival.id) ? "beaten" : "open" };
    }),
  }));
  return (
    <RivalGallery
      {...gallery}
      {...{ rows, chosen }}
      colour={RANK_COLOURS[rank]}
      eyebrow={
        <>
          <RankBadge rank={rank} /> {chosen.skill}
        </>
      }
      brings={
        <>
          <img
            src={shipPicture(chosen.ship, "rival")}
            alt=""
            className="mx-1 h-10 w-14 scale-150 object-contain"
          />
          <p>
            <b className="block font-display font-semibold">{deckName}</b>
            <span className="text-muted">
              {name} · {hull} hull · {shield} shield
            </span>
          </p>
        </>
      }
    />
  );
}
