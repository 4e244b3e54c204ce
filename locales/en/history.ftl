## A fault of one of runvitals' own database files. $path is a file.

database-damaged = A database of runvitals was damaged, and some of its records may be lost. The damaged file is kept as { $path }. Move or delete it to clear this notice.
database-disk-full = The disk is full, so runvitals cannot write { $path }. Free some space.
database-newer-version = { $path } was written by a newer runvitals, and is left as it is. Update runvitals.
database-unusable = runvitals cannot write { $path }.
database-in-memory = Watching and alerts go on. What is recorded meanwhile is lost if runvitals stops before this is fixed.
