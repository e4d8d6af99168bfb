import clsx from "clsx";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { Logo } from "./Logo";
import { MainLinks, SectionTabs } from "./NavLinks";
import { BackupAdvice } from "./Notices";
import { SettingsButton } from "./SettingsButton";

interface PageShellProps {
  /** Left out by a page that sets its own heading. */
  title?: string;
  lead?: ReactNode;
  /** Shown beside the title. */
  actions?: ReactNode;
  /** A picture behind the whole page, in place of the stars. */
  backdrop?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every page but a game in progress. */
export function PageShell({ title, lead, actions, backdrop, wide, children }: PageShellProps): ReactElement {
  return (
    <div
      className={clsx("starfield flex min-h-dvh flex-col", backdrop && "relative isolate overflow-x-clip")}
    >
      {backdrop}
      <a href="#content" className="panel sr-only z-50 focus:not-sr-only focus:absolute focus:p-3">
        Skip to content
      </a>
      <header className="border-b border-white/8 bg-void/60">
        <div className="mx-auto flex max-w-[100rem] flex-wrap items-center gap-x-6 px-3 sm:px-6">
          <Link
            prefetch={false}
            href="/"
            className="flex min-h-12 items-center gap-2.5 font-display text-lg font-bold tracking-wide md:min-h-14"
          >
            <Logo className="size-7" />
            Tesseract Arena
          </Link>
          <MainLinks className="order-last w-full justify-between self-stretch lg:order-none lg:w-auto" />
          <SettingsButton className="ml-auto" />
        </div>
      </header>
      <main
        id="content"
        className={clsx("mx-auto w-full flex-1 px-4 py-5 sm:px-6", wide ? "max-w-[100rem]" : "max-w-6xl")}
      >
        <SectionTabs />
        {title && (
          <div className="mb-5 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
            <div>
              <h1 className="font-display text-2xl font-bold sm:text-3xl">{title}</h1>
              {lead && <p className="mt-1 max-w-2xl text-muted">{lead}</p>}
            </div>
            {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
          </div>
        )}
        {children}
      </main>
      <BackupAdvice />
    </div>
  );
}
