import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { GamePage } from "@/components/online/game/GamePage";

export const metadata: Metadata = { title: "Online game" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <GamePage />
    </Suspense>
  );
}
