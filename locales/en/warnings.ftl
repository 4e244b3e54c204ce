### Why the data cannot be taken at face value
### $count chooses the plural form, and $n is the same number formatted for display.

warning-unreadable-rows =
    { $count ->
        [one] { $n } row could not be read and is left out.
       *[other] { $n } rows could not be read and are left out.
    }
warning-missing-rows-of = Only { $listed } of { $total } sessions were read. Stale sessions tend to be old, so they are likely among the rest.
warning-missing-rows = The source has more sessions than were read. Stale sessions tend to be old, so they are likely among the rest.
warning-unreadable-records = Jobs, deliveries or approvals could not be read, so trouble with them can be missed.
warning-unreadable-store = One agent’s sessions could not be read and are left out.
warning-agents-unchecked = The gateway did not list its agents, so one agent’s sessions may be missing.
warning-filtered-for-user = The gateway lists only the sessions that one user may see. Connect with its shared token or password to see them all.
warning-only-recent = This listing leaves out older sessions, where Stale ones tend to be. Save it again without --active.
warning-unimported-store = This file has sessions that the agent’s database lacks, and they are left out. Run openclaw doctor to import them.
warning-duplicate-keys =
    { $count ->
        [one] { $n } key names a different session in each file, and only the newer one is shown. Open the files one at a time.
       *[other] { $n } keys name a different session in each file, and only the newer ones are shown. Open the files one at a time.
    }
warning-newer-schema = This database comes from a newer OpenClaw than runvitals knows, so its sessions may be misread. Update runvitals.
warning-time-moved = These statuses were worked out for a chosen time. They do not show what really happened.
warning-not-yet-heard =
    { $count ->
        [one] { $n } session may be Stale. It shows as Running while runvitals checks.
       *[other] { $n } sessions may be Stale. They show as Running while runvitals checks.
    }
warning-was-down = The source was down or still loading when this was saved, so rows may be missing or old.
warning-no-statuses = These rows have no statuses, so nothing can be checked. Save the result of sessions.list instead.
warning-no-events = The gateway is not sending changes, so this page lags behind it.
warning-no-audit = The audit log cannot be read or has not caught up, so a Blocked run may show as Failed.
blind-spot-past-blocked = This gateway has no audit log, so a blocked run shows as Failed if it came from a chat channel or ended before runvitals connected.
blind-spot-approvals = Pending approvals and questions cannot be seen without admin access, so some may be waiting.
blind-spot-live-runs = Files do not show which runs are live, so a long, healthy run can look Stale.
blind-spot-blocked = With no audit log to go by, a blocked run can show as Failed.
