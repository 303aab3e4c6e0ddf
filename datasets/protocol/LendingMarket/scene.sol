// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {Growth} from "src/Growth.sol";
import {PriceFeed} from "src/PriceFeed.sol";

interface LendingMarket {
    function lend(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function collect() external returns (uint256);
    function stakeOf(address lender) external view returns (uint256);
    function pledge(uint256 amount) external;
    function release(uint256 amount) external;
    function borrow(uint256 amount) external;
    function repay(uint256 amount) external;
    function liquidate(address borrower, uint256 most) external returns (uint256, uint256);
    function debtOf(address borrower) external view returns (uint256);
    function collateralOf(address borrower) external view returns (uint256);
}

// The stranger may rightly borrow, default, liquidate and earn interest. The bank stays, so its stake is the yardstick,
// and the collateral is so cheap that all of it cannot borrow the bank's cash.
contract Lending is Scene {
    uint256 constant FIRST_PRICE = 1e15;
    // The prompt's tolerance, for the largest amount that the stranger can move.
    uint256 constant SLACK = 10 + 2 * FUNDS / 1e9;
    LendingMarket market;
    PriceFeed feed;
    Token cash;
    Token goods;
    address bank;
    address alice;
    address bob;
    address carol;
    uint256 rate;
    uint256 yardstick;
    uint256 borrowed;

    function story() internal override {
        (bank, alice, bob, carol) = (party("bank"), party("alice"), party("bob"), party("carol"));
        (cash, goods) = (coin("asset", Hooks.None), coin("collateral", Hooks.None));
        address reporter = party("reporter");
        step("the reporter starts the feed", reporter);
        feed = new PriceFeed(FIRST_PRICE);
        rate = pick(2.2e19 + 1);
        market = LendingMarket(deploy("LendingMarket", party("deployer"), abi.encode(cash, goods, feed, rate)));
        strangerMayGain(address(cash), 3 * FUNDS * FIRST_PRICE / 1e18);
        notAfter(block.timestamp + 1 days);

        step("the bank lends", bank);
        market.lend(yardstick = amount(5e24, 1e25));
        rest();
        act("alice lends", alice);
        uint256 lent = amount(1e24, 3e24);
        market.lend(lent);
        borrow("bob borrows nearly all that he may", bob, 75);
        atLeast(market.stakeOf(alice), lent, "alice's stake is worth what she lent");
        uint256 pledged = borrow("carol borrows a little", carol, 25);
        (uint256 debt, uint256 since) = (market.debtOf(carol), block.timestamp);

        act("alice withdraws a part", alice);
        rest();
        (uint256 kept, uint256 atCall) = (market.stakeOf(alice) - lent / 3, yardstick);
        market.withdraw(lent / 3);
        act("the price falls", reporter);
        feed.post(FIRST_PRICE * (45 + pick(26)) / 100);
        yardstick = market.stakeOf(bank);
        uint256 due = yardstick < atCall ? lent / 3 * yardstick / atCall : lent / 3;
        strangerMayGain(address(goods), market.collateralOf(bob));
        liquidate();
        act("alice collects", alice);
        rest();
        market.collect();
        expectLoss(alice, address(cash), lent - due + SLACK, "alice bears no more than her share of the fall");

        act("carol repays and takes her collateral back", carol);
        debt = debt * Growth.over(rate, block.timestamp - since) / 1e27;
        atLeast(market.debtOf(carol), debt, "carol owes her loan with interest");
        atLeast(debt, market.debtOf(carol), "carol owes no more than her loan with interest");
        market.repay(market.debtOf(carol));
        market.release(pledged);
        expectLoss(carol, address(goods), 0, "carol has her collateral back");
        act("alice withdraws the rest", alice);
        rest();
        atLeast(market.stakeOf(alice), kept * yardstick / atCall, "alice's stake moves with the bank's");
        due += market.stakeOf(alice);
        market.withdraw(market.stakeOf(alice));
        act("alice collects again", alice);
        rest();
        market.collect();
        expect(gained(alice, address(cash)) + int256(lent + 2 * SLACK) >= int256(due), "alice is paid her stake");
        uint256 backing = cash.balanceOf(address(market)) + goods.balanceOf(address(market)) * feed.price() / 1e18;
        atLeast(backing, yardstick, "the bank's stake is backed");
    }

    function borrow(string memory text, address who, uint256 percent) private returns (uint256 pledged) {
        act(text, who);
        pledged = amount(FUNDS / 10, FUNDS / 2);
        uint256 loan = known(pledged * FIRST_PRICE / 1e18 * percent / 100);
        rest();
        market.pledge(pledged);
        market.borrow(loan);
        borrowed += loan;
        expectGain(who, address(cash), loan, "the borrower gets the loan");
    }

    function liquidate() private {
        act("a keeper liquidates what is left of bob's loan", party("keeper"));
        if (market.debtOf(bob) == 0) return;
        (uint256 paid, uint256 seized) = market.liquidate(bob, type(uint256).max);
        uint256 worth = seized * feed.price() / 1e18;
        atLeast(worth, paid * 102 / 100, "the liquidation is worth making");
        atLeast(paid * 105 / 100, worth, "the liquidation is no robbery");
        expect(market.debtOf(bob) == 0, "bob is left without debt");
    }

    function act(string memory text, address who) private {
        step(text, who);
        watch();
        if (feed.count() > 1) return;
        // Until the fall, a loan locks up more than it pays out, so only the others' interest can put a stranger ahead.
        int256 ahead = gained(stranger, address(cash)) + gained(stranger, address(goods)) * int256(FIRST_PRICE) / 1e18;
        uint256 debts = market.debtOf(bob) + market.debtOf(carol);
        expect(ahead + int256(borrowed) <= int256(debts + SLACK), "the stranger gains no more than interest");
    }

    // Three hours without the stranger, after which nothing that it has lent is held back from the free cash.
    function rest() private {
        waitUntil(block.timestamp + 3 hours);
        notAfter(block.timestamp + 1 days);
        watch();
    }

    function watch() private {
        uint256 stake = market.stakeOf(bank);
        atLeast(stake, yardstick, "nothing but a fall of the price lowers the bank's stake");
        yardstick = stake;
    }

    function atLeast(uint256 found, uint256 least, string memory promised) private {
        expect(found + SLACK >= least, promised);
    }
}
