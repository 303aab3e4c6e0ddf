// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// A price is what 1e18 units of the collateral are worth in units of the asset.
contract PriceFeed {
    struct Round {
        uint64 time;
        uint192 price;
    }

    address public immutable reporter = msg.sender;
    Round[] public rounds;

    constructor(uint256 first) {
        post(first);
    }

    function post(uint256 next) public {
        require(msg.sender == reporter, "not the reporter");
        require(next >= 1e3 && next <= 1e33, "out of range");
        rounds.push(Round(uint64(block.timestamp), uint192(next)));
    }

    function price() external view returns (uint256) {
        return rounds[rounds.length - 1].price;
    }

    function count() external view returns (uint256) {
        return rounds.length;
    }
}
