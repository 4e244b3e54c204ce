// Reads a server's projection several times a second, and notes when each finding comes.
import { setTimeout as sleep } from "node:timers/promises";

const EVERY_MS = 200;

export class FindingWatch {
  latest;
  /** By id: when it last came, and how many times it has. */
  #arrivals = new Map();
  #isStopped = false;
  #done;

  constructor(server) {
    this.#done = this.#follow(server);
  }

  /** The finding that is open now, and when it came. With no `subject`, any of its kind. */
  current(kind, subject) {
    const finding = this.latest.findings.find((it) => it.kind === kind && it.subject.id === (subject ?? it.subject.id));
    return finding && { finding, at: this.#arrivals.get(finding.id).at };
  }

  everFound() {
    return [...this.#arrivals.values()];
  }

  stop() {
    this.#isStopped = true;
    return this.#done;
  }

  async #follow(server) {
    for (; !this.#isStopped; await sleep(EVERY_MS)) {
      const projection = await server.projection();
      // Before its first reading, the server answers with an error.
      if (!projection.findings) continue;
      const known = new Set(this.latest?.findings.map(({ id }) => id));
      for (const { id, kind } of projection.findings.filter(({ id }) => !known.has(id))) {
        this.#arrivals.set(id, { id, kind, at: Date.now(), times: (this.#arrivals.get(id)?.times ?? 0) + 1 });
      }
      this.latest = projection;
    }
  }
}
