import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { loadFailure, loadRules } from "../state/arrival";
import { marking, shownHint } from "../state/help";
import { announcement, dialog, notice } from "../state/notice";
import { opener } from "../state/opening";
import { isListing, place } from "../state/steps";
import { isRefused } from "../state/storage";
import { game, grid, isWaiting, puzzle, symbols, type Tab, tab } from "../state/store";
import { Board } from "./Board";
import { Button, Working } from "./controls";
import { Engines } from "./Engines";
import { Findings } from "./Findings";
import { Help } from "./Help";
import { Menu } from "./Menu";
import { Pad } from "./Pad";
import { Breaches, Rules } from "./Rules";
import { StepControls, Steps } from "./Steps";
import { Verdict } from "./Verdict";
import { capitalized } from "./words";

function Notices() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="alert">
      {isRefused.value && (
        <p class="warning">
          Not saved: the browser's storage is full or off. Share can keep a game.
        </p>
      )}
      {!dialog.value && <Working runner={opener}>Working on it…</Working>}
      {shown && (
        <div class="notice">
          <p>{shown.text}</p>
          {shown.action && (
            <Button label={shown.action.label} look="quiet" onClick={shown.action.run} />
          )}
          <Button label="Dismiss message" icon="close" look="icon" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** All that comes and goes is in this box, which scrolls by itself, so nothing else ever moves. */
function Cards({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  useSignalEffect(() => {
    for (const news of [notice, marking, place, isListing, puzzle, tab, isRefused]) news.value;
    // The slider of a hint's steps stays under the finger.
    if (shownHint.value?.step === shownHint.value?.played) box.current?.scrollTo(0, 0);
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section ref={box} class="cards" aria-label="Messages" tabIndex={0}>
      <Notices />
      {children}
    </section>
  );
}

const PANELS = {
  play: (
    <>
      <Pad />
      <Cards>
        <Help />
        <Breaches />
        <Findings />
        <Rules />
      </Cards>
    </>
  ),
  steps: (
    <>
      <StepControls />
      <Cards>
        <Steps />
      </Cards>
    </>
  ),
  engines: (
    <Cards>
      <Engines />
    </Cards>
  ),
};
const TABS = Object.keys(PANELS) as Tab[];

function Tabs() {
  const turn = ({ key }: KeyboardEvent) => {
    const move = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? TABS.length - 1 : 0;
    if (move)
      document
        .getElementById(`tab-${TABS[(TABS.indexOf(tab.value) + move) % TABS.length]}`)
        ?.focus();
  };
  const button = (name: Tab) => {
    const choose = () => {
      tab.value = name;
    };
    return (
      <button
        key={name}
        id={`tab-${name}`}
        type="button"
        role="tab"
        aria-selected={tab.value === name}
        tabIndex={tab.value === name ? 0 : -1}
        onFocus={choose}
        onClick={choose}
        onKeyDown={turn}
      >
        {capitalized(name)}
      </button>
    );
  };
  return (
    <div class="side">
      <div role="tablist" aria-label="View">
        {TABS.map(button)}
      </div>
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        {PANELS[tab.value]}
      </div>
    </div>
  );
}

/** Stands in for a variant's board, which must never show without its rules. */
function Waiting() {
  const cause = loadFailure.value;
  return (
    <div class="fallback" role="alert">
      <p>{cause ? `This game cannot be shown: ${cause}.` : "Loading this puzzle's rules…"}</p>
      {cause && <Button label="Try again" onClick={loadRules} />}
    </div>
  );
}

export function App() {
  return (
    <div
      class={game.value.variant ? "page with-variant" : "page"}
      style={{ "--side": String(grid.value.side) }}
    >
      <header>
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>Ninefold</span>
        </h1>
        <Menu />
      </header>
      <main class={/[\p{L}\d]/u.test(symbols.value) ? undefined : "pictures"}>
        {isWaiting.value ? (
          <Waiting />
        ) : (
          <>
            <Verdict />
            <Board />
            <Tabs />
          </>
        )}
        <p class="unseen" aria-live="polite">
          {announcement}
        </p>
      </main>
    </div>
  );
}
