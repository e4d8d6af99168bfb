import type { Metadata } from "next";
import type { ReactElement } from "react";
import { preload } from "react-dom";
import { CardCollection } from "@/components/combat/CardCollection";
import { Purse } from "@/components/combat/collection/PilotSummary";
import { PageShell } from "@/components/shell/PageShell";
import { cardPicture } from "@/components/space/pictures";
import { CARD_IDS } from "@/lib/engine/combat/cards";

export const metadata: Metadata = { title: "Combat collection" };

const FIRST_ROW = CARD_IDS.slice(0, 7);

export default function CombatCollectionPage(): ReactElement {
  // The cards wait for the save, and their pictures need not.
  for (const id of FIRST_ROW) preload(cardPicture(id), { as: "image", fetchPriority: "low" });
  return (
    <PageShell
      title="Combat collection"
      lead="Win duels to find cards. Pick any card to craft, disenchant or fuse it."
      actions={<Purse />}
    >
      <CardCollection />
    </PageShell>
  );
}
