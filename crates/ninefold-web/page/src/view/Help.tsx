// The buttons that ask for help, and the card that answers.

import type { Marking } from "ninefold/manual";
import { cellName } from "../state/game";
import * as help from "../state/help";
import { game, mode } from "../state/store";
import { assessment, isProper, isSolved } from "../state/verdict";
import { Button, Scrubber, Working } from "./controls";
import { dialog } from "./dialogs";
import { StepText } from "./StepText";

const NEXT_LABELS = {
  step: { look: "Tell me more", technique: "Show the move", action: "Play it" },
  mistake: { look: "Tell me more", technique: "Show the fix", action: "Put it right" },
  solved: undefined,
};

function HintText({ shown }: { shown: help.ShownHint }) {
  const { hint, degree, step } = shown;
  const current = hint.steps[step];
  const go = (place: number) => {
    help.shownHint.value = { ...shown, step: place };
  };
  if (degree === "action" && current) {
    return (
      <>
        <StepText step={current} />
        {hint.steps.length > 1 && (
          <>
            <p class="aside">{`Step ${step + 1} of the ${hint.steps.length} that lead to your next move`}</p>
            <Scrubber unit="step" place={step} last={hint.steps.length - 1} go={go} />
          </>
        )}
      </>
    );
  }
  const isAboutMarks =
    hint.kind === "mistake" && hint.mistakes.every((it) => it.kind === "missing-mark");
  return (
    <>
      <h2>{hint.kind === "mistake" ? "Something is off" : "Hint"}</h2>
      <p class="lines">{hint[degree]}</p>
      {isAboutMarks && (
        <div class="row">
          <Button label="Ignore my marks" onClick={help.askIgnoringMarks} />
        </div>
      )}
    </>
  );
}

/** Says where the wrong digits are, but not what the right ones would be. */
function MarkingText({ marking: { wrong, right, unfilled } }: { marking: Marking }) {
  const places = new Intl.ListFormat("en-GB").format(wrong.map(cellName));
  return wrong.length > 0 ? (
    <>
      <h2>{wrong.length === 1 ? "One mistake" : `${wrong.length} mistakes`}</h2>
      <p>{`Look again at ${places}.`}</p>
    </>
  ) : (
    <>
      <h2>No mistakes so far</h2>
      <p>{`${right} right, and ${unfilled} to go.`}</p>
    </>
  );
}

function Answer() {
  const [shown, marking] = [help.shownHint.value, help.marking.value];
  const another = () => {
    dialog.value = "new";
  };
  if (isSolved.value && game.value.entries.some(Boolean)) {
    return (
      <div class="card">
        <h2>The grid is complete</h2>
        <p>Every row, column and box is right.</p>
        <div class="row">
          <Button label="Another puzzle" onClick={another} />
        </div>
      </div>
    );
  }
  if (!shown && !marking) return <Working runner={help.helper}>Thinking…</Working>;
  return (
    <div class="card closable">
      {shown && <HintText shown={shown} />}
      {marking && <MarkingText marking={marking} />}
      <Button label="Dismiss" icon="close" look="icon" onClick={help.dismissHelp} />
    </div>
  );
}

export function Help() {
  if (assessment.value && !isProper.value) return null;
  const shown = help.shownHint.value;
  const label = (shown && NEXT_LABELS[shown.hint.kind]?.[shown.degree]) ?? "Hint";
  const disabled = !isProper.value || isSolved.value;
  return (
    <section class={mode.value === "givens" ? "help" : "help playing"} aria-label="Help">
      <div class="actions">
        <Button
          label={label}
          icon={shown ? undefined : "hint"}
          look="primary"
          disabled={disabled}
          onClick={help.advanceHint}
        />
        <Button label="Check my work" disabled={disabled} onClick={help.checkWork} />
        <Button label="Solve" disabled={disabled} onClick={help.solveAtOnce} />
      </div>
      <div class="answer" aria-live="polite">
        <Answer />
      </div>
    </section>
  );
}
