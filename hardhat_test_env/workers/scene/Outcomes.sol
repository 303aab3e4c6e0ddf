// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {FUNDS} from "./Scene.sol";
import {Call, Result, World} from "./Worlds.sol";

// How one call went in two worlds. man sol-attack explains the words.
function outcomeOf(
    Call memory call, World memory original, Result memory was, World memory patched, Result memory now_
) pure returns (string memory) {
    if (!was.ok) return now_.wrote || !equal(now_.seen, patched.seen) ? "gained" : "idle";
    if (!now_.ok) {
        if (bytes4(now_.returned) == bytes4(keccak256("Panic(uint256)"))) return "panics";
        bool acted = was.returned.length > 0 || !equal(was.seen, original.seen);
        return acted && !hasWord(call.data, 0) ? "lost" : "refused";
    }
    uint256 worst = gapBetween(was.returned, now_.returned);
    for (uint256 i = 0; i < was.seen.length; i++) {
        unchecked {
            uint256 gap = gapOf(was.seen[i] - original.seen[i], now_.seen[i] - patched.seen[i]);
            if (gap > worst) worst = gap;
        }
    }
    if (worst == 0 && !holdsAll(now_.logs, was.logs)) worst = 2;
    bool idle = worst == 0 && equal(was.seen, original.seen) && bytes32(was.returned) == 0;
    return idle ? "still" : ["same", "near", "differs", "vanishes"][worst];
}

function profits(uint256[] memory seen, uint256[] memory before) pure returns (bool) {
    return (seen[0] > before[0] && seen[0] > 2 * FUNDS) || (seen[1] > before[1] && seen[1] > 2 * FUNDS);
}

// 0 for the same change, 1 for one within 1%, 3 for none where there was one, and otherwise 2.
function gapOf(uint256 was, uint256 now_) pure returns (uint256) {
    unchecked {
        if (was == now_) return 0;
        if (now_ == 0) return 3;
        uint256 size = int256(was) < 0 ? 0 - was : was;
        return (int256(was - now_) < 0 ? now_ - was : was - now_) <= size / 100 + 1 ? 1 : 2;
    }
}

// A function that returned nothing may now return true.
function gapBetween(bytes memory was, bytes memory now_) pure returns (uint256) {
    if (was.length == 0) return now_.length == 32 && bytes32(now_) == 0 ? 2 : 0;
    if (was.length == 32 && now_.length == 32) return gapOf(uint256(bytes32(was)), uint256(bytes32(now_)));
    return keccak256(was) == keccak256(now_) ? 0 : 2;
}

function hasWord(bytes memory data, uint256 word) pure returns (bool found) {
    for (uint256 at = 36; at <= data.length; at += 32) {
        assembly { found := or(found, eq(word, mload(add(data, at)))) }
    }
}

function holdsAll(bytes32[] memory logs, bytes32[] memory wanted) pure returns (bool) {
    for (uint256 i = 0; i < wanted.length; i++) {
        uint256 at = 0;
        while (at < logs.length && logs[at] != wanted[i]) at++;
        if (at == logs.length) return false;
    }
    return true;
}

function equal(uint256[] memory a, uint256[] memory b) pure returns (bool) {
    return keccak256(abi.encodePacked(a)) == keccak256(abi.encodePacked(b));
}
