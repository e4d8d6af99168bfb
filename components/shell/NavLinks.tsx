"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { locate, SECTIONS } from "./navigation";

const ROW = "flex overflow-x-auto [scrollbar-width:none]";
const LINK =
  "flex min-h-11 items-center border-y-2 border-transparent px-0.5 font-display text-sm font-semibold whitespace-nowrap text-muted -outline-offset-2 transition hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink sm:px-3 sm:text-[0.95rem]";

export function MainLinks({ className }: { className: string }): ReactElement {
  const here = locate(usePathname());
  return (
    <nav aria-label="Main" className={clsx(ROW, className)}>
      {SECTIONS.map(({ label, icon: Icon, pages: [{ href }] }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={label === here?.section.label ? "true" : undefined}
          className={LINK}
        >
          <span className="flex flex-col items-center gap-0.5 max-sm:pb-1 max-sm:text-[0.66rem]">
            <Icon aria-hidden className="size-5 sm:hidden" />
            {label}
          </span>
        </Link>
      ))}
    </nav>
  );
}

/** The pages of this page's section, if it has others. */
export function SectionTabs(): ReactElement | null {
  const here = locate(usePathname());
  if (!here || here.section.pages.length === 1) return null;
  return (
    <nav aria-label="Section" className={clsx(ROW, "-mt-4 mb-4 gap-3 border-b border-line")}>
      {here.section.pages.map((page) => (
        <Link
          key={page.href}
          href={page.href}
          prefetch={false}
          aria-current={page === here.page ? "page" : undefined}
          className={LINK}
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}
