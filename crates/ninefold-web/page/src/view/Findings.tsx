// The card that says more about the verdict, and offers ways to mend the puzzle.

import type { Candidate, Typos } from "ninefold/manual";
import { cellName, indexOf } from "../state/cells";
import type { Game } from "../state/game";
import { withGiven } from "../state/givens";
import { isUnconfirmed } from "../state/guesses";
import { dialog, showDialog } from "../state/notice";
import { generate } from "../state/opening";
import { isOutlining } from "../state/outlining";
import { commit, game, grid, labels, mode } from "../state/store";
import { assessment, isEmpty, isUndrawn, isUnfinished } from "../state/verdict";
import { Button } from "./controls";
import { Unconfirmed } from "./Guesses";
import { Outlining, Slips } from "./Outlining";
import { FileInput, PhotoButton } from "./Picker";

/** A button that changes givens. A digit that it writes is marked as a guess. */
function guess(label: string, ...givens: Candidate[]) {
  const set = (start: Game, { digit, ...cell }: Candidate) =>
    withGiven(start, indexOf(cell, grid.value.side), digit, digit ? true : undefined);
  return (
    <Button key={label} label={label} onClick={() => commit(givens.reduce(set, game.value))} />
  );
}

/** A button for every repair, with the likeliest first. */
function repairButtons({ repairs, moves }: Typos) {
  const ranked = [...repairs, ...moves].sort((a, b) => a.rank - b.rank);
  return ranked.map((it) =>
    "should_be" in it
      ? guess(`Change ${cellName(it)} to ${labels.value[it.should_be]}`, {
          ...it,
          digit: it.should_be,
        })
      : guess(
          `Move ${cellName(it)} to ${cellName(it.belongs_in)}`,
          { ...it, digit: 0 },
          { ...it.belongs_in, digit: it.digit },
        ),
  );
}

function Welcome() {
  return (
    <div class="card">
      <h2>Stuck on a Sudoku?</h2>
      <div class="row">
        <PhotoButton look="primary" />
        <Button label="Paste a puzzle" onClick={() => showDialog("open")} />
        <Button label="Give me one" onClick={() => generate("9", "hard")} />
      </div>
      <p>
        Enter its givens, or paste or drop it here, as text or as a picture. You will see at once
        whether it is sound, and can ask for just as much help as you want. Nothing leaves your
        device.
      </p>
      {!dialog.value && <FileInput />}
    </div>
  );
}

function Undrawn() {
  const draw = () => {
    mode.value = "regions";
  };
  return (
    <div class="card">
      <h2>Some regions are missing</h2>
      <div class="row">
        <Button label="Draw them" onClick={draw} />
      </div>
    </div>
  );
}

function Proper() {
  const play = () => {
    mode.value = "answers";
  };
  const start = mode.value === "givens" && <Button label="Start playing" onClick={play} />;
  if (isUnconfirmed.value) return <Unconfirmed>{start}</Unconfirmed>;
  return (
    start && (
      <div class="card">
        <h2>This puzzle is sound</h2>
        <div class="row">{start}</div>
        <p>When all its givens are in, go on to your own answers.</p>
      </div>
    )
  );
}

export function Findings() {
  const { verdict, diagnosis } = assessment.value ?? {};
  if (isOutlining.value) return <Outlining />;
  if (isUndrawn.value) return <Undrawn />;
  if (isEmpty.value) return game.value.variant ? null : <Welcome />;
  if (verdict === "unique") return <Proper />;
  if (!diagnosis || diagnosis.verdict === "unique") return null;
  if (isUnfinished(diagnosis)) {
    return (
      <div class="card">
        <h2>Keep going</h2>
        <p>{`It takes more ${game.value.variant ? "clues" : "givens"} than these to leave just one solution.`}</p>
      </div>
    );
  }
  const repairs = repairButtons(diagnosis);
  if (diagnosis.verdict === "none") {
    return (
      <div class="card">
        <h2>What is wrong</h2>
        <Slips />
        {repairs.length > 0 && <div class="row">{repairs}</div>}
        <p>{diagnosis.sentences.join(" ")}</p>
        <p class="aside">
          If your own answers came in with the givens, erase the wrong one under Givens, and play
          on.
        </p>
      </div>
    );
  }
  const { suggestion } = diagnosis;
  return (
    <div class="card">
      <h2>{`A ${game.value.variant ? "clue" : "given"} may be missing`}</h2>
      <div class="row">
        {guess(`Add ${labels.value[suggestion.digit]} in ${cellName(suggestion)}`, suggestion)}
      </div>
      <p>{diagnosis.sentences.join(" ")}</p>
      {repairs.length > 0 && (
        <details>
          <summary>If no given is missing</summary>
          <div class="row">{repairs}</div>
        </details>
      )}
    </div>
  );
}
