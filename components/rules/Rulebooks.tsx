import { GraduationCap, Play } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import type { Rulebook } from "./parts";

export function Rulebooks({ books }: { books: readonly Rulebook[] }): ReactElement {
  return (
    <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-[12rem_1fr]">
      <nav aria-label="Contents" className="grid grid-cols-2 gap-4 text-sm lg:sticky lg:top-4 lg:grid-cols-1">
        {books.map(({ id, title, topics }) => (
          <div key={id}>
            <a href={`#${id}`} className="mb-1 block font-display text-base font-semibold hover:text-accent">
              {title}
            </a>
            {topics.map((topic) => (
              <a
                key={topic.id}
                href={`#${topic.id}`}
                className="block border-l border-line py-1.5 pl-3 text-muted transition hover:border-accent hover:text-ink lg:py-1"
              >
                {topic.title}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <div className="min-w-0 space-y-16 pb-10">
        {books.map((book) => (
          <Book key={book.id} {...book} />
        ))}
      </div>
    </div>
  );
}

function Book({ id, title, pitch, playHref, tutorialHref, topics }: Rulebook): ReactElement {
  return (
    <article id={id} aria-label={title} className="scroll-mt-4 space-y-10">
      <header className="panel bg-[radial-gradient(40rem_14rem_at_100%_0,#4a3fb055,transparent)] bg-deep p-5 sm:p-6">
        <h2 className="font-display text-3xl font-bold">{title}</h2>
        <p className="mt-2 max-w-2xl text-lg text-muted">{pitch}</p>
        <div className="mt-4 flex flex-wrap gap-2">
          <LinkButton tone="primary" icon={Play} href={playHref} prefetch={false}>
            Play
          </LinkButton>
          <LinkButton icon={GraduationCap} href={tutorialHref} prefetch={false}>
            Learn by playing
          </LinkButton>
        </div>
      </header>
      {topics.map(({ id: anchor, title: heading, Body }) => (
        <section
          key={anchor}
          id={anchor}
          className="scroll-mt-4 space-y-3 leading-relaxed text-muted [&_strong]:font-semibold [&_strong]:text-ink"
        >
          <h3 className="font-display text-xl font-semibold text-ink">{heading}</h3>
          <Body />
        </section>
      ))}
    </article>
  );
}
