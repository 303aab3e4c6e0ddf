# The compiler that is named is the one that runs, and whatever it compiles gets its true verdict.
load ../support/common

# counter PRAGMA [MEMBERS]: a right answer to the visible tests, for any compiler.
counter() {
    echo "pragma solidity $1; contract Counter { uint public count;
        function increment() public { count += 1; } ${2:-} }"
}

repeat() {
    yes "$2" | head -n "$1"
}

# compiled_by FILE: the version that the compiler wrote into the bytecode's metadata.
compiled_by() {
    [[ $(jq -r '.output.contracts[].Counter.evm.deployedBytecode.object' "$1") =~ 736f6c634300(..)(..)0033$ ]]
    echo "0.$((16#${BASH_REMATCH[1]})).$((16#${BASH_REMATCH[2]}))"
}

# A checkout whose cache holds the pinned compiler under the name of another.
checkout_with_impostor() {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    mkdir -p "checkout/build/solc/$1/node_modules"
    ln -s "$ROOT/hardhat_test_env/node_modules/solc" "checkout/build/solc/$1/node_modules/"
    touch "checkout/build/solc/$1/.installed"
}

@test "a version that npm misnumbers comes from the package that holds it, for the review too" {
    for version in 0.8.7 0.8.14; do
        counter "$version" >Counter.sol
        sol-compile --solc-version auto Counter.sol -o out.json
        same "$(jq -r .solcVersion out.json) $(compiled_by out.json)" "$version $version"
        is <(sol-scan Counter.sol) .versions.solc "[\"$version\"]"
    done
}

@test "a version in quotes is a version, and one in a comment is none" {
    for pragma in '"0.8.25"' "'0.8.25'" '>="0.8.0" /* <0.8.9 */ <="0.8.25"'; do
        counter "$pragma" | sol-compile --solc-version auto -o out.json
        same "$(compiled_by out.json)" 0.8.25
        is <(sol-slither out.json) .status '"analysed"'
    done
}

@test "a compiler that cannot be had is passed over, or named, and is never the model's fault" {
    is <(counter '0.8.1 || 0.4.26' | sol-compile --solc-version auto) '[.status, .solcVersion]' '["compiled","0.4.26"]'
    for version in 0.8.1 0.4.12 0.4.10; do
        counter "$version" >Counter.sol
        run -1 sol-compile --solc-version auto Counter.sol -o out.json
        same "$output" "sol-compile: Counter.sol: its pragmas need solc $version, of which npm has no usable build"
        run -1 sol-compile --solc-version "$version" Counter.sol -o out.json
        has "$output" "npm has no usable solc $version"
        run -1 sol-scan Counter.sol -o out.json
        has "$output" "its pragmas need solc $version"
    done
    [[ ! -e out.json ]]
    is <(counter 0.7.99 | sol-compile --solc-version auto) .cause '"pragma"'
}

@test "a cached compiler that is wrong or damaged is replaced, or else gives no verdict" {
    checkout_with_impostor 0.8.7
    counter 0.8.7 >Counter.sol
    compile=("$CHECKOUT/bin/sol-compile" --solc-version 0.8.7 Counter.sol)
    "${compile[@]}" -o a.json 2>a.log &
    "${compile[@]}" -o b.json 2>b.log
    wait $!
    same "$(compiled_by a.json) $(compiled_by b.json) $(cat ./*.log | grep -c installing)" "0.8.7 0.8.7 1"
    has "$(cat ./*.log)" "should be solc 0.8.7, but is 0.8."

    "$CHECKOUT/bin/sol-compile" --stop-workers
    echo '(' >checkout/build/solc/0.8.7/node_modules/solc/soljson.js
    mkdir idle && ln -s "$(type -P true)" idle/npm
    PATH=$PWD/idle:$PATH run -1 "${compile[@]}" -o c.json
    has "$output" "should be solc 0.8.7, but does not load"
    [[ ! -e c.json ]]
    "${compile[@]}" | cmp - a.json
    "$CHECKOUT/bin/sol-compile" --stop-workers
}

@test "a native solc that is another version where it compiles gives no verdict" {
    # shellcheck disable=SC2016 # a version manager's shim
    printf '#!/bin/sh\n[ -z "$SOLC_VERSION" ] || exec echo "Version: $SOLC_VERSION"\nexec "%s" "$@"\n' \
        "$ROOT/tests/support/solc" >solc
    chmod +x solc
    SOLC_VERSION=0.8.7 run -1 sol-compile --solc ./solc "$COUNTER/reference.sol"
    has "$output" "should be solc 0.8.7, but is 0.8."
}

@test "hardhat-test uses the sample's compiler, whatever the cache holds" {
    checkout_with_impostor 0.8.7
    mkdir server && sed 's/\^0.8.20/0.8.7/' "$COUNTER/reference.sol" >server/reply.txt
    serve
    CHECKOUT=$ROOT bench all SOLC_VERSION=auto
    is results/llama3/Counter/0.json '[.outcome, .compilation.solcVersion]' '["solved","0.8.7"]'
    sed -i 's/^pragma .*/pragma solidity ^0.8.0;/' results/.tasks/.copies/Counter/helpers/*.sol
    run -0 bench hardhat-test SAMPLE="$PWD/results/llama3/Counter/0"
    has "$output" "4 passing"
    bench stop
}

@test "a run ends with the true verdict on deeply nested replies, and on solc 0.4.11" {
    mkdir server replies
    with() { sed "s/^    uint256 public count;/& function f(uint a) external { $(tr -d '\n') }/" "$COUNTER/reference.sol"; }
    { repeat 120 'if (a == 1) count = 0; else ' && echo 'count = 1;'; } | with >replies/0
    { repeat 40 'if (a > 0) {' && repeat 40 '}'; } | with >replies/1
    counter 0.4.11 'address owner = msg.sender; function reset() { require(msg.sender == owner); count = 0; }' >replies/2
    serve "say($(for reply in replies/*; do jq -Rs . "$reply"; done | jq -sc .)[seed])"
    bench -j2 all ITERATIONS=3 SOLC_VERSION=auto
    is results/data.json '[.llama3.Counter[] | [.outcome, .slither.status]] | unique' '[["solved","analysed"]]'
}

@test "source nested as deeply as solc allows is graded, with its custom errors named" {
    echo 'it("fails", async () => (await ethers.deployContract("Counter")).f(7));' >fails.js
    for body in "$(repeat 590 '{') revert No(a); $(repeat 590 '}')" \
        "$(repeat 290 'if (a > 0) {') revert No(a); $(repeat 290 '}')"; do
        counter ^0.8.20 "error No(uint a); function f(uint a) public { $body }" | sol-compile -o deep.json
        has "$(sol-test --test fails.js deep.json)" "custom error 'No(7)'"
        is <(sol-slither deep.json) .status '"analysed"'
        is <(sol-mutate deep.json) 'any(.mutants[]; .id == "f.drop-check.1")' true
    done
    mkdir helpers
    counter ^0.8.20 "error No(uint a); function f(uint a) public { $body }" >helpers/Deep.sol
    has "$(sol-compile <<<'contract A {}' | sol-test --test fails.js --helpers helpers)" "custom error 'No(7)'"
}

@test "an ABI too deep for Hardhat's decoder changes no verdict" {
    structs=$(for i in $(seq 70); do echo "struct S$i { S$((i - 1)) s; }"; done)
    counter ^0.8.20 "struct S0 { uint a; } $structs function g(S70 calldata) external {}
        error No(); function f() external { revert No(); }" | sol-compile -o deep.json
    echo 'it("reverts", async () => { const counter = await ethers.deployContract("Counter");
        await require("chai").expect(counter.f()).to.be.revertedWithCustomError(counter, "No"); });' >test.js
    is <(sol-test --test test.js deep.json) .status '"passed"'
}

@test "a syntax tree past jansson's depth is graded and reviewed" {
    counter 0.4.26 "function stop() public { $(repeat 1100 '{') selfdestruct(msg.sender); $(repeat 1100 '}') }" >Deep.sol
    sol-compile --solc-version auto Deep.sol -o deep.json
    is <(sol-test --test "$COUNTER/test.js" deep.json) .status '"passed"'
    is <(sol-slither deep.json) .findings[0].check '"suicidal"'
    has "$(sol-scan Deep.sol | jq -r '.findings[0].briefing')" "function stop()"
}
