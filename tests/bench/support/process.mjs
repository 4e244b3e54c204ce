// What Linux says of a running process.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const MS_A_TICK = 10;

const statusBytes = (pid, field) => 1024 * Number(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1]);
export const residentBytes = (pid) => statusBytes(pid, "VmRSS");
export const peakResidentBytes = (pid) => statusBytes(pid, "VmHWM");

/** The milliseconds that it has spent on a core, also in threads that have ended. */
export function cpuTime(pid) {
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * MS_A_TICK;
}

/** After a first load, `serve` goes on for a while to write each session's last run into its history. */
export async function untilIdle(pid) {
  for (let before = -Infinity; cpuTime(pid) - before > 2 * MS_A_TICK; await sleep(1000)) before = cpuTime(pid);
}
