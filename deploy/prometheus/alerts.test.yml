# promtool test rules alerts.test.yml
rule_files:
  - alerts.yml

tests:
  - name: a sound server with old dead letters raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="semel", instance="a"}', values: 1x30}
      - {series: 'semel_failed_commits_total{job="semel", instance="a"}', values: 0x20 1x10}
      - {series: 'semel_findings{job="semel", instance="a", kind="fanout"}', values: 0x30}
      - {series: 'semel_deliveries{job="semel", instance="a", channel="email", state="dead"}', values: 4x30}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 22m, exp_samples: []}
      - {expr: ALERTS, eval_time: 30m, exp_samples: []}

  - name: a server that is not scraped is down
    alert_rule_test:
      - eval_time: 3m
        alertname: SemelDown
        exp_alerts:
          - exp_labels: {job: semel, severity: critical}
            exp_annotations:
              summary: Semel does not answer scrapes
              description: Check that it runs, and that the scrape sends an unbound key with the scope read.

  - name: commits that keep failing
    interval: 1m
    input_series:
      - {series: 'semel_failed_commits_total{job="semel", instance="a"}', values: 0+5x10}
    alert_rule_test:
      - eval_time: 5m
        alertname: SemelCommitsFailing
        exp_alerts:
          - exp_labels: {job: semel, instance: a, severity: critical}
            exp_annotations:
              summary: Semel's store takes no writes
              description: Senders get 503. The log says whether the disk is full or the database is away.

  - name: two nodes report one finding
    interval: 1m
    input_series:
      - {series: 'semel_findings{job="semel", instance="a", kind="fanout"}', values: 1x5}
      - {series: 'semel_findings{job="semel", instance="b", kind="fanout"}', values: 1x5}
    alert_rule_test:
      - eval_time: 2m
        alertname: SemelFinding
        exp_alerts:
          - exp_labels: {job: semel, kind: fanout, severity: warning}
            exp_annotations:
              summary: Semel has found fanout
              description: The log names the tenant, and GET /v1/health has the detail.

  - name: a channel's first dead and unknown deliveries
    interval: 1m
    input_series:
      - {series: 'semel_deliveries{job="semel", instance="a", channel="email", state="dead"}', values: _x20 1x10}
      - {series: 'semel_deliveries{job="semel", instance="a", channel="email", state="unknown"}', values: _x20 1x10}
    alert_rule_test:
      - eval_time: 21m
        alertname: SemelDeliveriesDying
        exp_alerts:
          - exp_labels: {job: semel, channel: email, severity: warning}
            exp_annotations:
              summary: Deliveries on email have been given up
              description: Mend the cause that `semel deliveries` shows, and retry them.
      - eval_time: 26m
        alertname: SemelDeliveriesUnknown
        exp_alerts:
          - exp_labels: {job: semel, channel: email, severity: warning}
            exp_annotations:
              summary: Deliveries on email may or may not have arrived
              description: They wait until somebody retries or cancels them with `semel deliveries`.
