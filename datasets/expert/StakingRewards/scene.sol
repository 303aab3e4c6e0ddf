// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface StakingRewards {
    function stake(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external;
    function fund(uint256 amount, uint256 duration) external;
    function totalStaked() external view returns (uint256);
}

// The stranger may stake too. While rewards flow only the story moves the clock, so that it knows each one's share.
contract Staking is Scene {
    uint256 constant ROUNDING = 1e6;
    StakingRewards pool;
    Token staked;
    Token reward;
    uint256 hers;
    uint256 budget;
    uint256 flowed;
    uint256 herReward;

    function story() internal override {
        (address owner, address alice) = (party("owner"), party("alice"));
        (staked, reward) = (coin("stake", Hooks.Recipient), coin("reward", Hooks.Recipient));
        (hers, budget) = (amount(1e21, 1e24), amount(1e22, 1e24));
        pool = StakingRewards(deploy("StakingRewards", owner, abi.encode(staked, reward)));

        step("alice stakes", alice);
        pool.stake(hers);
        step("the owner funds 30 days", owner);
        pool.fund(budget, 30 days);
        notAfter(block.timestamp);
        flow("15 days pass");
        notAfter(block.timestamp);
        step("alice claims", alice);
        pool.claim();
        flow("15 more days pass");

        step("alice claims again", alice);
        pool.claim();
        expectGain(alice, address(reward), herReward - ROUNDING, "alice gets her share of the rewards");
        step("alice withdraws", alice);
        pool.withdraw(hers);
        expectLoss(alice, address(staked), 0, "alice has her stake back");
        step("the owner funds another period", owner);
        pool.fund(budget, 30 days);
        notAfter(block.timestamp);
        expectLoss(owner, address(reward), 2 * budget, "the owner pays only what it funds");
    }

    function flow(string memory text) private {
        check(text);
        uint256 total = pool.totalStaked();
        expect(total >= hers && total <= staked.balanceOf(address(pool)), "every stake is counted, and is there");
        waitUntil(block.timestamp + 15 days);
        flowed += budget / 2;
        herReward += budget / 2 * hers / total;
        strangerMayGain(address(reward), flowed - herReward + ROUNDING);
    }
}
