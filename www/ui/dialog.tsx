import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon-button.tsx";
import { Notices, useNoticeHost } from "./notices.tsx";
import { usePage } from "./page.ts";
import { common } from "./words.ts";
import "./dialog.css";

interface Props {
  title: string;
  wide?: boolean;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered. */
export function Dialog({ title, wide, onClose: own, children }: Props): JSX.Element {
  const page = usePage();
  const onClose = own ?? page.closeDialog;
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useNoticeHost(id);
  useLayoutEffect(() => {
    const [modal, opener] = [element.current, document.activeElement];
    modal?.showModal();
    modal?.querySelector<HTMLElement>("[data-first]")?.focus();
    const closeOnBackdrop = (event: MouseEvent): void => {
      if (event.target === modal) modal?.close();
    };
    modal?.addEventListener("mousedown", closeOnBackdrop);
    return () => {
      modal?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-labelledby={id}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={page.say(common).close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      <Notices host={id} />
    </dialog>
  );
}
