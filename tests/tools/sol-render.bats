# shellcheck disable=SC2016 # text that must stay text
load ../support/common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir -p .git "sub/a,b é"
    cd sub || return
    sed 's|"not sent"|"@someone #1 <img src=x> ```"|; 15s|$| /*\n::error::forged\n##[error]forged */|' \
        "$ROOT/examples/Token.sol" >"a,b é/Token.sol"
    serve 'say("```\n::warning::forged\r::stop-commands::x ##[error]y \x1b[2J\n@someone <b>100%</b> [a](b) {0}")'
    XDG_CACHE_HOME=$PWD sol-review --save ../review.json .
    stop_server
}

render() {
    sol-render --format "$1" "${2:-$BATS_FILE_TMPDIR/review.json}"
}

@test "JSON has the public keys, and no path of the machine" {
    is <(render json) '[.format, (.findings[0] | .check, .impact, .confidence, .file, .line, (.fingerprint | type))]' \
        '[1,"controlled-delegatecall","High","Medium","sub/a,b é/Token.sol",22,"string"]'
    lacks "$(render json)" "$BATS_FILE_TMPDIR"
}

@test "SARIF fits the 2.1.0 schema and GitHub's rules" {
    render sarif >out.sarif
    NODE_PATH=$ROOT/dev/node_modules node -e 'const ajv = new (require("ajv"))({ schemaId: "auto", validateSchema: false, meta: false });
        const schema = require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
        const sarif = JSON.parse(fs.readFileSync("out.sarif"));
        assert(ajv.validate(schema, sarif), ajv.errorsText());
        assert(!ajv.validate(schema, { ...sarif, version: "2" }));'
    is out.sarif '[.runs[0].tool.driver.rules[] | .shortDescription, .fullDescription, .help | .text | length] | min > 0 and max <= 1024' true
    is out.sarif '.runs[0] | [.tool.driver.rules[].properties["security-severity"], .results[].level]' '["8.0","8.0","5.0","error","error","warning"]'
    is out.sarif '.runs[0].results | [(map(.partialFingerprints.primaryLocationLineHash) | unique | length), .[0].locations[0].physicalLocation.artifactLocation.uri]' \
        '[3,"sub/a%2Cb%20%C3%A9/Token.sol"]'
}

@test "no format lets source or model text give a workflow command or a terminal escape" {
    for format in text json markdown sarif github; do
        render "$format" >out
        has "$(cat out)" forged
        run -1 grep -P '##\[|\x1b|\r|^\s*::(?!(error|warning) file=sub/a%2Cb é/Token.sol,line=\d+,)' out
    done
    same "$(render github | grep -c ^::)" 3
    has "$(render github)" "100%25"
}

@test "in Markdown their text stays inside fences" {
    outside=$(render markdown | awk '/^```/ { if (!n) { n = match($0, /[^`]|$/) - 1; next } else if ($0 ~ /^`+$/ && length >= n) { n = 0; next } } !n')
    has "$outside" "## Found: 2 HIGH, 1 MEDIUM"
    has "$outside" "### Medium"
    for text in @someone '<img' '<b>' '#1' '[a]'; do lacks "$outside" "$text"; done
}

@test "Markdown fits a comment, and says what it left out" {
    jq -c '.findings |= [.[] as $finding | range(100) | $finding]' "$BATS_FILE_TMPDIR/review.json" >many.json
    render markdown many.json >out.md
    (($(wc -c <out.md) < 65536))
    has "$(tail -n 1 out.md)" "more did not fit"
}
