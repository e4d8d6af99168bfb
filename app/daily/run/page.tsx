import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { DailyRunPage } from "@/components/daily/DailyRunPage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Daily run" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Daily run" label="Opening the run" />}>
      <DailyRunPage />
    </Suspense>
  );
}
