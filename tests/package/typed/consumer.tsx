import { type Status, overlayRuntime, project, tone } from "runvitals";
import "runvitals/elements";
import type {} from "runvitals/react";

const { ts, sessions, sources } = project("[]", { now: 1, live: new Set(["a"]) });
export const read: [number, Status, string | undefined, number | undefined] = [ts, sessions[0].status, sources?.[0].name, sessions[0].evidence.nanoclaw?.tries];
export const model: string | undefined = overlayRuntime({ key: "a" }).model;
// @ts-expect-error: not a tone
export const colour: "red" = tone("stale");
// @ts-expect-error: not an option
project("[]", { grace: 1 });

const element = document.createElement("runvitals-console");
element.columns = ["status", "reason"];
element.addEventListener("runvitals-select", ({ detail }) => detail.session?.flags.includes("waiting"));
document.addEventListener("runvitals-error", ({ detail }) => detail.code === "token-rejected" && element.retry());
// @ts-expect-error: not a column
element.columns = ["colour"];
// @ts-expect-error: not a code
element.addEventListener("runvitals-error", ({ detail }) => detail.code === "oops");

export const view = (
  <runvitals-console src="/sessions" refresh={5} lang="de" onrunvitals-attention={({ detail }) => detail.outlook === "all-clear"}>
    <runvitals-badge session={sessions[0]} now={ts} compact />
    {/* @ts-expect-error: not a theme */}
    <runvitals-badge theme="blue" />
  </runvitals-console>
);
