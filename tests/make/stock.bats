# The warm workers against the stock commands.
load ../support/common

# Numbers that follow the clock differ, as the stock chain starts at the present.
PLAIN='map(.[2] |= (. // "" | sub("^\\w*Error: "; "") | gsub("[0-9]{10}"; "TIME"))) | sort'

agrees_with_stock() {
    local sample=$PWD/results/llama3/Jar/$1
    bench hardhat-test SAMPLE="$sample" >/dev/null || true
    same "$(jq "[.tests[] | [.title, .state, .error]] | $PLAIN" "$sample.hardhat.json")" \
        "$(jq "[(.passes[] | [.fullTitle, \"passed\"]), (.pending[] | [.fullTitle, \"pending\"]),
            (.failures[] | [.fullTitle, \"failed\", .err.message])] | $PLAIN" report.json)"
    mkdir -p contracts && cp "$sample.sol" contracts/Sample.sol
    "$ROOT/tests/support/stock-slither" --json - >stock.json || true
    findings='map([.check, .impact, .confidence, .description]) | sort'
    same "$(jq ".findings | $findings" "$sample.slither.json")" "$(jq ".results.detectors | $findings" stock.json)"
    rm report.json
}

@test "tests and findings equal those of npx hardhat test and slither" {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    echo "BigInt.prototype.toJSON = String; // the reporter meets these in panics
        module.exports.mocha = { reporter: 'json', reporterOptions: { output: '$PWD/report.json' } };" \
        >>checkout/hardhat_test_env/hardhat.config.js
    mkdir server && cp "$FIXTURES/varied/Jar/reference.sol" server/reply.txt
    serve 'say(reply.replace(...[["", ""], ["/ 100", "/ 50"], ["< opens", "<= opens"],
        ["if (block.timestamp < opens)", "if (tx.origin != address(0))"], ["require(ok)", "assert(!ok)"],
        ["msg.value > 0", "false"], [/Receipt/g, "Slip"]][seed]))'
    bench -j2 all DATASET="$FIXTURES/varied" ITERATIONS=7
    bench stop
    is results/data.json '[.llama3.Jar[].testing.passed]' '[6,3,5,4,4,0,5]'
    for iteration in 0 1 2 3 4 5 6; do agrees_with_stock "$iteration"; done
}
