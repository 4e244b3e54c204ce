### Previews of files, exports, and the last snapshot.
### $count chooses the plural form, and $n is the same number formatted for display.

open-file = Open a file
open-title = Preview a saved file
open-intro = Drop files on this page, pick them, or paste their text. They are read in this browser, and nothing is uploaded.
open-formats = It takes a sessions.list result, the output of openclaw sessions --json, sessions.json stores, and runvitals exports.
open-pick = Pick files
open-paste-label = Paste JSON
open-paste-submit = Preview the text
pasted-text = Pasted text
preview-close = Close preview

file-error-title = Cannot read { $name }
file-error-dismiss = Dismiss
file-empty-fix = It is empty. Save it again, and check that the command which wrote it succeeded.
file-too-large-fix = It is larger than the limit of { $megabytes } MB. Give its path to runvitals export, one agent at a time.
file-too-many-rows-fix = It has more than the limit of 250,000 rows. Save one agent’s sessions at a time.
file-compressed-fix = It is compressed. Unpack it, and open the file inside.
file-several-listings-fix = It holds more than one listing. Save each as a file of its own, and open those together.
file-cut-short-fix = It ends too early. Save or copy it again, whole.
file-not-json-fix = It is not JSON. Take out anything that comes before or after the JSON itself.
file-not-sessions-fix = It is JSON, but not a session listing, a session store or an export.
file-refusal-fix = It holds the gateway’s refusal, and no sessions. Fix that, and save it again.
file-newer-export-fix = A newer runvitals made this export. Update to open it.
file-database-fix = A browser cannot read a SQLite database with its log. On its machine, run this and open the file that it writes. If OpenClaw is not in ~/.openclaw, give its state directory or the database’s path.
file-unreadable-fix = The browser could not read it. If it is a folder, pick the files inside it.

as-of-label = As of
as-of-grace = Grace, in seconds
as-of-reset = Reset
as-of-hint = Move the time or the grace to see what would turn Stale.
as-of-moved = What if: these verdicts are for the time and grace chosen here, had nothing else happened.

export-menu = Export
export-snapshot = Snapshot (JSON)
export-redacted = Snapshot without names (JSON)
export-csv = Spreadsheet (CSV)

last-snapshot = This browser kept a snapshot of { $name }, taken { $ago }.
last-snapshot-open = Open last snapshot
last-snapshot-forget = Forget it
