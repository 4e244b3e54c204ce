## `runvitals history`

terminal-history-none = Nothing has been recorded in { $path }. The history is kept while runvitals serve runs.
terminal-history-unreadable = cannot read the history in { $path }
terminal-history-unwritten = The history could not be written, and will be tried again: { $error }
# These two follow the name of a key in the config. Keep 90d, 1mb and 100mb as they are.
terminal-history-too-short = it must be a day or more, such as 90d
terminal-history-too-small = it must be 1mb or more, such as 100mb
