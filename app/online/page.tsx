import type { Metadata } from "next";
import type { ReactElement } from "react";
import { preload } from "react-dom";
import { LobbyPage } from "@/components/online/lobby/LobbyPage";
import { HERO_PICTURE } from "@/components/space/pictures";

export const metadata: Metadata = { title: "Online" };

export default function Page(): ReactElement {
  // The lobby shows it only once the server has answered.
  preload(HERO_PICTURE, { as: "image" });
  return <LobbyPage />;
}
