terminal-history-none = Er is niets vastgelegd in { $path }. De geschiedenis wordt bijgehouden zolang runvitals serve draait.
terminal-history-unreadable = kan de geschiedenis in { $path } niet lezen
terminal-history-unwritten = De geschiedenis kon niet worden weggeschreven, er volgt een nieuwe poging: { $error }
terminal-history-too-short = het moet minstens een dag zijn, zoals 90d
terminal-history-too-small = het moet minstens 1mb zijn, zoals 100mb
