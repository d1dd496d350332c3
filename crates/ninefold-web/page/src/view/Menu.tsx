// The buttons at the head of the page, and the dialogs that they open.

import { signal, useSignal } from "@preact/signals";
import { type Level, write } from "ninefold/manual";
import { useRef } from "preact/hooks";
import { emptyGame, puzzleOf } from "../state/game";
import { notify } from "../state/notice";
import { begin, browse, collection, generate, linkTo, open, opener } from "../state/opening";
import { alphabet, commit, game, grid, puzzle, symbols, theme } from "../state/store";
import { ALPHABETS, type Alphabet } from "../state/symbols";
import { isProper } from "../state/verdict";
import type { Result } from "../work/runner";
import { Button, Choice, Scrubber } from "./controls";
import { Dialog, type DialogName, dialog, outcome } from "./dialogs";
import type { IconName } from "./Icon";

const SIZES = { 4: "4", 6: "6", 8: "8", 9: "9", 12: "12", 16: "16", 25: "25" };
const LEVELS = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};

const size = signal<`${keyof typeof SIZES}`>("9");
const level = signal<Level>("medium");
const paper = signal<"a4" | "letter">(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

function NewDialog() {
  // The generator would refuse any other level for the smallest grid.
  const isTiny = size.value === "4";
  const difficulty = isTiny ? { value: "easy" as Level } : level;
  const startEmpty = () => {
    begin(emptyGame(size.value));
    outcome.done();
  };
  const make = () => {
    outcome.fail("");
    generate(size.value, difficulty.value, outcome);
  };
  return (
    <Dialog title="New puzzle">
      <Choice legend="Level" value={difficulty} options={isTiny ? { easy: LEVELS.easy } : LEVELS} />
      <Choice legend="Cells on a side" value={size} options={SIZES} />
      <div class="row">
        <Button label="Make a puzzle" look="primary" onClick={make} />
        <Button label="Enter my own" onClick={startEmpty} />
      </div>
    </Dialog>
  );
}

function Collection() {
  if (!collection.value) return null;
  const { puzzles, place, words } = collection.value;
  return (
    <div class="stack">
      {words}
      <Scrubber
        unit="puzzle"
        place={place}
        last={puzzles.length - 1}
        go={(to) => browse(puzzles, to)}
      />
    </div>
  );
}

function OpenDialog() {
  const text = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const openFile = (file: File | undefined) => file && open(file, outcome);
  return (
    <Dialog title="Open a puzzle">
      <label class="stack">
        Paste a line of cells, a grid from a forum, a spreadsheet, pencil marks or a link
        <textarea ref={text} rows={11} wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      <div class="row">
        <Button
          label="Load"
          look="primary"
          onClick={() => open(text.current?.value ?? "", outcome)}
        />
        <Button label="Choose a file" onClick={() => picker.current?.click()} />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => openFile(event.currentTarget.files?.[0])}
      />
      <Collection />
    </Dialog>
  );
}

function Copyable({ name, text }: { name: string; text: string }) {
  const label = useSignal(`Copy ${name.toLowerCase()}`);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      label.value = "Copied";
    } catch {
      outcome.fail(
        "The browser does not let this page copy. Select the text, and copy it yourself.",
      );
    }
  };
  const lines = text.split("\n").length;
  return (
    <>
      <label class="stack">
        {name}
        <textarea
          readOnly
          value={text}
          rows={lines > 1 ? Math.min(lines, 13) : 4}
          wrap={lines > 1 ? "off" : "soft"}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="row" aria-live="polite">
        <Button label={label.value} onClick={copy} />
      </div>
    </>
  );
}

function ShareDialog() {
  const drawing = write(puzzleOf(game.value), { format: "grid", symbols: symbols.value });
  return (
    <Dialog title="Share this puzzle">
      <Copyable name="Link" text={linkTo(game.value)} />
      <Copyable name="Text" text={drawing} />
    </Dialog>
  );
}

function save({ bytes, hasOwnSymbols }: Result<"pdf">) {
  if (!hasOwnSymbols) notify("The PDF is in digits, because its font lacks these symbols.");
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: "sudoku.pdf" }).click();
  // The download reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  outcome.done();
}

function PrintDialog() {
  const solution = useSignal<"without" | "with">("without");
  const print = () => {
    const options = {
      paper: paper.value,
      perPage: 1,
      solutions: solution.value === "with",
    } as const;
    opener.start("pdf", [puzzle.value, options], save, (cause) =>
      outcome.fail(`No PDF was made: ${cause}.`),
    );
  };
  return (
    <Dialog title="Print this puzzle">
      <Choice legend="Paper" value={paper} options={{ a4: "A4", letter: "Letter" }} />
      {isProper.value && (
        <Choice
          legend="Solution"
          value={solution}
          options={{ without: "Leave it out", with: "On a second page" }}
        />
      )}
      <div class="row">
        <Button label="Download PDF" look="primary" onClick={print} />
      </div>
    </Dialog>
  );
}

const KEYS = {
  "Arrow keys": "Move",
  "1 to 9": "Write in the cell",
  "Shift + digit": "Add or remove a mark",
  Space: "Skip a given, or switch answers and marks",
  Delete: "Erase",
  "?": "Hint, and then more of it",
  "Ctrl + Z, Y": "Undo, redo",
  "Ctrl + V": "Paste a puzzle",
};

/** Choosing symbols sets aside those that the puzzle came in. */
const chosenSymbols = {
  get value(): Alphabet | "own" {
    if (game.value.symbols) return "own";
    return ALPHABETS[alphabet.value].length >= grid.value.side ? alphabet.value : "digits";
  },
  set value(chosen) {
    if (chosen === "own") return;
    alphabet.value = chosen;
    commit({ ...game.value, symbols: undefined });
  },
};

function SettingsDialog() {
  const options = {
    digits: "Digits",
    letters: "Letters",
    ...(ALPHABETS.shapes.length >= grid.value.side && { shapes: "Shapes" }),
    ...(game.value.symbols && { own: "Its own" }),
  };
  return (
    <Dialog title="Settings">
      <Choice legend="Symbols" value={chosenSymbols} options={options} />
      <Choice
        legend="Theme"
        value={theme}
        options={{ system: "System", light: "Light", dark: "Dark" }}
      />
      <h3>Keyboard</h3>
      <dl>
        {Object.entries(KEYS).map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

const ENTRIES = {
  new: ["New", "plus", NewDialog],
  open: ["Open", "open", OpenDialog],
  share: ["Share", "share", ShareDialog],
  print: ["Print", "print", PrintDialog],
  settings: ["Settings", "settings", SettingsDialog],
} satisfies Record<DialogName, [string, IconName, unknown]>;

export function Menu() {
  const Current = dialog.value && ENTRIES[dialog.value][2];
  const button = (name: DialogName) => {
    const [label, icon] = ENTRIES[name];
    const show = () => {
      dialog.value = name;
    };
    return <Button key={name} label={label} icon={icon} look="tool" onClick={show} />;
  };
  return (
    <>
      <div class="menu">{(Object.keys(ENTRIES) as DialogName[]).map(button)}</div>
      {Current && <Current />}
    </>
  );
}
