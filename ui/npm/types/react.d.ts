// The elements in React 19's JSX. It has no code: `import type {} from "runvitals/react"`.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BadgeEventMap, BadgeProperties, ConsoleEventMap, ConsoleProperties, RunvitalsBadge, RunvitalsConsole } from "./elements.js";

type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };
type Props<Element, Properties, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Partial<Properties> & Listeners<Events>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "runvitals-console": Props<RunvitalsConsole, ConsoleProperties, ConsoleEventMap>;
      "runvitals-badge": Props<RunvitalsBadge, BadgeProperties, BadgeEventMap>;
    }
  }
}
