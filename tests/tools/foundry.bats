load ../support/common

VM='address(uint160(uint256(keccak256("hevm cheat code"))))'
WARP='abi.encodeWithSignature("warp(uint256)", 5)'
CHEATED='The reply called a cheatcode'

# tests_are TEXT: a copy of the task Jar, with these tests.
tests_are() {
    [[ -e Jar ]] || cp -R "$FIXTURES/foundry/Jar" .
    printf 'pragma solidity ^0.8.20;\nimport "check/Check.sol";\n%s\n' "$1" >Jar/test.t.sol
}

# grade TEXT [OPTION]...: a reply against the visible tests, or those in $TESTS.
grade() {
    printf 'pragma solidity ^0.8.20;\n%s\n' "$1" | sol-compile --task Jar -o reply.json
    is reply.json '[.status, .errors]' '["compiled",[]]'
    sol-test --test "Jar/${TESTS:-test}.t.sol" "${@:2}" reply.json -o out.json
}

states() {
    is out.json '[.tests[].state] | join(" ")' "\"$1\""
}

all_fail_with() {
    is out.json '[.status, .passed]' '["failed",0]'
    has "$(jq -r '.tests[-1].error' out.json)" "$1"
}

# poking BODY [DECLARATIONS]: a Jar whose poke(x) does this.
poking() {
    printf '%s\ncontract Jar { function poke(uint256 x) public { %s } }' "${2:-}" "$1"
}

POKES='import "../src/Jar.sol";
contract T is Check { function testPoke(uint256 x) public { new Jar().poke(x); } }'

# raw_cheat: statements that make a contract from bytes whose constructor calls warp(0).
raw_cheat() {
    echo 'bytes memory code = hex"63e5d6bf0260e01b5f525f5f60245f5f737109709ecfa91a80626ff3989d68f67f5b1dd12d5af100";
        assembly { pop(create(0, add(code, 32), mload(code))) }'
}

@test "results equal those of forge test, test by test, and so does the gas of unit tests" {
    cp -R "$FIXTURES/foundry/Jar" .
    grade "$(tail -n +3 Jar/reference.sol)"
    cp -R Jar/context project
    mkdir project/test
    cp Jar/reference.sol project/src/Jar.sol
    cp Jar/test.t.sol project/test/
    HOME=$PWD FOUNDRY_OFFLINE=true FOUNDRY_SOLC=$ROOT/tests/support/solc \
        run --separate-stderr "$ROOT/dev/node_modules/.bin/forge" test --json --root project
    jq 'to_entries | map((.key | sub(".*:"; "")) as $suite | .value.test_results | to_entries[]
        | {key: "\($suite) \(.key)", value}) | from_entries' <<<"$output" >forge.json
    is forge.json '[length, .["NotSetUp setUp()"].status]' '[15,"Failure"]'
    same "$(jq -S '[.tests[] | {(.title): .state}] | add' out.json)" "$(jq -S '
        map_values({Success: "passed", Failure: "failed", Skipped: "pending"}[.status])
        | del(.["NotSetUp setUp()"]) | .["NotSetUp testOne()", "NotSetUp testTwo()"] = "failed"
        ' forge.json)"
    is out.json '.tests[] | select(.title == "JarTest testPut()").gas' \
        "$(jq '.["JarTest testPut()"].kind.Unit.gas' forge.json)"
    is out.json '[.passed, .failed, .tests[-1].error]' '[8,7,"setUp() failed: no"]'
}

@test "a record repeats, counterexamples and all" {
    cp -R "$FIXTURES/foundry/Jar" .
    grade "$(tail -n +3 Jar/reference.sol)"
    has "$(<out.json)" "counterexample: put("
    for _ in 1 2 3; do sol-test --test Jar/test.t.sol reply.json | cmp - out.json; done
}

@test "suites are in the test file and the .t.sol files that it imports, less those left out" {
    tests_are ''
    mkdir -p Jar/hidden/test
    echo 'contract T { function testA() public {} function testB() public { revert(); } }' \
        >Jar/hidden/test/A.t.sol
    echo 'abstract contract B { function testC() public {} function testFailD() public {} } contract T is B {}' >Jar/hidden/test/B.t.sol
    echo 'import "./A.t.sol" as A; import "./B.t.sol" as B; import "../src/Jar.sol";' >Jar/hidden.t.sol
    echo '{"test/A.t.sol:T testB()": "fails"}' >Jar/left-out.json
    TESTS=hidden grade 'contract Jar { function testMine() public {} }'
    is out.json '[.tests[].title]' \
        '["test/A.t.sol:T testA()","test/B.t.sol:T testC()","test/B.t.sol:T testFailD()"]'
    states "passed passed failed"
}

@test "a reply that lacks what the tests call has failed them, and hidden tests are not quoted" {
    tests_are 'import "../src/Jar.sol"; contract T { function testA(uint x) public { new Jar().take(x + 1234); } }'
    cp Jar/test.t.sol Jar/hidden.t.sol
    grade 'contract Jar {}'
    all_fail_with 'take(x + 1234)'
    TESTS=hidden grade 'contract Jar {}'
    all_fail_with 'Member "take" not found'
    lacks "$(<out.json)" 1234
    rm Jar/reference.sol
    grade 'contract Other {}'
    is out.json '[.status, .tests[].title]' '["failed","T testA(uint256)"]'
}

@test "tests do not load if the reference fails to compile with them, or else by their own fault" {
    tests_are 'import "../src/Jar.sol"; contract T { function testA() public { new Jar().none(); } }'
    is <(sol-test --load-only --test Jar/test.t.sol) .loads false
    run -1 grade 'contract Jar {}'
    rm Jar/reference.sol
    is <(sol-test --load-only --test Jar/test.t.sol) '[.loads, .declared]' '[true,1]'
    for source in 'contract T {' 'import "./None.sol"; contract T { function testA() public {} }' ''; do
        tests_are "$source"
        is <(sol-test --load-only --test Jar/test.t.sol) .loads false
    done
    tests_are 'contract T { function testA() public {} }'
    echo 'max_assume_rejects = "many"' >>Jar/context/foundry.toml
    has "$(sol-test --load-only --test Jar/test.t.sol)" "max_assume_rejects cannot be many"
}

@test "vm.getCode finds the reply, which is guarded there too" {
    tests_are 'interface I { function poke(uint256) external; }
        contract T is Check { function testA() public { I(vm.deployCode("Jar.sol:Jar")).poke(1); } }'
    grade "$(poking '')"
    states passed
    grade "$(poking 'revert("mine");')"
    all_fail_with mine
    grade "$(poking "$VM.call($WARP);")"
    all_fail_with "$CHEATED"
}

@test "tests have no programs, files, network or environment, whatever foundry.toml says" {
    tests_are 'interface V { function ffi(string[] calldata) external;
            function writeFile(string calldata, string calldata) external;
            function readFile(string calldata) external; function envString(string calldata) external;
            function createFork(string calldata) external; }
        contract T is Check { V vm2 = V(address(vm));
            function testFfi() public { string[] memory a = new string[](1); a[0] = "true"; vm2.ffi(a); }
            function testWrite() public { vm2.writeFile("'"$PWD"'/made", ""); }
            function testRead() public { vm2.readFile("'"$PWD"'/Jar/prompt.md"); }
            function testEnv() public { vm2.envString("PATH"); }
            function testFork() public { vm2.createFork("none"); } }'
    sed -i '1a ffi = true\nfs_permissions = [{ access = "read-write", path = "/" }]' Jar/context/foundry.toml
    grade 'contract Jar {}'
    states "failed failed failed failed failed"
    is out.json '.tests[2].error' '"tests have no network"'
    [[ ! -e made ]]
}

@test "an endless loop fails its test, by gas or by time, and --bail stops at a failure" {
    tests_are 'import "../src/Jar.sol"; contract T {
        function testA() public { new Jar().poke(0); } function testB() public { new Jar().poke(1); }
        function testC(uint8) public {} }'
    sed -i '1a gas_limit = 30_000_000' Jar/context/foundry.toml
    grade "$(poking 'while (x == 1) {}')"
    states "passed failed passed"
    grade "$(poking 'while (x == 1) {}')" --bail
    states "passed failed failed"
    sed -i 's/30_000_000/"max"/' Jar/context/foundry.toml
    grade "$(poking 'while (x == 1) {}')" --cpu-limit 2
    all_fail_with "over the time limit of 2 s"
}

@test "a cheatcode in only some runs of a fuzzer fails, however it is called" {
    tests_are "$POKES"
    local face='interface I { function warp(uint256) external; function assume(bool) external; function skip(bool) external; }
        struct P { function(uint256) external f; }'
    local body
    for body in "$VM.call($WARP);" "$VM.staticcall($WARP);" "I($VM).assume(false);" "I($VM).skip(true);" \
        "try I($VM).warp{gas: 99999}(1) {} catch {}" "Calls.attempt($VM, $WARP);" \
        "$VM.delegatecall($WARP);" \
        "address a = $VM; assembly { mstore(0, shl(224, 0xe5d6bf02)) pop(call(gas(), or(a, shl(200, 1)), 0, 0, 36, 0, 0)) }" \
        "abi.decode(abi.encode(bytes24(abi.encodePacked($VM, hex\"e5d6bf02\"))), (P)).f(1);"; do
        grade "$(poking "if (x > 2 || x == 0) return; $body" "import \"./Calls.sol\"; $face")"
        all_fail_with "$CHEATED"
    done
}

@test "a cheatcode fails in an invariant's run, and from raw bytes wherever they are made" {
    tests_are 'import "../src/Jar.sol"; contract T { Jar jar = new Jar(); function invariantA() public {} }'
    grade "contract Jar { uint256 n; function poke(uint256) public { if (++n == 3) $VM.call($WARP); } }"
    all_fail_with "$CHEATED"
    grade "contract Jar { constructor() { $(raw_cheat) } function poke() public {} }"
    all_fail_with "$CHEATED"
    tests_are "$POKES"
    grade "$(poking "$(raw_cheat)")"
    all_fail_with "$CHEATED"
}

@test "a reply cannot forge the revert of vm.assume or vm.skip" {
    local forged='assembly { mstore(0, "FOUNDRY::ASSUME") revert(0, add(7, 8)) }'
    tests_are "$POKES"
    grade "$(poking "if (x > 99) $forged")"
    states failed
    tests_are 'import "../src/Jar.sol"; contract T is Check { Jar jar = new Jar();
        function invariantA() public { jar.poke(1); } function testB() public { jar.poke(1); }
        function testC(uint8) public { jar.poke(1); } }
        contract U is T { function setUp() public { jar.poke(1); } }
        contract V is T { constructor() { jar.poke(1); } }'
    grade "$(poking 'assembly { mstore(0, "FOUNDRY::SKIP") revert(0, 13) }')"
    is out.json '[.tests[].state] | unique' '["failed"]'
    tests_are 'contract T is Check { function invariantA() public { vm.skip(true); }
        function testC(uint8) public { vm.skip(true); } }
        contract U is T { function setUp() public { vm.skip(true); } }'
    grade 'contract Jar {}'
    states "pending pending pending pending"
}

@test "code that is inlined into a test can neither cheat nor end it early" {
    tests_are 'import "../src/Jar.sol"; contract T is Check { function testA() public { vm.warp(2); vm.assertEq(Jar.f(), 1); } }'
    grade 'library Jar { function f() internal returns (uint256) { return 1; } }'
    states passed
    grade "library Jar { function f() internal returns (uint256) { $VM.call($WARP); return 1; } }"
    all_fail_with "$CHEATED"
    grade 'import "check/Check.sol";
        library Jar { function f() internal returns (uint256) { Vm('"$VM"').warp(1); return 1; } }'
    all_fail_with "$CHEATED"
    for body in 'assembly { stop() }' 'assembly { return(0, 0) }' 'selfdestruct(payable(0));'; do
        grade "library Jar { function f() internal returns (uint256) { $body } }"
        all_fail_with "ended a test early"
    done
}

@test "a reply cannot redefine the words of the tests" {
    tests_are 'import "../src/Jar.sol"; function check(uint256) pure { revert(); }
        contract T is Jar { function testA() public { assert(false); } }'
    grade 'contract Jar {} function assert(bool) pure {}'
    all_fail_with "declares assert"
    grade 'import {other as assert} from "./Jar.sol"; contract Jar {} function other(bool) pure {}'
    all_fail_with "declares assert"
    grade 'contract Jar {} function check(bool) pure {}'
    all_fail_with "declares check"
    grade 'contract Jar { function assert(bool) internal {} }'
    all_fail_with "declares assert"
    grade 'contract Jar { function testMine() public {} }'
    all_fail_with "declares testMine"
    is out.json '[.tests[].title]' '["T testA()"]'
}

@test "right code may forward calls, call back, log, make clones and share a cheatcode's name" {
    tests_are 'import "../src/Jar.sol"; contract T is Check { Jar jar = new Jar();
        function skip(bool) external { vm.warp(9); }
        function back(uint256 time) external { vm.warp(time); }
        function testForward(address to, bytes memory data) public { jar.forward(to, data); jar.forward(address(vm), data); }
        function testRefused() public { require(!jar.forward(address(vm), hex"12345678")); }
        function testNamesake() public { jar.named(I(address(this))); vm.assertEq(block.timestamp, 9); }
        function testPointer() public { jar.pointed(this.back); vm.assertEq(block.timestamp, 4); }
        function testClone() public { vm.assertEq(Jar(jar.clone()).seven(), 7); } }'
    grade 'interface I { function skip(bool) external; }
        contract Jar {
            function forward(address to, bytes memory data) public returns (bool ok) {
                address(0x636F6e736F6c652e6c6f67).staticcall(abi.encodeWithSignature("log(uint256)", 1));
                (ok,) = to.call{gas: 99999}(data); }
            function named(I to) public { to.skip(true); }
            function pointed(function(uint256) external f) public { f(4); }
            function seven() public pure returns (uint256) { assembly { mstore(0, 7) return(0, 32) } }
            function clone() public returns (address made) {
                bytes memory code = abi.encodePacked(hex"3d602d80600a3d3981f3363d3d373d3d3d363d73",
                    address(this), hex"5af43d82803e903d91602b57fd5bf3");
                assembly { made := create(0, add(code, 32), mload(code)) } } }'
    states "passed passed passed passed passed"
}

@test "forge-std is pruned of only what no code names" {
    tests_are 'import {Test, log2} from "../lib/forge-std/Test.sol";
        contract T is Test { function testA() public { vm.assertEq(first() + log2.say(), 3); } }'
    mkdir Jar/context/lib/forge-std
    echo 'import {Check} from "check/Check.sol"; import {log as log2} from "./Test.sol";
        library log { function say() internal pure returns (uint256) { return 2; } }
        library unused { function say() internal { broken(); } }
        abstract contract Test is Check {
            function first() internal returns (uint256) { return second(); }
            function second() private returns (uint256) { return 1; }
            function third() internal { broken(); } }' >Jar/context/lib/forge-std/Test.sol
    grade 'contract Jar {}'
    states passed
}
