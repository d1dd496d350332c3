// The frame that every dialog shares.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { opener } from "../state/opening";
import { Button, Working } from "./controls";

export type DialogName = "new" | "open" | "share" | "print" | "settings";

export const dialog = signal<DialogName | undefined>();

/** Why the dialog's work failed. */
const failure = signal("");

function close() {
  document.querySelector("dialog")?.close();
}

/** How work that was started in a dialog ends. */
export const outcome = {
  done: close,
  fail(message: string) {
    failure.value = message;
  },
};

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const closed = () => {
    opener.cancel();
    dialog.value = undefined;
    failure.value = "";
  };
  return (
    <dialog ref={element} aria-label={title} closedby="any" onClose={closed}>
      <h2>{title}</h2>
      {children}
      <p class="failure" role="alert">
        {failure.value}
      </p>
      <Working runner={opener}>Working on it…</Working>
      <Button label="Close" icon="close" look="icon" onClick={close} />
    </dialog>
  );
}
