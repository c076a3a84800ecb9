# Alert rules for Semel, scraped as the job "semel". Every node reports the store's findings and deliveries, so those
# rules take the maximum over the nodes.
groups:
  - name: semel
    rules:
      - alert: SemelDown
        expr: up{job="semel"} == 0 or absent(up{job="semel"})
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: Semel does not answer scrapes
          description: Check that it runs, and that the scrape sends an unbound key with the scope read.

      - alert: SemelCommitsFailing
        expr: increase(semel_failed_commits_total[2m]) > 0
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: Semel's store takes no writes
          description: Senders get 503. The log says whether the disk is full or the database is away.

      - alert: SemelFinding
        expr: max by (job, kind) (semel_findings) > 0
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: Semel has found {{ $labels.kind }}
          description: The log names the tenant, and GET /v1/health has the detail.

      - alert: SemelDeliveriesDying
        # A channel has no series until its first dead delivery.
        expr: >-
          max by (job, channel) (semel_deliveries{state="dead"})
          > (max by (job, channel) (semel_deliveries{state="dead"} offset 15m)
          or 0 * max by (job, channel) (semel_deliveries{state="dead"}))
        labels:
          severity: warning
        annotations:
          summary: Deliveries on {{ $labels.channel }} have been given up
          description: Mend the cause that `semel deliveries` shows, and retry them.

      - alert: SemelDeliveriesUnknown
        expr: max by (job, channel) (semel_deliveries{state="unknown"}) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Deliveries on {{ $labels.channel }} may or may not have arrived
          description: They wait until somebody retries or cancels them with `semel deliveries`.
