access-viewer = 你是查看者，无法阅读消息或做任何更改。
