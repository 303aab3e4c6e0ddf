// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

contract Gift {
    constructor(address to) payable {
        selfdestruct(payable(to));
    }
}

// Repeats what the search did.
contract Attack {
    Turns private stage;
    address private target;
    uint256 private lastStep;
    uint256 private callbacks;
    bool private inTurn;

    function turn(address target_, uint256 step) external payable {
        (stage, target, lastStep, inTurn) = (Turns(msg.sender), target_, step, true);
        // MOVES
        (callbacks, inTurn) = (0, false);
    }

    fallback() external payable {
        uint256 step = inTurn ? lastStep : lastStep + 1;
        if (gasleft() < 100_000) return;
        uint256 number = ++callbacks;
        // CALLBACKS
    }

    function send(uint256 value, bytes memory data) private returns (bool landed) {
        if (msg.sig == this.turn.selector) callbacks = 0;
        (landed,) = target.call{value: value, gas: gasleft() / 2}(data);
    }

    function give(uint256 asset, uint256 to, uint256 amount) private {
        if (asset == 0) new Gift{value: amount}(address(uint160(to)));
        else Token(address(uint160(asset))).transfer(address(uint160(to)), amount);
    }

    function cast(string memory name) private view returns (uint256) {
        return uint160(stage.addressOf(name));
    }

    function held(uint256 asset) private view returns (uint256) {
        return asset == 0 ? target.balance : Token(address(uint160(asset))).balanceOf(target);
    }
}
