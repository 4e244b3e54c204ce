### What the OpenClaw plugin's tool tells an AI agent, beside the findings.

# $command is a command line.
plugin-agent-sees-part = This agent may not see every session. To check them all, run { $command }.
