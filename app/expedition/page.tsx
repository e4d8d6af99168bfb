import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ExpeditionPage } from "@/components/combat/expedition/ExpeditionPage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Expedition" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Expedition" label="Opening the gate" />}>
      <ExpeditionPage />
    </Suspense>
  );
}
