"use client";

import type { ReactElement } from "react";
import { OnlineCompany, OnlineHud } from "@/components/online/flight/OnlineFlight";
import { FlightScreen } from "./FlightScreen";

export function FlightPage(): ReactElement {
  return (
    <FlightScreen hud={<OnlineHud />}>
      <OnlineCompany />
    </FlightScreen>
  );
}
