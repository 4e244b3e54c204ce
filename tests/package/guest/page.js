// A host that notes what its guests do. Tests import the elements themselves.
const timers = new Set();
for (const kind of ["Timeout", "Interval"]) {
  const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
  window[`set${kind}`] = (run, ...rest) => {
    const id = set((...values) => (kind === "Timeout" && timers.delete(id), run(...values)), ...rest);
    timers.add(id);
    return id;
  };
  window[`clear${kind}`] = (id) => (timers.delete(id), clear(id));
}

const heard = { select: [], attention: [], view: [], error: [] };
for (const name in heard) document.addEventListener(`runvitals-${name}`, ({ detail }) => heard[name].push(detail));
document.addEventListener("securitypolicyviolation", (event) => reportError(new Error(`the CSP refused ${event.blockedURI}`)));

Object.assign(window, {
  timers,
  heard,
  define: (query = "") => import(`./node_modules/runvitals/elements.js${query}`).then(() => {}),
  add: (properties, kind = "console") => document.querySelector("main").appendChild(Object.assign(document.createElement(`runvitals-${kind}`), properties)),
  pause: (length) => new Promise((resolve) => setTimeout(resolve, length)),
});
