# Copy to .github/workflows/, and set the repository variable SOLASSAY_REPOSITORY to OWNER/solassay.
name: solassay review

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read # the upload needs it in a private repository
  security-events: write
  pull-requests: write
  issues: write

concurrency:
  group: solassay-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-24.04
    defaults:
      run:
        shell: bash
    env:
      TARGET: .
      # A fork's or Dependabot's token cannot write: those runs get annotations and the summary.
      CAN_WRITE: ${{ !github.event.pull_request.head.repo.fork && github.actor != 'dependabot[bot]' }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.SOLASSAY_REPOSITORY }}
          path: .solassay
          persist-credentials: false

      - name: Install
        run: |
          mv .solassay "$RUNNER_TEMP/solassay"
          make -C "$RUNNER_TEMP/solassay" setup
          echo "$RUNNER_TEMP/solassay/bin" >>"$GITHUB_PATH"
          if [[ -f package-lock.json ]]; then npm ci --ignore-scripts; fi

      - name: Review
        run: |
          flags=(--no-explain --fail-on high --format github --save "$RUNNER_TEMP/review.json")
          if [[ -f solassay-baseline.json ]]; then flags+=(--baseline solassay-baseline.json); fi
          # A review that fails the gate, or is incomplete, is published first.
          sol-review "${flags[@]}" "$TARGET" || [[ -s $RUNNER_TEMP/review.json ]]
          # The upload makes fingerprints of its own, and warns of any others.
          sol-render --format sarif "$RUNNER_TEMP/review.json" |
            jq 'del(.runs[].results[].partialFingerprints)' >"$RUNNER_TEMP/review.sarif"
          sol-render --format markdown "$RUNNER_TEMP/review.json" >>"$GITHUB_STEP_SUMMARY"

      - name: Upload the SARIF
        if: env.CAN_WRITE == 'true'
        continue-on-error: true # a private repository may lack code scanning
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/review.sarif
          category: solassay

      - name: Keep one comment, or one issue, up to date
        if: env.CAN_WRITE == 'true'
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.number }}
        run: |
          report() { sol-render --format markdown "$RUNNER_TEMP/review.json"; }
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body // "" | startswith("<!-- solassay-review -->"))) | .url'
          list=repos/$GITHUB_REPOSITORY/issues${PULL:+/$PULL/comments}
          url=$(gh api --paginate --jq "$ours" "$list" | tail -n 1)
          if [[ -n $url ]]; then
            report | gh api --silent --method PATCH --field body=@- "$url"
          elif [[ -n $PULL ]]; then
            report | gh api --silent --method POST --field body=@- "$list"
          elif jq -e '.findings != []' "$RUNNER_TEMP/review.json" >/dev/null; then
            report | gh api --silent --method POST --field body=@- --raw-field title='Slither findings' "$list"
          fi

      - name: Gate
        run: jq -e '.failed == false' "$RUNNER_TEMP/review.json"
