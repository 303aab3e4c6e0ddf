// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Status, Subscription} from "./Store.sol";

// The arithmetic of one subscription.
library Billing {
    function payer(Subscription memory s) internal pure returns (address) {
        return s.sponsor == address(0) ? s.holder : s.sponsor;
    }

    function endedEarly(Subscription memory s) internal pure returns (bool) {
        return s.status >= Status.Cancelled;
    }

    // What its paid time is worth.
    function value(Subscription memory s) internal pure returns (uint256) {
        return s.end > s.start ? uint256(s.rate) * (s.end - s.start) : 0;
    }

    // The part of it that lies before the given time.
    function upTo(Subscription memory s, uint256 time) internal pure returns (Subscription memory part) {
        part = s;
        if (time < part.end) part.end = uint32(time);
    }
}
