import type { Metadata } from "next";
import type { ReactElement } from "react";
import { LobbyPage } from "@/components/online/lobby/LobbyPage";

export const metadata: Metadata = { title: "Online" };

export default function Page(): ReactElement {
  return <LobbyPage />;
}
