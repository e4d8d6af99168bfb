import "@fontsource-variable/inter/wght.css";
import "@fontsource/chakra-petch/latin-600.css";
import "@fontsource/chakra-petch/latin-700.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { AppEffects } from "@/components/shell/AppEffects";
import { Notices } from "@/components/shell/Notices";

export const metadata: Metadata = {
  title: { default: "Tesseract Arena", template: "%s · Tesseract Arena" },
  description: "Two open card games: Quantum Resonance in a 4D tesseract, and Card Combat ship duels in 3D.",
};

export const viewport: Viewport = { themeColor: "#05070f", colorScheme: "dark" };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="antialiased">
        {children}
        <Notices />
        <AppEffects />
      </body>
    </html>
  );
}
