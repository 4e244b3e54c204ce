// The plugin's entry. Every verdict and sentence comes from the wasm modules; docs/plugin.md is the reference.
import { registerCommand } from "./command.js";
import { METHOD, answerMethod } from "./method.js";
import { FRAME, PAGE, answerFrame, answerPage } from "./routes.js";
import { service } from "./service.js";
import { TOOL, toolFor } from "./tool.js";

export default {
  id: "runvitals",
  name: "runvitals",
  description: "Shows what has stopped your agents, why, and what to do. It only reads.",

  /** @param {import("./host.js").PluginApi} api */
  register(api) {
    api.registerService(service(api));
    api.registerGatewayMethod(METHOD, answerMethod, { scope: "operator.read" });
    api.registerTool(toolFor, { name: TOOL });
    api.registerCli(registerCommand, { descriptors: [{ name: "runvitals", description: "Find what has stopped your agents", hasSubcommands: true }] });
    api.registerHttpRoute({ path: PAGE, match: "prefix", auth: "gateway", handler: answerPage });
    api.registerHttpRoute({ path: FRAME, match: "prefix", auth: "plugin", handler: answerFrame });
    api.session.controls.registerControlUiDescriptor({
      surface: "tab",
      id: "runvitals",
      label: "runvitals",
      icon: "activity",
      group: "control",
      slug: "runvitals",
      path: PAGE,
      requiredScopes: ["operator.read"],
    });
  },
};
