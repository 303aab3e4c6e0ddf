"""The CPU of a sample with Foundry tests that import the real forge-std, against forge's."""

import json
import shutil

from review import unpacked
from rig import ROOT, cpu_seconds

SAMPLES, COLD_SAMPLES = 20, 3
FORGE = ROOT / "dev/node_modules/.bin/forge"
REFERENCE = (ROOT / "tests/fixtures/foundry/Jar/reference.sol").read_text()

TESTS = """pragma solidity ^0.8.20;
import {Test} from "forge-std/Test.sol";
%s
contract JarTest is Test {
    Jar jar;
    address alice = makeAddr("alice");

    function setUp() public { jar = %s; }

    function testPut() public {
        hoax(alice);
        jar.put{value: 1 ether}();
        assertEq(jar.held(alice), 1 ether);
    }

    function testTooMuch() public {
        vm.expectRevert("too much");
        jar.take(1);
    }

    function testTake(uint96 put, uint256 taken) public {
        taken = bound(taken, 0, put);
        startHoax(alice, put);
        jar.put{value: put}();
        jar.take(taken);
        assertEq(alice.balance, taken);
    }
}
"""
INTERFACE = """interface Jar {
    function put() external payable;
    function take(uint256) external;
    function held(address) external view returns (uint256);
}"""


def reply(number):
    """No two are equal, so nothing about a reply can be cached."""
    return REFERENCE.rstrip()[:-1] + f"uint256 public constant SALT = {number};\n}}\n"


def ours(rig, task, numbers):
    for number in numbers:
        compiled, record = rig.folder / "reply.json", rig.folder / "record.json"
        text = reply(number).encode()
        rig.run(ROOT / "bin/sol-compile", "--task", task, "-o", compiled, input=text)
        rig.run(ROOT / "bin/sol-test", "--test", task / "test.t.sol", compiled, "-o", record)
        assert json.loads(record.read_text())["passed"] == 3
    rig.run(ROOT / "bin/sol-compile", "--stop-workers")


def stock(rig, task):
    for number in range(COLD_SAMPLES):
        project = shutil.copytree(task / "context", rig.folder / f"project{number}")
        for name, text in ("src/Jar.sol", reply(number)), ("test/Jar.t.sol", None):
            (project / name).parent.mkdir()
            (project / name).write_text(text or (task / "test.t.sol").read_text())
        rig.run(FORGE, "test", cwd=project)


def foundry(rig):
    context = unpacked(rig, "@uniswap/v4-core@1.0.2", "lib/forge-std/src", "Jar/context")
    task = context.parent
    (task / "prompt.md").write_text("Write Jar.\n")
    (context / "foundry.toml").write_text('[profile.default]\nevm_version = "cancun"\n')
    rig.env |= {"FOUNDRY_OFFLINE": "true", "FOUNDRY_SOLC": str(ROOT / "tests/support/solc")}
    rig.env["HOME"] = str(rig.folder)

    def sample():
        """With the workers' start and the task's own compiling shared out."""
        return cpu_seconds(lambda: ours(rig, task, range(SAMPLES))) / SAMPLES

    (task / "test.t.sol").write_text(TESTS % ('import {Jar} from "../src/Jar.sol";', "new Jar()"))
    warm, cold = sample(), cpu_seconds(lambda: stock(rig, task)) / COLD_SAMPLES
    yield (
        cold >= 3 * warm,
        f"tests that import the reply: {warm:.2f} s of CPU a sample against forge's {cold:.2f} s, "
        f"{cold / warm:.1f} times less (target 3)",
    )
    (task / "test.t.sol").write_text(TESTS % (INTERFACE, 'Jar(deployCode("src/Jar.sol:Jar"))'))
    warm = sample()
    yield warm < 0.3, f"tests that use vm.getCode: {warm:.2f} s of CPU a sample (target 0.3 s)"
