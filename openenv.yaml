spec_version: 1
name: solassay-audit
description: Audit a flawed Solidity contract. Patches are graded by running exploits.
type: space
runtime: docker
app: audit-server --host 0.0.0.0 --port 7860
port: 7860
