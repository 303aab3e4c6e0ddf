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
