// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {FullMath} from "src/FullMath.sol";

// The ideal pool, account by account, with no running product. Deposits have 256 binary places and earnings 96.
// Everything rounds down, so a true value is at most a known slack above the one kept here.
library IdealPool {
    uint256 internal constant ACCOUNTS = 4;

    struct Account {
        uint256 waiting;
        uint256 whole;
        uint256 fraction;
        uint256 collateral;
        uint256 reward;
    }

    struct State {
        Account[ACCOUNTS] accounts;
        uint256 active;
        uint256 waiting;
        uint256 unreleased;
        uint256 secondsLeft;
    }

    function deposit(State storage s, uint256 who, uint256 amount) internal {
        s.accounts[who].waiting += amount;
        s.waiting += amount;
    }

    function withdraw(State storage s, uint256 who, uint256 amount) internal {
        Account storage a = s.accounts[who];
        uint256 early = amount < a.waiting ? amount : a.waiting;
        a.waiting -= early;
        s.waiting -= early;
        amount -= early;
        s.active -= amount;
        // The true deposit may be a whole number that the one kept here falls just short of.
        if (amount > a.whole) (a.whole, a.fraction) = (0, 0);
        else a.whole -= amount;
    }

    function liquidate(State storage s, uint256 debt, uint256 payment) internal {
        uint256 total = s.active;
        for (uint256 i; i < ACCOUNTS; i++) {
            Account storage a = s.accounts[i];
            if (a.whole == 0 && a.fraction == 0) continue;
            a.collateral += shareOf(a, payment << 96, total);
            (uint256 hi, uint256 lo) = FullMath.mul512(a.fraction, total - debt);
            hi += a.whole * (total - debt);
            a.whole = hi / total;
            uint256 upper = (hi % total) << 128 | lo >> 128;
            a.fraction = (upper / total) << 128 | ((upper % total) << 128 | uint128(lo)) / total;
        }
        s.active = total - debt;
    }

    function fund(State storage s, uint256 amount, uint256 duration) internal {
        s.unreleased += amount << 96;
        s.secondsLeft = duration;
    }

    function pass(State storage s, uint256 from, uint256 to) internal {
        uint256 hour = (from / 1 hours + 1) * 1 hours;
        if (hour <= to) {
            release(s, hour - from);
            from = hour;
            for (uint256 i; i < ACCOUNTS; i++) {
                s.accounts[i].whole += s.accounts[i].waiting;
                s.accounts[i].waiting = 0;
            }
            s.active += s.waiting;
            s.waiting = 0;
        }
        release(s, to - from);
    }

    function release(State storage s, uint256 time) private {
        if (s.active == 0 || s.secondsLeft == 0) return;
        if (time > s.secondsLeft) time = s.secondsLeft;
        uint256 amount = FullMath.mulDiv(s.unreleased, time, s.secondsLeft);
        s.unreleased = FullMath.mulDiv(s.unreleased, s.secondsLeft - time, s.secondsLeft);
        s.secondsLeft -= time;
        for (uint256 i; i < ACCOUNTS; i++) s.accounts[i].reward += shareOf(s.accounts[i], amount, s.active);
    }

    function shareOf(Account storage a, uint256 amount, uint256 total) private view returns (uint256) {
        (uint256 part,) = FullMath.mul512(amount, a.fraction);
        return FullMath.mulDiv(amount, a.whole, total) + part / total;
    }
}
