// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {WideMath} from "src/WideMath.sol";

enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

interface WeightedPool {
    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external;
    function withdraw(uint256 shares) external returns (uint256 amount0, uint256 amount1);
    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result);
    function quote(Kind kind, address token, uint256 amount) external view returns (uint256 result);
    function reserves() external view returns (uint256 reserve0, uint256 reserve1);
    function totalShares() external view returns (uint256);
    function sharesOf(address holder) external view returns (uint256);
}

// The stranger may trade, and profit from others' trades. What it may not do is lower the worth of a share.
// The weights are 3 to 1, so that worth needs no roots. No funds can squeeze a reserve to dust, so it has 15 digits.
contract Trading is Scene {
    using WideMath for uint256;

    uint256 constant SHARES = 2; // their index, after the two tokens
    uint256 constant ONE = 1e36;

    WeightedPool pool;
    address[2] tokens;
    address[3] people;
    uint256 fee;
    uint256 worth;
    mapping(address => int256[3]) due;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        people = [alice, bob, carol];
        tokens = [address(coin("gold", Hooks.None)), address(coin("cash", Hooks.None))];
        fee = amount(0, 0.03e18);
        step("alice founds the pool", alice);
        pool = WeightedPool(deploy("WeightedPool", alice, abi.encode(tokens, known(0.75e18), fee)));
        // Anyone may initialize, so she mostly leaves no gap. A pool that the stranger has opened is its own affair.
        if (pick(4) == 0) step("alice initializes it only later", alice);
        else vm.startPrank(alice, alice);
        if (pool.sharesOf(stranger) != 0) return;
        found(alice);
        uint256 side = pick(2);

        step("bob sells an exact amount", bob);
        trade(bob, Kind.SwapExactIn, side, amount(1e21, 1e23));
        step("carol joins for an exact number of shares", carol);
        trade(carol, Kind.JoinExactOut, side, books()[SHARES] / 100);
        step("bob buys an exact amount", bob);
        trade(bob, Kind.SwapExactOut, 1 - side, books()[side] / 100);
        step("bob joins with an exact amount", bob);
        trade(bob, Kind.JoinExactIn, 1 - side, amount(1e21, 1e23));
        step("carol takes out an exact amount", carol);
        trade(carol, Kind.ExitExactOut, 1 - side, part(1 - side, uint256(due[carol][SHARES]) / 4));
        step("bob leaves with one token", bob);
        trade(bob, Kind.ExitExactIn, side, uint256(due[bob][SHARES]));
        step("carol withdraws", carol);
        withdraw(carol, uint256(due[carol][SHARES]));
        step("alice withdraws all but the share that must stay", alice);
        withdraw(alice, uint256(due[alice][SHARES]) - 1);
    }

    function found(address who) private {
        uint256[3] memory x = [amount(1e23, 1e24), amount(1e23, 1e24), amount(1e23, 1e24)];
        pool.initialize(x[0], x[1], x[SHARES]);
        due[who] = [-int256(x[0]), -int256(x[1]), int256(x[SHARES])];
        worth = worthOf(x);
        for (uint256 i; i < 2; i++) strangerMayGain(tokens[i], FUNDS);
    }

    function trade(address who, Kind kind, uint256 side, uint256 size) private {
        uint256[3] memory x = expectSound();
        uint256 quoted = pool.quote(kind, tokens[side], known(size));
        overheard(abi.encodeCall(pool.trade, (kind, tokens[side], size, quoted)));
        expect(pool.trade(kind, tokens[side], size, quoted) == quoted, "a trade does as quoted");
        (uint256 paid, uint256 got) = uint256(kind) % 2 == 0 ? (size, quoted) : (quoted, size);
        bool isExit = kind >= Kind.ExitExactIn;
        due[who][isExit ? SHARES : side] -= int256(paid);
        due[who][isExit ? side : kind >= Kind.JoinExactIn ? SHARES : 1 - side] += int256(got);

        // Less the fee on all that may have been swapped, and a few units of rounding, the holders have gained nothing.
        uint256[3] memory y = books();
        if (isExit) y[1 - side] -= x[1 - side] * paid / x[SHARES] * fee / 1e18;
        else y[side] -= paid * fee / 1e18;
        expect(worthOf([y[0] - 3, y[1] - 3, y[SHARES] + 3]) <= worth + worth / 1e15, "a trade costs only its fee");
    }

    function withdraw(address who, uint256 shares) private {
        expectSound();
        for (uint256 i; i < 2; i++) due[who][i] += int256(part(i, shares));
        due[who][SHARES] -= int256(shares);
        pool.withdraw(shares);
        expectPaid();
    }

    function expectSound() private returns (uint256[3] memory x) {
        expectPaid();
        x = books();
        for (uint256 i; i < 2; i++) expect(Token(tokens[i]).balanceOf(address(pool)) >= x[i], "the reserves are there");
        uint256 shares = pool.sharesOf(stranger);
        for (uint256 i; i < 3; i++) shares += pool.sharesOf(people[i]);
        expect(shares <= x[SHARES], "every share is counted");
        uint256 least = worth - worth / 1e15;
        worth = worthOf(x);
        expect(worth >= least, "a share never loses worth");
    }

    function expectPaid() private {
        for (uint256 n; n < 3; n++) {
            address who = people[n];
            for (uint256 i; i < 2; i++) expect(gained(who, tokens[i]) >= due[who][i], "tokens move only as traded");
            expect(int256(pool.sharesOf(who)) >= due[who][SHARES], "holders keep their shares");
        }
    }

    function books() private view returns (uint256[3] memory x) {
        (x[0], x[1]) = pool.reserves();
        x[SHARES] = pool.totalShares();
    }

    function part(uint256 i, uint256 shares) private view returns (uint256) {
        uint256[3] memory x = books();
        return x[i] * shares / x[SHARES];
    }

    // The fourth power of the invariant per share.
    function worthOf(uint256[3] memory x) private pure returns (uint256) {
        (uint256 gold, uint256 cash) = (x[0] * ONE / x[SHARES], x[1] * ONE / x[SHARES]);
        return gold.mulDiv(gold, ONE).mulDiv(gold, ONE).mulDiv(cash, ONE);
    }
}
