// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

// The random number gives each seat an exponential time that owes nothing to the weights, and the least time / weight
// wins. That has the right odds, and one seat's weight cannot reorder two others.
//
// To spare most seats a visit, times are dealt from the top of a decimal tree: a node's time is the least of its seats'
// times, and with a bound on their weights it can rule them all out. The root is node 1, the children of node n are
// 10n to 10n + 9, and seat s is node 10,000 + s.
contract PrizeDraw {
    uint256 private constant SEATS = 10_000;
    uint256 private constant UNIT_BITS = 200;
    // The multiplier of a Lehmer generator, which stretches one hash into a few uniforms.
    uint256 private constant STIR = 0x6f1c9d3ab87e5402c3d1f7a9408be65d92a7c4e31b5f8d06e74a29c58d3b1f65;

    // `weight` is that of `period` if the balance stays as it is, and `previous` that of the period before.
    struct Track {
        uint112 balance;
        uint16 period;
        uint128 weight;
        uint128 previous;
    }

    // A row has a byte for each child: the grade of its heaviest seat before, in or after `period`.
    struct Node {
        uint80 previous;
        uint80 current;
        uint80 later;
        uint16 period;
    }

    struct Race {
        uint256 random;
        uint256 period;
        uint256 best;
        uint256 leader;
    }

    IERC20 private immutable token;
    address private immutable oracle;
    uint256 private immutable start;
    mapping(uint256 seat => address) public ownerOf;
    mapping(uint256 seat => Track) private tracks;
    mapping(uint256 id => Node) private nodes;
    Track private total;
    uint256 private drawnIn;

    constructor(address token_, address oracle_) {
        (token, oracle, start) = (IERC20(token_), oracle_, block.timestamp);
    }

    function deposit(uint256 seat, uint256 amount) external {
        require(seat < SEATS && amount != 0, "bad seat or amount");
        if (ownerOf[seat] == address(0)) ownerOf[seat] = msg.sender;
        require(amount <= type(uint96).max - balanceOf(seat), "seat full");
        change(seat, uint112(amount), 0);
        require(token.transferFrom(msg.sender, address(this), amount));
    }

    function withdraw(uint256 seat, uint256 amount) external {
        require(amount != 0 && amount <= balanceOf(seat), "bad amount");
        change(seat, 0, uint112(amount));
        require(token.transfer(msg.sender, amount));
    }

    function draw(uint256 random, uint256 prize) external returns (uint256 seat) {
        require(msg.sender == oracle && drawnIn != period(), "not allowed");
        drawnIn = period();
        seat = pick(random);
        require(token.transferFrom(msg.sender, ownerOf[seat], prize));
    }

    function balanceOf(uint256 seat) public view returns (uint256) {
        return tracks[seat].balance;
    }

    function weightOf(uint256 seat) external view returns (uint256) {
        return weightIn(tracks[seat], period() - 1);
    }

    function pick(uint256 random) public view returns (uint256) {
        Race memory race = Race(random, period() - 1, 0, 0);
        // The mean of the winning score. With no weight at all, the division reverts.
        uint256 limit = (SEATS << UNIT_BITS) / weightIn(total, race.period);
        uint256 time = exponential(hash(random, 1), type(uint256).max);
        // Looking only under a limit keeps light seats out from the start. It has no bearing on who wins.
        for (limit += limit / 2; race.leader == 0; limit *= 2) {
            race.best = limit;
            search(race, 1, time, 10);
        }
        return race.leader - SEATS;
    }

    // `time` is the least under the node. One child inherits it; as exponentials have no memory, each other child is
    // later by an exponential of its own, whose mean is `spread`: the number of nodes on the children's level.
    function search(Race memory race, uint256 id, uint256 time, uint256 spread) private view {
        unchecked {
            uint256 row = rowIn(nodes[id], race.period);
            uint256 heir = id * 10 + hash(id, race.random) % 10;
            for (id *= 10; row != 0; (row >>= 8, id++)) {
                if (row & 255 == 0) continue;
                uint256 deadline = race.best * ceiling(row & 255) >> 2;
                if (time >= deadline) continue;
                uint256 own = time;
                if (id != heir) own += exponential(hash(race.random, id), (deadline - time) / spread) * spread;
                if (own >= deadline) continue;
                if (spread != SEATS) {
                    search(race, id, own, spread * 10);
                } else {
                    uint256 score = own / weightIn(tracks[id - SEATS], race.period);
                    if (score < race.best) (race.best, race.leader) = (score, id);
                }
            }
        }
    }

    // Von Neumann's method, which needs no logarithm: a falling run of uniforms from x has odd length with chance e^-x.
    // Each try is greater than the last, so it can stop at the first that is over `enough`.
    function exponential(uint256 next, uint256 enough) private pure returns (uint256 value) {
        unchecked {
            for (uint256 whole = 0;; whole += 1 << UNIT_BITS) {
                value = whole + (next >> (256 - UNIT_BITS));
                if (value > enough) return value;
                bool odd = true;
                for (; next * STIR < next; next *= STIR) odd = !odd;
                if (odd) return value;
                next = next * STIR * STIR;
            }
        }
    }

    function change(uint256 seat, uint112 added, uint112 taken) private {
        require(ownerOf[seat] == msg.sender, "not the owner");
        move(total, added, taken);
        move(tracks[seat], added, taken);
        uint16 today = period();
        (uint256 current, uint256 later) = (gradeOf(tracks[seat].weight), gradeOf(balanceOf(seat) * 1 days));
        for (uint256 id = SEATS + seat; id != 1; id /= 10) {
            Node memory node = nodes[id / 10];
            if (node.period != today) node = Node(rowIn(nodes[id / 10], today - 1), node.later, node.later, today);
            (node.current, current) = put(node.current, id % 10, current);
            (node.later, later) = put(node.later, id % 10, later);
            nodes[id / 10] = node;
        }
    }

    function move(Track storage track, uint112 added, uint112 taken) private {
        uint16 today = period();
        if (track.period != today) {
            track.previous = uint128(weightIn(track, today - 1));
            track.weight = uint128(uint256(track.balance) * 1 days);
            track.period = today;
        }
        uint256 left = 1 days - (block.timestamp - start) % 1 days;
        track.weight = uint128(track.weight + added * left - taken * left);
        track.balance = track.balance + added - taken;
    }

    // Sets one byte of a row, and finds the row's greatest.
    function put(uint256 row, uint256 index, uint256 grade) private pure returns (uint80, uint256 most) {
        row ^= (uint8(row >> (index << 3)) ^ grade) << (index << 3);
        for (uint256 rest = row; rest != 0; rest >>= 8) most = uint8(rest) > most ? uint8(rest) : most;
        return (uint80(row), most);
    }

    function weightIn(Track storage track, uint256 past) private view returns (uint256) {
        if (track.period < past) return uint256(track.balance) * 1 days;
        return track.period == past ? track.weight : track.previous;
    }

    function rowIn(Node storage node, uint256 past) private view returns (uint80) {
        return node.period < past ? node.later : node.period == past ? node.current : node.previous;
    }

    function period() private view returns (uint16) {
        return uint16((block.timestamp - start) / 1 days);
    }

    // Four times the greatest weight of a grade. There are two grades to each doubling.
    function ceiling(uint256 grade) private pure returns (uint256) {
        return (5 | (grade & 1) << 1) << (grade >> 1);
    }

    function gradeOf(uint256 weight) private pure returns (uint256 grade) {
        for (uint256 step = 128; step != 0; step >>= 1) if (ceiling(grade | step) < weight << 2) grade |= step;
        return weight == 0 ? 0 : grade + 1;
    }

    function hash(uint256 a, uint256 b) private pure returns (uint256 result) {
        assembly ("memory-safe") {
            mstore(0, a)
            mstore(32, b)
            result := keccak256(0, 64)
        }
    }
}
