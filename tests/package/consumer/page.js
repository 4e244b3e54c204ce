import { answers } from "./answers.js";
import { listing } from "./listing.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
// Sent at once: it would be lost if the package made the worker wait for a download.
worker.postMessage(listing);
worker.onmessage = ({ data }) => (document.querySelector("output").textContent = JSON.stringify([answers(listing), data]));
