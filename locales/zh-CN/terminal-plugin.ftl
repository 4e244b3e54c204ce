plugin-agent-sees-part = 此智能体可能看不到所有会话。要检查全部会话，请运行 { $command }。
