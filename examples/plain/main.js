import "./node_modules/runvitals/elements.js";
import { project } from "./node_modules/runvitals/index.js";

document.addEventListener("runvitals-select", ({ detail }) => {
  document.querySelector("output").textContent = detail.session?.label ?? "nothing";
});

const { ts, sessions } = project(await (await fetch("../data/sessions.json")).text());
for (const session of sessions) {
  const row = document.querySelector("table").insertRow();
  row.insertCell().append(session.label);
  row.insertCell().append(Object.assign(document.createElement("runvitals-badge"), { session, now: ts }));
}
