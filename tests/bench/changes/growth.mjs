// How the server's memory and its first load grow with the number of sessions.
import { cpuTime, peakResidentBytes, untilIdle } from "../support/process.mjs";
import { bytes, ms, number, printFigure, times } from "../support/table.mjs";
import { openTabs, untilLoaded } from "../support/tabs.mjs";
import { largeGateway } from "./large-gateway.mjs";

export async function memoryWithTabs(size) {
  await using gateway = await largeGateway(size);
  await using server = await gateway.serve();
  await untilLoaded(server);
  const figure = { peer: peakResidentBytes(server.pid), format: bytes, compare: times, target: "250 MB" };
  await openTabs(server, 10, size);
  const name = `Peak memory of \`serve\` at ${number(size)} sessions when 10 tabs ask for every row at once, beside that before`;
  printFigure(name, { ours: peakResidentBytes(server.pid), ...figure });
}

async function cpuForEachThousand(size) {
  await using gateway = await largeGateway(size);
  await using server = await gateway.serve();
  await untilLoaded(server);
  await untilIdle(server.pid);
  return (1000 * cpuTime(server.pid)) / size;
}

export async function firstLoad(few, many) {
  const [peer, ours] = [await cpuForEachThousand(few), await cpuForEachThousand(many)];
  const name = `The server's CPU to load each 1,000 of ${number(many)} sessions, beside that of ${number(few)}`;
  printFigure(name, { ours, peer, format: ms, compare: times });
}
