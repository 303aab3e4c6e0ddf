// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ElasticToken} from "src/ElasticToken.sol";
import {Wide} from "src/Wide.sol";

contract RebasingStreams {
    // Streams count in 2^-96 of a share and always round down, so 2^32 calls lose far less than SLACK.
    uint256 private constant ONE = 2 ** 96;
    uint256 private constant SLACK = 2 ** 88;
    uint192 private constant LEAST_MANTISSA = 2 ** 190;
    uint256 private constant BPS = 10_000;

    // The product of all losses, mantissa / 2^halvings. It floats, as losses have no bound in depth or number.
    struct Index {
        uint192 mantissa;
        uint64 halvings;
    }

    struct Stream {
        address sender;
        uint40 start;
        uint40 cliff;
        address recipient;
        uint40 end;
        bool cancelled;
        uint256 funds; // due and locked together; after a cancellation, due alone
        uint256 rate; // released each second
        uint256 returned; // locked, after a cancellation
        Index index; // as of which the three sums stand
    }

    ElasticToken private immutable token;
    address private immutable steward;

    Index private index = Index(LEAST_MANTISSA, 0);
    uint256 private booked; // the exact sum of all streams, which is always whole shares
    uint256 private count;
    mapping(uint256 => Stream) private streams;

    constructor(address token_, address steward_) {
        token = ElasticToken(token_);
        steward = steward_;
    }

    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id)
    {
        require(isOutside(recipient), "recipient");
        require(start <= cliff && cliff <= end && start < end && block.timestamp < end, "schedule");
        sync();
        uint256 added = take(amount);
        id = ++count;
        streams[id] = Stream(msg.sender, start, cliff, recipient, end, false, added, added / (end - start), 0, index);
    }

    function topUp(uint256 id, uint256 amount) external {
        Stream memory s = running(id);
        uint256 added = take(amount);
        s.funds += added;
        s.rate += added / (s.end - max(s.start, block.timestamp));
        streams[id] = s;
    }

    // Moves no tokens, so no blocklist can stop it.
    function cancel(uint256 id) external {
        Stream memory s = running(id);
        (s.funds, s.returned) = split(s);
        s.cancelled = true;
        streams[id] = s;
    }

    function withdraw(uint256 id, address to) external returns (uint256 amount) {
        sync();
        Stream memory s = current(id);
        require(msg.sender == s.recipient, "not the recipient");
        amount = withdrawable(id, to);
        uint256 spent = pay(to, amount);
        booked -= spent;
        s.funds -= spent * ONE;
        streams[id] = s;
    }

    function refund(uint256 id, address to) external returns (uint256 amount) {
        sync();
        Stream memory s = current(id);
        require(msg.sender == s.sender, "not the sender");
        amount = refundable(id, to);
        uint256 spent = pay(to, amount);
        booked -= spent;
        s.returned -= spent * ONE;
        streams[id] = s;
    }

    function sweep(address to) external returns (uint256 amount) {
        require(msg.sender == steward, "not the steward");
        sync();
        amount = largest(steward, to, surplus());
        pay(to, amount);
    }

    function sync() public {
        index = indexNow();
        booked = min(booked, holding());
    }

    function balances(uint256 id) public view returns (uint256 due, uint256 locked) {
        (due, locked) = split(current(id));
        return (due / ONE, locked / ONE);
    }

    function surplus() public view returns (uint256) {
        return less(holding(), booked);
    }

    function withdrawable(uint256 id, address to) public view returns (uint256) {
        (uint256 due,) = balances(id);
        return largest(streams[id].recipient, to, due);
    }

    function refundable(uint256 id, address to) public view returns (uint256) {
        return largest(streams[id].sender, to, current(id).returned / ONE);
    }

    // ---- Streams and losses

    function running(uint256 id) private returns (Stream memory s) {
        sync();
        s = current(id);
        require(msg.sender == s.sender, "not the sender");
        require(!s.cancelled && block.timestamp < s.end, "over");
    }

    function split(Stream memory s) private view returns (uint256 due, uint256 locked) {
        if (s.cancelled || block.timestamp >= s.end) return (s.funds, s.returned);
        if (block.timestamp < s.cliff || block.timestamp == s.start) return (0, s.funds);
        locked = s.rate * (s.end - block.timestamp);
        // What locked lost to rounding must not turn up in due.
        due = less(s.funds, locked + SLACK);
    }

    // The stream after the losses since it was last stored. With no loss the ratio is exactly one.
    function current(uint256 id) private view returns (Stream memory s) {
        s = streams[id];
        if (s.sender == address(0)) return s;
        Index memory latest = indexNow();
        s.funds = shrink(s.funds, s.index, latest);
        s.rate = shrink(s.rate, s.index, latest);
        s.returned = shrink(s.returned, s.index, latest);
        s.index = latest;
    }

    function shrink(uint256 value, Index memory from, Index memory to) private pure returns (uint256) {
        return Wide.mulDiv(value, to.mantissa, from.mantissa) >> (to.halvings - from.halvings);
    }

    function indexNow() private view returns (Index memory next) {
        next = index;
        uint256 held = holding();
        uint256 owed = booked;
        if (held >= owed) return next;
        // A total loss shifts every older sum out of its word.
        if (held == 0) return Index(next.mantissa, next.halvings + 256);

        // Double first and divide last, so that the mantissa keeps all its bits.
        uint256 least = Wide.mulDiv(LEAST_MANTISSA, owed, next.mantissa);
        uint256 doublings;
        while (held << doublings <= least) doublings++;
        next.mantissa = uint192(Wide.mulDiv(next.mantissa, held << doublings, owed));
        next.halvings += uint64(doublings);
    }

    // ---- The token

    function holding() private view returns (uint256) {
        return token.sharesOf(address(this)) - token.levyDue(address(this));
    }

    // Returns what arrived, in the streams' unit.
    function take(uint256 amount) private returns (uint256) {
        uint256 before = holding();
        require(amount > 0 && token.transferFrom(msg.sender, address(this), amount), "not taken");
        uint256 shares = holding() - before;
        require(shares > 0, "nothing arrived");
        booked += shares;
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

    function max(uint256 a, uint256 b) private pure returns (uint256) {
        return a + b - min(a, b);
    }
}
