// `runvitals serve` answers with this in place of start.js: the page shows what the server pushes.
import { baseUrl, credential, forget, onChangeInOtherTab, signOut, tokenAtHand } from "./credential.js";
import { showFirstScreen } from "./first-screen.js";

/** On a slow link the wasm would crowd the first screen out, so it waits for that, but no longer than this. */
const HEAD_START_MS = 1500;

const [atHand, signingIn] = [tokenAtHand(), credential()];
const painted = () => new Promise((resolve) => (document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve))));
const firstScreen = Promise.resolve(atHand || signingIn).then((token) => (token ? showFirstScreen(token).then(painted) : undefined));
await Promise.race([firstScreen, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
// Imported late, so that the first screen does not wait for them either.
const [{ start }, { default: init }] = await Promise.all([import("./page.js"), import("./runvitals_ui.js")]);
let [token] = await Promise.all([signingIn, init()]);
const feed = () => ({ served: { baseUrl: baseUrl.href, token } });

const mounted = start(feed(), (event) => {
  if (event.error?.problem.kind === "link-expired") forget(token);
  if (event.signOut) {
    signOut(token);
    switchTo("");
  }
});

/** @param {string} next */
function switchTo(next) {
  if (next === token) return;
  token = next;
  mounted.feed(feed());
}

// A link differs only in its fragment, so opening one here does not reload the page.
addEventListener("hashchange", async () => switchTo(await credential()));
onChangeInOtherTab(switchTo);
