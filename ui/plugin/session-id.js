/**
 * A key names its agent, except one such as `global`, which each agent may have.
 * @param {{ key: string, agentId?: string }} session
 */
export const sessionId = ({ key, agentId }) => (key.startsWith("agent:") ? key : `${agentId}/${key}`);
