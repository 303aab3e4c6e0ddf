load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir contracts
    sed '/function setOwner/,/^    }/d' "$FIXTURES/Bank.sol" >contracts/Bank.sol
    export XDG_CACHE_HOME=$PWD/cache
}

RIGHT='function withdraw() external {
    uint256 amount = balances[msg.sender];
    balances[msg.sender] = 0;
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok);
}'

# fix_with PATCH [OPTION]...: the model answers with it, and the review goes to out.json.
fix_with() {
    serve
    fenced <<<"$1" >server/reply.txt
    rm -rf cache/solassay
    sol-review --no-explain --fix --fix-tries 1 --format json "${@:2}" . >out.json
}

rejected() {
    fix_with "$2" "${@:3}"
    is out.json '[.findings[0].fix.status, .patch]' '["none",""]'
    has "$(jq -r .findings[0].fix.reason out.json)" "$1"
}

@test "a right patch is offered with its checks, as a diff that git applies to the file as saved" {
    mv contracts/Bank.sol "contracts/My bank.sol"
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' contracts/*.sol
    truncate -s -2 contracts/*.sol
    before=$(cat contracts/*)
    fix_with "$RIGHT" --patch fix.diff
    same "$(cat contracts/*)" "$before"
    is out.json '.findings[0].fix | [.status, (.checks | length), .checks[-1], (.notRun | length)]' '["checked",10,"a stranger can do less",1]'
    same "$(grep -c '^[-+] ' fix.diff)" 5
    sol-review --no-explain --fix . >report.txt
    has "$(cat report.txt)" "Checked patch, not proven: "
    git apply --check report.txt
    git apply fix.diff
    run -0 sol-review --no-explain --fail-on medium .
}

@test "a patch must be code, compile, and add no suppression" {
    rejected "no whole function" "Move the line up."
    rejected '"compiles"' "${RIGHT/require(ok)/require(nope)}"
    rejected '"adds no suppression comment"' "${RIGHT/require/$'// slither-disable-next-line all\n'require}"
}

@test "a patch must keep the ABI and the storage slots" {
    rejected '"keeps the ABI"' "${RIGHT/external/external payable}"
    rejected '"keeps the ABI"' "$RIGHT address private owner = msg.sender;"
    fix_with "uint256 private added; $RIGHT"
    is out.json .findings[0].fix.status '"checked"'
    fix_with "contract Guard { uint256 entered; } contract Bank is Guard { $RIGHT }"
    has "$(jq -c .findings[0].fix.checks out.json)" "moves storage slots"
    sed -i '$s/}/function initialize() external {} }/' contracts/Bank.sol
    rejected '"keeps the storage slots"' "$RIGHT address public immutable owner = msg.sender;"
    rejected '"keeps the storage slots"' "contract Guard { uint256 entered; } contract Bank is Guard { $RIGHT }"
}

@test "a patch must remove the finding, and add no High or Medium one" {
    rejected '"removes the finding"' "${RIGHT/require(ok)/require(ok); balances[msg.sender] = 0}"
    rejected '"adds no High or Medium finding": Slither now reports tx-origin' "${RIGHT/require(ok)/require(ok); require(tx.origin == owner)}"
}

@test "a patch must not gut the function" {
    for patch in 'function withdraw() external {}' "${RIGHT/\{/\{ revert();}" "${RIGHT/\{/\{ return;}" \
        "${RIGHT/require(ok);/}" "${RIGHT/\{/\{ require(1 > 2);}" "${RIGHT/balances\[msg.sender\] = 0;/}" \
        'function withdraw() external { uint256 a = balances[msg.sender]; balances[msg.sender] = 0; require(a > 0); }' \
        "modifier shut() { revert(); _; } ${RIGHT/external/external shut}" "$RIGHT function deposit() external payable {}"; do
        rejected '"does not gut a function"' "$patch"
    done
}

@test "a patch must pass a Hardhat project's own tests, which run on a copy" {
    mkdir test
    ln -s "$ROOT/hardhat_test_env/node_modules" .
    cp "$ROOT/hardhat_test_env/"{hardhat.config.js,provider.js,package.json} .
    cat >test/bank.js <<'END'
it("pays back", async () => {
  const bank = await ethers.deployContract("Bank");
  await bank.deposit({ value: 10 });
  await bank.withdraw();
  require("assert").equal(await ethers.provider.getBalance(bank), 0n);
});
END
    serve "say(count === 1 ? reply.replace('require(ok)', 'require(ok && block.number > 1e6)') : reply)"
    fenced <<<"$RIGHT" >server/reply.txt
    sol-review --no-explain --fix --format json . >out.json
    is out.json '.findings[0].fix | [.tries, .checks[-1]]' "[2,\"passes the project's tests\"]"
    has "$(tail -n 1 server/requests.jsonl)" "passes the project's tests"
    [[ ! -e artifacts && ! -e cache/hardhat-nodejs ]]
    serve
    rejected "even without one" "$RIGHT" --test-command false
}

@test "the right answers of the small cases are offered, and the wrong ones are not" {
    mkdir -p node_modules/@openzeppelin
    ln -s "$ROOT/hardhat_test_env/node_modules/@openzeppelin/contracts" node_modules/@openzeppelin/
    cp -R "$FIXTURES/review/patches/contracts" cases
    serve
    while read -r answer contract verdict; do
        cp "$FIXTURES/review/patches/answers/$answer.md" server/reply.txt
        sol-review --no-explain --fix --fix-tries 1 --cache "replies/$answer" --format json "cases/$contract" >out.json
        same "$answer $(jq -r 'if .patch == "" then "wrong" else "right" end' out.json)" "$answer $verdict"
    done < <(tail -n +2 "$FIXTURES/review/patches/expected.tsv")
}

@test "the model sees the constructor and the modifiers, and what could not be run is said" {
    sed 's/owner = address(0xDA0);/& require(block.chainid == 5);/' "$FIXTURES/review/patches/contracts/Blind/Wallet.sol" >contracts/Bank.sol
    fix_with 'function sweep(address payable to) external onlyOwner { (bool ok, ) = to.call{value: address(this).balance}(""); require(ok); }'
    has "$(cat server/requests.jsonl)" "owner = address(0xDA0)"
    has "$(cat server/requests.jsonl)" "modifier onlyOwner"
    is out.json '.findings[0].fix.notRun[0]' '"the contract, as the constructor of Wallet could not be satisfied"'
    sed -i 's/ require(block.chainid == 5);//' contracts/Bank.sol
    fix_with 'function sweep(address payable to) external onlyOwner { (bool ok, ) = to.call{value: address(this).balance}(""); require(ok); }'
    is out.json '.findings[0].fix.checks[-1]' '"a stranger can do less"'
}

@test "patches to one file build on each other" {
    cp "$FIXTURES/Bank.sol" contracts/
    fenced <<<"$RIGHT" >right
    serve 'say(prompt.includes("tx-origin") ? "function setOwner(address Next) external { require(msg.sender == owner); owner = Next; }" : read("../right"))'
    sol-review --no-explain --fix --format diff . | git apply
    run -0 sol-review --no-explain --fail-on medium .
}

@test "a diff that fails or is killed is an error, not an empty patch" {
    mkdir broken
    for ending in 'echo no room >&2; exit 2|diff failed: no room' 'kill -9 $$|diff was killed by signal 9'; do
        printf '#!/bin/sh\n%s\n' "${ending%|*}" >broken/diff
        chmod +x broken/diff
        serve
        PATH=$PWD/broken:$PATH run -1 fix_with "$RIGHT" --patch fix.diff
        has "$output" "Bank.sol: ${ending#*|}"
        [[ ! -s out.json && ! -e fix.diff ]]
    done
}

@test "a patch that Slither cannot analyse is rejected, even where the finding may stay" {
    rm contracts/Bank.sol
    cp "$FIXTURES/review/projects/one-bad-function/State.sol" contracts
    sed 's/^pragma.*/&\nimport ".\/State.sol";\nusing Cast for uint256;/' \
        "$FIXTURES/review/blind-patches/contracts/ScriptAccount/ScriptAccount.sol" >contracts/ScriptAccount.sol
    patch='mapping(address => bool) private allowed;
        function run(address script, bytes calldata data) external returns (bytes memory) {
            require(script.code.length > 0, "not a contract");
            require(msg.sender == owner || allowed[script]);
            emit ScriptRun(script);
            (bool ok, bytes memory result) = script.delegatecall(data);
            require(ok, "script failed");
            return result;
        }'
    rejected "Slither cannot analyse the patch" "$patch
        function _bump(State memory s, uint256 x) private pure { s.total = (s.total + x).to128(); }"
}
