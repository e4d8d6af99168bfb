import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { Decks } from "@/components/builder/Decks";
import { PageShell } from "@/components/shell/PageShell";
import { Loading } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Deck Builder" };

export default function DecksPage(): ReactElement {
  return (
    <PageShell wide>
      <h1 className="sr-only">Deck Builder</h1>
      <Suspense fallback={<Loading label="Laying out the cards" />}>
        <Decks />
      </Suspense>
    </PageShell>
  );
}
