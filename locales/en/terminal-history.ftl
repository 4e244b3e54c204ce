## `runvitals history`

terminal-history-none = Nothing has been recorded in { $path }. The history is kept while runvitals serve runs.
terminal-history-unreadable = cannot read the history in { $path }
terminal-history-unwritten = The history could not be written, and will be tried again: { $error }
