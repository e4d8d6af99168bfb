import { CARDS } from "@/lib/engine/resonance/cards";
import { ascentPictures } from "@/lib/faces/ascent/pictures";
import { faceSvg } from "@/lib/faces/face";
import { portraits } from "@/lib/faces/portraits/files";

export const dynamic = "force-static";
export const dynamicParams = false;

const FILES = new Map([
  ...CARDS.map((card) => [`${card.id}.svg`, faceSvg(card)] as const),
  ...ascentPictures(),
  ...portraits(),
]);

export function generateStaticParams(): { file: string }[] {
  return [...FILES.keys()].map((file) => ({ file }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const svg = FILES.get((await params).file);
  if (!svg) return new Response(null, { status: 404 });
  return new Response(svg, { headers: { "content-type": "image/svg+xml" } });
}
