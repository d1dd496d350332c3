// Lessons by technique, and games to practise them on.

import { batch, computed, effect, signal } from "@preact/signals";
import { candidates, type Lesson, type Played, type Step, techniques } from "ninefold/manual";
import { loadVariants } from "../work/modules";
import { Runner } from "../work/runner";
import { begin } from "./beginning";
import { indexOf } from "./cells";
import { positionOf } from "./game";
import { current, update } from "./games";
import { startOf } from "./history";
import { gameOf } from "./marks";
import { complain, showDialog } from "./notice";
import { opener } from "./opening";
import { digits, gameId, grid, isWaiting, position } from "./store";

export const lessons = signal<Lesson[]>([]);
/** The technique whose lesson is open, or was last. */
export const topic = signal("");
export const example = signal<{ position: Played; step: Step } | undefined>();
export const practised = computed(() => current.value.practises);

const [lessonRunner, exampleRunner, aimRunner] = [new Runner(), new Runner(), new Runner()];

/** The steps that the technique offers at the start of the game. */
const aims = signal<Step[]>([]);

effect(() => {
  const technique = gameId.value && practised.value;
  aims.value = [];
  if (!technique) return aimRunner.cancel();
  const keep = (found: Step[]) => {
    aims.value = found;
  };
  // Play can go on without them, so a failure is no news.
  aimRunner.start("steps", [positionOf(startOf(current.peek())), technique], keep, () => {});
});

/** One of those steps whose move is on the board, by hand or by a hint. */
export const aimMet = computed(() => {
  if (aims.value.length === 0 || isWaiting.value) return undefined;
  const [left, { side }] = [candidates(position.value), grid.value];
  return aims.value.find(
    ({ placements, removals }) =>
      placements.every((it) => digits.value[indexOf(it, side)] === it.digit) &&
      removals.every((it) => !left[indexOf(it, side)]?.includes(it.digit)),
  );
});

const fail = (cause: string) => complain(`That did not work: ${cause}.`);

export function titleOf(technique: string): string {
  return techniques()[technique] ?? technique;
}

export function showLessons() {
  showDialog("practice");
  if (lessons.value.length > 0) return;
  const keep = (found: Lesson[]) => {
    lessons.value = found;
  };
  lessonRunner.start("lessons", [], keep, fail);
}

export function showLesson(technique: string) {
  batch(() => {
    showLessons();
    showDialog("lesson");
    topic.value = technique;
    example.value = undefined;
  });
  const draw = async (found: NonNullable<typeof example.value>) => {
    // The job has run in the module that knows variants, so that is at hand.
    if (found.position.rules) await loadVariants();
    if (topic.value === technique) example.value = found;
  };
  exampleRunner.start("example", [technique], draw, fail);
}

/** Adds a game, with its marks filled in, in which the technique applies at once. */
export function practise(technique: string) {
  const play = async (position: Played) => {
    if (position.rules) await loadVariants();
    batch(() => {
      begin(gameOf(position, () => true));
      update(gameId.value, () => ({ practises: technique }));
    });
  };
  opener.start("exercise", [technique], play, fail);
}
