tab-history = History
