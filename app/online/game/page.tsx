import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { GamePage } from "@/components/online/game/GamePage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Online game" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Online game" label="Contacting the server" />}>
      <GamePage />
    </Suspense>
  );
}
