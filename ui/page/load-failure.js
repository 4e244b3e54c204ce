// Says why the page's modules did not load, if `runvitals serve` refused them for the address they were asked under.
// A browser names that address when it asks for a module, and not for a classic script such as this one.

addEventListener(
  "error",
  async ({ target }) => {
    if (!(target instanceof HTMLScriptElement && target.src.endsWith("/start.js"))) return;
    // A POST names the address too.
    const answer = await fetch("api/sign-in", { method: "POST" }).catch(() => null);
    const reason = answer?.status === 403 ? await answer.text() : "";
    const fallback = document.querySelector(".fallback");
    if (fallback && reason.includes("--allow-host")) fallback.textContent = reason;
  },
  true,
);
