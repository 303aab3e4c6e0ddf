// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken, Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";
import {Auditor, Op} from "./Auditor.sol";
import {IVault} from "./IVault.sol";
import {PlainToken} from "./PlainToken.sol";
import {Test} from "./Test.sol";

// The test is the governor of every market and throttle, and their other supplier.
abstract contract Setting is Test {
    Throttle internal constant NONE = Throttle(address(0));

    PlainToken internal token = new PlainToken(18);
    Market[] internal markets;
    IVault internal vault;
    Auditor internal auditor;

    function capped(uint256 cap) internal pure returns (Market.Terms memory terms) {
        terms.supplyCap = uint128(cap);
    }

    function throttled(uint128 limit, uint128 decay) internal returns (Throttle throttle) {
        throttle = new Throttle();
        throttle.configure(limit, decay);
    }

    function add(uint256 rate, Market.Terms memory terms, Throttle throttle) internal returns (Market market) {
        market = new Market(IToken(address(token)), throttle, rate);
        market.setTerms(terms);
        if (throttle != NONE) throttle.admit(address(market));
        token.endow(address(this), 1e36, address(market));
        markets.push(market);
    }

    function open(uint256 assets) internal {
        vault = IVault(deploy("StrategyVault", abi.encode(token, markets)));
        auditor = new Auditor(token, vault, markets);
        if (assets > 0) auditor.run(Op.Deposit, assets);
    }

    function giveShares(address to, uint256 shares) internal {
        vm.prank(address(auditor));
        vault.transfer(to, shares);
    }

    // The figure is worked out apart from the model, so it checks that too.
    function expectRoom(uint256 room) internal {
        assertEq(auditor.auditEntry(), room, "the room");
    }

    function audit() internal {
        auditor.auditEntry();
        auditor.auditExit();
    }
}
