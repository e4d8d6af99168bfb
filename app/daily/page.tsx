import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DailyPage } from "@/components/daily/DailyPage";

export const metadata: Metadata = { title: "Daily runs" };

export default function Page(): ReactElement {
  return <DailyPage />;
}
