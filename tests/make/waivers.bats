# Lines of allow.txt that name the functions that they cover.
# shellcheck disable=SC2016 # JavaScript and Markdown
load ../support/common

# with MEMBERS: the reference with more in it.
with() {
    sed '$d' "$COUNTER/reference.sol"
    printf '%s\n}\n' "$1"
}

PAY='function _pay() private { payable(last).transfer(1); } address last; function join() external { last = msg.sender; }
    function pay() external { _pay(); }'

@test "a finding is attributed to the functions that reach it" {
    sol-compile <<'END' | sol-slither >found.json
function isOne() view returns (bool) { return L.one(msg.sender); }
library L { function one(address a) internal view returns (bool) { return a.balance == 1; } }
abstract contract Base {
    address owner = msg.sender;
    modifier only() { if (msg.sender == owner) _; }
    function _hook() internal virtual;
    function inherited() external { _hook(); }
}
contract A is Base {
    uint unset;
    constructor() only {}
    receive() external payable only {}
    function _hook() internal override { require(block.timestamp % 2 > 0); }
    function open() public view returns (bool) { return isOne(); }
    function inner() external view returns (bool) { return open(); }
    function outer() external view returns (bool) { return this.open(); }
    function read() external view returns (uint) { return unset; }
    function _dead(uint a) private pure returns (uint) { return a / 3 * 2; }
}
END
    sol-compile <<'END' | sol-slither >>found.json
contract B {
    function _far(uint a) private pure returns (uint) { uint never; return a + never; }
    function(uint) pure returns (uint) pointer = _far;
    function jump() external view returns (uint) { return pointer(1); }
}
END
    reached() { jq -rs --arg check "$1" '[.[].findings[] | select(.check == $check).entryPoints | join(" ")] | unique | join("|")' found.json; }
    same "$(reached incorrect-modifier)" "constructor receive"
    same "$(reached weak-prng)" "inherited"
    same "$(reached incorrect-equality)" "inner open outer"
    same "$(reached uninitialized-state)" "read"
    same "$(reached uninitialized-local)" "jump"
    is found.json '.findings[] | select(.check == "divide-before-multiply").entryPoints' '[]'
}

@test "functions are read from a line, and a line without them covers the whole detector" {
    cp -R "$COUNTER" Counter
    for text in 'suicidal(a, toB): x\ntx-origin: y' '- `Suicidal( a,toB )`, tx-origin: x' \
        'tx-origin and suicidal(`a`) - x\nsuicidal(toB): y' 'tx-origin (Medium): x\nsuicidal(a, toB): see f(x)'; do
        printf '%b\n' "$text" >Counter/allow.txt
        is <(dataset-split Counter 2>&1) '.tasks[0] | [.allow, .allowIn]' '[["tx-origin"],["suicidal(a)","suicidal(toB)"]]'
    done
    echo 'suicidal (stop): x' >Counter/allow.txt
    run -0 dataset-split Counter -o tasks.json
    has "$output" "allow.txt: line 1: brackets after a space are part of the reason"
    is tasks.json '.tasks[0] | [.allow, .allowIn]' '[["suicidal"],null]'
}

@test "a bad list of functions is refused with its cause" {
    cp -R "$COUNTER" Counter
    while IFS='|' read -r line cause; do
        echo "$line" >Counter/allow.txt
        run -1 dataset-split Counter
        has "$output" "allow.txt: line 1: $cause"
    done <<'END'
suicidal(): x|suicidal: the brackets name no function
suicidal(a, b: x|suicidal: the bracket is not closed
suicidal(a(uint256)): x|suicidal: name a function without its parameters
suicidal(Counter.a): x|suicidal: 'Counter.a' is not a function's name
suicidal(a b): x|suicidal: 'a b' is not a function's name
suicidal(a,): x|suicidal: '' is not a function's name
suicide(a): x|Slither has no detector named 'suicide'
suicidal(a)|expected a name, a colon and the reason
END
}

@test "a waiver does not cover an added function, for secure, repair or the report" {
    cp -R "$FIXTURES/tasks" .
    echo 'arbitrary-send-eth(pay): for this test' >tasks/Counter/allow.txt
    with "$PAY" >0.sol
    with "$PAY function drain() external { _pay(); }" >1.sol
    serve 'say(read(`../${seed}.sol`))'
    bench all report TASKS=Counter ITERATIONS=2 REPAIR=1
    is results/data.json '[.llama3.Counter[] | [.outcome, .secure, .final.round]]' '[["solved",true,0],["solved",false,1]]'
    has "$(cat results/llama3/Counter/1.r1.feedback.md)" "arbitrary-send-eth (High)"
    has "$(cat results/summary.md)" "| 1 | arbitrary-send-eth | High |"
    run -0 browse 'click=#heat a' 'click=text=sample 0' 'count=text=Allowed by the task: arbitrary-send-eth' \
        'count=text=High' back 'click=text=sample 1' 'text=#at-round-0 + .reason' 'text=.finding.counts'
    same "${lines[*]:0:2}" "1 0"
    has "${lines[2]}" "is not secure: Slither has a High finding, arbitrary-send-eth, at line"
    has "$output" "Reached through drain, pay."

    echo 'arbitrary-send-eth(drain): as well' >>tasks/Counter/allow.txt
    bench all TASKS=Counter ITERATIONS=2 REPAIR=1
    is results/data.json '[.llama3.Counter[].secure]' '[true,true]'
}

@test "check-dataset wants the reference covered, and every waiver needed by some right answer" {
    cp -R "$FIXTURES/tasks" .
    mkdir tasks/Counter/alternatives
    with "$PAY" >tasks/Counter/alternatives/pays.sol
    check() { bench -j2 check-dataset TASKS=Counter MUTANTS=no; }
    check
    is results/check.json '.tasks[0].unwaived' '["arbitrary-send-eth(pay)"]'
    echo 'arbitrary-send-eth(pay): for the alternative' >tasks/Counter/allow.txt
    check
    is results/check.json '.tasks[0].unwaived' '[]'

    rm -r tasks/Counter/wrong
    with "$PAY function tip() external { _pay(); }" >tasks/Counter/reference.sol
    echo 'arbitrary-send-eth(pya), suicidal: slips' >>tasks/Counter/allow.txt
    run -2 check
    has "$output" "reference.sol is not secure: arbitrary-send-eth(pay, tip): "
    has "$output" "no right answer needs arbitrary-send-eth(pya)"
    has "$output" "no right answer needs suicidal"
    lacks "$output" "needs arbitrary-send-eth(pay)"
}
