import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { DailyRunPage } from "@/components/daily/DailyRunPage";

export const metadata: Metadata = { title: "Daily run" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <DailyRunPage />
    </Suspense>
  );
}
