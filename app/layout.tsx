import "@fontsource-variable/inter/wght.css";
import "@fontsource/chakra-petch/latin-600.css";
import "@fontsource/chakra-petch/latin-700.css";
import "./globals.css";
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import chakra600 from "@fontsource/chakra-petch/files/chakra-petch-latin-600-normal.woff2";
import chakra700 from "@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2";
import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { preload } from "react-dom";
import { AppEffects } from "@/components/shell/AppEffects";
import { Notices } from "@/components/shell/Notices";

export const metadata: Metadata = {
  title: { default: "Tesseract Arena", template: "%s · Tesseract Arena" },
  description: "Two open card games: Quantum Resonance in a 4D tesseract, and Card Combat ship duels in 3D.",
};

export const viewport: Viewport = { themeColor: "#05070f", colorScheme: "dark" };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  // A font that is asked for only when its text appears has the whole page laid out again as it arrives.
  for (const font of [inter, chakra600, chakra700])
    preload(font, { as: "font", type: "font/woff2", crossOrigin: "" });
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
