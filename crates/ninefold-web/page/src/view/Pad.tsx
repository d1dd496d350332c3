import {
  clearGrid,
  clearMarks,
  erase,
  fillMarks,
  isMarked,
  restart,
  write,
} from "../state/editing";
import { hasProgress } from "../state/game";
import { digits, future, game, grid, labels, mode, past, redo, undo } from "../state/store";
import { spoken } from "../state/symbols";
import { isEmpty } from "../state/verdict";
import { Button, Choice } from "./controls";

/** The most keys that fit across a phone. */
const KEYS_ACROSS = 9;

export function Pad() {
  const { side } = grid.value;
  const columns = Math.ceil(side / Math.ceil(side / KEYS_ACROSS));
  const key = (label: string, place: number) => {
    const isUsedUp = digits.value.filter((digit) => digit === place + 1).length >= side;
    return (
      <button
        key={label}
        type="button"
        class={isUsedUp ? "key used" : "key"}
        aria-label={spoken(label)}
        onClick={() => write(place + 1)}
      >
        {label}
      </button>
    );
  };
  return (
    <div class="pad">
      <fieldset
        class={`keys ${mode.value}`}
        aria-label="Digits"
        style={{ "--columns": String(columns) }}
      >
        {labels.value.slice(1).map(key)}
      </fieldset>
      <Choice
        legend="Keys write"
        hideLegend
        value={mode}
        options={{ givens: "Givens", answers: "Answers", marks: "Marks" }}
      />
      <div class="tools">
        <Button label="Undo" icon="undo" look="tool" disabled={!past.value.length} onClick={undo} />
        <Button
          label="Redo"
          icon="redo"
          look="tool"
          disabled={!future.value.length}
          onClick={redo}
        />
        <Button label="Erase" icon="erase" look="tool" onClick={erase} />
        <Button
          label={isMarked.value ? "Clear marks" : "Fill marks"}
          icon="marks"
          look="tool"
          onClick={isMarked.value ? clearMarks : fillMarks}
        />
        {mode.value === "givens" ? (
          <Button
            label="Clear grid"
            icon="restart"
            look="tool"
            disabled={isEmpty.value}
            onClick={clearGrid}
          />
        ) : (
          <Button
            label="Restart"
            icon="restart"
            look="tool"
            disabled={!hasProgress(game.value)}
            onClick={restart}
          />
        )}
      </div>
    </div>
  );
}
