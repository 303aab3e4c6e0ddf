# Mocha tests as people write them, and inside a project.
load ../support/common

setup_file() {
    sol-compile "$COUNTER/reference.sol" -o "$BATS_FILE_TMPDIR/counter.json"
}

# grade FILE: those tests against the right Counter.
grade() {
    sol-test --test "$1" "$BATS_FILE_TMPDIR/counter.json" -o out.json
}

states() {
    is out.json '[.status, .tests[].state] | join(" ")' "\"$1\""
}

load_error() {
    sol-test --load-only --test "$1" | jq -r '.error // "loads"'
}

vault() {
    cp -R "$FIXTURES/mocha/Vault" .
}

# answer TESTS [SED]: grades the Vault's reference, so edited.
answer() {
    sed "${2:-}" "$FIXTURES/mocha/Vault/reference.sol" | sol-compile --task Vault -o reply.json
    is reply.json .status '"compiled"'
    sol-test --test "Vault/$1" reply.json -o out.json
}

@test "tests deploy and link contracts of the context, hidden/ and helpers/, which may inherit the reply" {
    vault
    for tests in test.ts hidden.js; do
        is <(sol-test --load-only --test Vault/$tests) '[.loads, .declared]' '[true,2]'
        answer $tests
        states "passed passed passed"
    done
    answer hidden.js 's/Fees.on(amount)/Fees.on(amount) + 1/'
    states "failed failed failed"
    has "$(jq -r .tests[0].error out.json)" "expected 6 to equal 5"
}

@test "the project's contract wins over one that the reply adds, and never over the reply's own" {
    vault
    answer test.ts '/^import/a contract Coin { uint public supply = 7; }'
    states "passed passed passed"
    answer test.ts 's/amount - /amount + /'
    states "failed failed passed"
    answer test.ts 's/contract Vault/contract Safe/'
    states "failed failed passed"
    has "$(jq -r .tests[0].error out.json)" 'Artifact for contract "Vault" not found'
}

@test "a reply may do without a library that the tests link" {
    vault
    for tests in test.ts hidden.js; do
        answer $tests 's|Fees.on(amount)|amount / 100|'
        states "passed passed passed"
    done
}

@test "a fully qualified name tells namesakes apart, and custom errors are named" {
    vault
    mkdir -p Vault/context/node_modules/pkg
    echo 'contract Coin { uint public supply = 3; }' >Vault/context/node_modules/pkg/Coin.sol
    cat >Vault/test.ts <<'END'
import { expect } from "chai";
const deploy = (name: string) => ethers.deployContract(name);
it("old", async () => expect(await (await deploy("contracts/old/Vault.sol:Vault")).quote(1)).to.equal(198));
it("package", async () => expect(await (await deploy("pkg/Coin.sol:Coin")).supply()).to.equal(3));
it("own", async () => (await deploy("Coin")).burn());
END
    answer test.ts
    states "failed passed passed failed"
    has "$(jq -r .tests[2].error out.json)" "Frozen()"
}

@test "a reply that the tests' contracts do not compile with has failed the tests" {
    vault
    answer hidden.js 's/internal/private/'
    states "failed failed failed"
    has "$(jq -r .tests[1].error out.json)" "Undeclared identifier"
    lacks "$(cat out.json)" "$PWD"
    answer test.ts 's/internal/private/'
    states "passed passed passed"
    rm Vault/reference.sol
    same "$(load_error Vault/hidden.js)" loads
    answer hidden.js 's/internal/private/'
    states "failed failed failed"
}

@test "contracts that do not compile with the reference either are the task's fault" {
    vault
    sed -i 's/return fee/return toll/' Vault/hidden/contracts/Harness.sol
    has "$(load_error Vault/hidden.js)" "do not compile: DeclarationError"
    run -1 answer hidden.js
    [[ ! -e out.json ]]
    same "$(load_error Vault/test.ts)" loads
}

@test "the visible tests reach nothing hidden" {
    vault
    echo 'it("a", () => ethers.getContractFactory("Harness"));' >Vault/test.ts
    answer test.ts
    has "$(jq -r .tests[0].error out.json)" "not found"
    echo 'import "./hidden/test/Vault";' >Vault/test.ts
    has "$(load_error Vault/test.ts)" "Cannot find module './hidden/test/Vault'"
}

@test "tests that are left out are neither run nor declared" {
    cp -R "$COUNTER" .
    cat >Counter/test.js <<'END'
describe("a", () => { before(() => { throw new Error("no"); }); it("x\ty\n", () => {}); });
describe("b", () => { it("x", () => { throw new Error("no"); }); it("y", () => {}); });
END
    grade Counter/test.js
    jq '[.tests[] | select(.state == "failed") | {(.title): "fails"}] | add' out.json >Counter/left-out.json
    grade Counter/test.js
    is out.json '[.status, .tests[].title]' '["passed","b y"]'
    sed -i 's/it(/it.only(/g' Counter/test.js
    grade Counter/test.js
    is out.json '[.status, .tests[].title, .errors]' '["passed","b y",[]]'
}

@test "ES modules, the toolbox, and files beside the test load, and see the chain's Date" {
    mkdir lib
    echo '{"by": 1}' >lib/step.json
    echo 'import step from "./step.json"; export enum Size { One = step.by }; export * from "./year.js";' >lib/index.ts
    echo 'export const year: number = new Date().getUTCFullYear() * 100 + new Date().getUTCMonth();' >lib/year.ts
    echo 'sloppy = 1; exports.later = () => import("./lib"); // export nothing else' >plain.cjs
    cat >test.js <<'END'
import "@nomicfoundation/hardhat-toolbox";
import { anyValue } from "@nomicfoundation/hardhat-chai-matchers/withArgs.js";
import { time } from "@nomicfoundation/hardhat-toolbox/network-helpers.js";
import { expect } from "chai";
import { it } from "mocha";
import { Size, year } from "./lib";
it("a", async () => {
  expect([Size.One, year, anyValue(), await time.latestBlock()]).to.deep.equal([1, 202600, true, 0]);
  expect((await require("./plain.cjs").later()).year).to.equal(year);
});
END
    grade test.js
    states "passed passed"
}

@test "files are loaded afresh, by a worker that is kept" {
    echo 'export const state = { runs: 0 }; (globalThis as any).seen ??= 0;' >state.ts
    echo 'import "@nomicfoundation/hardhat-toolbox/network-helpers"; import { state } from "./state";
        it("a", () => { throw new Error([process.pid, ++state.runs, ++globalThis.seen].join()); });' >test.ts
    grade test.ts
    first=$(jq -r .tests[0].error out.json)
    has "$first" ",1,1"
    sed -i 's/runs: 0/runs: 5/' state.ts
    grade test.ts
    same "$(jq -r .tests[0].error out.json)" "${first%%,*},6,1"
}

@test "a set's scripts are found from a task and from its copy" {
    mkdir -p set/helpers && cp -R "$COUNTER" set/
    echo 'exports.one = 1;' >set/helpers/shared.js
    echo 'const a = require("../helpers/shared"), b = require("./helpers/shared");
        it("a", () => require("assert").deepEqual([a.one, a === b], [1, true]));' >set/Counter/test.js
    dataset-split -d results set >/dev/null
    for task in set/Counter results/.tasks/.copies/Counter; do
        grade $task/test.js
        states "passed passed"
    done
}

@test "a file that is missing or broken is named, without an absolute path" {
    echo 'const a: = 1;' >bad.ts
    echo '{' >bad.json
    echo 'it(' >bad.js
    for file in bad.ts bad.json bad.js missing.js; do
        echo "require('./$file');" >test.js
        run -0 load_error test.js
        has "$output" "does not load: "
        has "$output" "$file"
        lacks "$output" " /"
    done
    echo 'import { Vault__factory } from "../typechain-types"; new Vault__factory();' >test.ts
    has "$(load_error test.ts)" "only types can be imported from TypeChain"
}

@test "a test for another library does not load, and the library and line are named" {
    while IFS='|' read -r library line; do
        printf 'it("a", async () => {\n  /* two */\n  %s\n});\n' "$line" >test.js
        has "$(load_error test.js)" "does not load: test.js, line 3: written for $library ("
        run -1 grade test.js
    done <<'END'
ethers 5|ethers.utils.parseEther("1");
ethers 5|const quote = /["'`]/; await counter.deployed();
ethers 5|`it's ${ethers.constants.AddressZero}`;
ethers 5|BigNumber.from(1);
ethers 5|const { utils, Wallet } = require("ethers");
ethers 5|const { BigNumber } = ethers;
ethers 5|const { ethers, waffle } = require("hardhat");
ethers 5|await counter.callStatic.increment();
Truffle|await Counter.deployed(); artifacts.require("Counter");
Truffle|contract("Counter", () => {});
viem|await hre.viem.deployContract("Counter");
viem|require("viem");
Hardhat 3|const { viem } = await network.connect();
END
    echo 'exports.one = () => ethers.utils.parseEther("1");' >units.js
    echo 'require("./units"); it("a", () => {});' >test.js
    has "$(load_error test.js)" "units.js, line 1: written for ethers 5"
}

@test "comments, strings, tests for both versions and a contract's own deployed() are not ethers 5" {
    cat >test.js <<'END'
// ethers.utils.parseEther
it("ethers.constants.Zero", async () => {
  /* await counter.deployed(); */
  `${`BigNumber.from(${1})`} waffle.provider`, /ethers.utils.id/;
  expect(await counter.deployed()).to.equal(true);
  const { constants } = require("node:fs");
});
END
    same "$(load_error test.js)" loads
    echo 'it("a", () => (ethers.utils ? ethers.utils.parseEther : ethers.parseEther)("1"));' >test.js
    same "$(load_error test.js)" loads
    cp -R "$COUNTER" .
    echo 'it("a", async () => { const flag = await counter.deployed(); });' >Counter/test.js
    has "$(load_error Counter/test.js)" "ethers 5"
    counter_with 'bool public deployed;' >Counter/reference.sol
    same "$(load_error Counter/test.js)" loads
}

@test "hardhat-test runs TypeScript with the sample's settings, and says what it cannot run" {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    mkdir -p set/helpers results/m/{Counter,Vault} && cp -R "$COUNTER" "$FIXTURES/mocha/Vault" set/
    echo 'export const name: string = "Counter";' >set/helpers/name.ts
    rm set/Counter/test.js
    echo 'import { mine } from "@nomicfoundation/hardhat-toolbox/network-helpers";
        import { name } from "../helpers/name";
        it("is typed", async () => { await mine(); await ethers.deployContract(name); });' >set/Counter/test.ts
    dataset-split -d results set >/dev/null
    cp "$COUNTER/reference.sol" results/m/Counter/0.sol
    sol-compile --optimize 7 --via-ir yes results/m/Counter/0.sol -o results/m/Counter/0.solc.json
    run -0 checkout/scripts/bench/hardhat-test results/m/Counter/0
    has "$output" "is typed"
    has "$output" "3 passing"
    is checkout/hardhat_test_env/artifacts/build-info/*.json '.input.settings | [.optimizer.runs, .viaIR]' '[7,true]'

    touch results/m/Vault/0.sol
    run -2 checkout/scripts/bench/hardhat-test results/m/Vault/0
    has "$output" "cannot run a task with a context"
    rm results/.tasks/.copies/Counter/{test.ts,hidden.js}
    echo 'contract T {}' >results/.tasks/.copies/Counter/test.t.sol
    run -2 checkout/scripts/bench/hardhat-test results/m/Counter/0
    has "$output" "cannot run the Foundry tests in test.t.sol"
}
