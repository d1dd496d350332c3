// The buttons that ask for help, and the card that answers.

import type { Marking } from "ninefold/manual";
import { cellName } from "../state/cells";
import { isUnconfirmed } from "../state/guesses";
import * as help from "../state/help";
import { showDialog } from "../state/notice";
import { aimMet, practise, practised, showLesson, titleOf } from "../state/practice";
import { game } from "../state/store";
import { isProper, isSolved } from "../state/verdict";
import { Button, Scrubber, Working } from "./controls";
import { RestsOnGuess } from "./Guesses";
import { StepText } from "./StepText";
import { listed } from "./words";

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
        {hint.steps.length > 1 && (
          <p class="aside">{`Step ${step + 1} of the ${hint.steps.length} to your next move`}</p>
        )}
        <StepText step={current} />
        {hint.steps.length > 1 && (
          <Scrubber unit="step" place={step} last={hint.steps.length - 1} go={go} />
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
  const places = listed(wrong.map(cellName));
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

function Practice({ technique }: { technique: string }) {
  return (
    <div class="card">
      <h2>{`Practice: ${titleOf(technique)}`}</h2>
      <p>
        {aimMet.value
          ? `That is the move. ${aimMet.value.text}`
          : "This game starts where the technique applies. Find it, and play on."}
      </p>
      <div class="row">
        <Button label="Lesson" onClick={() => showLesson(technique)} />
        <Button label="Practise again" onClick={() => practise(technique)} />
      </div>
    </div>
  );
}

function Answer() {
  const [shown, marking] = [help.shownHint.value, help.marking.value];
  const technique = practised.value;
  if (isSolved.value && !isUnconfirmed.value && game.value.squares.some((square) => square.entry)) {
    return (
      <div class="card">
        <h2>The grid is complete</h2>
        <div class="row">
          {technique && <Button label="Practise again" onClick={() => practise(technique)} />}
          <Button label="Another puzzle" onClick={() => showDialog("new")} />
        </div>
        <p>
          {game.value.variant
            ? `Every rule ${game.value.variant.caveat ? "that was read " : ""}is kept.`
            : "Every row, column and box is right."}
        </p>
      </div>
    );
  }
  if (!shown && !marking && technique && !help.helper.busy.value) {
    return <Practice technique={technique} />;
  }
  if (!shown && !marking) return <Working runner={help.helper}>Thinking…</Working>;
  const findsFault = shown?.hint.kind === "mistake" || Boolean(marking?.wrong.length);
  return (
    <div class="card closable">
      {shown && <HintText shown={shown} />}
      {marking && <MarkingText marking={marking} />}
      <RestsOnGuess>
        {findsFault ? "If your source differs there, you may be right." : ""}
      </RestsOnGuess>
      <Button label="Dismiss" icon="close" look="icon" onClick={help.dismissHelp} />
    </div>
  );
}

function nextLabel(shown: help.ShownHint | undefined): string {
  if (shown && shown.step > shown.played) return "Play up to it";
  return (shown && NEXT_LABELS[shown.hint.kind]?.[shown.degree]) ?? "Hint";
}

export function HelpButtons() {
  const shown = help.shownHint.value;
  const disabled = !isProper.value || isSolved.value;
  return (
    <>
      <Button
        label={nextLabel(shown)}
        icon={shown ? undefined : "hint"}
        look="primary"
        disabled={disabled}
        onClick={help.advanceHint}
      />
      <Button
        label="Check my work"
        icon="check"
        look="tool"
        disabled={disabled}
        onClick={help.checkWork}
      />
      <Button
        label="Solve"
        icon="grid"
        look="tool"
        disabled={disabled}
        onClick={help.solveAtOnce}
      />
    </>
  );
}

export function Help() {
  return (
    <section class="help" aria-label="Help" aria-live="polite">
      <Answer />
    </section>
  );
}
