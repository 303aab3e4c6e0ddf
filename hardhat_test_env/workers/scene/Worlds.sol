// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {Arguments} from "./Arguments.sol";
import {Mastermind} from "./Props.sol";
import {ETHER, Token, vm} from "./Scene.sol";

interface StateCheatcodes {
    struct Log {
        bytes32[] topics;
        bytes data;
        address emitter;
    }

    function accesses(address account) external returns (bytes32[] memory reads, bytes32[] memory writes);
    function clearMockedCalls() external;
    function getRecordedLogs() external returns (Log[] memory);
    function mockCall(address callee, bytes calldata data, bytes calldata returned) external;
    function parseJsonBytes(string calldata json, string calldata key) external pure returns (bytes memory);
    function record() external;
    function recordLogs() external;
    function revertToState(uint256 snapshot) external returns (bool);
    function snapshotState() external returns (uint256);
}

StateCheatcodes constant states = StateCheatcodes(address(vm));

// One version of a contract, with all the chain around it.
struct World {
    uint256 snapshot;
    uint256[] seen;
}

struct Call {
    address sender;
    address origin;
    uint256 value;
    bytes data;
}

struct Result {
    bool ok;
    bool wrote;
    bytes returned;
    bytes32[] logs;
    uint256[] seen;
}

// Makes calls in a saved state of the chain, and looks at what they did.
abstract contract Worlds is Arguments, Mastermind {
    uint256 internal constant CALL_GAS = 10_000_000;

    // Calls of views, whose answers are the contract's visible state.
    bytes[] internal questions;
    // What the stranger's contract does when it is called, and whether that worked.
    Call private reentry;
    bool internal landed;
    bool private refusing;

    // The stranger's ether and tokens come first.
    function observe() internal view returns (uint256[] memory seen) {
        seen = new uint256[](4 + 2 * parties.length + questions.length);
        uint256 at = 0;
        for (uint256 i = 0; i < 2; i++) {
            address asset = i == 0 ? ETHER : address(coins[0]);
            seen[at++] = holding(strangers[0], asset) + holding(strangers[1], asset);
        }
        for (uint256 i = 0; i <= parties.length; i++) {
            address account = i < parties.length ? parties[i] : target;
            seen[at++] = account.balance;
            seen[at++] = coins[0].balanceOf(account);
        }
        for (uint256 i = 0; i < questions.length; i++) {
            (bool ok, bytes memory answer) = target.staticcall{gas: 1_000_000}(questions[i]);
            seen[at++] = !ok ? 0 : answer.length == 32 ? uint256(bytes32(answer)) : uint256(keccak256(answer));
        }
    }

    function keep(World memory world, uint256[] memory seen) internal {
        world.snapshot = states.snapshotState();
        world.seen = seen;
    }

    function enter(World memory world, uint256 time) internal {
        states.revertToState(world.snapshot);
        vm.warp(time);
        vm.roll(time / 12);
    }

    function make(Call memory call) internal returns (Result memory result) {
        states.record();
        states.recordLogs();
        vm.prank(call.sender, call.origin);
        (result.ok, result.returned) = target.call{value: call.value, gas: CALL_GAS}(call.data);
        (, bytes32[] memory writes) = states.accesses(target);
        result.wrote = writes.length > 0;
        StateCheatcodes.Log[] memory logs = states.getRecordedLogs();
        result.logs = new bytes32[](logs.length);
        for (uint256 i = 0; i < logs.length; i++) result.logs[i] = keccak256(abi.encode(logs[i]));
        if (result.ok) result.seen = observe();
    }

    function makeWithReentry(Call memory outer, Call memory inner) internal returns (Result memory) {
        reentry = inner;
        return make(outer);
    }

    // The token returns false, and the stranger's contract refuses ether.
    function makeWithFailures(Call memory call) internal returns (Result memory result) {
        refusing = true;
        states.mockCall(address(coins[0]), bytes.concat(Token.transfer.selector), abi.encode(false));
        states.mockCall(address(coins[0]), bytes.concat(Token.transferFrom.selector), abi.encode(false));
        result = make(call);
        states.clearMockedCalls();
    }

    function calledBack() external returns (bool refuses, address to, uint256 value, bytes memory data) {
        if (msg.sender != reentry.sender) return (refusing, address(0), 0, "");
        delete reentry.sender;
        return (false, target, reentry.value, reentry.data);
    }

    function callLanded(bytes calldata) external {
        landed = true;
    }

    function castStranger() internal override {}

    function strangerActs(bool) internal pure override returns (bool) {
        return false;
    }
}
