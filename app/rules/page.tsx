import type { Metadata } from "next";
import type { ReactElement } from "react";
import { COMBAT_RULEBOOK } from "@/components/rules/combat/rulebook";
import { RESONANCE_RULEBOOK } from "@/components/rules/resonance/rulebook";
import { Rulebooks } from "@/components/rules/Rulebooks";
import { PageShell } from "@/components/shell/PageShell";

export const metadata: Metadata = { title: "Rules" };

export default function RulesPage(): ReactElement {
  return (
    <PageShell title="Rules" lead="Both games, from the first draw to the last point.">
      <Rulebooks books={[RESONANCE_RULEBOOK, COMBAT_RULEBOOK]} />
    </PageShell>
  );
}
