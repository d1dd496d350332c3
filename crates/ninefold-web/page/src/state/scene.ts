// What the board shows: the game, with whatever a verdict, a hint, a step or a search points at.

import { computed } from "@preact/signals";
import type { Candidate, Cell, Diagnosis, House, Link, Step } from "ninefold/manual";
import { candidates } from "ninefold/manual";
import { stillOf } from "../work/film";
import { film, shown } from "./engines";
import { indexOf, type Marks, withoutMarks } from "./game";
import { marking, type ShownHint, shownHint } from "./help";
import { currentStep, isPastLast } from "./steps";
import { digits, game, grid, mode, tab } from "./store";
import { ALPHABETS } from "./symbols";
import { assessment, currentClashes } from "./verdict";

export type CellRole = "look" | "pattern" | "differs" | "guess" | "suspect" | "clash" | "wrong";
export type MarkRole = "pattern" | "on" | "off" | "removed" | "placed";

export class Scene {
  readonly side: number;
  readonly cellRoles = new Map<number, CellRole>();
  readonly markRoles = new Map<number, Map<number, MarkRole>>();
  houses: House[] = [];
  links: Link[] = [];

  constructor(
    readonly digits: readonly number[],
    public marks: Marks,
  ) {
    this.side = Math.sqrt(digits.length);
  }

  /** Whether it points at something, so that the selection should not compete for the eye. */
  get isPointing(): boolean {
    return this.markRoles.size + this.houses.length > 0;
  }

  pointAtCells(cells: readonly Cell[], role: CellRole) {
    for (const cell of cells) this.cellRoles.set(indexOf(cell, this.side), role);
  }

  pointAtMarks(marks: readonly Candidate[], role: MarkRole) {
    for (const mark of marks) {
      const index = indexOf(mark, this.side);
      this.markRoles.set(index, (this.markRoles.get(index) ?? new Map()).set(mark.digit, role));
    }
  }

  outlineBoxes(cells: readonly Cell[]) {
    const indices = cells.map((cell) => indexOf(cell, this.side));
    const boxes = grid.value.houses.filter((house) => house.kind === "box");
    this.houses = boxes.filter((box) => indices.some((index) => box.indices.includes(index)));
  }

  drawStep({ pattern, removals, placements }: Step) {
    const claims = pattern.links.flatMap((link) => [link.from, link.to]);
    this.houses = pattern.houses;
    this.links = pattern.links;
    this.pointAtCells(pattern.cells, "pattern");
    this.pointAtMarks(pattern.candidates, "pattern");
    for (const claim of claims) this.pointAtMarks([claim], claim.holds ? "on" : "off");
    this.pointAtMarks(removals, "removed");
    this.pointAtMarks(placements, "placed");
  }

  drawHint({ hint, position, degree, step }: ShownHint) {
    const current = hint.steps[step];
    if (degree === "action" && current) {
      // A single needs no marks, but other steps make sense only beside every candidate.
      if (hint.steps.some((each) => each.removals.length > 0 || each.pattern.links.length > 0)) {
        const earlier = hint.steps.slice(0, step).flatMap((each) => each.removals);
        this.marks = withoutMarks(candidates(position), earlier);
      }
      this.drawStep(current);
    } else if (hint.kind === "step") {
      this.pointAtCells(hint.cells, "look");
      this.houses = current?.pattern.houses ?? [];
      if (this.houses.length === 0) this.outlineBoxes(hint.cells);
    } else if (degree === "look") {
      this.outlineBoxes(hint.cells);
    } else {
      this.pointAtCells(hint.cells, "wrong");
      const missing = hint.mistakes.filter((mistake) => mistake.kind === "missing-mark");
      if (degree === "action") this.pointAtMarks(missing, "on");
    }
  }

  drawDiagnosis(diagnosis: Diagnosis) {
    if (diagnosis.verdict === "none") {
      const likely = diagnosis.repairs.filter((repair) => repair.should_be !== null);
      this.pointAtCells(likely.length > 0 ? likely : diagnosis.repairs, "suspect");
      if (diagnosis.dead_end?.kind === "cell") this.pointAtCells([diagnosis.dead_end], "pattern");
      if (diagnosis.dead_end?.kind === "digit") this.houses = [diagnosis.dead_end.house];
    } else if (diagnosis.verdict === "multiple" && !isUnfinished(diagnosis)) {
      this.pointAtCells(diagnosis.differences, "differs");
      for (const cell of mode.value === "givens" ? diagnosis.differences : []) {
        const symbols = diagnosis.solutions.map((line) => line.charAt(indexOf(cell, this.side)));
        const both = symbols.map((it) => ({ ...cell, digit: ALPHABETS.digits.indexOf(it) + 1 }));
        this.pointAtMarks(both, "pattern");
      }
    }
  }
}

/** Whether the puzzle looks half typed in, when it is no help to say where solutions differ. */
export function isUnfinished(diagnosis: Diagnosis): boolean {
  const isSparse = diagnosis.givens < game.value.givens.length / 6;
  return diagnosis.verdict === "multiple" && !diagnosis.count.exact && isSparse;
}

function gameScene(): Scene {
  const scene = new Scene(digits.value, game.value.marks);
  const diagnosis = assessment.value?.diagnosis;
  if (diagnosis) scene.drawDiagnosis(diagnosis);
  for (const clash of currentClashes.value) scene.pointAtCells(clash.cells, "clash");
  scene.pointAtCells(marking.value?.wrong ?? [], "wrong");
  if (shownHint.value) scene.drawHint(shownHint.value);
  return scene;
}

function stepScene(): Scene {
  const step = currentStep.value;
  if (!step) return gameScene();
  const digits = [...step.before.digits];
  const scene = new Scene(digits, step.before.candidates);
  if (!isPastLast.value) scene.drawStep(step);
  else for (const placed of step.placements) digits[indexOf(placed, scene.side)] = placed.digit;
  return scene;
}

function searchScene(): Scene {
  const { givens } = game.value;
  const still = film.value ? stillOf(film.value, shown.value) : { digits: givens, guesses: [] };
  const scene = new Scene(
    still.digits,
    givens.map(() => null),
  );
  for (const index of still.guesses) scene.cellRoles.set(index, "guess");
  return scene;
}

const SCENES = { play: gameScene, steps: stepScene, engines: searchScene };

export const scene = computed(() => SCENES[tab.value]());
