# Scanning, the gate and the baseline.
load ../support/common
load ../support/review

@test "it opens with the counts, and shows each finding's place and lines" {
    run -0 sol-review --no-explain "$ROOT/examples/Token.sol"
    same "${lines[0]}" "Found: 2 HIGH, 1 MEDIUM severity issues"
    has "$output" "HIGH reentrancy-eth at examples/Token.sol:14"
    has "$output" ">   16 |         balanceOf[msg.sender] = 0;"
    has "$output" "  1    MEDIUM         unchecked-lowlevel"
    lacks "$output" "Do not report"
    run -0 sol-review --no-explain --min-severity high "$ROOT/examples/Token.sol"
    lacks "$output" unchecked-lowlevel
}

@test "the gate trips at or above its level, and shows what tripped it" {
    sed '/function withdraw/,/^    }/d' "$FIXTURES/Bank.sol" | sed 's/ payable//; /msg.value/d' >A.sol
    run -0 sol-review --no-explain --fail-on high A.sol
    run -3 sol-review --no-explain --fail-on medium --min-severity high A.sol
    has "$output" tx-origin
    sed -i 's/tx.origin/msg.sender/; /balances/d' A.sol
    run -0 sol-review --no-explain --fail-on medium A.sol
    run -3 sol-review --no-explain --fail-on low A.sol
    run -2 sol-review --fail-on severe A.sol
}

@test "code that does not compile, a Slither failure and no code at all are never clean" {
    doomed code/A.sol A
    echo 'contract B { uint x = ; }' >code/B.sol
    run -1 sol-review --no-explain code -o out
    has "$output" "B.sol:1:23"
    lacks "$output" Found
    [[ ! -e out ]]
    doomed code/B.sol B ^0.8.0 'import "./Gone.sol";'
    run -1 sol-review --no-explain code
    has "$output" Gone.sol
    doomed odd.sol A ^0.8.0 '// slither-disable-end all'
    run -1 sol-review --no-explain odd.sol
    has "$output" "Slither failed"
    echo >blank.sol
    run -1 sol-review --no-explain blank.sol
    has "$output" "only empty files"
    mkdir empty
    run -1 sol-review --no-explain empty
}

@test "a folder leaves out dependencies, tests and mocks, and its files may share names" {
    doomed "my é/A.sol" A ^0.8.0 'import "pkg/D.sol"; import "../above/U.sol";'
    doomed "my é/lib/Again.sol" A
    doomed "my é/node_modules/pkg/D.sol" D
    doomed "my é/test/T.sol" T
    doomed "my é/MockM.sol" M
    doomed above/U.sol U
    sed -i 's/function end/function finish/' "my é/lib/Again.sol"
    same "$(found "my é")" "suicidal@above/U.sol suicidal@my é/A.sol suicidal@my é/lib/Again.sol"
    same "$(found "my é" --include-tests --include-dependencies | grep -o suicidal | wc -l)" 6
    same "$(found "my é/test/T.sol")" "suicidal@my é/test/T.sol"
}

@test "the pragmas choose the compiler, from 0.4 to 0.8" {
    doomed code/A.sol A ^0.4.24
    doomed code/B.sol B '>=0.5.0 <0.7.0' 'import "./C.sol";'
    doomed code/C.sol C '0.5.1 - 0.5 || ^0.3.0'
    doomed code/D.sol D '>0.7 <=0.8.25'
    sol-review --no-explain --format json code >out.json
    is out.json '[.versions.solc, (.findings | length)]' '[["0.4.26","0.5.17","0.8.25"],4]'
    sed 's/\^0.8.20/^0.4.24/; s/immutable //' "$COUNTER/reference.sol" | sol-compile --solc-version auto -o old.json
    is old.json .solcVersion '"0.4.26"'
    is <(sol-test --test "$COUNTER/test.js" old.json) .status '"passed"'
}

@test "a Hardhat project's configuration is followed, and nothing in it is written" {
    doomed p/source/A.sol A ^0.8.0 'import "@org/pkg/D.sol";'
    doomed p/elsewhere/E.sol E
    doomed node_modules/@org/pkg/D.sol D
    cat >p/hardhat.config.ts <<'END'
import "a-plugin-that-is-not-installed";
import { HardhatUserConfig, task } from "hardhat/config";
task("accounts").setAction(async () => {});
const config: HardhatUserConfig = {
  solidity: { compilers: [{ version: "0.4.26" }, { version: "0.8.25" }] },
  paths: { sources: "./source" },
};
export default config;
END
    before=$(find p node_modules -printf '%p %T@\n')
    is <(sol-review --no-explain --format json p) '[.versions.solc, .findings[].file, .leftOut.findings > 0]' '[["0.8.25"],"p/source/A.sol",true]'
    same "$(find p node_modules -printf '%p %T@\n')" "$before"
}

@test "a Foundry project's remappings, libraries and compiler are followed" {
    doomed p/src/A.sol A ^0.8.0 'import "one/D.sol"; import "@two/E.sol"; import "three/F.sol"; import "src/lib/B.sol";'
    doomed p/src/lib/B.sol B
    doomed p/lib/one/src/D.sol D
    doomed p/lib/second/contracts/E.sol E
    doomed p/lib/third/F.sol F
    doomed p/script/S.s.sol S
    printf '[profile.default]\nsolc = "0.8.25"\nevm_version = "prague"\nremappings = ["@two/=lib/second/contracts/"]\n' >p/foundry.toml
    printf '\xef\xbb\xbfthree/=lib/third/\r\n' >p/remappings.txt
    cd p
    is <(sol-review --no-explain --format json .) '[.versions.solc, .findings[].file]' '[["0.8.25"],"src/A.sol","src/lib/B.sol"]'
}

@test "comments, slither.config.json and the triage file suppress, and are counted" {
    sed '13s|^|    // slither-disable-next-line reentrancy-eth\n|' "$ROOT/examples/Token.sol" >Token.sol
    has "$(sol-review --no-explain Token.sol)" "; 1 suppressed"
    echo '{"detectors_to_exclude": "unchecked-lowlevel"}' >slither.config.json
    same "$(found .)" controlled-delegatecall@Token.sol
    sol-review --no-explain --format json . | jq '.findings | map({description})' >triaged
    mv triaged slither.db.json
    is <(sol-review --no-explain --format json .) .findings '[]'
    rm slither.db.json
    doomed vendor/A.sol A
    echo '{"filter_paths": "./vendor/,bats-run", "exclude_medium": true, "fail_on": "high"}' >slither.config.json
    same "$(found .)" controlled-delegatecall@Token.sol
    run -3 sol-review --no-explain .
    echo '{"filter_paths": ' >slither.config.json
    run -1 sol-review --no-explain .
}

@test "a path filter that PCRE2 gives up on is an error" {
    doomed "$UNSEARCHABLE.sol" A
    for key in filter_paths include_paths; do
        echo "{\"$key\": \"(a+)+\$\"}" >slither.config.json
        run -1 sol-review --no-explain .
        has "$output" "slither.config.json: $key: "
        lacks "$output" Found
    done
}

@test "a finding with a missing or mistyped key never passes the gate" {
    sol-scan "$ROOT/examples/Token.sol" -o scan.json
    for damage in 'del(.fingerprint)' '.line = "1"' '.impact = 0'; do
        jq ".findings[0] |= ($damage)" scan.json >damaged.json
        run -1 sol-triage --fail-on none damaged.json
        has "$output" "sol-triage: damaged.json: damaged: a finding needs "
    done
}

@test "a baseline survives inserted lines, reformatting, comments and a moved file" {
    mkdir code && cp "$ROOT/examples/Token.sol" code/
    sol-review --no-explain --write-baseline known.json code
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' known.json
    still_known() {
        run -0 sol-review --no-explain --baseline known.json --min-severity optimization --fail-on low code
        same "${lines[0]}" "Found: 0 HIGH, 0 MEDIUM, 0 LOW, 0 INFORMATIONAL, 0 OPTIMIZATION severity issues"
    }
    sed -i 's/^contract Token {/\n\n&\n    event Unused();/' code/Token.sol
    still_known
    sed -i 's/ = /\n\t=/; s/{value: /{ value :/; s/) external {/)\n external\n {/' code/Token.sol
    still_known
    sed -i 's|owner.call|/* é */ owner /* b */ .call|; s|;$|; // note|' code/Token.sol
    still_known
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' code/Token.sol
    still_known
    mkdir code/deep
    mv code/Token.sol "code/deep/New name.sol"
    still_known
}

@test "a second instance of a known flaw is new" {
    cp "$ROOT/examples/Token.sol" .
    sol-review --no-explain --write-baseline known.json .
    sed -i '/owner.call/p' Token.sol
    same "$(found . --baseline known.json)" unchecked-lowlevel@Token.sol
    cp "$ROOT/examples/Token.sol" .
    sed 's/contract Token/contract Copy/' Token.sol >Copy.sol
    run -3 sol-review --no-explain --baseline known.json --fail-on high .
    same "${lines[0]}" "Found: 2 HIGH, 1 MEDIUM severity issues"
    run -1 sol-review --no-explain --baseline absent.json .
}

@test "make review, and the tools in a pipe, give the same report" {
    cd "$ROOT"
    expected=$(sol-review --no-explain examples/Token.sol)
    same "$(sol-scan examples/Token.sol | sol-triage | sol-render)" "$expected"
    same "$(make --silent review BIN=bin TARGET=examples/Token.sol REVIEW_FLAGS=--no-explain 3>&-)" "$expected"
}

@test "repeats are brief, and a clean report says what Slither cannot see" {
    doomed A.sol A
    doomed B.sol B
    run -0 sol-review --no-explain .
    has "$output" "  2    HIGH           suicidal"
    same "$(grep -c 'In general' <<<"$output") $(grep -c 'HIGH suicidal at' <<<"$output")" "1 2"
    lacks "$output" "no audit"
    has "$(sol-review --no-explain -f markdown .)" "- Also B"
    has "$(sol-review --no-explain "$COUNTER/reference.sol")" "this is no audit"
}
