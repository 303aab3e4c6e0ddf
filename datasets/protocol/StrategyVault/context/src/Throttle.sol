// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// Slows the flow of assets out of its members.
contract Throttle {
    address public immutable governor = msg.sender;
    mapping(address => bool) public isMember;
    uint128 public limit;
    uint128 public decayPerSecond;
    uint128 public used;
    uint64 public updatedAt;

    function admit(address member) external {
        require(msg.sender == governor, "not the governor");
        isMember[member] = true;
    }

    function configure(uint128 limit_, uint128 decayPerSecond_) external {
        require(msg.sender == governor, "not the governor");
        _decay();
        limit = limit_;
        decayPerSecond = decayPerSecond_;
    }

    function pass(uint256 amount) external returns (bool) {
        require(isMember[msg.sender], "not a member");
        _decay();
        if (used + amount > limit) return false;
        used += uint128(amount);
        return true;
    }

    function _decay() private {
        uint256 gone = (block.timestamp - updatedAt) * decayPerSecond;
        used = gone < used ? used - uint128(gone) : 0;
        updatedAt = uint64(block.timestamp);
    }
}
