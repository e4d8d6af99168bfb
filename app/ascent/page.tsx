import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { AscentPage } from "@/components/resonance/ascent/AscentPage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Ascent" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Ascent" label="Unfolding the tesseract" />}>
      <AscentPage />
    </Suspense>
  );
}
