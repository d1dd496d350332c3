// The whole explanation, which arrives a step at a time while its tab is open.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ExplainedStep } from "ninefold/manual";
import { Runner } from "../work/runner";
import { hasProgress } from "./game";
import { digits, game, position, puzzle, tab } from "./store";
import { isProper } from "./verdict";

export const steps = signal<ExplainedStep[]>([]);
/** The step on the board. One past the last is the finished grid. */
export const place = signal(0);
/** Whether the steps go on from the player's position. */
export const isResumed = signal(false);
export const explainer = new Runner();

// The board watches these two, so that it is not drawn again whenever a later step arrives.
export const isPastLast = computed(() => place.value >= steps.value.length);
export const currentStep = computed(() => steps.value[place.value] ?? steps.value.at(-1));

export function explain(fromStart: boolean) {
  const isUnderWay = digits.value.includes(0) && hasProgress(game.value);
  batch(() => {
    steps.value = [];
    place.value = 0;
  });
  const from = isUnderWay && !fromStart ? position.value : undefined;
  explainer.start("explain", [puzzle.value, from], ({ step, resumed }) => {
    isResumed.value = resumed;
    steps.value = [...steps.value, step];
  });
}

effect(() => {
  if (tab.value !== "steps" || !isProper.value || !position.value) return;
  untracked(() => explain(false));
  return () => {
    explainer.cancel();
    steps.value = [];
  };
});
