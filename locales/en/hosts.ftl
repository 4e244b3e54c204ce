### NanoClaw sessions, and several sources at once.
