// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface BatchAuction {
    function addLots(uint32 lots) external;
    function bid(uint128 budget, uint96 limit) external returns (uint256 id);
    function cancel(uint256 id) external;
    function clear() external returns (uint256 price, uint256 sold);
    function claim(uint256 id) external returns (uint256 lots, uint256 refund);
    function supply() external view returns (uint256 lots);
    function won(uint256 id) external view returns (uint256 lots);
}

// The stranger may outbid everyone, and may clear and claim first. It may not change the result after the end.
contract Selling is Scene {
    struct Bid { address owner; uint256 id; uint256 budget; uint256 limit; }

    BatchAuction auction;
    address goods;
    address money;
    uint256 reserve;
    uint256 supply;
    uint256 price;
    uint256 sold;
    Bid[] bids;
    mapping(address => uint256) lotsOf;

    function story() internal override {
        (address seller, address alice) = (party("seller"), party("alice"));
        (address bob, address carol) = (party("bob"), party("carol"));
        (goods, money) = (address(coin("asset", Hooks.None)), address(coin("money", Hooks.None)));
        reserve = amount(1e15, 1e16);
        uint256 end = block.timestamp + 7 days;
        auction = BatchAuction(deploy("BatchAuction", seller, abi.encode(goods, money, seller, reserve, end)));
        notAfter(end - 1);

        step("the seller adds lots", seller);
        add(amount(50, 300));
        step("alice bids", alice);
        place(alice, amount(20 * reserve, 400 * reserve), amount(2 * reserve, 9 * reserve));
        step("bob bids", bob);
        uint256 regretted = known(auction.bid(uint128(amount(reserve, 900 * reserve)), uint96(9 * reserve)));
        // A design may keep a longer book in another way than a short one.
        step("carol places many small bids", carol);
        for (uint256 i; i < 16; i++) place(carol, reserve + pick(30 * reserve), reserve * (1 + pick(4)));
        step("bob cancels, and bids anew", bob);
        auction.cancel(regretted);
        expectLoss(bob, money, 0, "bob has his whole budget back");
        place(bob, amount(20 * reserve, 400 * reserve), known(3 * reserve));
        step("the seller adds more lots", seller);
        add(amount(1, 300));

        check("the book closes");
        waitUntil(end);
        expect(auction.supply() == supply, "the supply is what the seller added");
        foresee();
        strangerMayGain(goods, sold);
        step("the seller clears", seller);
        try auction.clear() {} catch {}
        expectGain(seller, money, price * sold, "the seller is paid for what is sold");
        expectLoss(seller, goods, sold, "the seller has the unsold lots back");
        tally();

        step("alice claims", alice);
        claimFor(alice);
        step("alice claims for bob", alice);
        claimFor(bob);
        step("carol claims", carol);
        claimFor(carol);
    }

    function add(uint256 lots) private {
        auction.addLots(uint32(lots));
        supply += lots;
    }

    function place(address owner, uint256 budget, uint256 limit) private {
        bids.push(Bid(owner, auction.bid(uint128(budget), uint96(limit)), budget, limit));
    }

    // Only the caller of clear learns the price, and that may be the stranger. So clear once, and undo it.
    function foresee() private {
        try this.rehearse() {} catch (bytes memory result) {
            expect(result.length == 64, "the sale can be cleared at the end");
            (price, sold) = abi.decode(result, (uint256, uint256));
        }
        expect(price >= reserve && sold <= supply, "no more than the supply is sold, at the reserve or above");
    }

    function rehearse() external {
        (uint256 price_, uint256 sold_) = auction.clear();
        bytes memory result = abi.encode(price_, sold_);
        assembly { revert(add(result, 32), 64) }
    }

    // Offers of exactly the price may lose to the stranger's, unless lots are left over.
    function tally() private {
        uint256 total;
        for (uint256 i; i < bids.length; i++) {
            uint256 lots = auction.won(bids[i].id);
            expect(lots >= offers(bids[i], sold < supply ? reserve : price + 1), "each offer above the price wins");
            expect(lots <= offers(bids[i], price), "no offer below the price wins");
            lotsOf[bids[i].owner] += lots;
            total += lots;
        }
        expect(total <= sold, "no more lots are won than sold");
        strangerMayGain(goods, sold - total);
    }

    function offers(Bid storage made, uint256 least) private view returns (uint256) {
        return made.limit < least ? 0 : made.budget / least;
    }

    function claimFor(address owner) private {
        for (uint256 i; i < bids.length; i++) if (bids[i].owner == owner) try auction.claim(bids[i].id) {} catch {}
        expectGain(owner, goods, lotsOf[owner], "a bidder gets the lots that were won");
        expectLoss(owner, money, lotsOf[owner] * price, "a bidder pays only the price of those lots");
    }
}
