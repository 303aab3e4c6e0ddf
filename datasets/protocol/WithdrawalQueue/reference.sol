// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Asset} from "src/Asset.sol";

// Every share that was requested and not cancelled has a position on one line, and those before `filled` are filled.
// A cancellation only shifts what is still waiting, so filled positions never move. The line is cut up twice: into
// requests, and into runs of one rate. Each cutting is a Fenwick tree that grows at its end, where it can also be cut
// short in one write. Worth is kept times 1e18, and so is exact.
contract WithdrawalQueue {
    struct Request {
        address owner;
        uint256 shares; // filled and waiting
        uint256 claimed;
    }

    // `shares` and `worth` are the tree's sums. `rate` is that of this run alone.
    struct Run {
        uint160 shares;
        uint96 rate;
        uint256 worth;
    }

    // A position, the worth of all before it, and the number of runs that end at or before it.
    struct Point {
        uint256 shares;
        uint256 worth;
        uint256 runs;
    }

    uint256 private constant ONE = 1e18;
    uint256 private constant MAX_PRICE = 1e27;
    // More assets than all shares can be worth. Amounts are clamped to it before they are scaled.
    uint256 private constant PLENTY = type(uint160).max;

    Asset private immutable asset;
    address private immutable manager;

    uint96 private currentPrice = uint96(ONE);
    uint48 private requestCount;
    uint48 private ripeCount;
    uint64 private runCount;
    uint128 private free;
    uint128 private waiting;
    uint256 private filled;
    uint256 private filledWorth;

    mapping(address => uint256) public balanceOf;
    mapping(uint256 => Request) private requests;
    mapping(uint256 => uint256) private requestSums;
    mapping(uint256 => Run) private runs;

    constructor(address asset_, address manager_) {
        asset = Asset(asset_);
        manager = manager_;
    }

    modifier onlyManager() {
        require(msg.sender == manager, "not the manager");
        _;
    }

    // ---- Holders

    function deposit(uint256 assets) external returns (uint256 shares) {
        shares = assets * ONE / currentPrice;
        require(shares != 0, "no shares");
        credit(shares);
        uint256 kept = advance(assets);
        // In two steps, as the asset refuses a transfer from the manager to itself. It refuses zero too.
        asset.transferFrom(msg.sender, address(this), assets);
        if (kept != assets) asset.transfer(manager, assets - kept);
    }

    function request(uint256 shares) external returns (uint256 id) {
        require(shares != 0, "no shares");
        balanceOf[msg.sender] -= shares;
        free -= uint128(shares);
        waiting += uint128(shares);
        id = ++requestCount;
        requests[id].owner = msg.sender;
        requests[id].shares = shares;
        uint256 sum = shares;
        unchecked {
            for (uint256 step = 1; id & step == 0; step <<= 1) sum += requestSums[id - step];
        }
        requestSums[id] = sum;
        pushRun(shares, currentPrice);
    }

    function cancel(uint256 id, uint256 most) external returns (uint256 returned) {
        require(msg.sender == requests[id].owner, "not the owner");
        (, uint256 cut, uint256 end) = span(id);
        uint256 shares = min(most, end - cut);
        require(shares != 0, "nothing to cancel");
        uint256 run = pointAt(cut).runs + 1;
        uint256 rate = runs[run].rate;

        requests[id].shares -= shares;
        waiting -= uint128(shares);
        for (uint256 i = id; i <= requestCount; i += lowBit(i)) requestSums[i] -= shares;
        for (uint256 i = run; i <= runCount; i += lowBit(i)) {
            runs[i].shares -= uint160(shares);
            runs[i].worth -= shares * rate;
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

    // ---- The manager

    function fill(uint256 limit) external onlyManager returns (uint256 assets) {
        assets = advance(limit);
        if (assets != 0) asset.transferFrom(msg.sender, address(this), assets);
    }

    function report(uint256 assets) external onlyManager {
        uint256 budget = filledWorth + min(assets, PLENTY) * ONE;
        uint256 end = filled + waiting;
        Point memory safe = unharmed(budget, end + free);
        uint256 from = safe.shares;
        // The first run to fall may be partly filled. That part keeps its rate, as a run of its own.
        if (from < filled) (safe.shares, safe.worth) = (filled, filledWorth);

        uint256 floating = end - safe.shares + free;
        if (floating != 0) currentPrice = uint96(min((budget - safe.worth) / floating, MAX_PRICE));
        ripeCount = requestCount;
        runCount = uint64(safe.runs);
        if (from != safe.shares) pushRun(safe.shares - from, runs[safe.runs + 1].rate);
        if (end != safe.shares) pushRun(end - safe.shares, currentPrice);
    }

    // ---- Views

    function price() external view returns (uint256) {
        return currentPrice;
    }

    function freeShares() external view returns (uint256) {
        return free;
    }

    function waitingShares() external view returns (uint256) {
        return waiting;
    }

    function status(uint256 id) public view returns (address owner, uint256 shares, uint256 rate, uint256 claimable) {
        (uint256 start, uint256 cut, uint256 end) = span(id);
        Point memory point = pointAt(cut);
        owner = requests[id].owner;
        shares = end - cut;
        if (shares != 0) rate = runs[point.runs + 1].rate;
        claimable = (point.worth - pointAt(start).worth) / ONE - requests[id].claimed;
    }

    function needed(uint256 id) external view returns (uint256) {
        (, uint256 cut, uint256 end) = span(id);
        return cut == end ? 0 : roundUp(pointAt(end).worth) - roundUp(filledWorth);
    }

    function head() external view returns (uint256) {
        if (waiting == 0) return 0;
        uint256 count = requestCount;
        uint256 left = filled;
        uint256 passed = 0;
        for (uint256 step = highBit(count); step != 0; step >>= 1) {
            if (passed + step <= count && requestSums[passed + step] <= left) {
                passed += step;
                left -= requestSums[passed];
            }
        }
        return passed + 1;
    }

    // ---- The line

    function credit(uint256 shares) private {
        balanceOf[msg.sender] += shares;
        free += uint128(shares);
    }

    // Fills what `limit` more assets pay for, and returns the cost.
    function advance(uint256 limit) private returns (uint256) {
        uint256 paid = roundUp(filledWorth);
        Point memory point = seek(endOf(ripeCount), (paid + min(limit, PLENTY)) * ONE);
        waiting -= uint128(point.shares - filled);
        filled = point.shares;
        filledWorth = point.worth;
        return roundUp(point.worth) - paid;
    }

    // A request is filled from `start` to `cut`, and waits from there to `end`.
    function span(uint256 id) private view returns (uint256 start, uint256 cut, uint256 end) {
        require(requests[id].owner != address(0), "no such request");
        start = endOf(id - 1);
        end = start + requests[id].shares;
        cut = start > filled ? start : min(filled, end);
    }

    function endOf(uint256 id) private view returns (uint256 position) {
        unchecked {
            for (; id != 0; id &= id - 1) position += requestSums[id];
        }
    }

    function pointAt(uint256 position) private view returns (Point memory) {
        return seek(position, type(uint256).max);
    }

    // The furthest point within both bounds. The line is at least `maxShares` long.
    function seek(uint256 maxShares, uint256 maxWorth) private view returns (Point memory) {
        uint256 count = runCount;
        uint256 passed = 0;
        uint256 shares = 0;
        uint256 worth = 0;
        unchecked {
            for (uint256 step = highBit(count); step != 0; step >>= 1) {
                if (passed + step > count) continue;
                Run storage node = runs[passed + step];
                if (shares + node.shares > maxShares || worth + node.worth > maxWorth) continue;
                passed += step;
                shares += node.shares;
                worth += node.worth;
            }
        }
        uint256 rate = runs[passed + 1].rate;
        uint256 part = maxShares - shares;
        if (rate != 0) part = min(part, (maxWorth - worth) / rate);
        return Point(shares + part, worth + part * rate, passed);
    }

    // The end of the last run that a report leaves alone: it is filled, or the budget would cover a price equal to its
    // rate. Waiting rates never fall along the line, so such runs come first. Free shares count as lying up to `all`.
    function unharmed(uint256 budget, uint256 all) private view returns (Point memory point) {
        uint256 count = runCount;
        uint256 done = filled;
        unchecked {
            for (uint256 step = highBit(count); step != 0; step >>= 1) {
                uint256 next = point.runs + step;
                if (next > count) continue;
                Run storage node = runs[next];
                uint256 shares = point.shares + node.shares;
                uint256 worth = point.worth + node.worth;
                if (shares > done && worth + (all - shares) * node.rate > budget) continue;
                (point.shares, point.worth, point.runs) = (shares, worth, next);
            }
        }
    }

    // Overwrites whatever a report has cut off at this index.
    function pushRun(uint256 shares, uint96 rate) private {
        uint256 index = ++runCount;
        uint256 worth = shares * rate;
        unchecked {
            for (uint256 step = 1; index & step == 0; step <<= 1) {
                Run storage child = runs[index - step];
                shares += child.shares;
                worth += child.worth;
            }
        }
        runs[index] = Run(uint160(shares), rate, worth);
    }

    function lowBit(uint256 x) private pure returns (uint256) {
        return x & ~(x - 1);
    }

    function highBit(uint256 x) private pure returns (uint256) {
        unchecked {
            while (x & (x - 1) != 0) x &= x - 1;
        }
        return x;
    }

    function roundUp(uint256 worth) private pure returns (uint256) {
        return (worth + ONE - 1) / ONE;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
