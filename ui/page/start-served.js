// `runvitals serve` answers with this in place of start.js: the page shows what the server pushes.
import { baseUrl, credential, forget, onChangeInOtherTab, signOut } from "./credential.js";
import { start } from "./page.js";
import init from "./runvitals_ui.js";

let [token] = await Promise.all([credential(), init()]);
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
