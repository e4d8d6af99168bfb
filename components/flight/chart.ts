import { create } from "zustand";
import { range } from "@/lib/engine/core/list";
import type { Chase, Spot } from "@/lib/flight/chase-camera";
import type { Contact } from "@/lib/flight/contacts";
import type { Frame } from "@/lib/flight/flight";
import type { Pose } from "@/lib/flight/flight-model";
import { STATION_RADIUS } from "@/lib/flight/sector";
import { FIELDS } from "@/lib/flight/solids";
import { direction, distance, dot, span, type Vector } from "@/lib/flight/vector";

/** Whether the view is the flat chart, which markers must know to find their places. */
export const useChartShown = create(() => ({ shown: false }));

/** How far down the screen the ship is, as a share of its height. */
const CHART_CENTRE = 0.62;
const METRES_ACROSS_SHORT_SIDE = 1150;

type Size = Pick<DOMRectReadOnly, "width" | "height">;

function pixelsPerMetre({ width, height }: Size): number {
  return Math.min(width, height) / METRES_ACROSS_SHORT_SIDE;
}

/** Where a point lies on a chart that has the ship's heading up, moved `lift` metres up the screen. */
export function chartSpot({ yaw }: Chase, ship: Vector, point: Vector, lift: number, size: Size): Spot {
  const way = span(ship, point);
  const scale = pixelsPerMetre(size) * 2;
  return {
    x: (dot(way, direction(yaw + Math.PI / 2)) * scale) / size.width,
    y: ((dot(way, direction(yaw)) + lift * 1.1 + 10) * scale) / size.height + 1 - CHART_CENTRE * 2,
  };
}

type Brush = CanvasRenderingContext2D;

const GRID_METRES = 200;
const SEEN_METRES = 1700;
const TURN = Math.PI * 2;
const INK = {
  own: "#8ae5ff",
  station: "#5fd8ff",
  landmark: "#c08bff",
  hostile: "#ff7585",
  beaten: "#a3b1d1",
  pilot: "#4ee59a",
};

function outline(
  brush: Brush,
  { x, z }: Vector,
  corners: number,
  radiusAt: (corner: number) => number,
): void {
  for (const corner of range(corners)) {
    const [angle, radius] = [(corner / corners) * TURN, radiusAt(corner)];
    brush[corner === 0 ? "moveTo" : "lineTo"](x + Math.cos(angle) * radius, z + Math.sin(angle) * radius);
  }
  brush.closePath();
}

function paint(brush: Brush, colour: string, trace: () => void, fillAlpha = "30"): void {
  brush.beginPath();
  trace();
  Object.assign(brush, { strokeStyle: colour, fillStyle: colour + fillAlpha });
  brush.fill("evenodd");
  brush.stroke();
}

/** An arrowhead, far larger than life. */
function drawShip(brush: Brush, { position, yaw, thrust }: Pose, colour: string): void {
  brush.save();
  brush.translate(position.x, position.z);
  brush.rotate(yaw);
  brush.fillStyle = `${colour}66`;
  brush.fill(new Path2D(`M-6 14L0 ${16 + thrust * 30}L6 14Z`));
  brush.fillStyle = colour;
  brush.fill(new Path2D("M0 -24L17 18L0 9L-17 18Z"));
  brush.restore();
}

function drawContact(brush: Brush, contact: Contact): void {
  const { position } = contact;
  const rings = (colour: string, corners: number, radii: number[]): void =>
    paint(brush, colour, () => radii.forEach((radius) => outline(brush, position, corners, () => radius)));
  switch (contact.kind) {
    case "station":
      return rings(
        INK.station,
        12,
        [1, 0.72, 0.26].map((share) => share * STATION_RADIUS),
      );
    case "landmark":
      return rings(INK.landmark, 4, [contact.landmark.radius, contact.landmark.radius / 2]);
    case "arena":
      return rings(INK.pilot, 32, [contact.radius]);
    case "visitor":
      return drawShip(brush, contact.visitor.pose, INK.pilot);
    case "hostile":
      return drawShip(brush, contact.pose, contact.beaten ? INK.beaten : INK.hostile);
  }
}

function drawGrid(brush: Brush, { x, z }: Vector): void {
  brush.beginPath();
  for (let along = -SEEN_METRES; along <= SEEN_METRES; along += GRID_METRES) {
    const [column, row] = [x - (x % GRID_METRES) + along, z - (z % GRID_METRES) + along];
    brush.moveTo(column, z - SEEN_METRES);
    brush.lineTo(column, z + SEEN_METRES);
    brush.moveTo(x - SEEN_METRES, row);
    brush.lineTo(x + SEEN_METRES, row);
  }
  brush.strokeStyle = "#8caaff1c";
  brush.stroke();
}

/** The sector from above, with the ship's heading up. */
export function drawChart(brush: Brush, { pose, chase, contacts, course }: Frame): void {
  const { canvas } = brush;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const scale = pixelsPerMetre(canvas);
  const here = pose.position;
  const isSeen = ({ position }: { position: Vector }): boolean => distance(here, position) < SEEN_METRES;

  brush.resetTransform();
  brush.clearRect(0, 0, width, height);
  brush.setTransform(scale, 0, 0, scale, width / 2, height * CHART_CENTRE);
  brush.rotate(-chase.yaw);
  brush.translate(-here.x, -here.z);
  brush.lineWidth = 1.25 / scale;

  drawGrid(brush, here);
  for (const { position, radius } of FIELDS.filter(isSeen).flatMap(({ rocks }) => rocks)) {
    const ragged = (corner: number): number => radius * (1 + Math.sin(position.x + corner * corner) * 0.16);
    // Rocks above and below the ship are no danger, and are drawn faint.
    const level = Math.abs(position.y - here.y) < radius + 20;
    paint(brush, level ? "#c9b8a4" : "#5c5a6a", () => outline(brush, position, 7, ragged), "70");
  }
  const goal = contacts.find(({ id }) => id === course)?.position;
  if (goal) {
    brush.strokeStyle = INK.own;
    brush.setLineDash([12, 16]);
    brush.stroke(new Path2D(`M${goal.x} ${goal.z}L${here.x} ${here.z}`));
    brush.setLineDash([]);
  }
  for (const contact of contacts.filter(isSeen)) drawContact(brush, contact);
  drawShip(brush, pose, INK.own);
}
