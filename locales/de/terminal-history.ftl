terminal-history-none = In { $path } wurde nichts aufgezeichnet. Der Verlauf wird geführt, solange runvitals serve läuft.
terminal-history-unreadable = der Verlauf in { $path } ist nicht lesbar
terminal-history-unwritten = Der Verlauf konnte nicht geschrieben werden, ein neuer Versuch folgt: { $error }
terminal-history-too-short = muss mindestens ein Tag sein, etwa 90d
terminal-history-too-small = muss mindestens 1mb sein, etwa 100mb
