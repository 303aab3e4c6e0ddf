// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Asset} from "src/Asset.sol";

// In each lane, every share that was requested and not cancelled has a position on a line, and those before `filled`
// are filled. A cancellation only shifts what still waits, so filled positions never move. The line is cut up twice:
// into requests, and, as far as it is ripe, into runs of one rate. What lies beyond the runs has the price as its rate.
// Each cutting is a Fenwick tree that grows at its end, where it can also be cut short in one write.
//
// A report and a fill each seek the point where a sum over all lanes meets a budget. The lanes' runs do not line up, so
// the three trees are descended together: see `narrow`. Worth is kept times 1e18, and so is exact.
contract WithdrawalQueue {
    struct Request {
        address owner;
        uint8 lane;
        uint32 index;
        uint256 claimed;
    }

    // `shares` is the tree's sum. `id` is that of the request at this index.
    struct Place {
        uint160 shares;
        uint96 id;
    }

    // `shares` and `worth` are the tree's sums. `rate` is that of this run alone.
    struct Run {
        uint160 shares;
        uint96 rate;
        uint256 worth;
    }

    struct Lane {
        uint160 filled;
        uint96 runCount;
        uint160 end;
        uint32 placeCount;
        mapping(uint256 => Place) places;
        mapping(uint256 => Run) runs;
    }

    // A descent of one lane's runs. It has passed `runs` of them, which hold `shares` and `worth`, and is trying `step`
    // more. When `step` is zero it is over, and `rate` is that of the next run, if there is one.
    struct Walk {
        uint256 lane;
        uint256 filled;
        uint256 end; // known in a report only
        uint256 used; // known in a fill only: the lane's turns that are gone in this round
        uint256 count;
        uint256 step;
        uint256 runs;
        uint256 shares;
        uint256 worth;
        uint256 rate;
        uint256 nextShares;
        uint256 nextWorth;
        uint256 key; // the least price, or turn, at which the runs on trial are passed
        uint256 value; // what the lane adds to the sum at that key
    }

    uint256 private constant ONE = 1e18;
    uint256 private constant MAX_PRICE = 1e27;
    uint256 private constant ROUND = 6;
    // More assets than all shares can be worth. Amounts are clamped to it before they are scaled.
    uint256 private constant PLENTY = type(uint160).max;
    // Stands for the turn in a report's descent, whose keys are prices.
    uint256 private constant BY_PRICE = type(uint256).max;

    Asset private immutable asset;
    address private immutable manager;

    uint128 private free;
    uint8 private turn;
    uint32 private requestCount;
    uint96 private currentPrice = uint96(ONE);
    uint256 private filledWorth;

    mapping(address => uint256) public balanceOf;
    mapping(uint256 => Request) private requests;
    Lane[3] private lanes;

    constructor(address asset_, address manager_) {
        asset = Asset(asset_);
        manager = manager_;
    }

    function deposit(uint256 assets) external returns (uint256 shares) {
        shares = assets * ONE / currentPrice;
        require(shares != 0, "no shares");
        credit(shares);
        uint256 kept = advance(assets);
        // In two steps, as the asset refuses a transfer from the manager to itself. It refuses zero too.
        asset.transferFrom(msg.sender, address(this), assets);
        if (kept != assets) asset.transfer(manager, assets - kept);
    }

    function request(uint256 lane, uint256 shares) external returns (uint256 id) {
        require(shares != 0, "no shares");
        Lane storage line = lanes[lane];
        balanceOf[msg.sender] -= shares;
        free -= uint128(shares);
        id = ++requestCount;
        line.end += uint160(shares);
        uint32 index = ++line.placeCount;
        Request storage made = requests[id];
        (made.owner, made.lane, made.index) = (msg.sender, uint8(lane), index);
        unchecked {
            for (uint256 step = 1; index & step == 0; step <<= 1) shares += line.places[index - step].shares;
        }
        line.places[index] = Place(uint160(shares), uint96(id));
    }

    function cancel(uint256 id, uint256 most) external returns (uint256 returned) {
        require(msg.sender == requests[id].owner, "not the owner");
        (Lane storage line,, uint256 cut, uint256 end) = span(id);
        uint256 shares = min(most, end - cut);
        require(shares != 0, "nothing to cancel");
        (uint256 run, uint256 rate,) = locate(line, cut);
        line.end -= uint160(shares);
        unchecked {
            uint256 last = line.placeCount;
            for (uint256 i = requests[id].index; i <= last; i += i & (0 - i)) line.places[i].shares -= uint160(shares);
            for (last = line.runCount; run <= last; run += run & (0 - run)) {
                Run storage node = line.runs[run];
                node.shares -= uint160(shares);
                node.worth -= shares * rate;
            }
        }
        returned = currentPrice == 0 ? shares : shares * rate / currentPrice;
        credit(returned);
    }

    function claim(uint256 id) external returns (uint256 assets) {
        require(msg.sender == requests[id].owner, "not the owner");
        (,,, assets) = status(id);
        if (assets != 0) {
            requests[id].claimed += assets;
            asset.transfer(msg.sender, assets);
        }
    }

    function fill(uint256 limit) external returns (uint256 assets) {
        require(msg.sender == manager, "not the manager");
        assets = advance(limit);
        if (assets != 0) asset.transferFrom(msg.sender, address(this), assets);
    }

    function report(uint256 assets) external {
        require(msg.sender == manager, "not the manager");
        uint256 left = filledWorth + min(assets, PLENTY) * ONE;
        Walk[3] memory walks = narrow(left, BY_PRICE);
        uint256 floating = 0;
        for (uint256 i; i < 3; i++) {
            Walk memory w = walks[i];
            left -= worthAt(w, w.filled);
            floating += w.end - max(w.shares, w.filled);
        }
        // Beyond the old price, only shares that are not ripe still float, and they rise no further.
        uint256 rate = currentPrice;
        if (left < (floating + free) * rate) currentPrice = uint96(rate = left / (floating + free));
        else if (free != 0) currentPrice = uint96(min((left - floating * rate) / free, MAX_PRICE));

        for (uint256 i; i < 3; i++) {
            Walk memory w = walks[i];
            // The first run to fall may be partly filled. That part keeps its rate, as a run of its own.
            if (w.shares < w.filled) pushRun(w, w.filled, w.rate);
            if (w.shares < w.end) pushRun(w, w.end, rate);
            lanes[i].runCount = uint96(w.runs);
        }
    }

    function price() external view returns (uint256) {
        return currentPrice;
    }

    function freeShares() external view returns (uint256) {
        return free;
    }

    function waitingShares() external view returns (uint256 shares) {
        for (uint256 i; i < 3; i++) shares += lanes[i].end - lanes[i].filled;
    }

    function status(uint256 id) public view returns (address owner, uint256 shares, uint256 rate, uint256 claimable) {
        (Lane storage line, uint256 start, uint256 cut, uint256 end) = span(id);
        (owner, shares) = (requests[id].owner, end - cut);
        (, rate, claimable) = locate(line, cut);
        if (shares == 0) rate = 0;
        (,, uint256 before) = locate(line, start);
        claimable = (claimable - before) / ONE - requests[id].claimed;
    }

    function needed(uint256 id) external view returns (uint256) {
        (Lane storage line,, uint256 cut, uint256 end) = span(id);
        if (cut == end) return 0;
        uint256 until = turnAfter(requests[id].lane, turnsOf(requests[id].lane, turn) + end - line.filled);
        uint256 total = 0;
        for (uint256 i; i < 3; i++) {
            line = lanes[i];
            (,, uint256 worth) = locate(line, min(line.end, line.filled + turnsOf(i, until) - turnsOf(i, turn)));
            total += worth;
        }
        return roundUp(total) - roundUp(filledWorth);
    }

    function head(uint256 lane) external view returns (uint256) {
        Lane storage line = lanes[lane];
        (uint256 left, uint256 count, uint256 passed) = (line.filled, line.placeCount, 0);
        for (uint256 step = highBit(count); step != 0; step >>= 1) {
            if (passed + step > count) continue;
            uint256 shares = line.places[passed + step].shares;
            if (shares <= left) (passed, left) = (passed + step, left - shares);
        }
        return line.places[passed + 1].id;
    }

    function credit(uint256 shares) private {
        balanceOf[msg.sender] += shares;
        free += uint128(shares);
    }

    // Fills what `limit` more assets pay for, and returns the cost. Turns are numbered on through the rounds.
    function advance(uint256 limit) private returns (uint256) {
        uint256 paid = roundUp(filledWorth);
        uint256 budget = (paid + min(limit, PLENTY)) * ONE;
        uint256 from = turn;
        Walk[3] memory walks = narrow(budget, from);
        // From the last run that was passed to the first share that is too dear, every round costs the same.
        (uint256 until, uint256 perRound) = (from, 0);
        for (uint256 i; i < 3; i++) {
            Walk memory w = walks[i];
            if (w.shares > w.filled) until = max(until, turnAfter(i, w.used + w.shares - w.filled));
            perRound += (3 - i) * w.rate;
        }
        uint256 worth = valueOf(walks[0], from, until);
        worth += valueOf(walks[1], from, until) + valueOf(walks[2], from, until);
        if (perRound != 0) {
            uint256 rounds = (budget - worth) / perRound;
            until += rounds * ROUND;
            worth += rounds * perRound;
            for (;; until++) {
                uint256 rate = walks[until % ROUND < 3 ? 0 : until % ROUND < 5 ? 1 : 2].rate;
                if (worth + rate > budget) break;
                worth += rate;
            }
        }
        // Turns that were skipped after the last filled share are not used up.
        uint256 last = from;
        for (uint256 i; i < 3; i++) {
            Walk memory w = walks[i];
            uint256 position = w.runs == w.count ? w.shares : w.filled + turnsOf(i, until) - w.used;
            if (position == w.filled) continue;
            last = max(last, turnAfter(i, w.used + position - w.filled));
            lanes[i].filled = uint160(position);
        }
        (turn, filledWorth) = (uint8(last % ROUND), worth);
        return roundUp(worth) - paid;
    }

    // Passes, in every lane, the runs whose keys the budget covers. Each lane's value is known only at its own key, but
    // the sum of those values lies between the true sums at the lowest key and at the highest. So if it is within the
    // budget the lowest key is covered, and if not, the highest is not. Either way one descent goes down a level.
    function narrow(uint256 budget, uint256 from) private view returns (Walk[3] memory walks) {
        uint256 floating = from == BY_PRICE ? free : 0;
        for (uint256 i; i < 3; i++) {
            (Walk memory w, Lane storage line) = (walks[i], lanes[i]);
            (w.lane, w.filled, w.count) = (i, line.filled, line.runCount);
            if (from == BY_PRICE) w.end = line.end;
            else w.used = turnsOf(i, from);
            w.step = highBit(w.count);
            probe(w, from);
        }
        (Walk memory a, Walk memory b, Walk memory c) = (walks[0], walks[1], walks[2]);
        unchecked {
            while (a.step | b.step | c.step != 0) {
                Walk memory w = a.step != 0 ? a : b.step != 0 ? b : c;
                Walk memory high = w;
                if (b.step != 0) (w, high) = b.key < w.key ? (b, high) : (w, b);
                if (c.step != 0) (w, high) = c.key < w.key ? (c, high) : (w, c.key > high.key ? c : high);
                uint256 key = w.key;
                if (floating * key + valueOf(a, from, key) + valueOf(b, from, key) + valueOf(c, from, key) > budget) {
                    w = high;
                } else {
                    (w.runs, w.shares, w.worth) = (w.runs + w.step, w.nextShares, w.nextWorth);
                }
                w.step >>= 1;
                probe(w, from);
            }
        }
    }

    // Goes on to the next node that has to be tried. Filled runs are passed without a trial.
    function probe(Walk memory w, uint256 from) private view {
        mapping(uint256 => Run) storage runs = lanes[w.lane].runs;
        unchecked {
            for (; w.step != 0; w.step >>= 1) {
                uint256 next = w.runs + w.step;
                if (next > w.count) continue;
                Run storage node = runs[next];
                (uint256 shares, uint256 worth) = (w.shares + node.shares, w.worth + node.worth);
                if (shares > w.filled) {
                    (w.nextShares, w.nextWorth) = (shares, worth);
                    w.key = from == BY_PRICE ? node.rate : turnAfter(w.lane, w.used + shares - w.filled);
                    w.value = from == BY_PRICE ? worth + (w.end - shares) * w.key : worth;
                    return;
                }
                (w.runs, w.shares, w.worth) = (next, shares, worth);
            }
            if (w.runs != w.count) w.rate = runs[w.runs + 1].rate;
        }
    }

    // Once a descent is over, its lane's value is linear around the point that is sought.
    function valueOf(Walk memory w, uint256 from, uint256 key) private pure returns (uint256) {
        if (w.step != 0) return w.value;
        unchecked {
            if (from == BY_PRICE) return worthAt(w, w.filled) + (w.end - max(w.shares, w.filled)) * key;
            return worthAt(w, w.filled + turnsOf(w.lane, key) - w.used);
        }
    }

    function worthAt(Walk memory w, uint256 position) private pure returns (uint256) {
        unchecked { return position > w.shares ? w.worth + (position - w.shares) * w.rate : w.worth; }
    }

    // How many of the turns before `until` are the lane's. It has 3 - lane in a round, from turn 0, 3 or 5.
    function turnsOf(uint256 lane, uint256 until) private pure returns (uint256) {
        unchecked {
            uint256 shifted = until + ROUND - lane * (7 - lane) / 2;
            return shifted / ROUND * (3 - lane) + min(shifted % ROUND, 3 - lane) - (3 - lane);
        }
    }

    // The least `until` before which the lane has `count` turns, at least one.
    function turnAfter(uint256 lane, uint256 count) private pure returns (uint256) {
        unchecked { return (count - 1) / (3 - lane) * ROUND + lane * (7 - lane) / 2 + (count - 1) % (3 - lane) + 1; }
    }

    // Adds a run that ends at `end`, over whatever was cut off at its index.
    function pushRun(Walk memory w, uint256 end, uint256 rate) private {
        mapping(uint256 => Run) storage runs = lanes[w.lane].runs;
        unchecked {
            (uint256 index, uint256 shares) = (++w.runs, end - w.shares);
            uint256 worth = shares * rate;
            for (uint256 step = 1; index & step == 0; step <<= 1) {
                Run storage child = runs[index - step];
                (shares, worth) = (shares + child.shares, worth + child.worth);
            }
            runs[index] = Run(uint160(shares), uint96(rate), worth);
        }
        w.shares = end;
    }

    // A request is filled from `start` to `cut`, and waits from there to `end`.
    function span(uint256 id) private view returns (Lane storage line, uint256 start, uint256 cut, uint256 end) {
        uint256 index = requests[id].index;
        require(index != 0, "no such request");
        line = lanes[requests[id].lane];
        unchecked {
            for (uint256 i = index - 1; i != 0; i &= i - 1) start += line.places[i].shares;
            for (uint256 i = index; i != 0; i &= i - 1) end += line.places[i].shares;
        }
        cut = max(start, min(line.filled, end));
    }

    // The run and the rate of the share at a position, and the worth of all before it.
    function locate(Lane storage line, uint256 left) private view returns (uint256 run, uint256 rate, uint256 worth) {
        uint256 count = line.runCount;
        unchecked {
            for (uint256 step = highBit(count); step != 0; step >>= 1) {
                if (run + step > count) continue;
                Run storage node = line.runs[run + step];
                if (node.shares <= left) (run, left, worth) = (run + step, left - node.shares, worth + node.worth);
            }
            rate = ++run > count ? currentPrice : line.runs[run].rate;
            worth += left * rate;
        }
    }

    function highBit(uint256 x) private pure returns (uint256) {
        unchecked { while (x & (x - 1) != 0) x &= x - 1; }
        return x;
    }

    function roundUp(uint256 worth) private pure returns (uint256) {
        return (worth + ONE - 1) / ONE;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }
}
