// For names in other alphabets.
import "@fontsource-variable/inter/wght.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { AppEffects } from "@/components/shell/AppEffects";
import { Notices } from "@/components/shell/Notices";

// These are preloaded. A font that is asked for only when its text appears has the page laid out twice.
const inter = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-inter",
  adjustFontFallback: false,
});
const chakra = localFont({
  src: [
    {
      path: "../node_modules/@fontsource/chakra-petch/files/chakra-petch-latin-600-normal.woff2",
      weight: "600",
    },
    {
      path: "../node_modules/@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2",
      weight: "700",
    },
  ],
  variable: "--font-chakra",
  adjustFontFallback: false,
});

export const metadata: Metadata = {
  title: { default: "Tesseract Arena", template: "%s · Tesseract Arena" },
  description: "Two open card games: Quantum Resonance in a 4D tesseract, and Card Combat ship duels in 3D.",
};

export const viewport: Viewport = { themeColor: "#05070f", colorScheme: "dark" };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en" className={`${inter.variable} ${chakra.variable}`}>
      <body className="antialiased">
        {children}
        <Notices />
        <AppEffects />
      </body>
    </html>
  );
}
