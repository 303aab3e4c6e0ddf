// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";
import {Op} from "../helpers/Auditor.sol";
import {Model} from "../helpers/Model.sol";
import {Setting} from "../helpers/Setting.sol";

contract SequencesTest is Setting {
    uint256 private size;

    function testSequencesWithSmallAmounts() public {
        for (uint256 seed = 1; seed <= 2; seed++) play(seed, 3e5, 40e18, 300e18, 3);
        for (uint256 seed = 11; seed <= 12; seed++) play(seed, 5e4, 0.2e18, 4e18, 3);
    }

    function testSequencesWithLargeAmountsAndUnitsOfAnySize() public {
        for (uint256 seed = 21; seed <= 22; seed++) play(seed, 1e12, 1e12, 1e27, 3);
        play(31, 3e29, 1e12, 1e27, 3);
    }

    function play(uint256 seed, uint256 size_, uint256 leastRate, uint256 mostRate, uint256 steps) private {
        reseed(seed);
        size = size_;
        delete markets;
        Throttle shared = throttled(uint128(between(size / 2, 2 * size)), uint128(size / 1e6));
        for (uint256 count = 3 + seed % 2; count > 0; count--) {
            add(anyScale(leastRate, mostRate), anyTerms(), chance(3) ? NONE : shared).supply(between(size / 2, size));
        }
        open(0);
        auditor.run(Op.Deposit, vault.maxDeposit(address(auditor)) * 7 / 8);
        giveShares(bob, between(0, vault.totalSupply() / 2));
        for (uint256 i; i < markets.length; i++) markets[i].lend(between(0, markets[i].cash() / 2));
        for (; steps > 0; steps--) {
            disturb(markets[between(0, markets.length - 1)]);
            if (!chance(4)) skip(anyScale(1, 60 days));
            if (steps % 2 == 0) auditor.auditEntry();
            auditor.auditExit();
            auditor.auditPayout(between(0, vault.maxWithdraw(address(auditor))), chance(2) ? 15 : between(1, 14));
            auditor.runAny(Op(between(0, 3)), between(0, 1e18));
        }
    }

    function disturb(Market market) private {
        market.accrue();
        uint256 kind = between(0, 7);
        if (kind == 0) {
            market.lend(between(0, Model.less(market.cash(), market.reserves())));
        } else if (kind == 1) {
            market.repay(between(0, market.borrows()));
        } else if (kind == 2) {
            market.writeOff(between(0, market.borrows()));
        } else if (kind == 3) {
            token.mint(chance(2) ? address(market) : address(vault), anyScale(1, size / 10));
        } else if (kind == 4) {
            market.redeem(between(0, market.unitsOf(address(this))));
        } else {
            Market.Terms memory terms = anyTerms();
            (terms.supplyPaused, terms.redeemPaused) = (chance(6), chance(6));
            if (chance(8)) terms.baseRate = 1e12 + 1;
            market.setTerms(terms);
        }
    }

    function anyTerms() private returns (Market.Terms memory terms) {
        terms.baseRate = uint64(between(0, 1e10));
        terms.slope = uint64(between(0, 3e10));
        terms.reserveFactor = uint64(between(0, 0.5e18));
        terms.targetUtilization = uint64(between(0.2e18, 1e18));
        terms.exitFee = chance(4) ? 0 : uint64(between(0, 0.05e18));
        terms.stressFee = uint64(between(0, 0.25e18));
        terms.supplyCap = uint128(between(size * 3 / 2, 2 * size));
        terms.minPosition = chance(3) ? 0 : uint128(between(0, size * 2 / 3));
    }

    function chance(uint256 oneIn) private returns (bool) {
        return between(1, oneIn) == 1;
    }
}
