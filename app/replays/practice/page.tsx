import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PracticePage } from "@/components/replay/PracticePage";

export const metadata: Metadata = { title: "Practice" };

export default function Page(): ReactElement {
  return <PracticePage />;
}
