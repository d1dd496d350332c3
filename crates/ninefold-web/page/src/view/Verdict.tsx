// The verdict in a line, and the card that says more about it.

import { type Candidate, techniques } from "ninefold/manual";
import { cellName, indexOf, withGiven } from "../state/game";
import { generate } from "../state/opening";
import { isUnfinished } from "../state/scene";
import { commit, game, grid, labels, mode } from "../state/store";
import { assess, assessment, assessor, isEmpty, isSolved } from "../state/verdict";
import { Button } from "./controls";
import { dialog } from "./dialogs";
import { Icon, type IconName } from "./Icon";

/** The most ways of mending a puzzle that get a button. */
const MAX_FIXES = 4;

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function summary(): [IconName, string, string] {
  const { verdict, grade, diagnosis } = assessment.value ?? {};
  const givens = `${game.value.givens.filter(Boolean).length} given`.replace(
    /(?<!^1) given/,
    "$&s",
  );
  const isBusy = assessor.busy.value;
  if (isEmpty.value) return ["grid", "Empty grid", "Many solutions: type or paste the givens"];
  if (!verdict) return ["grid", isBusy ? "Checking…" : "Not checked", givens];
  if (verdict === "none") return ["close", "No solution", "Look for a typo"];
  if (verdict === "multiple") {
    const { found, exact } = diagnosis?.verdict === "multiple" ? diagnosis.count : { found: 0 };
    const count = found
      ? ` · ${found.toLocaleString("en")}${exact ? " ways" : " ways or more"}`
      : "";
    return ["several", "Several solutions", givens + count];
  }
  const headline = isSolved.value ? "Solved" : "One solution";
  if (!grade) return ["check", headline, isBusy ? "Rating…" : "Rating cancelled"];
  if (!grade.hardest) return ["check", headline, "Every cell is given"];
  const level = `${capitalized(grade.level)} · ${grade.er.toFixed(1)}`;
  return ["check", headline, `${level} · ${capitalized(techniques()[grade.hardest] ?? "")}`];
}

export function Verdict() {
  const [icon, headline, detail] = summary();
  const { grade, diagnosis } = assessment.value ?? {};
  const isBusy = assessor.busy.value;
  return (
    <section class={`verdict ${icon}`} aria-label="Verdict">
      <span class="badge">
        <Icon name={icon} />
      </span>
      <p role="status">
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
      {!isEmpty.value && !grade && !diagnosis && (
        <span class={isBusy ? "delayed" : undefined}>
          <Button
            label={isBusy ? "Cancel" : "Resume"}
            look="quiet"
            onClick={isBusy ? () => assessor.cancel() : assess}
          />
        </span>
      )}
    </section>
  );
}

function fix(label: string, given: Candidate) {
  const words = label
    .replace("CELL", cellName(given))
    .replace("DIGIT", () => labels.value[given.digit] ?? "");
  const apply = () => commit(withGiven(game.value, indexOf(given, grid.value.side), given.digit));
  return <Button key={words} label={words} onClick={apply} />;
}

function Welcome() {
  const paste = () => {
    dialog.value = "open";
  };
  return (
    <div class="card">
      <h2>Stuck on a Sudoku?</h2>
      <p>
        Enter its givens, or paste or drop it here. You will see at once whether it is sound, and
        can ask for just as much help as you want. Nothing leaves your device.
      </p>
      <div class="row">
        <Button label="Paste a puzzle" onClick={paste} />
        <Button label="Give me one" onClick={() => generate("9", "hard")} />
      </div>
    </div>
  );
}

export function Findings() {
  const { verdict, diagnosis } = assessment.value ?? {};
  if (isEmpty.value) return <Welcome />;
  if (verdict === "unique" && mode.value === "givens") {
    const play = () => {
      mode.value = "answers";
    };
    return (
      <div class="card">
        <h2>This puzzle is sound</h2>
        <p>When all its givens are in, go on to your own answers.</p>
        <div class="row">
          <Button label="Start playing" onClick={play} />
        </div>
      </div>
    );
  }
  if (!diagnosis || diagnosis.verdict === "unique") return null;
  if (isUnfinished(diagnosis)) {
    return (
      <div class="card">
        <h2>Keep going</h2>
        <p>It takes more givens than these to leave just one solution.</p>
      </div>
    );
  }
  const fixes =
    diagnosis.verdict === "multiple"
      ? [fix("Add DIGIT in CELL", diagnosis.suggestion)]
      : diagnosis.repairs
          .filter((repair) => repair.kind === "given" && repair.should_be)
          .slice(0, MAX_FIXES)
          .map((repair) =>
            fix("Change CELL to DIGIT", { ...repair, digit: repair.should_be ?? 0 }),
          );
  return (
    <div class="card">
      <h2>{diagnosis.verdict === "none" ? "What is wrong" : "A given may be missing"}</h2>
      <p>{diagnosis.sentences.join(" ")}</p>
      {fixes.length > 0 && <div class="row">{fixes}</div>}
    </div>
  );
}
