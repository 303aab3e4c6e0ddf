// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {ETHER} from "./Scene.sol";
import {Stage, texts} from "./Stage.sol";

// What the search did, as statements for an Attack. Values are named by where they came from, so that they hold in
// stories with other actors and amounts. The names are those of Template.sol.
abstract contract Script is Stage {
    // part is MOVES or CALLBACKS.
    function script(string memory part, string memory statement) internal {
        string memory line = string.concat("\n        if (step == ", texts.toString(turns), ") ", statement);
        texts.setEnv(part, string.concat(texts.envString(part), line));
    }

    function scriptGift(address asset, address to, uint256 amount) internal {
        script("MOVES", string.concat("give(", sourceOf(asset), ", ", sourceOf(to), ", ", sourceOf(amount), ");"));
    }

    function scriptCallback(uint256 number, uint256 value, bytes memory data) internal {
        script("CALLBACKS", string.concat("if (number == ", texts.toString(number), ") ", statementFor(value, data)));
    }

    function statementFor(uint256 value, bytes memory data) internal view returns (string memory) {
        return string.concat("send(", sourceOf(value), ", ", sourceOf(data), ");");
    }

    function sourceOf(bytes memory data) internal view returns (string memory source) {
        for (uint256 i = 0; i < callsSeen.length; i++) {
            if (keccak256(data) == keccak256(callsSeen[i])) return seen("stage.callsSeen(", i);
        }
        if (data.length % 32 != 4) return string.concat("abi.encodePacked(", literal(data), ")");
        source = string.concat("abi.encodePacked(", literal(abi.encodePacked(bytes4(data))));
        for (uint256 at = 36; at < data.length + 32; at += 32) {
            uint256 word;
            assembly { word := mload(add(data, at)) }
            source = string.concat(source, ", ", sourceOf(word));
        }
        return string.concat(source, ")");
    }

    function sourceOf(uint256 word) internal view returns (string memory) {
        address account = address(uint160(word));
        bool isAddress = word > 2 ** 128 && word < 2 ** 160;
        if (isAddress && isStranger(account)) return 'cast("stranger")';
        if (isAddress && addressOf[nameOf(account)] == account) {
            return string.concat("cast(", quoted(bytes(nameOf(account))), ")");
        }
        for (uint256 i = 0; word > 3 && i < numbersSeen.length; i++) {
            if (word == numbersSeen[i]) return seen("stage.numbersSeen(", i);
        }
        for (uint256 i = 0; i < wordsSeen.length; i++) {
            if (word == uint256(wordsSeen[i])) return string.concat("uint256(", seen("stage.wordsSeen(", i), ")");
        }
        for (uint256 i = 0; word > 3 && i <= coins.length; i++) {
            address asset = i == 0 ? ETHER : address(coins[i - 1]);
            string memory held = string.concat("held(", sourceOf(asset), ")");
            if (word == holding(target, asset)) return held;
            if (word == holding(target, asset) / 2) return string.concat(held, " / 2");
        }
        if (word >= block.timestamp && word <= block.timestamp + 36_501 days) {
            return string.concat("block.timestamp + ", texts.toString(word - block.timestamp));
        }
        return seen("uint256(", word);
    }

    function sourceOf(address account) internal view returns (string memory) {
        if (account == ETHER) return "0";
        return string.concat("cast(", quoted(bytes(isStranger(account) ? "stranger" : nameOf(account))), ")");
    }

    function seen(string memory call, uint256 index) private pure returns (string memory) {
        return string.concat(call, texts.toString(index), ")");
    }

    function literal(bytes memory data) private pure returns (string memory) {
        bytes memory digits = bytes(texts.toString(data));
        (digits[0], digits[1]) = ("x", '"');
        return string.concat("he", string(digits), '"');
    }
}
