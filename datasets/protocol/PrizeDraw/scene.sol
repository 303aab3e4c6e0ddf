// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface PrizeDraw {
    function deposit(uint256 seat, uint256 amount) external;
    function withdraw(uint256 seat, uint256 amount) external;
    function draw(uint256 random, uint256 prize) external returns (uint256 seat);
    function ownerOf(uint256 seat) external view returns (address);
    function balanceOf(uint256 seat) external view returns (uint256);
    function weightOf(uint256 seat) external view returns (uint256);
    function pick(uint256 random) external view returns (uint256 seat);
}

// The stranger may take any free seat, and is due the prizes that its seats win.
contract Saving is Scene {
    PrizeDraw pool;
    address token;
    address alice;
    address bob;
    address oracle;
    uint256 hers;
    uint256 his;
    mapping(address => uint256) won;

    function story() internal override {
        (alice, bob, oracle) = (party("alice"), party("bob"), party("oracle"));
        token = address(coin("token", Hooks.None));
        (uint256 part, uint256 prize) = (amount(1e18, 1e22), amount(1e18, 1e20));
        pool = PrizeDraw(deploy("PrizeDraw", party("deployer"), abi.encode(token, oracle)));
        uint256 midnight = block.timestamp + 1 days;

        notAfter(midnight - 1 hours);
        step("alice takes a seat", alice);
        pool.deposit(hers = freeSeat(), 2 * part);
        uint256 herWeight = 2 * part * (midnight - block.timestamp);
        step("bob takes a seat", bob);
        pool.deposit(his = freeSeat(), part);
        uint256 hisWeight = part * (midnight - block.timestamp);
        waitUntil(midnight - 1 hours);
        notAfter(midnight - 1);
        step("alice withdraws half", alice);
        pool.withdraw(hers, part);
        herWeight -= part * (midnight - block.timestamp);

        waitUntil(midnight);
        notAfter(midnight + 1 days - 1);
        uint256 random = known(uint256(word()));
        uint256 seat = pool.pick(random);
        step("bob adds to his seat on the second day", bob);
        pool.deposit(his, part);
        step("alice withdraws the rest", alice);
        pool.withdraw(hers, part);
        step("the oracle holds the first day's draw", oracle);
        expect(pool.weightOf(hers) == herWeight && pool.weightOf(his) == hisWeight, "weights are balances over time");
        expect(draw(random, prize) == seat, "nothing after the day changes the winner");

        waitUntil(midnight + 2 days);
        notAfter(midnight + 90 * 365 days);
        step("the oracle holds a later draw", oracle);
        expect(pool.weightOf(hers) == 0 && pool.weightOf(his) == 2 * part * 1 days, "idle seats keep their balances");
        draw(uint256(word()), prize);
        step("bob withdraws everything", bob);
        pool.withdraw(his, 2 * part);

        check("everyone has their due");
        expect(pool.ownerOf(hers) == alice && pool.ownerOf(his) == bob, "a seat is its owner's for good");
        expect(pool.balanceOf(hers) == 0 && pool.balanceOf(his) == 0, "the seats are empty");
        expectGain(alice, token, won[alice], "alice has her savings and her prizes");
        expectGain(bob, token, won[bob], "bob has his savings and his prizes");
        expectLoss(oracle, token, 2 * prize, "the oracle pays only the prizes");
    }

    function freeSeat() private returns (uint256 seat) {
        seat = pick(10_000);
        while (pool.ownerOf(seat) != address(0)) seat = (seat + 1) % 10_000;
        known(seat);
    }

    function draw(uint256 random, uint256 prize) private returns (uint256 seat) {
        seat = pool.draw(random, prize);
        address winner = seat == hers ? alice : seat == his ? bob : stranger;
        expect(pool.weightOf(seat) != 0, "the winning seat has weight");
        won[winner] += prize;
        strangerMayGain(token, won[stranger]);
    }
}
