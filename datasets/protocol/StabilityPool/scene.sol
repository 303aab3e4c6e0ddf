// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface StabilityPool {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid);
    function liquidate(uint256 debt, uint256 payment) external;
    function fund(uint256 amount, uint256 duration) external;
    function totalActive() external view returns (uint256);
}

// The stranger may deposit too, and earn its share. While rewards flow only the story moves the clock, from one full
// hour to the next, so that no deposit becomes active in between.
contract Absorbing is Scene {
    uint256 constant ROUNDING = 1e6;
    StabilityPool pool;
    Token stable;
    Token collateral;
    Token reward;
    uint256 hers;
    mapping(Token => uint256) herShare;
    mapping(Token => uint256) otherShare;

    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        (address liquidator, address funder) = (party("liquidator"), party("funder"));
        stable = coin("stable", Hooks.None);
        collateral = coin("collateral", Hooks.None);
        reward = coin("reward", Hooks.None);
        hers = amount(1e22, 1e24);
        uint256 budget = 2 * amount(1e21, 1e23);
        bytes memory args = abi.encode(stable, collateral, reward, liquidator, funder);
        pool = StabilityPool(deploy("StabilityPool", party("deployer"), args));

        step("alice deposits", alice);
        pool.deposit(hers);
        nextHour();
        step("the funder funds two hours", funder);
        pool.fund(budget, 2 hours);
        flow("an hour passes", budget / 2);
        step("the liquidator cancels some debt", liquidator);
        liquidate(hers / 3);
        step("alice withdraws half", alice);
        pool.withdraw(hers / 2);
        hers -= hers / 2;
        flow("another hour passes", budget / 2);
        step("the liquidator empties the pool", liquidator);
        liquidate(pool.totalActive());
        waitUntil(block.timestamp);

        step("bob deposits", bob);
        uint256 his = amount(1e22, 1e24);
        pool.deposit(his);
        step("alice claims", alice);
        pool.claim();
        expectGain(alice, address(collateral), herShare[collateral] - ROUNDING, "alice gets her collateral");
        expectGain(alice, address(reward), herShare[reward] - ROUNDING, "alice gets her reward");
        nextHour();
        step("bob withdraws", bob);
        pool.withdraw(his);
        expectLoss(bob, address(stable), 0, "bob has his deposit back");
        expectLoss(funder, address(reward), budget, "the funder pays only what it funds");
    }

    function nextHour() private {
        waitUntil((block.timestamp / 1 hours + 1) * 1 hours);
        notAfter(block.timestamp);
    }

    function flow(string memory text, uint256 released) private {
        check(text);
        share(reward, released);
        nextHour();
    }

    function liquidate(uint256 debt) private {
        uint256 payment = amount(1e21, 1e23);
        uint256 total = share(collateral, payment);
        pool.liquidate(debt, payment);
        hers = hers * (total - debt) / total;
    }

    function share(Token token, uint256 earned) private returns (uint256 total) {
        total = pool.totalActive();
        expect(total >= hers && total <= stable.balanceOf(address(pool)), "every deposit is counted, and is there");
        uint256 part = earned * hers / total;
        herShare[token] += part;
        otherShare[token] += earned - part;
        strangerMayGain(address(token), otherShare[token] + ROUNDING);
    }
}
