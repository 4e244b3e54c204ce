import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { answers } from "./answers.js";
import { listing } from "./listing.js";

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url), { workerData: listing });
  worker.on("message", (inWorker) => console.log(JSON.stringify([answers(listing), inWorker])));
} else {
  parentPort.postMessage(answers(workerData));
}
