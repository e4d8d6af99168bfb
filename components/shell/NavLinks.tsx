"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";

interface NavLinksProps {
  label: string;
  links: readonly { href: string; content: ReactNode }[];
  className?: string;
}

/** Marks the link whose address is the longest match for the page. */
export function NavLinks({ label, links, className }: NavLinksProps): ReactElement {
  const path = `${usePathname()}/`;
  const [current] = links
    .filter(({ href }) => path.startsWith(`${href.split("?")[0]}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={clsx("flex overflow-x-auto [scrollbar-width:none]", className)}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          prefetch={false}
          aria-current={link === current ? "page" : undefined}
          className="flex min-h-11 items-center border-y-2 border-transparent px-1 font-display text-sm font-semibold whitespace-nowrap text-muted -outline-offset-2 transition hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink sm:px-3 sm:text-[0.95rem]"
        >
          {link.content}
        </Link>
      ))}
    </nav>
  );
}
