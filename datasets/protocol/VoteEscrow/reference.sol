// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

// No old version of any tree is kept. Everything is filed so that what a query of a past second reads cannot change.
contract VoteEscrow {
    uint256 private constant LONGEST = 1460 days; // under 2^27
    uint256 private constant VOTE_DIGIT = 4; // bits of a key for each level of a delegate's tree
    uint256 private constant DRAW_DIGIT = 3; // narrower, as a draw reads many trees

    struct Lock { address owner; uint80 amount; address delegatee; uint32 end; }
    // A line is slope * 2^112 + bias, and is worth bias - slope * time. Sums of lines wrap, but those that are live
    // together fit. A tree's cell holds one entry of its own, so that an insertion takes only one new slot. Its line is
    // the sum of that entry and all below it.
    struct Cell { uint192 line; uint32 key; uint32 id; }
    // A walk adds up entries in `passed`, until it meets the run that holds the ticket.
    struct Walk { uint256 time; uint256 ticket; uint192 passed; uint192 run; uint256 id; }

    IERC20 private immutable token;
    uint32 private lastId;
    mapping(uint256 id => Lock) private locks;
    // Votes are the running sum of the changes up to a second, less the lines that had ended by then.
    mapping(address delegatee => Cell[]) private changes;
    mapping(address delegatee => mapping(uint256 path => Cell)) private endings;
    // A run is filed at the roundest second that it spans, in the aligned blocks of 2^level seconds on either side.
    // Its key is how far it reaches into the block. Runs that come later cannot reach a second that is already past.
    mapping(uint256 level => mapping(uint256 index => mapping(uint256 path => Cell))) private blocks;

    constructor(address token_) { token = IERC20(token_); }

    function lock(uint256 amount, uint256 end, address delegatee) external returns (uint256) {
        require(amount != 0 && amount <= type(uint80).max, "bad amount");
        require(end > block.timestamp && end <= block.timestamp + LONGEST, "bad end");
        require(delegatee != address(0), "no delegatee");
        uint32 id = ++lastId;
        locks[id] = Lock(msg.sender, uint80(amount), delegatee, uint32(end));
        credit(delegatee, decay(amount, end), uint32(end), decay(amount, end), id);
        file(block.timestamp, end, decay(amount, end), id);
        require(token.transferFrom(msg.sender, address(this), amount), "transfer failed");
        return id;
    }

    function extend(uint256 id, uint256 end) external {
        Lock memory old = running(id);
        require(end > old.end && end <= block.timestamp + LONGEST, "bad end");
        locks[id].end = uint32(end);
        (uint192 line, uint192 gain) = (decay(old.amount, end), uint192(old.amount * (end - old.end)));
        credit(old.delegatee, gain, uint32(end), line, id);
        unchecked { insert(endings[old.delegatee], 32, VOTE_DIGIT, Cell(gain - line, ~old.end, uint32(id))); }
        // The old runs stay. What is added to them is level until the old end, and decays from there.
        file(block.timestamp, old.end, gain, id);
        file(old.end, end, line, id);
    }

    function delegate(uint256 id, address delegatee) external {
        Lock memory old = running(id);
        require(delegatee != address(0), "no delegatee");
        locks[id].delegatee = delegatee;
        uint192 line = decay(old.amount, old.end);
        unchecked { credit(old.delegatee, 0 - line, old.end, 0 - line, id); }
        credit(delegatee, line, old.end, line, id);
    }

    function withdraw(uint256 id) external {
        Lock memory old = locks[id];
        require(msg.sender == old.owner && block.timestamp >= old.end, "not yours, or not over");
        delete locks[id];
        require(token.transfer(msg.sender, old.amount), "transfer failed");
    }

    function votesAt(address delegatee, uint256 time) external view returns (uint256) {
        require(time < block.timestamp, "not past");
        Cell[] storage log = changes[delegatee];
        uint256 low = 0;
        for (uint256 high = log.length; low < high;) {
            uint256 middle = (low + high) / 2;
            if (log[middle].key <= time) low = middle + 1;
            else high = middle;
        }
        if (low == 0) return 0;
        Walk memory ended = Walk(time, type(uint256).max, 0, 0, 0);
        walk(endings[delegatee], 32, VOTE_DIGIT, ~uint32(time), ended);
        unchecked { return worth(log[low - 1].line - ended.passed, time); }
    }

    function totalAt(uint256 time) external view returns (uint256) {
        return worth(search(time, type(uint256).max).passed, time);
    }

    function draw(uint256 time, uint256 ticket) external view returns (uint256 id, uint256 first, uint256 size) {
        Walk memory found = search(time, ticket);
        require(found.id != 0, "no such ticket");
        return (found.id, worth(found.passed, time), worth(found.run, time));
    }

    function running(uint256 id) private view returns (Lock memory found) {
        found = locks[id];
        require(msg.sender == found.owner && block.timestamp < found.end, "not yours, or over");
    }

    // Changes a delegatee's votes by `change` from now on, and by minus `ending` from `end` on.
    function credit(address delegatee, uint192 change, uint32 end, uint192 ending, uint256 id) private {
        Cell[] storage log = changes[delegatee];
        unchecked { if (log.length != 0) change += log[log.length - 1].line; }
        log.push(Cell(change, uint32(block.timestamp), 0));
        insert(endings[delegatee], 32, VOTE_DIGIT, Cell(ending, ~end, uint32(id)));
    }

    // The run is live from `from` until just before `to`.
    function file(uint256 from, uint256 to, uint192 line, uint256 id) private {
        uint256 level = 0;
        for (uint256 step = 16; step != 0; step >>= 1) if ((from ^ to) >> (level | step) != 0) level |= step;
        Cell memory entry = Cell(line, reach(level, from), uint32(id));
        insert(blocks[level][from >> level], width(level), DRAW_DIGIT, entry);
        if (--to >> level == from >> level) return;
        entry.key = reach(level, to);
        insert(blocks[level][to >> level], width(level), DRAW_DIGIT, entry);
    }

    function insert(mapping(uint256 => Cell) storage tree, uint256 bits, uint256 digit, Cell memory entry) private {
        (uint192 line, uint256 key) = (entry.line, entry.key);
        unchecked {
            for (uint256 path = 1;; path = path << digit | (key >> bits) % (1 << digit)) {
                Cell storage cell = tree[path];
                if (cell.id == 0) {
                    tree[path] = Cell(line, bits == 0 ? 0 : entry.key, entry.id);
                    return;
                }
                // Runs with one key queue up under their leaf, whose key counts them. Each notes the sum before it.
                if (bits == 0 && digit == DRAW_DIGIT) tree[path << 32 | ++cell.key] = Cell(cell.line, 0, entry.id);
                cell.line += line;
                if (bits == 0 || (digit == VOTE_DIGIT && cell.key == key)) return;
                bits -= digit;
            }
        }
    }

    function search(uint256 time, uint256 ticket) private view returns (Walk memory w) {
        require(time < block.timestamp, "not past");
        (w.time, w.ticket) = (time, ticket);
        for (uint256 level = 0; level < 32 && w.id == 0; level++) {
            mapping(uint256 => Cell) storage tree = blocks[level][time >> level];
            if (tree[1].id == 0 || reach(level, time) > LONGEST) continue;
            walk(tree, width(level), DRAW_DIGIT, reach(level, time), w);
        }
    }

    // Goes through the entries whose keys are at least `least`.
    function walk(mapping(uint256 => Cell) storage tree, uint256 bits, uint256 digit, uint256 least, Walk memory w)
        private view
    {
        unchecked {
            uint256 path = 1;
            while (bits != 0 && tree[path].id != 0) {
                Cell storage cell = tree[path];
                bits -= digit;
                uint256 next = path << digit | (least >> bits) % (1 << digit);
                uint192 own = cell.line + w.passed;
                for (path = next | ((1 << digit) - 1); path > next && !meets(w, tree[path].line, 0);) path--;
                if (path != next) least = 0; // the ticket is in this branch, all of which is live
                else if (cell.key >= least) {
                    for (uint256 child = next >> digit << digit; child <= next; child++) own -= tree[child].line;
                    if (meets(w, own - w.passed, cell.id)) return;
                }
            }
            if (!meets(w, tree[path].line, tree[path].id)) return;
            (uint192 first, uint256 high) = (0, tree[path].key); // the ticket is in this leaf's queue
            for (uint256 low = 0; low < high;) {
                uint256 middle = (low + high + 1) / 2;
                Cell storage queued = tree[path << 32 | middle];
                if (worth(w.passed + queued.line, w.time) > w.ticket) (high, w.run) = (middle - 1, queued.line);
                else (low, first, w.id) = (middle, queued.line, queued.id);
            }
            (w.passed, w.run) = (w.passed + first, w.run - first);
        }
    }

    function meets(Walk memory w, uint192 line, uint256 id) private pure returns (bool met) {
        unchecked { met = worth(w.passed + line, w.time) > w.ticket; }
        if (met) (w.run, w.id) = (line, id);
        unchecked { if (!met) w.passed += line; }
    }

    // How far a second is from the edge that its block shares with its sibling.
    function reach(uint256 level, uint256 time) private pure returns (uint32) {
        return uint32(((time >> level) % 2 == 1 ? time : ~time) % (1 << level));
    }

    // The bits of a level's keys, in whole digits.
    function width(uint256 level) private pure returns (uint256) { return level > 27 ? 27 : (level + 2) / 3 * 3; }

    function decay(uint256 sum, uint256 end) private pure returns (uint192) { return uint192(sum << 112 | sum * end); }

    function worth(uint192 line, uint256 time) private pure returns (uint256) {
        unchecked { return uint112(line) - (line >> 112) * time; }
    }
}
