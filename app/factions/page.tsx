import type { Metadata } from "next";
import type { ReactElement } from "react";
import { TextLink } from "@/components/rules/parts";
import { FactionGuide } from "@/components/rules/resonance/FactionGuide";
import { PageShell } from "@/components/shell/PageShell";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";

export const metadata: Metadata = { title: "Factions" };

export default function FactionsPage(): ReactElement {
  const lead = (
    <>
      In Quantum Resonance each faction holds one axis of the tesseract. Its bonus and passive are always on,
      and you may use <TextLink href="/rules#abilities">one ability a turn</TextLink>.
    </>
  );
  return (
    <PageShell title="Factions" lead={lead}>
      <div className="space-y-6 pb-6">
        {PREBUILT_DECKS.map((deck) => (
          <FactionGuide key={deck.id} deck={deck} />
        ))}
      </div>
    </PageShell>
  );
}
