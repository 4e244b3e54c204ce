import { RealGateway } from "../lab/gateway.mjs";
import { test as base } from "../support/console.mjs";

export { MODES, expect } from "../support/console.mjs";

/** One gateway for all the tests of a project. */
export const test = base.extend({
  gateway: [
    async ({ site }, use, { project }) => {
      const gateway = await RealGateway.create(project.metadata.release, site.port);
      await gateway.start();
      await use(gateway);
      await gateway.close();
    },
    { scope: "worker", timeout: 300_000 },
  ],
});
