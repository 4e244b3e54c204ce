# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a finding that lasts alerts, and neither one that passes nor a frozen one does
    interval: 1m
    input_series:
      - { series: 'runvitals_source_up{source="lasting"}', values: 1+0x20 }
      - { series: 'runvitals_source_up{source="passing"}', values: 1+0x20 }
      - { series: 'runvitals_source_up{source="frozen"}', values: 0+0x20 }
      - { series: 'runvitals_findings_open{source="lasting"}', values: 2+0x20 }
      - { series: 'runvitals_findings_open{source="passing"}', values: 0 0 0 0 1 1 1 0+0x13 }
      - { series: 'runvitals_findings_open{source="frozen"}', values: 1+0x20 }
    alert_rule_test:
      - { eval_time: 4m, alertname: RunvitalsNeedsAttention, exp_alerts: [] }
      - eval_time: 6m
        alertname: RunvitalsNeedsAttention
        exp_alerts:
          - exp_labels: { source: lasting, severity: warning }
            exp_annotations: { summary: "Things that need attention on lasting: 2." }

  - name: a source that is down alerts once, and one that is up alerts if it is in doubt
    interval: 1m
    input_series:
      - { series: 'runvitals_source_up{source="down"}', values: 0+0x20 }
      - { series: 'runvitals_source_up{source="partial"}', values: 1+0x20 }
      - { series: 'runvitals_source_up{source="fine"}', values: 1+0x20 }
      - { series: 'runvitals_source_warnings{source="down"}', values: 1+0x20 }
      - { series: 'runvitals_source_warnings{source="partial"}', values: 1+0x20 }
      - { series: 'runvitals_source_warnings{source="fine"}', values: 0+0x20 }
    alert_rule_test:
      - eval_time: 11m
        alertname: RunvitalsSourceDown
        exp_alerts:
          - exp_labels: { source: down, severity: warning }
            exp_annotations: { summary: "down is down, so its counts are old or absent." }
      - eval_time: 11m
        alertname: RunvitalsSourceInDoubt
        exp_alerts:
          - exp_labels: { source: partial, severity: warning }
            exp_annotations: { summary: "partial can be read, but its counts cannot be taken at face value." }

  - name: an outage alerts soon, a failed job does not count as one, and a failed check alerts
    interval: 1m
    input_series:
      - { series: 'runvitals_source_up{source="home"}', values: 1+0x20 }
      - { series: 'runvitals_findings{source="home", kind="channel-down"}', values: 1+0x20 }
      - { series: 'runvitals_findings{source="home", kind="job-failing"}', values: 1+0x20 }
      - { series: 'runvitals_check{source="home", check="jobs", state="failed"}', values: 1+0x20 }
      - { series: 'runvitals_check{source="home", check="approvals", state="not-offered"}', values: 1+0x20 }
    alert_rule_test:
      - eval_time: 2m
        alertname: RunvitalsOutage
        exp_alerts:
          - exp_labels: { source: home, kind: channel-down, severity: critical }
            exp_annotations: { summary: "home has the finding channel-down." }
      - eval_time: 11m
        alertname: RunvitalsCheckFailed
        exp_alerts:
          - exp_labels: { source: home, check: jobs, state: failed, severity: warning }
            exp_annotations: { summary: "The jobs of home cannot be checked." }

  - name: silence from runvitals itself alerts
    interval: 1m
    input_series:
      - { series: 'up{job="runvitals", instance="a:8484"}', values: 1 0+0x20 }
      - { series: 'up{job="other", instance="b:9100"}', values: 0+0x20 }
    alert_rule_test:
      - eval_time: 7m
        alertname: RunvitalsDown
        exp_alerts:
          - exp_labels: { job: runvitals, instance: "a:8484", severity: warning }
            exp_annotations: { summary: "runvitals on a:8484 cannot be scraped, so its sessions are not watched." }

  - name: a target that keeps failing alerts, and one that recovers does not
    interval: 1m
    input_series:
      - { series: 'runvitals_alert_target_failing{target="slack"}', values: 1+0x20 }
      - { series: 'runvitals_alert_target_failing{target="ntfy"}', values: 1 1 1 0+0x17 }
    alert_rule_test:
      - eval_time: 6m
        alertname: RunvitalsAlertTargetFailing
        exp_alerts:
          - exp_labels: { target: slack, severity: warning }
            exp_annotations: { summary: "The alerts of runvitals are not reaching slack." }
