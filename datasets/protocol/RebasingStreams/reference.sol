// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ElasticToken} from "src/ElasticToken.sol";
import {Wide} from "src/Wide.sol";

contract RebasingStreams {
    // Sums count in 2^-72 of a share. The errors of 2^24 calls, in either direction, stay well below HALF.
    uint256 private constant ONE = 2 ** 72;
    uint256 private constant HALF = ONE / 2;
    uint256 private constant TOP = 2 ** 160;
    uint256 private constant ERA = 48; // halvings
    uint256 private constant BPS = 10_000;
    uint256 private constant CANCELLED = 0; // the line of all cancelled streams
    uint256 private constant ROOT = 1;

    // The product of the losses up to `time`, mantissa / 2^halvings. It floats, as losses have no bound.
    struct Index { uint160 mantissa; uint32 halvings; uint40 time; }

    // A value of the index of locked shares, and its integral over time since its era began.
    struct Mark { Index index; uint256 area; }

    // Locked shares as base - slope * time, divided by the index so that a loss changes no line.
    struct Line { int256 base; int224 slope; uint32 halvings; }

    // Cliffs and ends lie in an octal trie with no one-way branches, as new slots are what costs gas. Knot k gives
    // its time to leaf 2k and to branch 2k + 1, which has eight children of 26 bits for the digit at `shift`.
    struct Knot { uint40 time; uint8 shift; uint208 children; }

    struct Stream {
        address sender; uint40 start; uint40 cliff; bool cancelled;
        bool rough; // its sum may no longer be whole shares
        address recipient; uint40 end;
        uint40 since; // the sums stand as of this time, `mark` and `cut`
        uint208 rate; uint24 mark; uint24 cut;
        uint256 flat; // locked, before the cliff or after a cancellation
        uint256 due;
    }

    ElasticToken private immutable token;
    address private immutable steward;

    uint128 private booked; // the exact sum of all streams, which is always whole shares
    uint24 private count;
    uint24 private lastMark;
    uint24 private lastCut;
    uint32 private lastKnot;
    mapping(uint256 => Stream) private streams;
    mapping(uint256 => Mark) private marks;
    mapping(uint256 => Index) private cuts; // the values of the index of due shares
    mapping(uint256 => uint256) private eraAreas;
    mapping(uint256 => Knot) private knots;
    mapping(uint256 => Line) private lines; // what each node's streams stop locking once its times have passed

    constructor(address token_, address steward_) {
        (token, steward) = (ElasticToken(token_), steward_);
        cuts[0] = marks[0].index = Index(uint160(TOP / 2), 1, 0);
        knots[0].shift = 33;
    }

    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id)
    {
        require(isOutside(recipient), "recipient");
        require(start <= cliff && cliff <= end && start < end && block.timestamp < end, "schedule");
        sync();
        Stream memory s;
        (s.sender, s.recipient, s.start, s.cliff, s.end) = (msg.sender, recipient, start, cliff, end);
        deposit(s, amount, start);
        store(id = ++count, s);
    }

    function topUp(uint256 id, uint256 amount) external {
        Stream memory s = running(id);
        deposit(s, amount, s.start > block.timestamp ? s.start : block.timestamp);
        store(id, s);
    }

    // Moves no tokens, so no blocklist can stop it.
    function cancel(uint256 id) external {
        Stream memory s = running(id);
        schedule(s, s.rate, s.flat, -1);
        if (!isWhole(s)) s.rough = true;
        (s.flat, s.rate, s.cancelled) = (lockedOf(s), 0, true);
        park(s.flat, 1);
        store(id, s);
    }

    function withdraw(uint256 id, address to) external returns (uint256 amount) {
        sync();
        Stream memory s = current(id);
        require(msg.sender == s.recipient, "not the recipient");
        amount = largest(msg.sender, to, report(s, s.due));
        uint256 spent = pay(to, amount);
        booked -= uint128(spent);
        s.due = less(s.due, spent * ONE);
        store(id, s);
    }

    function refund(uint256 id, address to) external returns (uint256 amount) {
        sync();
        Stream memory s = current(id);
        require(msg.sender == s.sender && s.cancelled, "no refund");
        amount = largest(msg.sender, to, report(s, s.flat));
        uint256 spent = pay(to, amount);
        booked -= uint128(spent);
        s.flat = less(s.flat, spent * ONE);
        park(spent * ONE, -1);
        store(id, s);
    }

    function sweep(address to) external returns (uint256 amount) {
        require(msg.sender == steward, "not the steward");
        sync();
        amount = largest(steward, to, surplus());
        pay(to, amount);
    }

    function sync() public {
        uint256 held = holding();
        if (held >= booked) return;
        (Index memory index, Index memory cut, bool deep) = indexesAt(held);
        Mark memory last = marks[lastMark];
        uint256 area = areaAt(last, block.timestamp);
        uint256 era = last.index.halvings / ERA;
        if (index.halvings / ERA != era) (eraAreas[era], area) = (area, 0);
        marks[++lastMark] = Mark(index, area);
        if (deep) cuts[++lastCut] = cut;
        booked = uint128(held);
    }

    function balances(uint256 id) public view returns (uint256 due, uint256 locked) {
        Stream memory s = current(id);
        return (report(s, s.due), report(s, lockedOf(s)));
    }

    function surplus() public view returns (uint256) {
        return less(holding(), booked);
    }

    function withdrawable(uint256 id, address to) external view returns (uint256) {
        (uint256 due,) = balances(id);
        return largest(streams[id].recipient, to, due);
    }

    function refundable(uint256 id, address to) external view returns (uint256) {
        Stream memory s = current(id);
        return s.cancelled ? largest(s.sender, to, report(s, s.flat)) : 0;
    }

    function running(uint256 id) private returns (Stream memory s) {
        sync();
        s = current(id);
        require(msg.sender == s.sender && !s.cancelled && block.timestamp < s.end, "not the sender's running stream");
    }

    function deposit(Stream memory s, uint256 amount, uint256 from) private {
        uint256 added = take(amount);
        uint256 rate = added / (s.end - from);
        s.rate += uint208(rate);
        if (block.timestamp < s.cliff) s.flat += added;
        else s.due += added - rate * (s.end - block.timestamp);
        schedule(s, rate, added, 1);
    }

    function store(uint256 id, Stream memory s) private {
        (s.since, s.mark, s.cut) = (uint40(block.timestamp), lastMark, lastCut);
        streams[id] = s;
    }

    // The stream now, after every loss, even one that no call has recorded.
    function current(uint256 id) private view returns (Stream memory s) {
        s = streams[id];
        Mark memory own = marks[s.mark];
        if (!s.cancelled && s.since < s.end && s.cliff <= block.timestamp) {
            uint256 from = areaAt(own, s.since);
            if (s.since < s.cliff) {
                Index memory atCliff;
                (atCliff, from) = lookUp(s.mark, s.cliff);
                s.due = shrink(less(s.flat, uint256(s.rate) * (s.end - s.cliff)), own.index, atCliff);
                s.flat = 0;
            }
            (, uint256 to) = lookUp(s.mark, min(s.end, block.timestamp));
            s.due += Wide.mulDiv(s.rate, to - from, weight(own.index));
        }
        uint256 held = holding();
        (Index memory index, Index memory cut, bool deep) = indexesAt(held);
        // A loss reaches due only by wiping out locked, so all that was released above came before the first cut.
        s.due = shrink(s.due, cuts[s.cut], cut);
        s.flat = shrink(s.flat, own.index, index);
        s.rate = uint208(shrink(s.rate, own.index, index));
        if (held >= booked && s.mark == lastMark) return s;
        uint256 firstLoss = s.mark == lastMark ? block.timestamp : marks[s.mark + 1].index.time;
        if (deep || s.cut != lastCut || s.cancelled || firstLoss < s.end) s.rough = true;
    }

    function lockedOf(Stream memory s) private view returns (uint256) {
        return s.cancelled || block.timestamp < s.cliff ? s.flat : s.rate * less(s.end, block.timestamp);
    }

    function isWhole(Stream memory s) private view returns (bool) {
        uint256 time = block.timestamp;
        return !s.rough && (s.cancelled || time < s.cliff || time == s.start || time >= s.end);
    }

    function report(Stream memory s, uint256 value) private view returns (uint256) {
        return (isWhole(s) ? value + HALF : less(value, HALF)) / ONE;
    }

    function indexesAt(uint256 held) private view returns (Index memory index, Index memory cut, bool deep) {
        (index, cut) = (marks[lastMark].index, cuts[lastCut]);
        if (held >= booked) return (index, cut, false);
        uint256 loss = (booked - held) * ONE;
        uint256 locked = Wide.mulDiv(allLocked(index.halvings), index.mantissa, TOP);
        deep = locked < loss;
        if (deep) multiply(cut, held * ONE, booked * ONE - locked);
        multiply(index, less(locked, loss), locked);
    }

    function multiply(Index memory index, uint256 part, uint256 whole) private view {
        index.time = uint40(block.timestamp);
        // A total loss shifts every older sum out of its word.
        if (part == 0) (part, whole) = (1, 2 ** 250);
        for (uint32 step = 128; step > 0; step /= 2) {
            if (part <= whole >> step) (part, index.halvings) = (part << step, index.halvings + step);
        }
        uint256 mantissa = Wide.mulDiv(index.mantissa, part, whole);
        if (mantissa < TOP / 2) (mantissa, index.halvings) = (2 * mantissa, index.halvings + 1);
        index.mantissa = uint160(mantissa);
    }

    function shrink(uint256 value, Index memory from, Index memory to) private pure returns (uint256) {
        return Wide.mulDiv(value, to.mantissa, from.mantissa) >> (to.halvings - from.halvings);
    }

    function weight(Index memory index) private pure returns (uint256) {
        return uint256(index.mantissa) << (ERA - index.halvings % ERA);
    }

    function areaAt(Mark memory mark, uint256 time) private pure returns (uint256) {
        return mark.area + weight(mark.index) * (time - mark.index.time);
    }

    // The index just before `time`, and its integral up to then from the start of the era of mark `low`.
    function lookUp(uint256 low, uint256 time) private view returns (Index memory, uint256 area) {
        uint256 first = marks[low].index.halvings / ERA;
        for (uint256 high = lastMark; low < high;) {
            uint256 middle = (low + high + 1) >> 1;
            if (marks[middle].index.time < time) low = middle;
            else high = middle - 1;
        }
        Mark memory mark = marks[low];
        uint256 eras = mark.index.halvings / ERA - first;
        area = areaAt(mark, time) >> (eras * ERA);
        for (uint256 i; i < min(eras, 6); i++) area += eraAreas[first + i] >> (i * ERA);
        return (mark.index, area);
    }

    // Adds or removes a slope that stops at the end, and a line that makes it flat until the cliff.
    function schedule(Stream memory s, uint256 rate, uint256 flat, int256 sign) private {
        Index memory index = marks[lastMark].index;
        int256 slope = sign * int256(Wide.mulDiv(rate, TOP, index.mantissa));
        int256 base = slope * int256(uint256(s.end));
        insert(s.end, Line(base, int224(slope), index.halvings));
        if (block.timestamp >= s.cliff) return;
        base = sign * int256(Wide.mulDiv(flat, TOP, index.mantissa)) - base;
        insert(s.cliff, Line(base, int224(-slope), index.halvings));
    }

    function park(uint256 value, int256 sign) private {
        Index memory index = marks[lastMark].index;
        add(CANCELLED, CANCELLED, Line(sign * int256(Wide.mulDiv(value, TOP, index.mantissa)), 0, index.halvings));
    }

    function insert(uint256 time, Line memory line) private {
        for (uint256 node = ROOT;;) {
            add(node, node, line);
            if (node & 1 == 0) return;
            Knot storage parent = knots[node >> 1];
            uint256 place = (time >> parent.shift & 7) * 26;
            node = parent.children >> place & 0x3ffffff;
            Knot storage knot = knots[node >> 1];
            if (node != 0 && (knot.time ^ time) >> (node & 1 == 0 ? 0 : knot.shift + 3) == 0) continue;

            uint256 leaf = 2 * uint256(++lastKnot);
            lines[leaf] = line;
            parent.children ^= uint208((node ^ (node == 0 ? leaf : leaf + 1)) << place);
            knots[leaf >> 1].time = uint40(time);
            if (node != 0) fork(node, leaf, line);
            return;
        }
    }

    // Joins a node and a new leaf under the leaf's branch, at the first digit in which their times differ.
    function fork(uint256 node, uint256 leaf, Line memory line) private {
        Knot storage knot = knots[leaf >> 1];
        (uint256 time, uint256 other) = (knot.time, knots[node >> 1].time);
        uint8 shift;
        for (uint256 rest = (time ^ other) >> 3; rest != 0; rest >>= 3) shift += 3;
        knot.children = uint208(leaf << (time >> shift & 7) * 26 | node << (other >> shift & 7) * 26);
        knot.shift = shift;
        add(leaf + 1, node, line);
    }

    // Neither slot ever returns to zero, or a whole path of them could cost as much as new ones.
    function add(uint256 to, uint256 from, Line memory line) private {
        Line storage old = lines[from];
        uint256 age = line.halvings - old.halvings;
        lines[to] = Line((old.base >> age) + line.base | 1, (old.slope >> age) + line.slope, line.halvings);
    }

    // Sums the lines of all times to come, reading at each branch whichever side has fewer children.
    function allLocked(uint256 halvings) private view returns (uint256) {
        int256 sum = valueOf(CANCELLED, halvings);
        for (uint256 node = ROOT; node != 0;) {
            Knot memory knot = knots[node >> 1];
            if (node & 1 == 0 || (knot.time ^ block.timestamp) >> (knot.shift + 3) != 0) {
                if (knot.time > block.timestamp) sum += valueOf(node, halvings);
                break;
            }
            uint256 place = (block.timestamp >> knot.shift & 7) * 26;
            if (place >= 3 * 26) sum += valuesOf(knot.children >> place >> 26, halvings);
            else sum += valueOf(node, halvings) - valuesOf(knot.children % (1 << place + 26), halvings);
            node = knot.children >> place & 0x3ffffff;
        }
        return sum > 0 ? uint256(sum) : 0;
    }

    function valuesOf(uint256 nodes, uint256 halvings) private view returns (int256 sum) {
        for (; nodes != 0; nodes >>= 26) if (nodes & 0x3ffffff != 0) sum += valueOf(nodes & 0x3ffffff, halvings);
    }

    function valueOf(uint256 node, uint256 halvings) private view returns (int256) {
        Line storage line = lines[node];
        return (line.base - line.slope * int256(block.timestamp)) >> (halvings - line.halvings);
    }

    function holding() private view returns (uint256) {
        return token.sharesOf(address(this)) - token.levyDue(address(this));
    }

    // Returns what arrived, in the streams' unit.
    function take(uint256 amount) private returns (uint256) {
        uint256 before = holding();
        require(amount > 0 && token.transferFrom(msg.sender, address(this), amount), "not taken");
        uint256 shares = holding() - before;
        require(shares > 0, "nothing arrived");
        booked += uint128(shares);
        return shares * ONE;
    }

    // Returns the shares that left.
    function pay(address to, uint256 amount) private returns (uint256) {
        uint256 before = holding();
        require(amount > 0 && token.transfer(to, amount), "not paid");
        return before - holding();
    }

    // The largest amount that `owner` can have sent for at most `budget` shares.
    function largest(address owner, address to, uint256 budget) private view returns (uint256) {
        if (!isOutside(to) || token.blocked(owner) || token.blocked(to) || token.blocked(address(this))) return 0;

        // The transfer burns both ends' levies before it prices the amount.
        uint256 shares = token.totalShares() - token.levyDue(address(this)) - token.levyDue(to);
        uint256 supply = token.totalSupply();

        // Sending the whole balance costs the whole holding, even shares that are worth less than one unit.
        uint256 held = holding();
        uint256 balance = held * supply / shares;
        if (budget == held) return balance;

        // Either tier may be the dearer, so the cost is monotonic only within each.
        uint256 edge = token.largeFrom();
        uint256 large = min(afterFee(budget, to, edge) * supply / shares, less(balance, 1));
        if (large >= edge) return large;
        return min(afterFee(budget, to, 0) * supply / shares, less(min(balance, edge), 1));
    }

    // The most shares that fit in the budget along with their fee, in the tier of `amount`.
    function afterFee(uint256 budget, address to, uint256 amount) private view returns (uint256) {
        return budget * BPS / (BPS + token.feeBps(address(this), to, amount));
    }

    function isOutside(address account) private view returns (bool) {
        return account != address(0) && account != address(this);
    }

    function less(uint256 a, uint256 b) private pure returns (uint256) {
        return a - min(a, b);
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
