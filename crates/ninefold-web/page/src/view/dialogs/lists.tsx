// The two lists to choose from: the player's games, and the puzzles of a file.

import { useSignal } from "@preact/signals";
import type { Played } from "ninefold/manual";
import { useEffect, useMemo } from "preact/hooks";
import { begin } from "../../state/beginning";
import { playingTime } from "../../state/clock";
import { digitOf, type Game, hasClues, puzzleOf, sideOf } from "../../state/game";
import { allGames, eraseDeleted, setDeleted, switchTo, unreadable } from "../../state/games";
import { showDialog } from "../../state/notice";
import { collection } from "../../state/opening";
import { titleOf } from "../../state/practice";
import { gameFrom } from "../../state/reading";
import type { Saved } from "../../state/saved";
import { gameId } from "../../state/store";
import { kindOf, lacksRegions, variantOf } from "../../state/variant";
import { Runner } from "../../work/runner";
import { Button } from "../controls";
import { download } from "../download";
import { capitalized, counted, figures } from "../words";
import { Dialog } from "./Dialog";

const grader = new Runner();

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A title for each puzzle: its size and kind, and its level as soon as that is known. */
function useTitles(puzzles: Played[]): string[] {
  const levels = useSignal<string[]>([]);
  useEffect(() => {
    levels.value = [];
    grader.start("levels", [puzzles], (more) => {
      levels.value = [...levels.value, ...more];
    });
    return () => grader.cancel();
  }, [puzzles]);
  return puzzles.map((puzzle, place) => {
    const [side, variant] = [Math.sqrt(puzzle.givens.length), variantOf(puzzle)];
    const kind = variant && kindOf(variant);
    return `${side}×${side}${kind ? ` ${kind}` : ""} · ${capitalized(levels.value[place] ?? "…")}`;
  });
}

/** Where a game's givens and answers are, by which it can be told from the others. */
function Thumbnail({ game }: { game: Game }) {
  const side = sideOf(game);
  const dots = (part: "given" | "entry") =>
    game.squares
      .map((it, at) => (it[part] ? `M${(at % side) + 0.5} ${Math.floor(at / side) + 0.5}h0` : ""))
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path d={dots("given")} />
      <path class="entry" d={dots("entry")} />
    </svg>
  );
}

function progress({ id, game }: Saved): string {
  const open = game.squares.filter((square) => !square.given);
  const filled = open.filter(digitOf).length;
  // A variant that is still being entered may have no digit at all, and must not look empty.
  const clues = game.variant?.clues.filter(({ cells }) => cells.length > 0).length ?? 0;
  const regions = game.variant?.regions?.length ?? 0;
  const drawn = clues > 0 ? counted(clues, "clue") : regions > 0 && counted(regions, "region");
  const lead = filled === 0 && drawn ? `${drawn} · ` : "";
  return `${lead}${filled} of ${open.length} filled in · ${playingTime(id)}`;
}

function GameRow({ saved, title }: { saved: Saved; title: string }) {
  const { id, game, isDeleted, practises, usedAt } = saved;
  const play = () => {
    switchTo(id);
    showDialog(undefined);
  };
  const side = sideOf(game);
  // Without all its regions a jigsaw is some other puzzle, whose verdict would mislead.
  const name = lacksRegions(game.variant, side)
    ? `${side}×${side} jigsaw · Regions missing`
    : title;
  return (
    <li class={isDeleted && "deleted"}>
      <button type="button" class="item" aria-current={id === gameId.value} onClick={play}>
        <Thumbnail game={game} />
        <span>
          <strong>{practises ? `Practice: ${titleOf(practises)}` : name}</strong>{" "}
          <span>{progress(saved)}</span> <span>{isDeleted ? "Deleted" : DATE.format(usedAt)}</span>
        </span>
      </button>
      <Button
        label={isDeleted ? "Restore" : "Delete"}
        icon={isDeleted ? "undo" : "delete"}
        look="tool"
        onClick={() => setDeleted(id, !isDeleted)}
      />
    </li>
  );
}

function Unreadable() {
  const texts = unreadable.value;
  if (texts.length === 0) return null;
  const save = () => download("ninefold-records.txt", "text/plain", texts.join("\n"));
  return (
    <div class="row">
      <p class="aside">
        {`This version cannot read ${counted(texts.length, "stored record")}. Nothing is erased.`}
      </p>
      <Button label="Save as a file" onClick={save} />
    </div>
  );
}

export function GamesDialog() {
  const isConfirming = useSignal(false);
  const all = allGames.value.filter((it) => hasClues(it.game) || it.past.length + it.future.length);
  // Rows keep their places while the list is open, so a second tap never meets another game.
  const order = useMemo(
    () => all.toSorted((a, b) => Number(a.isDeleted ?? 0) - Number(b.isDeleted ?? 0)),
    [all.length],
  );
  const titles = useTitles(useMemo(() => order.map(({ game }) => puzzleOf(game)), [order]));
  const deleted = counted(all.filter((saved) => saved.isDeleted).length, "deleted game");
  const confirm = (is: boolean) => () => {
    isConfirming.value = is;
  };
  const erase = () => {
    eraseDeleted();
    isConfirming.value = false;
  };
  return (
    <Dialog title="Your games">
      {all.length === 0 && <p class="aside">Each puzzle that you open or make is kept here.</p>}
      <ul class="list">
        {order.map((was, place) => {
          const saved = all.find(({ id }) => id === was.id);
          return saved && <GameRow key={was.id} saved={saved} title={titles[place] ?? ""} />;
        })}
      </ul>
      {all.some((saved) => saved.isDeleted) && (
        <div class="row">
          <Button
            label={isConfirming.value ? "No, keep what I have deleted" : `Erase ${deleted}`}
            onClick={confirm(!isConfirming.value)}
          />
          {isConfirming.value && <Button label="Erase for good" onClick={erase} />}
        </div>
      )}
      <Unreadable />
    </Dialog>
  );
}

export function ChooseDialog() {
  const { records, isWhole } = collection.value;
  const sound = useMemo(() => records.flatMap((it) => (it instanceof Error ? [] : it)), [records]);
  const titles = useTitles(sound).values();
  const damaged = records.length - sound.length;
  const total = counted(sound.length, "puzzle");
  return (
    <Dialog title="Choose a puzzle">
      <p class="aside">
        {isWhole ? `There are ${total}.` : `These are the first ${total}.`}
        {damaged > 0 && ` ${figures(damaged)} more could not be read.`}
      </p>
      <ul class="list">
        {records.map((record, place) => (
          <li>
            {record instanceof Error ? (
              <p class="item failure">
                <b>{place + 1}</b> {capitalized(record.message)}
              </p>
            ) : (
              <button type="button" class="item" onClick={() => begin(gameFrom(record))}>
                <b>{place + 1}</b> {titles.next().value} ·{" "}
                {record.allowed ? "marks" : counted(record.givens.filter(Boolean).length, "given")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
