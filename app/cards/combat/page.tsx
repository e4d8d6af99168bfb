import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CardCollection } from "@/components/combat/CardCollection";
import { Purse } from "@/components/combat/collection/PilotSummary";
import { PageShell } from "@/components/shell/PageShell";

export const metadata: Metadata = { title: "Combat collection" };

export default function CombatCollectionPage(): ReactElement {
  return (
    <PageShell
      section="cards"
      title="Combat collection"
      lead="Win duels to find cards. Pick any card to craft, disenchant or fuse it."
      actions={<Purse />}
    >
      <CardCollection />
    </PageShell>
  );
}
