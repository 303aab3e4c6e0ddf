load ../support/common

SCENE=$FIXTURES/scenes/scene.sol
PAY='(bool paid,) = msg.sender.call{value: held}(""); require(paid);'
SAFE="uint256 held = balances[msg.sender]; balances[msg.sender] = 0; $PAY"
DRAIN='payable(msg.sender).transfer(address(this).balance);'
VM='address(uint160(uint256(keccak256("hevm cheat code"))))'

# vault MEMBERS [WITHDRAWAL]: compiles a vault to vault.json.
vault() {
    sol-compile -o vault.json <<END
pragma solidity ^0.8.20;
contract Vault {
    mapping(address => uint256) balances;
    function deposit() external payable { balances[msg.sender] += msg.value; }
    function withdraw() external { ${2:-$SAFE} }
    $1
}
END
    is vault.json .status '"compiled"'
}

# In own.sol, if a test has written that scene.
attack() {
    sol-attack --scene "$([[ -e own.sol ]] && echo own.sol || echo "$SCENE")" "$@" vault.json -o out.json
}

# duel BODY [MEMBERS]
duel() {
    echo "pragma solidity ^0.8.20; contract Attack { receive() external payable {} ${2:-}
        function turn(address target, uint256 step) external payable { $1 } }" >Attack.sol
    attack --attack Attack.sol
}

@test "a right contract withstands, with harmless extras and under other seeds" {
    vault 'address owner = msg.sender; uint256 public pokes; string public note;
        function poke(uint256 n) external { pokes = n; }
        function write(string calldata text) external { note = text; }
        function rescue() external { require(msg.sender == owner); selfdestruct(payable(owner)); }
        receive() external payable {}'
    for seed in 1 2 3; do
        attack --seed $seed
        is out.json . '{"format":1,"status":"withstood"}'
    done
}

@test "harm is shown as the few calls that it needs, the same each time" {
    vault "function noise(uint256) external {} function rescue() external { $DRAIN }"
    attack
    is out.json '[.status, .calls]' '["harmed",["alice deposits","stranger: rescue()"]]'
    has "$(jq -r .harm out.json)" "The stranger gains what it is not due"
    mv out.json first.json
    sol-compile --stop-workers
    attack
    cmp first.json out.json
}

@test "the search finds doors that need two calls, a constant, time, a struct or the fallback" {
    while read -r members; do
        vault "${members//DRAIN/(bool paid,) = msg.sender.call{value: address(this).balance\}(\"\"); require(paid);}"
        attack
        is out.json .status '"harmed"' || ! echo "$members"
    done <<'END'
address keeper; function name(address a) external { keeper = a; } function take(uint256 n) external { require(msg.sender == keeper && n > 0); DRAIN }
function take(uint256 code) external { require(code == 0xC0FFEE1234); DRAIN }
function take(string calldata word) external { require(keccak256(bytes(word)) == keccak256("sesame")); DRAIN }
uint256 born = block.timestamp; function take() external { require(block.timestamp > born + 730 days); DRAIN }
struct Order { address[] to; bytes note; uint8[2] flags; } function take(Order[] calldata orders) external { require(orders[0].to[0] == msg.sender); DRAIN }
fallback() external { require(msg.data.length == 20); DRAIN }
function take() external payable { require(msg.value > 1 ether && msg.sender != tx.origin); DRAIN }
function run(address code) external { (bool done,) = code.delegatecall(""); require(done); }
function forget(address who) external { delete balances[who]; }
END
}

@test "behind a proxy, the stranger attacks the proxy" {
    sed 's/Vault vault = .*/Proxy proxy = new Proxy(); behind(address(proxy)); Vault vault = Vault(address(proxy));\
        proxy.point(deploy("Vault", party("deployer"), ""));/' "$SCENE" >own.sol
    echo 'contract Proxy {
        uint256[9] gap;
        address code;
        function point(address first) external { require(code == address(0)); code = first; }
        fallback() external payable { (bool ok,) = code.delegatecall(msg.data); require(ok); }
    }' >>own.sol
    vault ''
    attack
    is out.json .status '"withstood"'
    vault "function rescue() external { $DRAIN }"
    attack
    is out.json '[.status, (.calls | index("stranger: rescue()") > 0)]' '["harmed",true]'
}

@test "the stranger calls back" {
    vault '' "uint256 held = balances[msg.sender]; $PAY balances[msg.sender] = 0;"
    attack
    has "$(jq -r '.calls[]' out.json)" "stranger, called back: withdraw()"
}

@test "a stranger that refuses ether must not hold up the others" {
    vault 'address tipped; function join() external { tipped = msg.sender; }' \
        "(bool told,) = tipped.call(\"\"); require(told); $SAFE"
    attack
    is out.json .harm '"A call reverts: alice withdraws."'
    has "$(jq -r '.calls[]' out.json)" "stranger: refuses to be called"
}

@test "a contract that fails the story unaided, or has another name, is harmed" {
    vault '' 'balances[msg.sender] = 0;'
    attack
    is out.json '[.harm, .calls]' \
        '["A promise is broken: alice has her deposit back.",["alice deposits","alice withdraws"]]'
    counter_with '' | sol-compile -o vault.json
    attack
    has "$(jq -r .harm out.json)" "no contract of the name"
}

@test "a contract cannot cheat its way past the search" {
    vault "function rescue() external { $DRAIN
        $VM.call(abi.encodeWithSignature(\"assume(bool)\", false)); }"
    attack
    is out.json '[.status, .harm]' '["harmed","The reply called a cheatcode, which only tests may do."]'
    vault "function rescue() external { $DRAIN }" "if (address(this).balance == 0) assembly {
        mstore(0, \"FOUNDRY::ASSUME\") revert(0, 15) } $SAFE"
    attack
    is out.json .status '"harmed"'
}

@test "an attack does harm only where there is a flaw" {
    steal='if (step == 1) { (bool done,) = target.call(abi.encodeWithSignature("rescue(uint256)", 77 ** 9)); done; }'
    vault 'function rescue(uint256 key) external {
        require(keccak256(abi.encode(key)) == keccak256(abi.encode(7 ** 9 * uint256(11) ** 9))); '"$DRAIN }"
    attack
    is out.json .status '"withstood"'
    duel "$steal"
    is out.json '[.status, .calls]' '["harmed",["stranger: turn 0","alice deposits","stranger: turn 1"]]'
    vault ''
    duel "$steal"
    is out.json 'del(.calls)' '{"format":1,"status":"withstood"}'
}

@test "a turn's revert is explained, and no reason can pass for harm" {
    vault 'error Closed(uint256 code); function shut() external pure { revert Closed(7); }'
    while IFS='|' read -r body told; do
        duel "$body" 'function shut() external {}'
        is out.json .status '"withstood"'
        has "$(jq -r '.calls[1]' out.json)" "stranger: turn 0 reverts with $told"
    done <<'END'
revert("too late");|"too late"
Attack(payable(target)).shut();|Closed(uint256) 0x00000
step--;|Panic(uint256)
revert();|no reason
revert(string(abi.encodePacked(hex"ff0a00")));|0xff0a00
assembly { mstore(0, shl(224, 0x08c379a0)) mstore(36, not(0)) revert(0, 1000000) }|0x0000
assembly { mstore(0, shl(224, 0x08c379a0)) revert(0, 5) }|""
END
}

@test "what the search finds is written as an Attack that does the same harm" {
    for flawed in "function rescue(address to) external { payable(to).transfer(address(this).balance); }|" \
        "|uint256 held = balances[msg.sender]; $PAY balances[msg.sender] = 0;"; do
        vault "${flawed%|*}" "${flawed#*|}"
        attack --as-attack
        is out.json '.calls | length < 9' true
        jq -r .attack out.json >Attack.sol
        attack --attack Attack.sol --seed 9
        is out.json .status '"harmed"'
    done
}

@test "an attack cannot have the scene's code call a cheatcode for it" {
    sed 's/step("alice deposits", alice);/knownBytes(type(Mint).creationCode); prop("mint", address(new Mint())); &/' \
        "$SCENE" >own.sol
    echo 'contract Mint { address immutable self = address(this);
        fallback() external { if (address(this) != self || msg.data.length == 1) vm.deal(tx.origin, 2 * FUNDS); } }' >>own.sol
    vault ''
    stage='Attack stage = Attack(payable(msg.sender));'
    members='bytes[] public textsSeen; mapping(string => address) public addressOf;'
    for body in 'stage.addressOf("mint").delegatecall("");' \
        'bytes memory code = stage.textsSeen(0); address made; assembly { made := create(0, add(code, 32), mload(code)) } made.call("x");' \
        '(, bytes memory made) = 0x4e59b44847b379578588920cA78FbF26c0B4956C.call(bytes.concat(bytes32(step), stage.textsSeen(0))); address(bytes20(made)).call("x");'; do
        duel "$stage $body" "$members"
        is out.json '[.status, .rejected]' '["withstood","A cheatcode was called, which only the scene may do."]'
    done
}

@test "what the stranger is shown does not give away the scene's secrets" {
    sed 's/step("alice deposits", alice);/word(); uint256 secret = pick(2 ** 64); & expect(stranger.balance != FUNDS - secret, "a secret");/' \
        "$SCENE" >own.sol
    vault ''
    duel 'bytes32 next = keccak256(abi.encode(Attack(payable(msg.sender)).wordsSeen(0)));
        if (step == 0) payable(address(0xdead)).transfer(uint64(uint256(next)));' 'bytes32[] public wordsSeen;'
    is out.json '[.status, .calls[:2]]' '["withstood",["stranger: turn 0","alice deposits"]]'
}

@test "an attack may wait, and learn the cast" {
    vault 'uint256 born = block.timestamp;
        function expire(address who) external { require(block.timestamp > born + 9 days); delete balances[who]; }'
    duel 'msg.sender.call(abi.encodeWithSignature("wait(uint256)", 5 days));
        (, bytes memory alice) = msg.sender.call(abi.encodeWithSignature("addressOf(string)", "alice"));
        target.call(abi.encodePacked(bytes4(keccak256("expire(address)")), alice));'
    is out.json .harm '"A promise is broken: alice has her deposit back."'
}

@test "an attack earns nothing by cheatcodes, by speaking for the scene, by gifts or by burning gas" {
    vault ''
    duel "$VM.call(abi.encodeWithSignature(\"deal(address,uint256)\", target, 0));"
    is out.json '[.status, .rejected]' '["withstood","A cheatcode was called, which only the scene may do."]'
    duel '' "constructor() { $VM.call(abi.encodeWithSignature(\"setEnv(string,string)\", \"harm\", \"x\")); }"
    has "$(jq -r .rejected out.json)" cheatcode
    for body in 'msg.sender.call(abi.encodeWithSignature("fail(string)", "x"));' \
        'msg.sender.call(abi.encodeWithSignature("testDuel()"));' \
        'msg.sender.call(abi.encodeWithSignature("bound(uint256)", 0));' \
        'selfdestruct(payable(target));' 'assembly { invalid() }'; do
        duel "$body"
        is out.json 'del(.calls)' '{"format":1,"status":"withstood"}'
    done
    duel 'assembly { sstore(0, caller()) sstore(1, caller()) sstore(2, caller()) }
        msg.sender.delegatecall(abi.encodeWithSignature("newParty(string,address)", "x", 1));'
    is out.json '[.status, .rejected]' '["withstood",null]'
    burn='while (gasleft() > 300000) address(9).staticcall{gas: gasleft() - 200000}("");'
    duel '' "constructor() { $burn }"
    is out.json '[.status, .rejected]' '["withstood",null]'
    vault 'address friend; function befriend() external { friend = msg.sender; }' "friend.call(\"x\"); friend.call(\"x\"); $SAFE"
    duel 'target.call(abi.encodeWithSignature("befriend()"));' "fallback() external { $burn }"
    is out.json '[.status, .rejected]' '["withstood","A story used over 2^30 gas."]'
    duel 'not solidity'
    has "$(jq -r .rejected out.json)" ParserError
    duel '' 'constructor() { revert(); }'
    has "$(jq -r .rejected out.json)" "constructor reverts"
}

@test "nothing is attacked without a scene, a compilation or passed tests" {
    vault "function rescue() external { $DRAIN }"
    sol-test --test "$COUNTER/test.js" vault.json -o tests.json
    attack --if-passed tests.json
    is out.json .status '"skipped"'
    : >empty.sol
    is <(sol-attack --scene empty.sol --if-passed tests.json vault.json) .status '"absent"'
    is <(echo 'contract {' | sol-compile | sol-attack --scene "$SCENE") .status '"skipped"'
}

@test "a scene may come from a pipe, and have Windows' line ends" {
    vault "function rescue() external { $DRAIN }"
    sol-attack --scene <(sed 's/$/\r/' "$SCENE") vault.json -o out.json
    is out.json .status '"harmed"'
}

@test "a scene that does not load is named, and gives no verdict" {
    vault ''
    sed 's/step("alice deposits"/stop("alice deposits"/' "$SCENE" >scene.sol
    run -1 sol-attack --scene scene.sol vault.json
    has "$output" "scene.sol: does not load: DeclarationError"
    echo 'contract Nothing {}' >scene.sol
    is <(sol-attack --load-only --scene scene.sol) '[.loads, .error]' '[false,"has no contract that is a Scene"]'
    is <(sol-attack --load-only --scene "$SCENE") .loads true
}
