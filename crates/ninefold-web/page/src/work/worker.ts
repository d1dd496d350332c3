import { init } from "ninefold/manual";
import { jobs, type Order, type Reply } from "./jobs";

let started: Promise<void> | undefined;

const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  if (!("job" in order)) {
    started = init(order);
    return;
  }
  try {
    await started;
    const job = jobs[order.job] as (...args: unknown[]) => Generator;
    for (const result of job(...order.args)) reply({ result });
    reply({ failure: undefined });
  } catch (error) {
    reply({ failure: error instanceof Error ? error.message : String(error) });
  }
});
