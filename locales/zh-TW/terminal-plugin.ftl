plugin-agent-sees-part = 這個代理程式可能看不到所有工作階段。若要全部檢查，請執行 { $command }。
