import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { CombatPage } from "@/components/combat/CombatPage";
import { Launching } from "@/components/combat/Launching";

export const metadata: Metadata = { title: "Card Combat" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<Launching />}>
      <CombatPage />
    </Suspense>
  );
}
