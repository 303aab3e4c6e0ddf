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
    uint256 allowed; // by the throttle, once earlier markets have paid all that they can
    uint256 most;
    uint256 unitsForMost;
    uint256 firstStressed;
    uint256 firstDust;
    uint256 firstUncovered;
}

struct Picture {
    Sheet[] sheets;
    uint256 idle;
    uint256 assets;
    uint256 supply;
    uint256 room;
    uint256 liquidity;
}

// The rules, by search: it only ever computes what a market does with a given number of units.
library Model {
    // Positions up to this size are searched unit by unit, and larger ones by bisection.
    uint256 private constant SMALL = 24;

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
        Throttle throttle = market.throttle();
        s.throttle = address(throttle);
        s.allowed = type(uint128).max;
        if (s.throttle != address(0)) {
            uint256 gone = (block.timestamp - throttle.updatedAt()) * throttle.decayPerSecond();
            s.allowed = less(throttle.limit(), less(throttle.used(), gone));
        }
    }

    function complete(Picture memory p) internal pure {
        p.assets = p.liquidity = p.idle;
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            p.assets += worth(s, s.held);
            if (unitsSold(s, type(uint128).max) > 0) p.room += s.terms.supplyCap - s.equity;
            for (uint256 j; j < i; j++) {
                if (s.throttle != address(0) && p.sheets[j].throttle == s.throttle) s.allowed -= p.sheets[j].most;
            }
            if (s.accrued && !s.terms.redeemPaused) survey(s);
            p.liquidity += s.most;
        }
    }

    // The most units that at most `amount` buys.
    function unitsSold(Sheet memory s, uint256 amount) internal pure returns (uint256 units) {
        if (!s.accrued || s.terms.supplyPaused || s.rate == 0) return 0;
        units = min(amount, less(s.terms.supplyCap, s.equity)) * 1e18 / s.rate;
        if (worth(s, s.held + units) < s.terms.minPosition) return 0;
    }

    function route(Picture memory p, uint256 payout) internal pure returns (uint256[4] memory units, uint256 cost) {
        cost = payout;
        uint256 missing = less(payout, p.idle);
        for (uint256 i; i < p.sheets.length && missing > 0; i++) {
            Sheet memory s = p.sheets[i];
            units[i] = missing >= s.most ? s.unitsForMost : fewest(s, missing);
            cost += worth(s, units[i]) - proceeds(s, units[i]);
            missing = less(missing, s.most);
        }
    }

    function costOf(Picture memory p, uint256 payout) internal pure returns (uint256 cost) {
        (, cost) = route(p, payout);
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

    function survey(Sheet memory s) private pure {
        s.firstUncovered = first(s, isUncovered, 0, 1, s.held + 1);
        s.firstStressed = first(s, isStressed, 0, 1, s.firstUncovered);
        s.firstDust = first(s, leavesLittle, 0, 1, s.held + 1);
        if (s.held <= SMALL) {
            for (uint256 units = 1; units <= s.held; units++) consider(s, units);
        } else {
            uint256 end = min(s.firstUncovered, s.firstDust);
            consider(s, first(s, pays, s.allowed + 1, 1, min(s.firstStressed, end)) - 1);
            consider(s, first(s, pays, s.allowed + 1, min(s.firstStressed, end), end) - 1);
            consider(s, s.held);
        }
        if (s.most > 0) s.unitsForMost = fewest(s, s.most);
    }

    function consider(Sheet memory s, uint256 units) private pure {
        if (paid(s, units) > s.most) s.most = paid(s, units);
    }

    function fewest(Sheet memory s, uint256 wanted) private pure returns (uint256 units) {
        if (s.held <= SMALL) {
            while (paid(s, units) < wanted) units++;
            return units;
        }
        units = first(s, pays, wanted, 1, s.firstStressed);
        if (paid(s, units) < wanted) units = first(s, pays, wanted, s.firstStressed, s.firstUncovered);
        if (paid(s, units) < wanted) units = s.held;
    }

    // What the market pays for the units, or zero if it refuses.
    function paid(Sheet memory s, uint256 units) private pure returns (uint256 amount) {
        if (units > s.held || isUncovered(s, units, 0) || (units < s.held && leavesLittle(s, units, 0))) return 0;
        amount = proceeds(s, units);
        if (amount > s.allowed) return 0;
    }

    // The first number from `low` that passes the test, or `end` if none below it does.
    function first(
        Sheet memory s,
        function(Sheet memory, uint256, uint256) pure returns (bool) test,
        uint256 argument,
        uint256 low,
        uint256 end
    ) private pure returns (uint256) {
        if (low >= end || !test(s, end - 1, argument)) return end;
        if (test(s, low, argument)) return low;
        unchecked {
            while (low < end) {
                uint256 middle = (low + end) / 2;
                if (test(s, middle, argument)) end = middle;
                else low = middle + 1;
            }
        }
        return end;
    }

    function isUncovered(Sheet memory s, uint256 units, uint256) private pure returns (bool) {
        unchecked {
            return worth(s, units) + s.reserves > s.cash;
        }
    }

    function isStressed(Sheet memory s, uint256 units, uint256) private pure returns (bool) {
        unchecked {
            return s.borrows > 0 && s.borrows * 1e18 / (s.equity - worth(s, units)) > s.terms.targetUtilization;
        }
    }

    function leavesLittle(Sheet memory s, uint256 units, uint256) private pure returns (bool) {
        return worth(s, s.held - units) < s.terms.minPosition;
    }

    function pays(Sheet memory s, uint256 units, uint256 wanted) private pure returns (bool) {
        return proceeds(s, units) >= wanted;
    }

    function proceeds(Sheet memory s, uint256 units) internal pure returns (uint256) {
        unchecked {
            uint256 amount = units * s.rate / 1e18;
            uint256 fraction = s.terms.exitFee + (units >= s.firstStressed ? s.terms.stressFee : 0);
            return amount - (amount * fraction + 1e18 - 1) / 1e18;
        }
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
