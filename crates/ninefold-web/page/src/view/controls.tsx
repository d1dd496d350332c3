// The small parts that every panel is built from.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Runner } from "../work/runner";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: IconName | undefined;
  look?: "plain" | "primary" | "quiet" | "tool" | "icon";
  disabled?: boolean;
}

/** A disabled button keeps the focus, which would otherwise be lost to someone on a keyboard. */
export function Button({ label, onClick, icon, look = "plain", disabled }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={disabled || undefined}
      title={look === "icon" ? label : undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

interface ChoiceProps<T extends string> {
  legend: string;
  value: Signal<T> | { value: T };
  options: Partial<Record<T, string>>;
  hideLegend?: boolean;
}

/** A row of radio buttons that sets a signal. */
export function Choice<T extends string>({ legend, value, options, hideLegend }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "unseen" : undefined}>{legend}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={value.value === option}
              onChange={() => {
                value.value = option;
              }}
            />
            <span>{options[option]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Shows while a job runs, and offers to cancel it. */
export function Working({ runner, children }: { runner: Runner; children: ComponentChildren }) {
  if (!runner.busy.value) return null;
  return (
    <div class="working">
      <span class="spinner" aria-hidden="true" />
      <span>{children}</span>
      <Button label="Cancel" look="quiet" onClick={() => runner.cancel()} />
    </div>
  );
}

interface ScrubberProps {
  /** What is being stepped through, such as "step". */
  unit: string;
  place: number;
  last: number;
  go: (place: number) => void;
}

/** A slider between buttons that go one back and one forward. */
export function Scrubber({ unit, place, last, go }: ScrubberProps) {
  return (
    <div class="scrubber">
      <Button
        label={`Previous ${unit}`}
        icon="back"
        look="icon"
        disabled={place <= 0}
        onClick={() => go(place - 1)}
      />
      <input
        type="range"
        aria-label={`Current ${unit}`}
        min={1}
        max={last + 1}
        value={place + 1}
        onInput={(event) => go(event.currentTarget.valueAsNumber - 1)}
      />
      <Button
        label={`Next ${unit}`}
        icon="forward"
        look="icon"
        disabled={place >= last}
        onClick={() => go(place + 1)}
      />
    </div>
  );
}
