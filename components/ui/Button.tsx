import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactElement } from "react";

const TONES = {
  primary:
    "border-transparent bg-linear-to-b from-[#8ae5ff] to-[#3dbcf0] text-void shadow-[0_0_22px_-6px_var(--color-accent)] hover:brightness-110",
  plain: "border-line bg-raised text-ink hover:border-faint",
  ghost: "border-transparent text-muted hover:bg-white/8 hover:text-ink",
  danger: "border-bad/50 bg-bad/12 text-bad hover:bg-bad/20",
};

const SIZES = {
  sm: "min-h-8 gap-1.5 px-3 text-sm",
  md: "min-h-10 gap-2 px-4 text-[0.95rem]",
  lg: "min-h-12 gap-2.5 px-6 text-lg",
};

const BASE =
  "inline-flex shrink-0 items-center justify-center rounded-[0.6rem] border font-display font-semibold whitespace-nowrap transition select-none active:translate-y-px disabled:pointer-events-none disabled:opacity-40 disabled:shadow-none aria-disabled:opacity-40 aria-disabled:shadow-none";

interface Look {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

function dress<Props extends Look & Pick<ComponentProps<"button">, "className" | "children">>({
  tone = "plain",
  size = "md",
  icon: Icon,
  className,
  children,
  ...rest
}: Props): Omit<Props, keyof Look | "className" | "children"> & {
  className: string;
  children: ReactElement;
} {
  return {
    ...rest,
    className: clsx(BASE, TONES[tone], SIZES[size], className),
    children: (
      <>
        {Icon && <Icon aria-hidden className="size-[1.1em] shrink-0" />}
        {children}
      </>
    ),
  };
}

export function Button(props: Look & ComponentProps<"button">): ReactElement {
  return <button type="button" {...dress(props)} />;
}

export function LinkButton(props: Look & ComponentProps<typeof Link>): ReactElement {
  return <Link prefetch={false} {...dress(props)} />;
}

interface IconButtonProps extends Omit<ComponentProps<"button">, "children">, Pick<Look, "tone"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  tone = "ghost",
  className,
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, TONES[tone], "size-10", className)}
      {...rest}
    >
      <Icon aria-hidden className="size-5" />
    </button>
  );
}
