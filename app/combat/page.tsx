import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { CombatPage } from "@/components/combat/CombatPage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Card Combat" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Card Combat" label="Readying your ship" />}>
      <CombatPage />
    </Suspense>
  );
}
