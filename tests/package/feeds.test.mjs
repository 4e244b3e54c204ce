// Where an embedded console gets its sessions, and what it leaves behind.
import assert from "node:assert/strict";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { add, expect, expectCodes, expectRows, heard, inHost, set } from "./guest.mjs";

const expectOutlook = (page, outlook) => expect.poll(async () => (await heard(page, "attention")).at(-1)?.outlook).toBe(outlook);
const secretsSentTo = (gateway) => gateway.callsTo("connect").map(({ auth }) => auth?.token);

inHost("`src` is polled with the host's headers, and its rows freeze while it fails", async (page) => {
  let [answer, asked] = ["rows", []];
  await page.route("**/sessions?*", (route) => {
    asked.push(route.request().headers().authorization);
    if (answer === "rows") route.fulfill({ json: { ts: Date.now(), sessions: [idleRow("a", "done", 1)] } });
    if (answer === "error") route.fulfill({ status: 503 });
  });
  const element = await add(page, { src: "sessions?token=hidden", refresh: 1, timeout: 2, headers: { authorization: "first" } });
  await expectOutlook(page, "all-clear");
  assert.equal(asked[0], "first");
  await expect(page.locator(".console")).not.toContainText("hidden");

  await set(element, { headers: { authorization: "second" } });
  answer = "error";
  await expectOutlook(page, "cannot-tell");
  await expectRows(page, 1);
  [answer, asked] = ["never", []];
  await expect.poll(async () => (await heard(page, "error")).map(({ problem }) => problem.detail)).toEqual(["HTTP 503", "no answer in 2 s"]);
  assert.ok(asked.length <= 2 && asked[0] === "second", String(asked));
  answer = "rows";
  await expectOutlook(page, "all-clear");

  await set(element, { src: "elsewhere" });
  await expectRows(page, 0);
});

inHost("the host's own fetch gets the headers and a signal, and may fail in any way", async (page) => {
  const element = await page.evaluateHandle((row) => {
    const answers = [() => Promise.reject("offline"), () => undefined, () => new Promise(() => {})];
    window.asked = [];
    const fetch = (url, init) => (window.asked.push({ url, ...init }), (answers.shift() ?? (() => Response.json([row])))());
    return window.add({ src: "sessions", refresh: 3600, timeout: 1, headers: [["x", "1"]], fetch });
  }, idleRow("a", "done", 1));
  for (const detail of ["offline", "fetch gave no Response", "no answer in 1 s"]) {
    await expect.poll(async () => (await heard(page, "error")).at(-1)?.problem.detail).toBe(detail);
    await element.evaluate((element) => element.retry());
  }
  await expectRows(page, 1);
  const hung = await page.evaluate(() => ({ ...window.asked[2], signal: window.asked[2].signal.aborted }));
  assert.deepEqual(hung, { url: "sessions", headers: [["x", "1"]], cache: "no-cache", signal: true });
});

inHost("a gateway is only read by default, and a move keeps the socket and the view", async (page) => {
  await using gateway = await scriptedGateway([idleRow("a", "running", 60), idleRow("b", "done", 1)]);
  const element = await add(page, { secret: SECRET, gateway: gateway.url });
  await page.getByRole("searchbox").fill("stale");
  await expectRows(page, 1);
  await element.evaluate((element) => {
    element.setAttribute("allow-actions", "false");
    document.querySelector("aside").append(element);
    return window.pause(200);
  });
  await expect(page.locator("aside").getByRole("searchbox")).toHaveValue("stale");
  assert.deepEqual(gateway.callsTo("connect").map(({ scopes }) => scopes), [["operator.read"]]);
  assert.doesNotMatch(await page.evaluate(() => document.body.outerHTML + JSON.stringify(localStorage)), new RegExp(SECRET));

  await set(element, { allowActions: true });
  await expect.poll(() => gateway.callsTo("connect").at(-1).scopes).toContain("operator.admin");
  await element.evaluate((element) => element.remove());
  await expect.poll(gateway.connections).toBe(0);
});

inHost("a secret goes only to the gateway that it was set for", async (page) => {
  await using first = await scriptedGateway([idleRow("a", "done", 1)]);
  await using second = await scriptedGateway([idleRow("a", "done", 1), idleRow("b", "done", 1)]);
  const element = await add(page, { gateway: first.url, secret: SECRET });
  await expectRows(page, 1);
  await set(element, { secret: "meant for another" });
  await page.evaluate(() => window.pause(200));
  await set(element, { gateway: second.url });
  await expectCodes(page, ["token-rejected"]);
  assert.deepEqual([secretsSentTo(first), secretsSentTo(second)], [[SECRET], [undefined]]);

  await set(element, { secret: SECRET });
  await expectRows(page, 2);
});

inHost("500 mounts and removals leave no socket or timer, and memory levels off", async (page, t) => {
  const AT_ONCE = 10;
  await using gateway = await scriptedGateway([idleRow("a", "running", 60)]);
  const devtools = await page.context().newCDPSession(page);
  async function memoryAfter(mounts) {
    for (let done = 0; done < mounts; done += AT_ONCE) {
      await page.evaluate(
        async ([length, properties]) => {
          const elements = Array.from({ length }, () => window.add(properties));
          while (!elements.every((element) => element.shadowRoot?.querySelector("[data-key]"))) await window.pause(5);
          elements.forEach((element) => element.remove());
        },
        [AT_ONCE, { gateway: gateway.url, secret: SECRET }],
      );
    }
    await expect.poll(gateway.connections).toBe(0);
    await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
    await page.evaluate(() => void (window.heard.attention.length = 0));
    for (let turn = 0; turn < 2; turn++) await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(async () => (await (await import("./node_modules/runvitals/ui/runvitals_ui.js")).default()).memory.buffer.byteLength);
    return { wasm, heap: (await devtools.send("Runtime.getHeapUsage")).usedSize, ...(await devtools.send("Memory.getDOMCounters")) };
  }

  const [early, late] = [await memoryAfter(100), await memoryAfter(400)];
  t.diagnostic(`after 100: ${JSON.stringify(early)}; after 500: ${JSON.stringify(late)}`);
  assert.equal(gateway.callsTo("connect").length, 500);
  // Less than one node or listener for each mount, and about a kilobyte.
  const allowed = { wasm: 512 << 10, heap: 512 << 10, nodes: 399, jsEventListeners: 399 };
  for (const [name, most] of Object.entries(allowed)) assert.ok(late[name] - early[name] <= most, `${name} grew by ${late[name] - early[name]}`);
  await expectCodes(page, []);
});

inHost("a fresh projection of several sources is live", async (page) => {
  const ts = Date.now();
  const verdict = { storedStatus: "running", rule: "live-run", confidence: "certain", flags: [], needsAttention: false, recheckAt: null };
  const sessions = ["a", "b"].map((source) => ({ ...idleRow("main", "running", 60), ...verdict, source, evidence: { liveRun: "present" } }));
  const sources = sessions.map(({ source }) => ({ name: source, ts, complete: true, warnings: [] }));
  await add(page, { data: { ts, complete: true, warnings: [], sources, sessions } });
  await expect(page.locator("[data-key] [data-status]")).toHaveText(["Running", "Running"]);
  await expectOutlook(page, "all-clear");
  await expect(page.locator("[data-link]:not([data-link=live])")).toHaveCount(0);
});
