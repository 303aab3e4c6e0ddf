// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {WideMath} from "src/WideMath.sol";

interface StablePool {
    function initialize(uint256[4] calldata amounts) external;
    function trade(int256[4] calldata gets, uint256 open, int256 least) external returns (int256 result);
    function quote(int256[4] calldata gets, uint256 open) external view returns (int256 result);
    function state() external view returns (uint256[4] memory);
    function sharesOf(address holder) external view returns (uint256);
}

// The stranger may trade, and profit from others' trades. What it may not do is lower the depth behind a share.
// The pool is so deep that no funds can squeeze a reserve to dust, so depths are good to 18 digits.
contract Trading is Scene {
    using WideMath for uint256;

    StablePool pool;
    address[3] coins;
    address[3] people;
    uint256 amp;
    uint256 fee;
    uint256 worth;
    mapping(address => int256[4]) due;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        people = [alice, bob, carol];
        for (uint256 i; i < 3; i++) coins[i] = address(coin(["coin0", "coin1", "coin2"][i], Hooks.None));
        (amp, fee) = (amount(1, 1000), amount(0, 30_000));
        step("alice founds the pool", alice);
        pool = StablePool(deploy("StablePool", alice, abi.encode(coins, amp, fee)));
        // Anyone may initialize, so she mostly leaves no gap. A pool that the stranger has opened is its own affair.
        if (pick(4) == 0) step("alice initializes it only later", alice);
        else vm.startPrank(alice, alice);
        if (pool.sharesOf(stranger) != 0) return;
        found(alice);

        step("bob sells a coin", bob);
        trade(bob, [-some(), 0, 0, 0], 1);
        step("carol joins with two coins", carol);
        trade(carol, [int256(0), -some(), -some(), 0], 3);
        step("bob buys an exact amount", bob);
        trade(bob, [int256(0), 0, int256(pool.state()[2] / 1000), 0], 0);
        step("bob buys an exact number of shares", bob);
        trade(bob, [int256(0), 0, 0, int256(pool.state()[3] / 1000)], 1);
        step("carol takes out an exact amount", carol);
        trade(carol, [part(0, due[carol][3] / 4), 0, 0, 0], 3);
        step("bob leaves with one coin", bob);
        trade(bob, [int256(0), 0, 0, -due[bob][3]], 2);
        step("carol leaves with all three", carol);
        leave(carol, due[carol][3]);
        step("alice takes out all but the share that must stay", alice);
        leave(alice, due[alice][3] - 1);
    }

    function found(address who) private {
        uint256[4] memory x;
        for (uint256 i; i < 4; i++) x[i] = amount(1e23, 1e24);
        pool.initialize(x);
        due[who] = [-int256(x[0]), -int256(x[1]), -int256(x[2]), int256(x[3])];
        worth = depth(perShare(x));
        for (uint256 i; i < 3; i++) strangerMayGain(coins[i], FUNDS);
    }

    function some() private returns (int256) {
        return int256(amount(1e21, 1e23));
    }

    function part(uint256 i, int256 shares) private view returns (int256) {
        uint256[4] memory x = pool.state();
        return int256(x[i]) * shares / int256(x[3]);
    }

    function trade(address who, int256[4] memory gets, uint256 open) private {
        uint256[4] memory x = expectSound();
        carryOut(who, gets, open, pool.quote(gets, open));
        expect(counted(x, gets) >= worth - worth / 1e18, "a trade is fair to the holders");
        gets[open]++;
        expect(counted(x, gets) <= worth + worth / 1e18, "a trade is the best that is fair");
    }

    function leave(address who, int256 shares) private {
        expectSound();
        carryOut(who, [part(0, shares), part(1, shares), 0, -shares], 2, part(2, shares));
        expectPaid();
    }

    // Leaves the result in `gets`.
    function carryOut(address who, int256[4] memory gets, uint256 open, int256 least) private {
        overheard(abi.encodeCall(pool.trade, (gets, open, least)));
        gets[open] = pool.trade(gets, open, least);
        expect(gets[open] >= least, "a trade meets its limit");
        for (uint256 i; i < 4; i++) due[who][i] += gets[i];
    }

    function expectSound() private returns (uint256[4] memory x) {
        expectPaid();
        x = pool.state();
        for (uint256 i; i < 3; i++) expect(Token(coins[i]).balanceOf(address(pool)) >= x[i], "the reserves are there");
        uint256 shares = pool.sharesOf(stranger);
        for (uint256 i; i < 3; i++) shares += pool.sharesOf(people[i]);
        expect(shares <= x[3], "every share is counted");
        uint256 least = worth - worth / 1e18;
        worth = depth(perShare(x));
        expect(worth >= least, "a share never loses depth");
    }

    function expectPaid() private {
        for (uint256 n; n < 3; n++) {
            address who = people[n];
            for (uint256 i; i < 3; i++) expect(gained(who, coins[i]) >= due[who][i], "coins move only as traded");
            expect(int256(pool.sharesOf(who)) >= due[who][3], "holders keep their shares");
        }
    }

    // D(c), for a trade from the state x.
    function counted(uint256[4] memory x, int256[4] memory gets) private view returns (uint256) {
        uint256[4] memory y;
        for (uint256 i; i < 4; i++) y[i] = uint256(int256(x[i]) + (i < 3 ? -gets[i] : gets[i]));
        (uint256[3] memory r, uint256[3] memory c) = (perShare(x), perShare(y));
        for (uint256 i; i < 3; i++) if (c[i] > r[i]) c[i] -= (c[i] - r[i]) * fee / 1e6;
        return depth(c);
    }

    function perShare(uint256[4] memory x) private pure returns (uint256[3] memory r) {
        for (uint256 i; i < 3; i++) r[i] = x[i] * 1e42 / x[3];
    }

    // Newton's method, which descends from the sum.
    function depth(uint256[3] memory r) private view returns (uint256 d) {
        uint256 sum = r[0] + r[1] + r[2];
        for (d = sum;;) {
            uint256 power = d.mulDiv(d, 3 * r[0]).mulDiv(d, 3 * r[1]).mulDiv(d, 3 * r[2]);
            uint256 next = d.mulDiv(amp * sum + 3 * power, (amp - 1) * d + 4 * power);
            if (next + d / 1e12 >= d) return next;
            d = next;
        }
    }
}
