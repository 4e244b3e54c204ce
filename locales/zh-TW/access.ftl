access-viewer = 您是檢視者，無法閱讀訊息或做任何變更。
