import { announcement, notice } from "../state/notice";
import { opener } from "../state/opening";
import { symbols, type Tab, tab } from "../state/store";
import { Board } from "./Board";
import { Button, Working } from "./controls";
import { dialog } from "./dialogs";
import { Engines } from "./Engines";
import { Help } from "./Help";
import { Menu } from "./Menu";
import { Pad } from "./Pad";
import { Steps } from "./Steps";
import { Findings, Verdict } from "./Verdict";

function Play() {
  return (
    <>
      <Pad />
      <Help />
      <Findings />
    </>
  );
}

const PANELS = {
  play: ["Play", Play],
  steps: ["Steps", Steps],
  engines: ["Engines", Engines],
} as const;
const TABS = Object.keys(PANELS) as Tab[];

function Tabs() {
  const [, Panel] = PANELS[tab.value];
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
        {PANELS[name][0]}
      </button>
    );
  };
  return (
    <div class="side">
      <div role="tablist" aria-label="View">
        {TABS.map(button)}
      </div>
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Panel />
      </div>
    </div>
  );
}

function Notices() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="alert">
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

export function App() {
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          Ninefold
        </h1>
        <Menu />
      </header>
      <main class={/[\p{L}\d]/u.test(symbols.value) ? undefined : "pictures"}>
        <Verdict />
        <Board />
        <Tabs />
        <Notices />
        <p class="unseen" aria-live="polite">
          {announcement}
        </p>
      </main>
    </>
  );
}
