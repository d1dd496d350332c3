// biome-ignore-all lint/a11y/useSemanticElements: a table's cells cannot be laid out as exact squares
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cells take the focus

import type { Signal } from "@preact/signals";
import type { Layout } from "ninefold/manual";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardScene } from "../state/board";
import { type Game, layoutOf } from "../state/game";
import { isOutlining } from "../state/outlining";
import type { Scene } from "../state/scene";
import { game, labels, selected, tab } from "../state/store";
import { ALPHABETS, labelsOf } from "../state/symbols";
import { cellInWords } from "./describing";
import { focusCell } from "./keyboard";
import { OUTLINING } from "./Outlining";
import { markArea, markCentre, markColumns, Overlay } from "./Overlay";

function cellContent(shown: Scene, layout: Layout, index: number, names: string[], twin: number) {
  const marks = shown.marksIn(index);
  const [only] = marks;
  if (shown.digits[index]) return <span class="digit">{names[shown.digits[index]]}</span>;
  if (marks.length === 1 && only?.[1] === "placed" && shown.links.length === 0) {
    return <span class="digit placed">{names[only[0]]}</span>;
  }
  return marks.map(([digit, role]) => {
    const { x, y } = markCentre(digit, layout);
    const style = { left: `${100 * x}%`, top: `${100 * y}%` };
    const look = role === "pattern" ? shown.markLooks.get(index)?.get(digit)?.classes : undefined;
    const classes = `mark ${role ?? (digit === twin ? "twin" : "")} ${look ?? ""}`;
    return (
      <span key={digit} class={classes} style={style}>
        {`${names[digit]} `}
      </span>
    );
  });
}

function highlights(shown: Scene, index: number): string[] {
  return [...(shown.cellRoles.get(index) ?? []), shown.cellLooks.get(index)?.classes ?? ""];
}

function Axes({ layout: { side, clues } }: { layout: Layout }) {
  // Beside outside clues, a bare number would be read as one of them.
  const isNamed = Object.values(clues?.margins ?? {}).some(Boolean);
  return (
    <>
      {["columns", "rows"].map((kind) => (
        <div key={kind} class={`axis ${kind}`} aria-hidden="true">
          {Array.from({ length: side }, (_, line) => (
            <span key={line}>{`${isNamed ? kind[0] : ""}${line + 1}`}</span>
          ))}
        </div>
      ))}
    </>
  );
}

/** The sizes that the style sheets lay a board out by. */
function measuresOf(layout: Layout) {
  const { left = 0, top = 0, right = 0, bottom = 0 } = layout.clues?.margins ?? {};
  const { width, height } = markArea(layout);
  // The board must be no taller than it is wide, or it would push the pad down.
  const spare = Math.max(0, top + bottom - left - right);
  const measures = {
    side: layout.side,
    span: layout.side + left + right + spare,
    "mark-columns": markColumns(layout.side),
    "mark-area": Math.min(width, height),
    ...{ left, top, right: right + spare, bottom },
  };
  return Object.fromEntries(Object.entries(measures).map(([name, it]) => [`--${name}`, `${it}`]));
}

const boardClasses = ({ clues }: Layout, ...more: (string | false)[]) =>
  ["board", clues && "variant", ...more].filter(Boolean).join(" ");

/** A picture of a scene that is no part of the game, in plain digits. */
export function Diagram({ scene: shown, game: example }: { scene: Scene; game: Game }) {
  const { side } = shown;
  const names = labelsOf(ALPHABETS.digits, side);
  const layout = layoutOf(example);
  return (
    <div
      class={boardClasses(layout, "diagram")}
      style={measuresOf(layout)}
      role="img"
      aria-label="The example, drawn on a grid"
    >
      <Axes layout={layout} />
      <div class="field">
        <div class="cells">
          {shown.digits.map((_, index) => (
            <div
              class={[
                "cell",
                example.squares[index]?.given ? "given" : "",
                ...highlights(shown, index),
              ].join(" ")}
            >
              {cellContent(shown, layout, index, names, -1)}
            </div>
          ))}
        </div>
        <Overlay scene={shown} layout={layout} />
      </div>
    </div>
  );
}

interface GridProps {
  scene: Scene;
  game: Game;
  /** The text of each value, from the blank's on. */
  names: string[];
  selected: Signal<number>;
  label: string;
  isEditable: boolean;
  isDrawing?: boolean;
}

/** A grid whose cells can be selected. */
export function Grid(props: GridProps) {
  const { scene: shown, game, names, selected, label, isEditable, isDrawing = false } = props;
  const layout = layoutOf(game);
  const { side } = layout;
  const isGuiding = isEditable && !isDrawing && !shown.isPointing;
  const near = new Set(isGuiding ? layout.peers[selected.value] : []);
  const twin = (isGuiding && shown.digits[selected.value]) || -1;
  const lines = Array.from({ length: side }, (_, line) => line);
  const cells = useRef<HTMLDivElement>(null);

  // When the selection moves by itself, as on to a new game, the focus goes with it.
  useLayoutEffect(() => {
    if (cells.current?.contains(document.activeElement)) focusCell(cells.current, selected.value);
  });

  const cell = (index: number) => {
    const isGiven = Boolean(game.squares[index]?.given);
    const isSelected = index === selected.value;
    const classes = [
      "cell",
      isGiven && "given",
      near.has(index) && "near",
      shown.digits[index] === twin && "twin",
      ...highlights(shown, index),
    ];
    return (
      <div
        key={index}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        tabIndex={isSelected ? 0 : -1}
        aria-selected={isSelected}
        aria-label={cellInWords(shown, layout, index, names, isGiven)}
        onFocus={() => {
          selected.value = index;
        }}
      >
        {cellContent(shown, layout, index, names, twin)}
      </div>
    );
  };

  return (
    <div
      class={boardClasses(layout, isEditable && "editable", isDrawing && "outlining")}
      style={measuresOf(layout)}
    >
      <Axes layout={layout} />
      <div class="field">
        <div
          ref={cells}
          role="grid"
          aria-label={label}
          aria-readonly={!isEditable}
          {...(isDrawing && OUTLINING)}
        >
          {lines.map((row) => (
            <div key={row} role="row">
              {lines.map((column) => cell(row * side + column))}
            </div>
          ))}
        </div>
        <Overlay scene={shown} layout={layout} regions={game.variant?.regions} />
      </div>
    </div>
  );
}

export function Board() {
  const isEditable = tab.value === "play";
  return (
    <Grid
      scene={boardScene.value}
      game={game.value}
      names={labels.value}
      selected={selected}
      label="Sudoku grid"
      isEditable={isEditable}
      isDrawing={isEditable && isOutlining.value}
    />
  );
}
