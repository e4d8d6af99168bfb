import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ReplayPage } from "@/components/online/game/ReplayPage";

export const metadata: Metadata = { title: "Online replay" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <ReplayPage />
    </Suspense>
  );
}
