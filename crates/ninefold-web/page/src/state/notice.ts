import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void } | undefined;
}

/** A message at the foot of the page. */
export const notice = signal<Notice | undefined>();

/** What a screen reader is told about a change that others can see. */
export const announcement = signal("");

export function notify(text: string, action?: Notice["action"]) {
  notice.value = { text, action };
}
