// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// The new rules, applied to every user in every epoch. Its own error is under 1e-30 wei.
abstract contract Model {
    struct User {
        uint256 staked;
        uint256 lockEnd;
        uint256 leaving;
        uint256 released;
        uint256 reward; // scaled, claimed or not
        uint256 claimed;
    }

    uint256 internal constant GENESIS = 1_700_000_123;
    uint256 internal constant WEEK = 7 days;
    uint256 internal constant FINE = 1e42;

    address[] internal users;
    mapping(address => User) internal model;
    mapping(uint256 => uint256) internal pots;
    uint256 internal left; // scaled
    uint256 internal paidUntil;

    function epochNow() internal view returns (uint256) {
        return (block.timestamp - GENESIS) / WEEK;
    }

    function weightIn(uint256 epoch, address who) internal view returns (uint256) {
        User storage u = model[who];
        return u.staked * (u.lockEnd > epoch ? 1 + u.lockEnd - epoch : 1) + u.leaving;
    }

    function totalIn(uint256 epoch) internal view returns (uint256 total) {
        for (uint256 i; i < users.length; i++) total += weightIn(epoch, users[i]);
    }

    function portion(uint256 amount, uint256 part, uint256 whole) internal pure returns (uint256) {
        return amount / whole * part + amount % whole * part / whole;
    }

    function advanceModel() internal {
        bool released;
        for (uint256 time = paidUntil; time < block.timestamp;) {
            uint256 epoch = (time - GENESIS) / WEEK;
            uint256 end = GENESIS + (epoch + 1) * WEEK;
            uint256 until = end < block.timestamp ? end : block.timestamp;
            if (left != 0) share(epoch, left * (until - time) / (end - time));
            time = until;
            if (time < end) break;
            left += pots[epoch + 1] * FINE;
            for (uint256 i; !released && i < users.length; i++) {
                model[users[i]].released += model[users[i]].leaving;
                model[users[i]].leaving = 0;
            }
            released = true;
        }
        paidUntil = block.timestamp;
    }

    function share(uint256 epoch, uint256 amount) private {
        uint256 total = totalIn(epoch);
        if (total == 0) return;
        left -= amount;
        for (uint256 i; i < users.length; i++) {
            model[users[i]].reward += portion(amount, weightIn(epoch, users[i]), total);
        }
    }
}
