import { CARDS } from "@/lib/engine/resonance/cards";
import { faceSvg } from "@/lib/faces/face";

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): { file: string }[] {
  return CARDS.map(({ id }) => ({ file: `${id}.svg` }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await params;
  const card = CARDS.find(({ id }) => `${id}.svg` === file);
  if (!card) return new Response(null, { status: 404 });
  return new Response(faceSvg(card), { headers: { "content-type": "image/svg+xml" } });
}
