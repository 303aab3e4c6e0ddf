load ../support/common

checks() {
    sol-compile "$@" | sol-slither | jq -c '[.findings[].check]'
}

@test "findings come gravest first, with Slither's impact, place and readable report" {
    sol-compile "$FIXTURES/Bank.sol" | sol-slither >found.json
    is found.json '[.findings[:2][] | [.check, .impact, .line]]' '[["reentrancy-eth","High",12],["tx-origin","Medium",18]]'
    is found.json '[.status, .returnCode]' '["analysed",255]'
    same "$(jq -r .stderr found.json | grep -c '^Reference: https://')" "$(jq '[.findings[].check] | unique | length' found.json)"
}

@test "no findings is return code 0, and no compilation is not" {
    is <(sol-compile <<<'pragma solidity 0.8.39; contract A {}' | sol-slither) '[.status, .returnCode, .findings]' '["analysed",0,[]]'
    is <(sol-compile <<<'contract A {' | sol-slither) '[.status, .returnCode]' '["skipped",1]'
}

@test "no comment and no settings file hides a finding" {
    expected=$(checks "$FIXTURES/Bank.sol")
    echo '{"detectors_to_exclude": "reentrancy-eth,tx-origin"}' >slither.config.json
    for edit in '3s|^|// slither-disable-start all|' '11s|^|// slither-disable-next-line reentrancy-eth|' \
        '3s|^|// slither-disable-end all|' '4s|$|\n/// @custom:security write-protection="x()"|'; do
        same "$(sed "$edit" "$FIXTURES/Bank.sol" | checks)" "$expected"
    done
    expected=$(checks <<<'interface T { function f() external; } contract A { uint n;
        T t; function g() external { require(n == 0); t.f(); n = 1; } }')
    has "$expected" reentrancy
    same "$(checks <<<'interface T { function f() external; } contract A { uint n;
        /// @custom:security non-reentrant
        T t; function g() external { require(n == 0); t.f(); n = 1; } }')" "$expected"
}

@test "source that crashes or hangs Slither is unanalysed, and harms no other" {
    node -p '"contract A { uint x; function f() external {" + "x = 1;".repeat(3000) + "} }"' >long.sol
    sol-compile long.sol -o long.json
    is <(sol-slither --cpu-limit 1 long.json) '[.status, .returnCode, .stderr]' \
        '["unanalysed",1,"Slither was stopped: over the time limit of 1 s\n"]'
    sol-compile "$FIXTURES/Bank.sol" | sed 's/"nodeType":"Assignment"/"nodeType":"Unheard"/' >odd.json
    is <(sol-slither odd.json) '[.status, .findings]' '["unanalysed",[]]'
    has "$(checks "$FIXTURES/Bank.sol")" reentrancy-eth
}

@test "declarations outside any contract are analysed" {
    has "$(checks <<<'pragma solidity ^0.8.20; uint constant bad_name = 1; struct lower { uint X; } error Oops(); event Seen(address a);
        function Free(uint a, uint B) pure returns (uint) { uint unset; assembly { a := B } return a / 2 * unset; }
        contract A { function f(uint a) external pure returns (uint) { return Free(a, bad_name); } }')" unindexed-event-address
}
