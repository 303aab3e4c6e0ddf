// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Dollar} from "src/Dollar.sol";
import {Messenger} from "src/Messenger.sol";

// Only the destination decides a transfer's fate, and `advance` can repeat every message. Amounts are in millionths.
contract TokenBridge {
    enum State { Unknown, Sent, Cancelled, Owed, Waiting, Refused, Closed }

    struct Transfer { address sender; State state; address to; uint64 ticket; uint256 amount; }

    Dollar private immutable token; // Coin has the same calls, but for the blocklist.
    Messenger private immutable messenger;
    address private immutable deployer = msg.sender;
    uint256 private immutable scale;
    uint256 private immutable limit;
    address private peer;
    uint256 private posts;
    mapping(bytes32 id => Transfer) private transfers;

    // These totals only grow, so the order of messages does not matter.
    uint256 private taken;
    uint256 private paid;
    uint256 private peerGifts;
    uint256 private regained; // by deliveries here, and by refusals there

    uint256 private waiting;
    uint256 private lastDelivery;
    mapping(uint256 day => uint256) private recent; // delivered on that day and the one before

    // The line is served in rounds. A round calls the oldest tickets that fit the limit together, and gives them six
    // hours. Those who miss it go to the back, at no cost in gas. A Fenwick tree closes the gaps that leavers make.
    mapping(uint256 node => uint256) private tree;
    uint64 private tickets;
    uint256 private lapsed;
    uint256 private called;
    uint256 private calledSum;
    uint256 private opensAt;

    modifier onlyPeer() {
        require(msg.sender == address(messenger) && messenger.origin() == peer, "not the peer");
        _;
    }

    constructor(Dollar token_, Messenger messenger_, uint256 limit_) {
        token = token_;
        messenger = messenger_;
        scale = 10 ** (token_.decimals() - 6);
        limit = limit_ * 1e6;
    }

    function connect(address peer_) external {
        require(msg.sender == deployer && peer == address(0), "cannot connect");
        peer = peer_;
    }

    function send(address to, uint256 amount) external returns (bytes32 id) {
        amount /= scale;
        require(amount != 0 && amount <= limit && amount * scale <= room(), "bad amount");
        require(to != address(0) && to != peer, "bad recipient");
        taken += amount;
        id = keccak256(abi.encode(block.chainid, this, taken));
        transfers[id] = Transfer(msg.sender, State.Sent, to, 0, amount);
        move(abi.encodeCall(token.transferFrom, (msg.sender, address(this), amount * scale)));
        advance(id);
    }

    function cancel(bytes32 id) external {
        Transfer storage t = transfers[id];
        require(msg.sender == t.sender, "not the sender");
        if (t.state == State.Sent) t.state = State.Cancelled;
    }

    function advance(bytes32 id) public {
        Transfer storage t = transfers[id];
        if (t.state == State.Waiting) serve(t);
        if (t.state == State.Sent) post(abi.encodeCall(this.onTransfer, (id, t.to, t.amount)));
        else if (t.state == State.Cancelled) post(abi.encodeCall(this.onCancel, (id)));
        else if (t.state == State.Refused) post(abi.encodeCall(this.onRefusal, (id)));
        else if (t.state == State.Owed) pay(t, t.sender);
    }

    // A balance is out of date by the time it arrives. The sum of all gifts is not.
    function sync() external {
        post(abi.encodeCall(this.onGifts, (token.balanceOf(address(this)) / scale + paid - taken)));
    }

    function room() public view returns (uint256) {
        return (peerGifts + regained - taken) * scale;
    }

    function onTransfer(bytes32 id, address to, uint256 amount) external onlyPeer {
        Transfer storage t = transfers[id];
        if (t.state != State.Unknown) return;
        (t.state, t.to, t.amount) = (State.Waiting, to, amount);
        waiting += amount;
    }

    // It may overtake the transfer.
    function onCancel(bytes32 id) external onlyPeer {
        Transfer storage t = transfers[id];
        if (t.state == State.Waiting) leave(t);
        if (t.state != State.Closed) t.state = State.Refused;
    }

    // The room comes back even if the sender cannot be paid.
    function onRefusal(bytes32 id) external onlyPeer {
        Transfer storage t = transfers[id];
        if (t.state != State.Sent && t.state != State.Cancelled) return;
        t.state = State.Owed;
        regained += t.amount;
    }

    function onGifts(uint256 total) external onlyPeer {
        if (total > peerGifts) peerGifts = total;
    }

    function serve(Transfer storage t) private {
        uint256 day = block.timestamp / 1 days;
        if (scale == 1 && (t.to == address(token) || token.blocked(t.to))) {
            leave(t);
            t.state = State.Refused;
        } else if (waiting + recent[day] <= limit || hasTurn(t)) {
            // Going out of turn harms nobody when all who wait would fit.
            leave(t);
            recent[day] += t.amount;
            recent[day + 1] += t.amount;
            lastDelivery = block.timestamp;
            regained += t.amount;
            pay(t, t.to);
        }
    }

    function hasTurn(Transfer storage t) private returns (bool) {
        bool over = block.timestamp > opensAt + 6 hours;
        if (over) lapsed = called;
        if (t.ticket <= lapsed) join(t);
        if (over) callRound();
        return t.ticket <= called && block.timestamp >= opensAt;
    }

    function callRound() private {
        uint256 last = 0;
        uint256 sum = 0;
        for (uint256 step = 2 ** 32; step != 0; step /= 2) {
            if (last + step <= tickets && sum + tree[last + step] <= calledSum + limit) {
                last += step;
                sum += tree[last];
            }
        }
        (called, calledSum) = (last, sum);
        opensAt = lastDelivery + 1 days;
        if (opensAt < block.timestamp) opensAt = block.timestamp;
    }

    function join(Transfer storage t) private {
        uint256 node = t.ticket = ++tickets;
        uint256 sum = t.amount;
        for (uint256 step = 1; node & step == 0; step *= 2) sum += tree[node - step];
        tree[node] = sum;
    }

    // A ticket that has been called stays in the tree, as part of calledSum.
    function leave(Transfer storage t) private {
        waiting -= t.amount;
        if (t.ticket <= called) return;
        for (uint256 node = t.ticket; node <= tickets; node = (node | (node - 1)) + 1) tree[node] -= t.amount;
    }

    function pay(Transfer storage t, address to) private {
        t.state = State.Closed;
        paid += t.amount;
        move(abi.encodeCall(token.transfer, (to, t.amount * scale)));
    }

    function move(bytes memory data) private {
        (bool ok, bytes memory answer) = address(token).call(data);
        require(ok && (answer.length == 0 || abi.decode(answer, (bool))), "the token refuses");
    }

    // The messenger takes no message twice, even if the first has expired.
    function post(bytes memory data) private {
        messenger.post(peer, abi.encodePacked(data, ++posts));
    }
}
