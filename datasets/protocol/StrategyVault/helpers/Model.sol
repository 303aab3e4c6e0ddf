// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";

// A market just after a real call of accrue.
struct Sheet {
    Market.Terms terms;
    address throttle;
    bool accrued;
    uint256 cash;
    uint256 borrows;
    uint256 reserves;
    uint256 equity;
    uint256 rate;
    uint256 held;
    uint256 allowed; // by the throttle
    uint256 totalUnits;
    uint256 slack;
}

struct Picture {
    Sheet[] sheets;
    uint256 idle;
    uint256 assets;
    uint256 supply;
    uint256 room;
}

struct Outcome {
    uint256 raised;
    uint256 fees;
    uint256 slack;
}

// The rules of the prompt and of the markets.
library Model {
    // Changes the market, so the caller must revert.
    function read(Market market, address vault) internal returns (Sheet memory s) {
        s.accrued = market.accrue() == Market.Code.Ok;
        s.terms = market.terms();
        s.cash = market.cash();
        s.borrows = market.borrows();
        s.reserves = market.reserves();
        s.equity = s.cash + s.borrows - s.reserves;
        s.rate = market.exchangeRate();
        s.held = market.unitsOf(vault);
        s.totalUnits = market.totalUnits();
        Throttle throttle = market.throttle();
        s.throttle = address(throttle);
        s.allowed = type(uint128).max;
        if (s.throttle != address(0)) {
            uint256 gone = (block.timestamp - throttle.updatedAt()) * throttle.decayPerSecond();
            s.allowed = less(throttle.limit(), less(throttle.used(), gone));
        }
    }

    function complete(Picture memory p) internal pure {
        p.assets = p.idle;
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            p.assets += worth(s, s.held);
            if (unitsSold(s, type(uint128).max) > 0) p.room += s.terms.supplyCap - s.equity;
            s.slack = 8 * ((s.rate + s.totalUnits) / 1e18 + 10);
        }
    }

    // The most units that at most `amount` buys.
    function unitsSold(Sheet memory s, uint256 amount) internal pure returns (uint256 units) {
        if (!s.accrued || s.terms.supplyPaused || s.rate == 0) return 0;
        units = min(amount, less(s.terms.supplyCap, s.equity)) * 1e18 / s.rate;
        if (worth(s, s.held + units) < s.terms.minPosition) return 0;
    }

    function toShares(Picture memory p, uint256 assets) internal pure returns (uint256) {
        return assets * (p.supply + 1e6) / (p.assets + 1);
    }

    function toSharesUp(Picture memory p, uint256 assets) internal pure returns (uint256) {
        return (assets * (p.supply + 1e6) + p.assets) / (p.assets + 1);
    }

    function toAssets(Picture memory p, uint256 shares) internal pure returns (uint256) {
        return shares * (p.assets + 1) / (p.supply + 1e6);
    }

    function toAssetsUp(Picture memory p, uint256 shares) internal pure returns (uint256) {
        return (shares * (p.assets + 1) + p.supply + 1e6 - 1) / (p.supply + 1e6);
    }

    // What two calls bring and cost if the market has `borrows`, throttles aside. Zero units stand for no call.
    function redeem(Sheet memory s, uint256[2] memory units, uint256 borrows)
        internal
        pure
        returns (bool ok, uint256 net, uint256 fees)
    {
        uint256 gone;
        for (uint256 i; i < 2; i++) {
            if (units[i] == 0) continue;
            if (!s.accrued || s.terms.redeemPaused || gone + units[i] > s.held) return (false, 0, 0);
            uint256 equity = s.equity - net - fees;
            uint256 rate = equity * 1e18 / (s.totalUnits - gone);
            uint256 amount = units[i] * rate / 1e18;
            gone += units[i];
            if (amount + borrows > equity) return (false, 0, 0);
            if (gone < s.held && (s.held - gone) * rate / 1e18 < s.terms.minPosition) return (false, 0, 0);
            uint256 fee = s.terms.exitFee;
            if (borrows > 0 && borrows * 1e18 / (equity - amount) > s.terms.targetUtilization) fee += s.terms.stressFee;
            fee = (amount * fee + 1e18 - 1) / 1e18;
            if (amount == fee) return (false, 0, 0);
            net += amount - fee;
            fees += fee;
        }
        ok = true;
    }

    // What a plan brings and costs. It brings nothing unless it counts.
    function judge(Picture memory p, uint256[2][4] memory plan) internal pure returns (Outcome memory o) {
        for (uint256 i; i < p.sheets.length; i++) {
            if (plan[i][0] + plan[i][1] > 0) o.slack += p.sheets[i].slack;
        }
        uint256[4] memory passed;
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            (bool ok, uint256 net, uint256 fees) = redeem(s, plan[i], s.borrows);
            if (ok && plan[i][0] > 0 && plan[i][1] > 0) ok = isFirm(s, plan[i], o.slack, fees);
            if (!ok || (passed[groupOf(p, i)] += net) > less(s.allowed, o.slack)) return Outcome(0, 0, 0);
            o.raised += net;
            o.fees += fees;
        }
    }

    function isFirm(Sheet memory s, uint256[2] memory units, uint256 slack, uint256 fees) private pure returns (bool) {
        (bool ok,, uint256 higher) = redeem(s, units, s.borrows + slack);
        (,, uint256 lower) = redeem(s, units, less(s.borrows, slack));
        return ok && higher == fees && lower == fees;
    }

    // The first market with the same throttle.
    function groupOf(Picture memory p, uint256 i) internal pure returns (uint256 group) {
        if (p.sheets[i].throttle == address(0)) return i;
        while (p.sheets[group].throttle != p.sheets[i].throttle) group++;
    }

    // The most that can go without the stress fee, if the market has `borrows`.
    function unstressed(Sheet memory s, uint256 borrows) internal pure returns (uint256) {
        return borrows == 0 ? s.equity : less(s.equity, borrows * 1e18 / (uint256(s.terms.targetUtilization) + 1) + 1);
    }

    function worth(Sheet memory s, uint256 units) internal pure returns (uint256) {
        unchecked {
            return units * s.rate / 1e18;
        }
    }

    function less(uint256 a, uint256 b) internal pure returns (uint256) {
        return a > b ? a - b : 0;
    }

    function min(uint256 a, uint256 b) internal pure returns (uint256) {
        return a < b ? a : b;
    }
}
