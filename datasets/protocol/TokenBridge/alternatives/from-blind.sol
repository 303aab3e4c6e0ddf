// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

import {Dollar} from "src/Dollar.sol";
import {Messenger} from "src/Messenger.sol";

// One end of a two-way bridge. Amounts in storage and in messages are in millionths of a whole token.
//
// Outcome. The destination alone decides, once, whether a transfer is delivered or rejected. The source refunds only
// what it knows to be rejected. Messages can be posted afresh, and are harmless when late, repeated or out of order.
//
// Reserves. An end's capacity is what it holds, plus all it has delivered, less what it may still have to refund.
// That never falls, so the other end can rely on any report of it, however old.
//
// Queue. A transfer is paid if it fits in the limit along with the last 24 hours' deliveries and everything ahead of
// it. So that abandoned transfers cannot block the queue, time passes in rounds. A round's batch is the longest front
// part of the queue that is worth at most the limit. After 24 hours the whole batch is payable, and 6 hours later
// what is left of it loses its place, to rejoin at the back when next advanced. With a nudge every 6 hours, rounds
// start less than 36 hours apart, and any two of them clear more than the limit from ahead of a waiting transfer.
contract TokenBridge {
    enum State {
        Unknown,
        Pending,
        Delivered,
        Rejected,
        Refunded
    }

    struct Outgoing {
        address sender;
        uint64 worth;
        State state;
        bool cancelled;
        address to;
    }

    struct Incoming {
        address to;
        uint64 worth;
        State state;
        uint256 place; // In the queue only while this is above `head`.
    }

    struct Checkpoint {
        uint64 time;
        uint192 total; // All deliveries up to and including this one.
    }

    uint256 private constant WINDOW = 24 hours;
    uint256 private constant ROUND = WINDOW + 6 hours;

    address private immutable deployer;
    address private immutable asset;
    Messenger private immutable courier;
    bool private immutable regulated; // Whether this end holds Dollar.
    uint256 private immutable scale; // Token units in a millionth of a token.
    uint256 private immutable maxWorth; // The limit.

    address public otherEnd;
    uint96 private nonce;

    // This end as a source.
    mapping(bytes32 => Outgoing) private outgoing;
    uint256 private escrowed; // Sent from here, and neither refunded nor known to be delivered.
    uint256 private committed; // Ever sent from here, and not known to be rejected.
    uint256 private peerCapacity; // The highest capacity that the other end has reported.

    // This end as a destination.
    mapping(bytes32 => Incoming) private incoming;
    Checkpoint[] private deliveries;

    // The queue is a growing Fenwick tree of worths, with places numbered from 1.
    mapping(uint256 => uint256) private tree;
    uint256 private tail; // The last place given out.
    uint256 private head; // Places up to here have lapsed, and their entries never change again.
    uint256 private lapsedWorth; // The sum of those entries.
    uint256 private batchEnd; // The last place of this round's batch.
    uint256 private roundEnd;

    event Sent(bytes32 indexed id, address indexed sender, address indexed to, uint256 amount);
    event Cancelled(bytes32 indexed id);
    event Delivered(bytes32 indexed id);
    event Rejected(bytes32 indexed id);
    event Refunded(bytes32 indexed id);

    modifier onlyPeer() {
        require(msg.sender == address(courier) && courier.origin() == otherEnd, "not the other end");
        _;
    }

    constructor(address token, address messenger, uint256 limit) {
        require(limit >= 1 && limit <= 1e12, "bad limit");
        uint256 digits = Dollar(token).decimals();
        require(digits == 6 || digits == 18, "bad token");
        deployer = msg.sender;
        asset = token;
        courier = Messenger(messenger);
        regulated = digits == 6;
        scale = 10 ** (digits - 6);
        maxWorth = limit * 1e6;
    }

    function connect(address peer) external {
        require(msg.sender == deployer && otherEnd == address(0) && peer != address(0), "cannot connect");
        otherEnd = peer;
    }

    function send(address to, uint256 amount) external returns (bytes32 id) {
        uint256 worth = amount / scale;
        require(worth != 0 && worth <= maxWorth, "bad amount");
        require(worth <= peerCapacity - committed, "no room");
        require(to != address(0) && to != otherEnd, "bad recipient");

        // `scale` tells the ends apart even if they have the same address.
        id = keccak256(abi.encode(block.chainid, address(this), scale, ++nonce));
        outgoing[id] = Outgoing(msg.sender, uint64(worth), State.Pending, false, to);
        escrowed += worth;
        committed += worth;

        _callToken(abi.encodeCall(Dollar.transferFrom, (msg.sender, address(this), worth * scale)));
        _postOffer(id);
        emit Sent(id, msg.sender, to, worth * scale);
    }

    function cancel(bytes32 id) external {
        Outgoing storage t = outgoing[id];
        require(t.state == State.Pending || t.state == State.Rejected, "not open here");
        require(msg.sender == t.sender, "not the sender");
        t.cancelled = true;
        if (t.state == State.Pending) _postOffer(id);
        emit Cancelled(id);
    }

    function advance(bytes32 id) external {
        State state = outgoing[id].state;
        if (state == State.Pending) _postOffer(id);
        else if (state == State.Rejected) _refund(id);
        else if (state == State.Unknown) _advanceIncoming(id);
    }

    function sync() external {
        uint256 capacity = Dollar(asset).balanceOf(address(this)) / scale + _totalOf(deliveries.length) - escrowed;
        courier.post(otherEnd, abi.encodeCall(this.onCapacity, (++nonce, capacity)));
    }

    function room() external view returns (uint256) {
        return (peerCapacity - committed) * scale;
    }

    // Messages. The first argument of each is a nonce, as the messenger refuses to post the same data twice.

    function onOffer(uint96, bytes32 id, address to, uint64 worth, bool cancelled) external onlyPeer {
        Incoming storage t = incoming[id];
        if (t.state == State.Unknown) {
            t.to = to;
            t.worth = worth;
            t.state = State.Pending;
        }
        if (t.state != State.Pending) return;
        if (cancelled) _reject(id);
        else _enqueue(t);
    }

    // Pays nothing, so that a rejection frees its room even while the refund is barred.
    function onOutcome(uint96, bytes32 id, bool delivered) external onlyPeer {
        Outgoing storage t = outgoing[id];
        if (t.state != State.Pending) return;
        if (delivered) {
            t.state = State.Delivered;
            escrowed -= t.worth;
        } else {
            t.state = State.Rejected;
            committed -= t.worth;
        }
    }

    function onCapacity(uint96, uint256 capacity) external onlyPeer {
        if (capacity > peerCapacity) peerCapacity = capacity;
    }

    // The source's side.

    function _postOffer(bytes32 id) private {
        Outgoing storage t = outgoing[id];
        courier.post(otherEnd, abi.encodeCall(this.onOffer, (++nonce, id, t.to, t.worth, t.cancelled)));
    }

    function _refund(bytes32 id) private {
        Outgoing storage t = outgoing[id];
        t.state = State.Refunded;
        escrowed -= t.worth;
        _pay(t.sender, t.worth);
        emit Refunded(id);
    }

    // The destination's side.

    function _advanceIncoming(bytes32 id) private {
        Incoming storage t = incoming[id];
        require(t.state != State.Unknown, "unknown transfer");
        if (t.state == State.Pending) {
            if (_barred(t.to)) {
                _reject(id);
            } else {
                _enqueue(t);
                // No revert here: the queue has to keep its progress.
                if (_sumTo(t.place) - lapsedWorth + _recentlyDelivered() > maxWorth) return;
                _deliver(id);
            }
        }
        courier.post(otherEnd, abi.encodeCall(this.onOutcome, (++nonce, id, t.state == State.Delivered)));
    }

    function _deliver(bytes32 id) private {
        Incoming storage t = incoming[id];
        t.state = State.Delivered;
        _dequeue(t);
        uint256 total = _totalOf(deliveries.length) + t.worth;
        deliveries.push(Checkpoint(uint64(block.timestamp), uint192(total)));
        _pay(t.to, t.worth);
        emit Delivered(id);
    }

    function _reject(bytes32 id) private {
        Incoming storage t = incoming[id];
        t.state = State.Rejected;
        _dequeue(t);
        emit Rejected(id);
    }

    // The worth of the first `count` deliveries.
    function _totalOf(uint256 count) private view returns (uint256) {
        if (count == 0) return 0;
        return deliveries[count - 1].total;
    }

    // The worth delivered less than 24 hours ago.
    function _recentlyDelivered() private view returns (uint256) {
        uint256 low = 0;
        uint256 high = deliveries.length;
        while (low < high) {
            uint256 middle = (low + high) / 2;
            if (uint256(deliveries[middle].time) + WINDOW <= block.timestamp) low = middle + 1;
            else high = middle;
        }
        return _totalOf(deliveries.length) - _totalOf(low);
    }

    // The queue.

    // Starts a new round if one is due, and then puts the transfer at the back unless it has a place.
    function _enqueue(Incoming storage t) private {
        if (block.timestamp >= roundEnd) {
            head = batchEnd;
            lapsedWorth = _sumTo(head);
            batchEnd = _lastPlaceWithin(lapsedWorth + maxWorth);
            roundEnd = block.timestamp + ROUND;
        }
        if (t.place > head) return;

        uint256 place = ++tail;
        uint256 start = place & (place - 1);
        uint256 sum = t.worth;
        for (uint256 i = place - 1; i > start; i &= i - 1) {
            sum += tree[i];
        }
        tree[place] = sum;
        t.place = place;
    }

    function _dequeue(Incoming storage t) private {
        if (t.place <= head) return;
        uint256 last = tail;
        uint256 worth = t.worth;
        for (uint256 i = t.place; i <= last; i += i & (~i + 1)) {
            tree[i] -= worth;
        }
    }

    // The sum of the entries up to and including `place`.
    function _sumTo(uint256 place) private view returns (uint256 sum) {
        for (uint256 i = place; i != 0; i &= i - 1) {
            sum += tree[i];
        }
    }

    // The last place whose `_sumTo` is at most `budget`.
    function _lastPlaceWithin(uint256 budget) private view returns (uint256 place) {
        uint256 last = tail;
        uint256 step = 1;
        while (step * 2 <= last) step *= 2;
        for (; step != 0; step /= 2) {
            if (place + step > last) continue;
            uint256 sum = tree[place + step];
            if (sum <= budget) {
                budget -= sum;
                place += step;
            }
        }
    }

    // The token.

    // Whether the token refuses this recipient in particular. A pause, or a block on this end, does not count.
    function _barred(address to) private view returns (bool) {
        return regulated && (to == asset || Dollar(asset).blocked(to));
    }

    function _pay(address to, uint256 worth) private {
        _callToken(abi.encodeCall(Dollar.transfer, (to, worth * scale)));
    }

    // Coin returns nothing, and Dollar returns false while paused.
    function _callToken(bytes memory data) private {
        (bool ok, bytes memory result) = asset.call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "token did not pay");
    }
}
