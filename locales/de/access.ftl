access-viewer = Sie dürfen nur zusehen und können daher weder Nachrichten lesen noch etwas ändern.
