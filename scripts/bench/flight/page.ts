import { PerspectiveCamera, WebGLRenderer } from "three";
import { SectorScene } from "@/components/flight/scene/sector-scene";
import { type CanvasQuality, PROFILES, rendererName } from "@/components/space/quality";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { at, range } from "@/lib/engine/core/list";
import type { Visitor } from "@/lib/flight/contacts";
import { Flight } from "@/lib/flight/flight";
import { atRest, CRUISING_SPEED, HANDS_OFF } from "@/lib/flight/flight-model";
import { HOSTILES } from "@/lib/flight/hostiles";
import { berthOf, type Station, STATIONS } from "@/lib/flight/sector";
import { direction, moved } from "@/lib/flight/vector";
import { createWorld } from "@/lib/flight/world";
import { frameRate, pause } from "../frame-rate";

interface RouteFigures {
  name: string;
  /** The most in any one frame. */
  drawCalls: number;
  triangles: number;
  framesPerSecond: number;
  /** Flying and preparing one frame, without drawing it. */
  scriptMs: number;
}

declare global {
  interface Window {
    measureFlight(
      quality: CanvasQuality,
    ): Promise<{ device: string | null; emptyCanvas: number; routes: RouteFigures[] }>;
  }
}

const SAMPLE_MS = 5000;
const CROWD = 50;

function crowdAt(station: Station): Visitor[] {
  const { position, yaw } = berthOf(station);
  return range(CROWD).map((index) => ({
    id: `pilot-${index}`,
    name: `Pilot ${index}`,
    ship: at(SHIP_IDS, index % SHIP_IDS.length),
    pose: atRest({ position: moved(position, direction(yaw + Math.sin(index) * 0.4), 60 + index * 8), yaw }),
  }));
}

/** Out from a station at full thrust, with every hostile about. */
async function flyFrom(scene: SectorScene, station: Station, visitors: Visitor[]): Promise<RouteFigures> {
  const { renderer } = scene;
  const camera = new PerspectiveCamera();
  const conditions = {
    beaten: HOSTILES.map(({ id }) => id),
    cruisingSpeed: CRUISING_SPEED,
    visitors,
    arenas: [],
  };
  const most = { drawCalls: 0, triangles: 0 };
  const scriptMs: number[] = [];
  const sortie = (): Promise<number> => {
    const flight = new Flight(createWorld(berthOf(station)), conditions);
    let last = performance.now();
    return frameRate(() => {
      const now = performance.now();
      flight.run((now - last) / 1000, { ...HANDS_OFF, throttle: 1 }, conditions, false);
      last = now;
      const { frame } = flight;
      scene.update(camera, {
        frame,
        ship: "cruiser",
        showroomYaw: null,
        aspect: innerWidth / innerHeight,
        seconds: frame.seconds,
      });
      scriptMs.push(performance.now() - now);
      renderer.render(scene, camera);
      most.drawCalls = Math.max(most.drawCalls, renderer.info.render.calls);
      most.triangles = Math.max(most.triangles, renderer.info.render.triangles);
    }, pause(SAMPLE_MS));
  };
  await new Promise<void>((resolve) => scene.enterZone(station.zone, resolve));
  // The first sortie builds the models and fades the sky in, and its speed is not counted.
  await sortie();
  scriptMs.length = 0;
  const framesPerSecond = await sortie();
  const name = visitors.length > 0 ? `${station.name}, ${visitors.length} pilots` : station.name;
  return {
    name,
    ...most,
    framesPerSecond,
    scriptMs: at(
      scriptMs.sort((a, b) => a - b),
      scriptMs.length >> 1,
    ),
  };
}

window.measureFlight = async (quality) => {
  const { antialias, density } = PROFILES[quality];
  const renderer = new WebGLRenderer({ antialias });
  renderer.setSize(innerWidth, innerHeight);
  document.body.replaceChildren(renderer.domElement);
  const emptyCanvas = await frameRate(() => renderer.clear(), pause(SAMPLE_MS));

  const scene = new SectorScene(renderer);
  scene.pen.density = density;
  const routes: RouteFigures[] = [];
  for (const station of STATIONS) routes.push(await flyFrom(scene, station, []));
  routes.push(await flyFrom(scene, at(STATIONS, 0), crowdAt(at(STATIONS, 0))));
  scene.dispose();
  return { device: rendererName(), emptyCanvas, routes };
};
