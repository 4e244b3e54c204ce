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

      # NanoClaw's host clears most findings by itself within two minutes.
      - alert: RunvitalsSessionsNeedAttention
        expr: runvitals_sessions_needing_attention > 0 and runvitals_source_up == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Sessions that need attention on {{ $labels.source }}: {{ $value }}."
