import Link from "next/link";
import type { ReactElement, ReactNode } from "react";

export interface Topic {
  /** Its anchor. */
  id: string;
  title: string;
  Body: () => ReactElement;
}

export interface Rulebook {
  id: string;
  title: string;
  pitch: string;
  playHref: string;
  tutorialHref: string;
  topics: readonly Topic[];
}

/** A term and what it means. */
export type Entry = readonly [term: string, meaning: ReactNode];

export function Steps({ steps }: { steps: readonly Entry[] }): ReactElement {
  return (
    <ol className="grid gap-2 sm:grid-cols-5">
      {steps.map(([name, text], index) => (
        <li key={name} className="panel p-3 text-sm leading-snug">
          <p className="mb-1 font-display text-base font-semibold text-ink">
            <span className="mr-1.5 text-accent">{index + 1}</span>
            {name}
          </p>
          {text}
        </li>
      ))}
    </ol>
  );
}

export function Definitions({ entries }: { entries: readonly Entry[] }): ReactElement {
  return (
    <dl className="panel divide-y divide-white/6 px-4">
      {entries.map(([term, meaning]) => (
        <div key={term} className="grid gap-x-4 py-2.5 sm:grid-cols-[9.5rem_1fr]">
          <dt className="font-display font-semibold text-ink">{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

interface FiguresProps {
  label: string;
  columns: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ReactNode[])[];
}

export function Figures({ label, columns, rows }: FiguresProps): ReactElement {
  return (
    <div className="panel px-2 text-sm sm:px-3">
      <table aria-label={label} className="w-full text-right">
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                className="px-1 py-2.5 font-display text-xs font-semibold first:text-left sm:text-sm"
              >
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="text-ink">
          {rows.map(([heading, ...cells], row) => (
            <tr key={row} className="border-t border-white/6">
              <th scope="row" className="px-1 py-2.5 text-left font-normal">
                {heading}
              </th>
              {cells.map((cell, column) => (
                <td key={column} className="px-1">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Callout({ children }: { children: ReactNode }): ReactElement {
  return <p className="rounded-r-xl border-l-2 border-accent bg-accent/8 px-4 py-3 text-ink">{children}</p>;
}

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <Link href={href} prefetch={false} className="text-accent underline underline-offset-3">
      {children}
    </Link>
  );
}
