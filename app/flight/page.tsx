import type { Metadata } from "next";
import type { ReactElement } from "react";
import { FlightPage } from "@/components/flight/FlightPage";

export const metadata: Metadata = { title: "Free Flight" };

export default function Page(): ReactElement {
  return <FlightPage />;
}
