load ../support/common

setup_file() {
    sol-compile "$COUNTER/reference.sol" -o "$BATS_FILE_TMPDIR/counter.json"
}

# grade [OPTION]...: the tests on stdin against the right Counter.
grade() {
    cat >test.js
    sol-test --test test.js "$@" "$BATS_FILE_TMPDIR/counter.json" -o out.json
}

states() {
    is out.json '[.status, .tests[].state] | join(" ")' "\"$1\""
}

next_sample_is_untouched() {
    grade <"$COUNTER/test.js"
    states "passed passed passed"
}

@test "a run has each test's state and gas, and Mocha's summary" {
    counter_with 'uint public count; function increment() external { count += 2; }' | sol-compile |
        sol-test --test "$COUNTER/test.js" >out.json
    states "failed passed failed"
    is out.json '[.returnCode, .passed, .failed, .tests[0].gas > 53000]' '[1,1,1,true]'
    has "$(jq -r .stdout out.json)" $'1 passing\n  1 failing'
    has "$(jq -r .tests[1].error out.json)" "expected 2 to equal 1"
}

@test "tests that a failed hook skips have failed" {
    grade <<<'before(() => { throw new Error("no"); }); it("a", () => {}); it("b", () => {});'
    states "failed failed failed"
    grade <<<'it("a", () => {}); after(() => { throw new Error("no"); });'
    states "failed passed"
}

@test "a run in which no test passed has failed" {
    grade <<<'it.skip("a", () => {});'
    states "failed pending"
}

@test "a test file that does not load is our fault, and writes no result" {
    for source in 'it("a", (' 'require("no-such-module");' 'const unused = 1;' 'process.exit(0);'; do
        run -1 grade <<<"$source"
        [[ ! -e out.json ]]
        is <(sol-test --load-only --test test.js) .loads false
    done
    is <(sol-test --load-only --test "$COUNTER/test.js") '[.loads, .declared]' '[true,2]'
}

@test "a helper's name resolves to the helper, not to the model's contract" {
    { grep -v require "$COUNTER/reference.sol" &&
        echo 'contract Resetter { function reset(address) external pure { revert(); } }'; } |
        sol-compile | sol-test --test "$COUNTER/hidden.js" --helpers "$COUNTER/helpers" >out.json
    states "failed passed failed"
}

@test "an endless loop in a transaction, a view call or a constructor fails its test" {
    for members in 'uint public count; function increment() external { while (true) {} }' \
        'function count() external pure returns (uint) { while (true) {} } function increment() external {}' \
        'constructor() { while (gasleft() > 0) {} }'; do
        counter_with "$members" | sol-compile | sol-test --test "$COUNTER/test.js" >out.json
        is out.json '[.status, .stderr, (.tests[1].error | test("out of gas"))]' '["failed","",true]'
    done
    next_sample_is_untouched
}

@test "code over the size limit fails its tests" {
    counter_with "uint public count; function f() external pure returns (string memory) {
        return \"$(head -c 25000 /dev/zero | tr '\0' x)\"; }" | sol-compile |
        sol-test --test "$COUNTER/test.js" >out.json
    states "failed failed failed"
    has "$(jq -r .tests[0].error out.json)" "too large"
}

@test "a test that spins, hoards memory or never ends harms only its own run" {
    grade --cpu-limit 1 <<<'it("a", () => {}); it("b", () => { for (;;); }); it("c", () => {});'
    states "failed passed failed failed"
    is out.json .stderr '"over the time limit of 1 s"'
    grade --memory-limit 500 <<<'it("a", () => { for (const kept = []; ; ) kept.push(Buffer.alloc(1e6, 1)); });'
    is out.json .stderr '"over the memory limit of 500 MB"'
    grade <<<'it("a", () => new Promise(() => {})).timeout(200); it("b", () => {});'
    states "failed failed passed"
    grade --cpu-limit 1 <<<'it("a", () => new Promise(() => {})).timeout(0);'
    states "failed failed"
    next_sample_is_untouched
}

@test "process.exit, and a test that ends its worker, are failures" {
    grade <<<'it("a", () => process.exit(0)); it("b", () => {});'
    states "failed failed passed"
    grade <<<'it("a", () => process.reallyExit(0));'
    states "failed failed"
    next_sample_is_untouched
}

@test "timers, globals, patches and chain settings do not reach the next run" {
    grade <<'END'
const chai = require("chai");
it("litters", async () => {
  const [signer] = await ethers.getSigners();
  await signer.sendTransaction({ to: signer, value: 1 });
  await network.provider.send("evm_increaseTime", [1e6]);
  await network.provider.send("evm_setAutomine", [false]);
  setInterval(() => network.provider.send("evm_mine"), 1);
  setTimeout(() => { throw new Error("late"); }, 150);
  require("node:timers").setInterval(() => (globalThis.later = 1), 1);
  leaked = process.env.LEAKED = Array.prototype.leaked = 1;
  chai.Assertion.prototype.equal = () => {};
  ethers.deployContract = null;
});
END
    states "passed passed"
    grade <<'END'
const { expect } = require("chai");
const assert = require("node:assert");
it("finds nothing", async () => {
  await new Promise((resolve) => setTimeout(resolve, 300));
  assert.deepEqual([globalThis.leaked, globalThis.later, process.env.LEAKED, [].leaked].filter(Boolean), []);
  assert.throws(() => expect(1).to.equal(2));
  assert.equal(await ethers.provider.getBlockNumber(), 0);
  await ethers.deployContract("Counter");
  assert.equal((await ethers.provider.getBlock(1)).timestamp, Date.parse("2026-01-01") / 1000 + 1);
});
END
    states "passed passed"
}

@test "globals and patches are undone in a worker that is kept" {
    grade <<<'it("a", () => { leaked = process.pid; Math.max = ethers.getSigners = null; console.log("x");
        setInterval(() => (globalThis.later = 1), 1); throw new Error(process.pid); });'
    pid=$(jq -r '.tests[0].error | ltrimstr("Error: ")' out.json)
    grade <<<"it('b', async () => { await new Promise((resolve) => setTimeout(resolve, 20));
        require('assert').deepEqual([process.pid, typeof leaked, typeof later, Math.max(1, 2),
            (await ethers.getSigners()).length], [$pid, 'undefined', 'undefined', 2, 20]); });"
    states "passed passed"
}

@test "a chain that was left mining is collected without harm to the next run" {
    grade <<<'it("a", async () => { await network.provider.send("evm_setIntervalMining", [1]);
        await network.provider.send("eth_subscribe", ["newHeads"]); throw new Error(process.pid); });'
    pid=$(jq -r '.tests[0].error | ltrimstr("Error: ")' out.json)
    grade <<<"it('b', async () => {
        for (let i = 0; i < 3; i++) { await ethers.deployContract('Counter'); gc(); }
        require('assert').deepEqual([process.pid, await ethers.provider.getBlockNumber()], [$pid, 3]); });"
    states "passed passed"
}

@test "an expectation that nobody awaits does not fail the next sample" {
    grade <<<'const { expect } = require("chai");
        it("a", async () => { expect((await ethers.deployContract("Counter")).increment()).to.be.reverted; });'
    next_sample_is_untouched
}

@test "a busy machine does not move the chain's clock" {
    grade <<'END'
it("waits", async () => {
  await network.provider.send("evm_mine");
  await new Promise((resolve) => setTimeout(resolve, 2100));
  await network.provider.send("evm_increaseTime", [100]);
  await network.provider.send("evm_mine");
  const [one, two] = await Promise.all([1, 2].map((n) => ethers.provider.getBlock(n)));
  require("assert").equal(two.timestamp - one.timestamp, 100);
});
END
    states "passed passed"
}

@test "the block number and the gas are right after mining by hand, a failed transaction and a revert" {
    grade <<'END'
const { equal, rejects } = require("assert");
const send = (method, ...params) => network.provider.send(method, params);
const isAt = async (number) => equal(await ethers.provider.getBlockNumber(), number);
it("follows the chain", async () => {
  const [one] = await ethers.getSigners();
  const snapshot = await send("evm_snapshot");
  await isAt(0);
  await rejects(one.sendTransaction({ data: "0xfe" }));
  await isAt(1);
  await send("hardhat_mine", "0x5");
  await isAt(6);
  await send("evm_revert", snapshot);
  await isAt(0);
  await send("evm_setAutomine", false);
  await one.sendTransaction({ to: one });
  await isAt(0);
  await send("evm_setAutomine", true);
  await send("evm_mine");
  await one.sendTransaction({ to: one });
  await isAt(2);
  await send("evm_setIntervalMining", 10);
  while ((await ethers.provider.getBlockNumber()) < 4);
  await send("evm_setIntervalMining", 0);
});
END
    states "passed passed"
    is out.json '.tests[0].gas' 21000
}

@test "a transaction, the block number and the clock are the chain's own, whatever was sent before" {
    grade <<'END'
const { deepEqual, equal, rejects } = require("assert");
const send = (method, ...params) => network.provider.send(method, params);
const from = "0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266";
const pay = (more) => send("eth_sendTransaction", { from, to: from, ...more });
const fail = () => rejects(send("eth_sendTransaction", { from, data: "0x5f5ffd" }), /revert/);
const latest = () => send("eth_getBlockByNumber", "latest", false);
const agrees = async () => equal(await send("eth_blockNumber"), (await latest()).number);
it("shows a transaction as it does later", async () => {
  for (const more of [{}, { gasPrice: "0xffffffff" }, { accessList: [{ address: from, storageKeys: [] }] }]) {
    const hash = await pay(more);
    const atOnce = await send("eth_getTransactionByHash", hash);
    await send("evm_mine");
    deepEqual(atOnce, await send("eth_getTransactionByHash", hash));
  }
});
it("forgets one that was undone", async () => {
  const snapshot = await send("evm_snapshot");
  const hash = await pay();
  await send("evm_revert", snapshot);
  equal(await send("eth_getTransactionByHash", hash), null);
});
it("gives a second to a failed transaction, and none to a refused one", async () => {
  const start = Number((await latest()).timestamp);
  await fail();
  await agrees();
  await rejects(pay({ nonce: "0x0" }), /Nonce too low/);
  await rejects(pay({ value: "much" }), /much/);
  await agrees();
  await pay();
  equal(Number((await latest()).timestamp), start + 2);
});
it("counts the blocks of waiting transactions that a failed one sets off", async () => {
  await send("evm_setAutomine", false);
  await send("evm_setBlockGasLimit", "0x5b8d80");
  await pay();
  await pay();
  await send("evm_setAutomine", true);
  await fail();
  await agrees();
});
END
    states "passed passed passed passed passed"
}

@test "--if-passed runs the tests only after others have passed" {
    grade <<<'it("fails", () => { throw new Error("no"); })'
    mv out.json failed.json
    grade --if-passed failed.json <"$COUNTER/test.js"
    states skipped
    next_sample_is_untouched
    mv out.json passed.json
    grade --if-passed passed.json <"$COUNTER/test.js"
    states "passed passed passed"
}

@test "--one-try counts a crash at once" {
    for option in --bail --one-try; do
        grade "$option" <<<"it('dies', () => { require('fs').appendFileSync('$PWD/tries$option', '.'); process.kill(process.pid, 9); })"
        is out.json .status '"failed"'
    done
    same "$(cat tries--bail) $(cat tries--one-try)" ".. ."
}
