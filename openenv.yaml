spec_version: 1
name: solassay-audit
description: Exploit and mend a flawed Solidity contract. Both are graded by running them.
type: space
runtime: docker
app: audit-server --host 0.0.0.0 --port 8000 --mode prove
port: 8000
validation:
  reward:
    range: [0.0, 1.0]
    floor_margin: 0.5
  resources:
    cpu: 2
    memory_mb: 4096
    disk_mb: 4096
    episode_timeout_s: 3600
  network:
    mode: no-network
  capabilities:
    verifier:
      kind: reward_channel
  types:
    tags: [swe]
