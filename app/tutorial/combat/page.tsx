import type { Metadata } from "next";
import type { ReactElement } from "react";
import { GuidedDuel } from "@/components/combat/tutorial/GuidedDuel";

export const metadata: Metadata = { title: "Your first duel" };

export default function Page(): ReactElement {
  return <GuidedDuel />;
}
