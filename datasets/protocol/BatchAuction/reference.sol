// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";

// Clearing must see every budget, so the book is mirrored in contract code, which is far cheaper to read than storage.
// Ignoring the rounding to whole lots errs by under one lot a bid. That leaves O(n) offers in doubt, to select from.
// Lists in memory run from the address `from` up to `to`. What lies beyond the book is scratch space.
contract BatchAuction {
    struct Bid { address owner; uint32 place; bool paid; }

    uint256 private constant PAGE = 16;
    uint256 private constant LOW = 0xffffffffffffffffffffffffffffffff;

    IToken private immutable asset;
    IToken private immutable money;
    address private immutable seller;
    uint256 private immutable reserve;
    uint256 private immutable end;

    uint32 public supply;
    uint32 private lastId;
    uint32 private open;
    uint96 private price;
    uint256 private cut; // the rank of the last offer accepted at the price
    mapping(uint256 id => Bid) private bids;
    mapping(uint256 place => uint256) private book; // limit << 160 | id << 128 | budget, with no gaps
    mapping(uint256 page => address) private pages;

    constructor(address asset_, address money_, address seller_, uint96 reserve_, uint64 end_) {
        require(reserve_ != 0, "no reserve");
        (asset, money, seller, reserve, end) = (IToken(asset_), IToken(money_), seller_, reserve_, end_);
    }

    function addLots(uint32 lots) external {
        require(msg.sender == seller && block.timestamp < end, "not allowed");
        supply += lots;
        require(asset.transferFrom(msg.sender, address(this), lots));
    }

    function bid(uint128 budget, uint96 limit) external returns (uint256 id) {
        require(block.timestamp < end && budget >= reserve && limit >= reserve, "bad bid");
        id = ++lastId;
        bids[id].owner = msg.sender;
        write(open++, uint256(limit) << 160 | id << 128 | budget);
        require(money.transferFrom(msg.sender, address(this), budget));
    }

    function cancel(uint256 id) external {
        Bid memory gone = bids[id];
        require(msg.sender == gone.owner && block.timestamp < end, "not allowed");
        uint256 budget = uint128(book[gone.place]);
        write(gone.place, book[--open]);
        delete bids[id];
        require(money.transfer(msg.sender, budget));
    }

    function clear() external returns (uint256 paid, uint256 sold) {
        require(block.timestamp >= end && price == 0, "not now");
        paid = reserve;
        if (supply != 0) {
            (uint256 from, uint256 to) = load();
            paid = findPrice(from, to, supply);
            sold = ration(from, to, paid);
        }
        price = uint96(paid);
        require(money.transfer(seller, paid * sold) && asset.transfer(seller, supply - sold));
    }

    function won(uint256 id) public view returns (uint256 lots) {
        require(price != 0 && bids[id].owner != address(0), "no result");
        uint256 word = book[bids[id].place];
        (uint256 limit, uint256 budget) = (word >> 160, word & LOW);
        if (limit < price || supply == 0) return 0;
        lots = (budget << 72) / ((cut >> 40) + (id > ~uint32(cut >> 8) ? 1 : 0));
        if (limit > price) lots = max(lots, budget / (uint256(price) + 1));
    }

    function claim(uint256 id) external returns (uint256 lots, uint256 refund) {
        lots = won(id);
        Bid storage mine = bids[id];
        require(!mine.paid, "claimed");
        mine.paid = true;
        refund = uint128(book[mine.place]) - lots * price;
        require(asset.transfer(mine.owner, lots) && money.transfer(mine.owner, refund));
    }

    // Only full pages are mirrored. A page's code is a STOP and then its words.
    function write(uint32 place, uint256 word) private {
        book[place] = word;
        bids[uint32(word >> 128)].place = place;
        uint256 page = place / PAGE;
        if (page == open / PAGE) return;
        uint256[PAGE] memory words;
        for (uint256 i; i < PAGE; i++) words[i] = book[page * PAGE + i];
        bytes memory code = abi.encodePacked(hex"61020180600a5f395ff300", words); // returns all after its 10th byte
        address made;
        assembly { made := create(0, add(code, 32), mload(code)) }
        require(made != address(0));
        pages[page] = made;
    }

    function load() private view returns (uint256 from, uint256 to) {
        assembly { from := mload(0x40) }
        to = from;
        uint256 full = open / PAGE;
        for (uint256 i; i < full; i++) {
            address page = pages[i];
            assembly { extcodecopy(page, to, 1, 512) to := add(to, 512) }
        }
        for (uint256 i = full * PAGE; i < open; i++) to = push(to, book[i]);
    }

    function findPrice(uint256 from, uint256 to, uint256 lots) private view returns (uint256) {
        // Where the budgets would buy n lots too many, the supply is sure to sell. Above `high` it cannot.
        uint256 padded = lots + open;
        (uint256 stop, uint256 funds) = select(from, to, LOW, 0, padded);
        uint256 low = max(max(reserve, funds / padded), stop < to ? read(stop) >> 160 : 0);
        uint256 high = max(low + 1, funds / lots);
        (uint256 last, uint256 sure) = offersBetween(from, stop, to, low, high);
        if (sure >= lots) return high;
        (stop,) = select(to, last, LOW, lots - sure, 0);
        return stop < last ? read(stop) >> 160 : low;
    }

    // Lists at `out` the offers strictly between the bounds, as offer << 160 | serial << 128 | count, and counts the
    // higher ones. Those of exactly `high` must not be listed: at a small price there may be billions.
    function offersBetween(uint256 from, uint256 to, uint256 out, uint256 low, uint256 high)
        private pure returns (uint256 last, uint256 sure)
    {
        assembly {
            for { last := out } lt(from, to) { from := add(from, 32) } {
                let limit := shr(160, mload(from))
                if gt(limit, low) {
                    let budget := and(mload(from), LOW)
                    let k := div(budget, high)
                    switch lt(limit, high)
                    case 1 {
                        k := div(budget, limit)
                        mstore(last, or(or(shl(160, limit), shl(128, last)), k))
                        last := add(last, 32)
                    }
                    default { sure := add(sure, k) }
                    for { let most := div(budget, add(low, 1)) } lt(k, most) { last := add(last, 32) } {
                        k := add(k, 1)
                        mstore(last, or(or(shl(160, div(budget, k)), shl(128, last)), 1))
                    }
                }
            }
        }
    }

    // The offers of exactly p go by budget / k alone. If there are enough quotients of p + 1 or more, only the bids
    // at their limit compete. Otherwise all do that have such an offer, and the rest are `settled`.
    // `demand` counts the quotients of p or more, and `next` those of p + 1 or more.
    function ration(uint256 from, uint256 to, uint256 p) private returns (uint256 demand) {
        (uint256 next, uint256 kept) = (0, from);
        (uint256 atFunds, uint256 atNext, uint256 funds, uint256 settled) = (0, 0, 0, 0);
        assembly {
            for { let i := from } lt(i, to) { i := add(i, 32) } {
                if lt(shr(160, mload(i)), p) { continue }
                let budget := and(mload(i), LOW)
                let k := div(budget, add(p, 1))
                next := add(next, k)
                demand := add(demand, div(budget, p))
                if eq(shr(160, mload(i)), p) { atFunds := add(atFunds, budget) atNext := add(atNext, k) }
                if and(gt(shr(160, mload(i)), p), eq(k, div(budget, p))) { settled := add(settled, k) continue }
                funds := add(funds, budget)
                mstore(kept, mload(i))
                kept := add(kept, 32)
            }
        }
        if (demand < supply) cut = p << 112;
        else if (next < supply) cut = apportion(from, kept, type(uint96).max, funds, supply - settled);
        else cut = apportion(from, kept, p, atFunds, supply + atNext - next);
        if (demand > supply) demand = supply;
    }

    // Shares `lots` among the bids with limits up to `cap`, and gives the rank of the last offer accepted. A bid gets
    // at least its share of lots - 1 and at most its share of lots + n. The offers between are ranked as
    // quotient << 40 | ~id << 8 | 1, where 72 binary places tell any two different quotients apart.
    function apportion(uint256 from, uint256 to, uint256 cap, uint256 funds, uint256 lots)
        private view returns (uint256 last)
    {
        (uint256 left, uint256 padded) = (lots, lots + (to - from) / 32);
        assembly {
            for { last := to } lt(from, to) { from := add(from, 32) } {
                if gt(shr(160, mload(from)), cap) { continue }
                let budget := and(mload(from), LOW)
                let k := div(mul(budget, sub(lots, 1)), funds)
                left := sub(left, k)
                for { let most := div(mul(budget, padded), funds) } lt(k, most) { last := add(last, 32) } {
                    k := add(k, 1)
                    let age := and(shr(120, not(mload(from))), 0xffffffff00)
                    mstore(last, or(or(shl(40, div(shl(72, budget), k)), age), 1))
                }
            }
        }
        (last,) = select(to, last, 1, left, 0);
        return read(last);
    }

    // Quickselect over distinct words that weigh `word & mask`. Finds the greatest at which the weight so far reaches
    // need + slope * (word >> 160), or else `to`. The greater words end up before it, and weigh `above`.
    function select(uint256 from, uint256 to, uint256 mask, uint256 need, uint256 slope)
        private view returns (uint256, uint256 above)
    {
        while (from < to) {
            uint256 mid = pick(from, (to - from) / 32);
            uint256 pivot = read(mid);
            uint256 sum = above;
            assembly {
                mstore(mid, mload(from))
                mid := from
                for { let i := add(from, 32) } lt(i, to) { i := add(i, 32) } {
                    if gt(mload(i), pivot) {
                        sum := add(sum, and(mload(i), mask))
                        mstore(mid, mload(i))
                        mid := add(mid, 32)
                        mstore(i, mload(mid))
                    }
                }
                mstore(mid, pivot)
            }
            sum += pivot & mask;
            if (sum >= need + slope * (pivot >> 160)) to = mid;
            else (from, above) = (mid + 32, sum);
        }
        return (to, above);
    }

    // A median of medians of a random sample. Plain random pivots make the cost vary too much.
    function pick(uint256 from, uint256 n) private view returns (uint256 a) {
        if (n < 100) {
            assembly { mstore(0, add(prevrandao(), gas())) a := add(from, shl(5, mod(keccak256(0, 32), n))) }
            return a;
        }
        n /= 3;
        a = pick(from, n);
        (uint256 b, uint256 c) = (pick(from + 32 * n, n), pick(from + 64 * n, n));
        if (read(a) < read(b) == read(b) < read(c)) return b;
        if (read(a) < read(c) == read(c) < read(b)) return c;
    }

    function read(uint256 where) private pure returns (uint256 word) {
        assembly { word := mload(where) }
    }

    function push(uint256 to, uint256 word) private pure returns (uint256) {
        assembly { mstore(to, word) }
        return to + 32;
    }

    function max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }
}
