import type { Metadata } from "next";
import type { ReactElement } from "react";
import { FlightScreen } from "@/components/flight/FlightScreen";
import { OnlineHud, OnlineSector } from "@/components/online/flight/OnlineFlight";

export const metadata: Metadata = { title: "Free Flight" };

export default function Page(): ReactElement {
  return (
    <FlightScreen hud={<OnlineHud />}>
      <OnlineSector />
    </FlightScreen>
  );
}
