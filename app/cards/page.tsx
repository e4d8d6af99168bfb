import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Gallery } from "@/components/resonance/gallery/Gallery";
import { PageShell } from "@/components/shell/PageShell";

export const metadata: Metadata = { title: "The 52 cards" };

export default function CardsPage(): ReactElement {
  return (
    <PageShell
      wide
      title="The 52 cards"
      lead="Every card has a place in four dimensions and a phase, and its face is drawn from both."
    >
      <Gallery />
    </PageShell>
  );
}
