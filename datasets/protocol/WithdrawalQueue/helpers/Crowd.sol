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

    // Each step requests one whole share in each of `width` lanes, from `lane` on. Then the price rises by 1e12.
    function climb(uint256 steps, uint256 lane, uint256 width) external {
        IQueue q = queue;
        (uint256 price, uint256 free, uint256 sum) = (q.price(), q.freeShares() / 1e18, worth);
        for (; steps != 0; steps--) {
            for (uint256 i; i < width; i++) q.request(lane + i, 1e18);
            sum += price * width;
            free -= width;
            price += 1e12;
            q.report(sum + free * price);
        }
        worth = sum;
    }

    function pile(uint256 count, uint256 lane) external {
        for (; count != 0; count--) queue.request(lane, 1e18);
    }

    function repeatReport(uint256 count, uint256 assets) external {
        for (; count != 0; count--) queue.report(assets);
    }

    function cancelRange(uint256 first, uint256 last) external {
        for (uint256 id = first; id <= last; id++) queue.cancel(id, type(uint256).max);
    }

    // Fills six whole shares at a time, and lowers the price by 1e12 after each. All rates must equal the price.
    function nibble(uint256 count) external returns (uint256 spent) {
        IQueue q = queue;
        uint256 price = q.price();
        uint256 shares = (q.freeShares() + q.waitingShares()) / 1e18;
        for (uint256 i = 1; i <= count; i++) {
            spent += q.fill(6 * price);
            price -= 1e12;
            q.report((shares - 6 * i) * price);
        }
    }
}
