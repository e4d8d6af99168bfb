import type { MetadataRoute } from "next";
import manifest from "@/package.json";

export default function webManifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Tesseract Arena",
    short_name: "Tesseract",
    description: manifest.description,
    start_url: "/",
    display: "standalone",
    background_color: "#05070f",
    theme_color: "#05070f",
    categories: ["games"],
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [
      { name: "Play Quantum Resonance", url: "/play?quick" },
      { name: "Play Card Combat", url: "/combat?quick" },
    ],
  };
}
