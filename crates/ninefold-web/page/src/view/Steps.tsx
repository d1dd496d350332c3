import { explain, explainer, isResumed, place, steps } from "../state/steps";
import { game } from "../state/store";
import { isProper } from "../state/verdict";
import { Button, Scrubber, Working } from "./controls";
import { StepText } from "./StepText";

function go(to: number) {
  place.value = to;
}

export function Steps() {
  if (!isProper.value || !game.value.givens.includes(0)) {
    return <p class="aside">Steps need a puzzle with blanks and exactly one solution.</p>;
  }
  const all = steps.value;
  const step = all[place.value];
  const isWhole = all.at(-1)?.before.digits.filter((digit) => !digit).length === 1;
  const ratings = all.map((each) => each.rating);
  const hardest = ratings.indexOf(Math.max(...ratings));
  const count = `Step ${place.value + 1} of ${all.length}${isWhole ? "" : " so far"}`;
  return (
    <>
      <Scrubber unit="step" place={place.value} last={all.length - (isWhole ? 0 : 1)} go={go} />
      <div aria-live="polite">
        {all.length > 0 && (
          <div class="card">
            {step ? <StepText step={step} /> : <h2>The grid is complete</h2>}
            <p class="aside">
              {step ? count : `${all.length} steps`}
              {isResumed.value ? ", from your position" : ", from the givens"}
            </p>
          </div>
        )}
      </div>
      <Working runner={explainer}>Finding the next steps…</Working>
      <div class="row">
        <Button label="Go to the hardest" disabled={hardest < 0} onClick={() => go(hardest)} />
        {(isResumed.value || !(isWhole || explainer.busy.value)) && (
          <Button label="Start from the givens" onClick={() => explain(true)} />
        )}
      </div>
    </>
  );
}
