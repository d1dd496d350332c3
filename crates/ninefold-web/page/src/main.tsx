import { init } from "ninefold/manual";
import { type ComponentChild, render } from "preact";
import { openLink } from "./state/opening";
import { restore } from "./state/storage";
import { keepVerdictLive } from "./state/verdict";
import { App } from "./view/App";
import { listenToDocument } from "./view/events";
import { compiled } from "./work/module";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/board.css";

function show(content: ComponentChild) {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(content, root);
}

async function start() {
  await init(await compiled);
  restore();
  openLink();
  keepVerdictLive();
  listenToDocument();
  show(<App />);
  // Service workers need HTTPS or loopback. Elsewhere the page still works, but only online.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch((error) => {
  const advice = "It needs a browser with WebAssembly SIMD, and a connection on the first visit.";
  show(<p class="fallback">{`Ninefold could not start. ${advice} (${error})`}</p>);
});
