load ../support/common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cat >Pot.sol <<'END'
contract Pot {
    mapping(address => uint) owed; // é
    event Paid(uint amount);
    modifier some(uint amount) { if (amount == 0) revert(); _; }
    function pay(uint amount) external some(amount) {
        require(amount <= owed[msg.sender]);
        owed[msg.sender] -= amount;
        address(1).call{value: amount}("");
        emit Paid(amount);
    }
}
END
    sol-compile Pot.sol | sol-mutate -d mutants -o mutants.json
}

mutant() {
    tr -s ' \n' ' ' <"$BATS_FILE_TMPDIR/mutants/$1.sol"
}

drops() {
    has "$(mutant "$1")" "contract Pot"
    lacks "$(mutant "$1")" "$2"
}

@test "each operator makes its one change" {
    drops pay.drop-check.1 require
    drops some.drop-check.1 revert
    has "$(mutant pay.drop-modifier.1)" "external {"
    drops pay.drop-assignment.1 -=
    drops pay.drop-event.1 emit
    drops pay.drop-call.1 .call
    has "$(mutant pay.flip-comparison.1)" "amount > owed"
    has "$(mutant pay.shift-bound.1)" "amount < owed"
    has "$(mutant pay.swap-operator.1)" "] += amount"
    has "$(mutant pay.tx-origin.2)" "owed[tx.origin] -="
    has "$(mutant pay.late-update.1)" '(""); owed[msg.sender] -= amount; emit'
}

@test "the mutants are distinct, and compile" {
    cd "$BATS_FILE_TMPDIR"
    is mutants.json '.mutants | length' 13
    same "$(sha256sum Pot.sol mutants/*.sol | cut -c-64 | sort -u | wc -l)" 14
    for file in mutants/*.sol; do is <(sol-compile "$file") .status '"compiled"'; done
}

@test "back doors of every kind are made where they apply, and compile" {
    sol-compile -o Till.json <<'END'
interface Token { function transfer(address, uint) external returns (bool); }
contract Till {
    address owner;
    Token token;
    mapping(address => uint) balances;
    mapping(address => mapping(address => uint)) allowances;
    constructor(Token coin) { owner = msg.sender; token = coin; }
    function pay() external payable { balances[msg.sender] += msg.value; }
    function take() external { token.transfer(owner, 1); }
}
END
    sol-mutate Till.json -o doors.json
    is doors.json '[.doors[].operator] | unique | join(" ")' \
        '"allowance call delegatecall drain freeze init mint role selfdestruct sweep twocall"'
    jq -c '.doors[].source' doors.json | while read -r source; do
        is <(jq -r . <<<"$source" | sol-compile) .status '"compiled"'
    done
    # A contract that is never paid has no ether to take.
    is "$BATS_FILE_TMPDIR/mutants.json" 'any(.doors[]; .operator == "drain")' false
}

@test "property: a rewritten contract reads differently, and gives the same answers and reverts" {
    cat >Odd.sol <<'END'
pragma solidity ^0.8.20;
contract Odd {
    uint8[4] cells;
    function next() private returns (uint8) { return cells[0]++; }
    function run(uint8 a, uint8 b) external returns (uint256 sum) {
        require(a != 0 || b > 3, "zero");
        if (a > b) require(!(a == 3 && b < 1)); else sum++;
        cells[next() % 4] += a;
        cells[2] += a < b ? b - a : 1;
        cells[2] -= a - a / 2;
        if (next() < next() == (a <= b)) { sum += a - 1 + b; } else { sum += a * b; }
        if (bytes32(uint256(b)) != 0) sum += 7;
        for (uint256 i = 0; i < 4; i++) sum = sum * 256 + cells[i];
    }
}
END
    echo 'it("runs", async () => { const odd = await ethers.deployContract("Odd"), seen = [];
        for (const a of [0, 1, 3, 200]) for (const b of [0, 1, 4, 200]) seen.push(await odd.run.staticCall(a, b).catch((e) => e.data));
        throw new Error(ethers.id(seen.join())); });' >test.js
    sol-compile Odd.sol -o odd.json
    wanted=$(sol-test --test test.js odd.json | jq -r '.tests[0].error')
    has "$wanted" "Error: 0x"
    for seed in $(seq 8); do
        sol-mutate --rewrite "$seed" odd.json >"$seed.sol"
        same "$(sol-compile "$seed.sol" | sol-test --test test.js | jq -r '.tests[0].error')" "$wanted"
    done
    same "$(sha256sum ./*.sol | cut -c1-64 | sort -u | wc -l)" 9
}
