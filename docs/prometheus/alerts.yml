# Example alerts on the metrics of `runvitals serve`. The scrape job is taken to be named runvitals.
groups:
  - name: runvitals
    rules:
      - alert: RunvitalsDown
        expr: up{job="runvitals"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "runvitals on {{ $labels.instance }} cannot be scraped, so its sessions are not watched."

      - alert: RunvitalsSourceDown
        expr: runvitals_source_up == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.source }} is down, so its counts are old or absent."

      - alert: RunvitalsSourceInDoubt
        expr: runvitals_source_warnings > 0 and runvitals_source_up == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.source }} can be read, but its counts cannot be taken at face value."

      - alert: RunvitalsCheckFailed
        expr: runvitals_check{state="failed"} == 1 and ignoring (check, state) runvitals_source_up == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The {{ $labels.check }} of {{ $labels.source }} cannot be checked."

      # NanoClaw's host clears most findings by itself within two minutes.
      - alert: RunvitalsNeedsAttention
        expr: runvitals_findings_open > 0 and runvitals_source_up == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Things that need attention on {{ $labels.source }}: {{ $value }}."

      # Each of these stops many sessions at once.
      - alert: RunvitalsOutage
        expr: runvitals_findings{kind=~"provider-failing|channel-down|agent-degraded"} > 0 and ignoring (kind) runvitals_source_up == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.source }} has the finding {{ $labels.kind }}."

      - alert: RunvitalsAlertTargetFailing
        expr: runvitals_alert_target_failing == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "The alerts of runvitals are not reaching {{ $labels.target }}."
