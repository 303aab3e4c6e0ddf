// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {PlainToken} from "./PlainToken.sol";

interface IBatchAuction {
    function addLots(uint32 lots) external;
    function bid(uint128 budget, uint96 limit) external returns (uint256);
    function cancel(uint256 id) external;
    function clear() external returns (uint256, uint256);
    function claim(uint256 id) external returns (uint256, uint256);
    function supply() external view returns (uint256);
    function won(uint256 id) external view returns (uint256);
}

// Places many bids in one transaction, and judges a result. A bid is written as limit << 128 | budget, and as 0 once
// it is cancelled. Its id is its index plus one.
contract Crowd {
    struct Offer { uint256 value; uint256 budget; uint256 k; }

    function place(IBatchAuction auction, uint256[] calldata book) external {
        for (uint256 i; i < book.length; i++) {
            uint256 word = book[i];
            auction.bid(uint128(word), uint96(word >> 128));
        }
    }

    function cancelZeros(IBatchAuction auction, uint256[] calldata book) external {
        for (uint256 i; i < book.length; i++) if (book[i] == 0) auction.cancel(i + 1);
    }

    function claimAll(IBatchAuction auction, uint256[] calldata book) external {
        for (uint256 i; i < book.length; i++) if (book[i] != 0) auction.claim(i + 1);
    }

    // A result is the right one exactly if the worst accepted offer ranks before the best refused one, and the totals
    // and the price agree with those two.
    function judge(IBatchAuction auction, uint256[] calldata book, uint256 reserve, uint256 price, uint256 sold)
        external
        view
    {
        Offer memory worst = Offer(type(uint256).max, 0, 0);
        Offer memory best;
        uint256[2] memory ids;
        uint256 total;
        for (uint256 i; i < book.length; i++) {
            if (book[i] == 0) continue;
            uint256 k = auction.won(i + 1);
            require(k < 2 ** 32, "a bid wins more than any supply");
            unchecked {
                total += k;
                if (k != 0 && replaces(worst, book[i], k, false)) ids[0] = i;
                if (replaces(best, book[i], k + 1, true)) ids[1] = i;
            }
        }
        require(total == sold, "the lots won do not add up to those sold");
        require(sold <= auction.supply(), "more is sold than the supply");
        require(sold == auction.supply() || best.value < reserve, "a lot is unsold though there is an offer for it");
        require(price == (sold == auction.supply() && sold != 0 ? worst.value : reserve), "wrong price");
        require(worst.value >= reserve, "an offer below the reserve is accepted");
        require(worst.value >= best.value, "a higher offer is refused");
        if (worst.value != best.value) return;
        require(worst.budget * best.k >= best.budget * worst.k, "an offer with a greater quotient is refused");
        require(worst.budget * best.k > best.budget * worst.k || ids[0] < ids[1], "an older equal offer is refused");
    }

    // Keeps the better offer, or the worse. The new one is the younger.
    function replaces(Offer memory kept, uint256 word, uint256 k, bool better) private pure returns (bool) {
        unchecked {
            uint256 budget = uint128(word);
            uint256 value = budget / k;
            if (value > word >> 128) value = word >> 128;
            if ((value == kept.value ? budget * kept.k > kept.budget * k : value > kept.value) != better) return false;
            (kept.value, kept.budget, kept.k) = (value, budget, k);
            return true;
        }
    }
}

abstract contract Sale is Test {
    uint256 internal constant END = 2_000_000_000;
    uint256 internal constant MOST = type(uint32).max;
    uint256 internal constant TOP = type(uint96).max;

    PlainToken internal asset = new PlainToken(0);
    PlainToken internal money = new PlainToken(18);
    Crowd internal crowd = new Crowd();
    IBatchAuction internal auction;
    uint256 internal reserve;

    function start(uint256 reserve_) internal {
        vm.warp(END - 1 days);
        reserve = reserve_;
        auction = IBatchAuction(deploy("BatchAuction", abi.encode(asset, money, admin, reserve_, END)));
        asset.endow(admin, 2 ** 34, address(auction));
        money.endow(address(crowd), 2 ** 150, address(auction));
    }

    function add(uint256 lots) internal {
        vm.prank(admin);
        auction.addLots(uint32(lots));
    }

    function pack(uint256 budget, uint256 limit) internal pure returns (uint256) {
        require(budget < 2 ** 128 && limit <= TOP, "the test's bid is out of range");
        return limit << 128 | budget;
    }

    // Sells `lots` to the book within the gas budget, judges the result, and then undoes it all.
    function trySupply(uint256[] memory book, uint256 open, uint256 lots) internal {
        uint256 snapshot = vm.snapshotState();
        add(lots);
        vm.warp(END);
        uint256 used = gasleft();
        (uint256 price, uint256 sold) = auction.clear();
        used -= gasleft();
        assertLe(used, 200_000 + 2_600 * open, string.concat("gas to clear ", vm.toString(lots), " lots"));
        crowd.judge(auction, book, reserve, price, sold);
        vm.revertToState(snapshot);
        vm.warp(END - 1);
    }
}
