// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IQueue} from "./IQueue.sol";
import {Asset} from "../../src/Asset.sol";

// A manager that also holds shares, and makes thousands of calls in one transaction.
contract Crowd {
    IQueue private queue;
    uint256 public worth; // of the waiting shares, in assets; `climb` alone keeps it

    function open(IQueue queue_, Asset asset) external {
        queue = queue_;
        asset.approve(address(queue), type(uint256).max);
    }

    // Requests one whole share at a time. After every `stride` requests, the price rises by 1e12.
    function climb(uint256 count, uint256 stride) external {
        IQueue q = queue;
        uint256 price = q.price();
        uint256 free = q.freeShares() / 1e18;
        uint256 sum = worth;
        for (uint256 i = 1; i <= count; i++) {
            q.request(1e18);
            sum += price;
            if (i % stride != 0) continue;
            price += 1e12;
            q.report(sum + (free - i) * price);
        }
        worth = sum;
    }

    function cancelRange(uint256 first, uint256 last) external {
        for (uint256 id = first; id <= last; id++) queue.cancel(id, type(uint256).max);
    }

    // Fills one whole share at a time, and lowers the price by 1e12 after each. All rates must equal the price.
    function nibble(uint256 count) external returns (uint256 spent) {
        IQueue q = queue;
        uint256 price = q.price();
        uint256 shares = (q.freeShares() + q.waitingShares()) / 1e18;
        for (uint256 i = 1; i <= count; i++) {
            spent += q.fill(price);
            price -= 1e12;
            q.report((shares - i) * price);
        }
    }
}
