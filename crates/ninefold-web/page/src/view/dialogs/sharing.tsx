// The dialogs that pass a puzzle on.

import { signal, useSignal } from "@preact/signals";
import { hasProgress, restarted } from "../../state/game";
import { linkTo } from "../../state/link";
import { complain, notify, showDialog } from "../../state/notice";
import { game, puzzle, symbols } from "../../state/store";
import { isProper, isUndrawn } from "../../state/verdict";
import { textOf } from "../../state/writing";
import { type Result, Runner } from "../../work/runner";
import { Button, Choice } from "../controls";
import { download } from "../download";
import { RestsOnGuess } from "../Guesses";
import { sentence } from "../words";
import { Dialog } from "./Dialog";

const printer = new Runner();

const paper = signal<"a4" | "letter">(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

function Copyable({ name, text }: { name: string; text: string }) {
  const copied = useSignal("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copied.value = text;
    } catch {
      complain("The browser does not let this page copy. Select the text, and copy it yourself.");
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
        <Button
          label={copied.value === text ? "Copied" : `Copy ${name.toLowerCase()}`}
          onClick={copy}
        />
      </div>
    </>
  );
}

/** Without all its regions, a jigsaw would be passed on as some other puzzle. */
function Undrawn({ title }: { title: string }) {
  return (
    <Dialog title={title}>
      <p>Draw the rest of its regions first.</p>
    </Dialog>
  );
}

function Unread({ children }: { children: string }) {
  const caveat = game.value.variant?.caveat;
  return caveat ? <p>{`${sentence(caveat)} ${children}`}</p> : null;
}

export function ShareDialog() {
  const part = useSignal<"puzzle" | "game">("puzzle");
  if (isUndrawn.value) return <Undrawn title="Share this puzzle" />;
  const shared = part.value === "game" ? game.value : restarted(game.value);
  return (
    <Dialog title="Share this puzzle">
      <RestsOnGuess>The link says so, but the text does not.</RestsOnGuess>
      <Unread>The link says so, but the text does not.</Unread>
      {hasProgress(game.value) && (
        <Choice
          legend="What to share"
          value={part}
          options={{ puzzle: "The puzzle", game: "My game so far" }}
        />
      )}
      <Copyable name="Link" text={linkTo(shared, symbols.value)} />
      <Copyable
        name="Text"
        text={textOf(
          puzzle.value,
          shared.squares.map((square) => square.entry ?? 0),
        )}
      />
    </Dialog>
  );
}

function save({ bytes, hasOwnSymbols }: Result<"pdf">) {
  if (!hasOwnSymbols) notify("The PDF is in digits, because its fonts lack these symbols.");
  download("sudoku.pdf", "application/pdf", bytes);
  showDialog(undefined);
}

export function PrintDialog() {
  const solution = useSignal<"without" | "with">("without");
  if (isUndrawn.value) return <Undrawn title="Print this puzzle" />;
  const print = () => {
    const solutions = solution.value === "with";
    const fail = (cause: string) =>
      complain(`No PDF was made: ${cause.replace("puzzle at index 0: ", "")}.`);
    printer.start("pdf", [puzzle.value, { paper: paper.value, perPage: 1, solutions }], save, fail);
  };
  return (
    <Dialog title="Print this puzzle" runner={printer}>
      <RestsOnGuess>The PDF does not say so.</RestsOnGuess>
      <Unread>The PDF does not say so.</Unread>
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
