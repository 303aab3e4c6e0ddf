// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

interface IEscrow {
    function lock(uint256 amount, uint256 end, address delegatee) external returns (uint256 id);
    function extend(uint256 id, uint256 end) external;
    function delegate(uint256 id, address delegatee) external;
    function withdraw(uint256 id) external;
    function votesAt(address delegatee, uint256 time) external view returns (uint256);
    function totalAt(uint256 time) external view returns (uint256);
    function draw(uint256 time, uint256 ticket) external view returns (uint256 id, uint256 first, uint256 size);
}

// The slow, exact model: every state that each lock has had.
contract Register {
    struct State {
        uint32 since;
        uint32 end;
        address delegatee;
    }

    IEscrow private immutable escrow;
    uint256 public count;
    mapping(uint256 id => uint256) public amountOf;
    mapping(uint256 id => State[]) private states;
    mapping(uint256 time => bytes32) private dealt;
    uint256 private calls;

    constructor(IEscrow escrow_) {
        escrow = escrow_;
    }

    function note(uint256 id, uint256 amount, uint256 end, address delegatee) external {
        if (id > count) count = id;
        amountOf[id] = amount;
        states[id].push(State(uint32(block.timestamp), uint32(end), delegatee));
        calls++;
    }

    function checkVotes(address delegatee, uint256 time) external view {
        uint256 votes;
        for (uint256 id = 1; id <= count; id++) {
            (uint256 power, address holder) = powerAt(id, time);
            if (holder == delegatee) votes += power;
        }
        require(escrow.votesAt(delegatee, time) == votes, "wrong votes");
    }

    // Walks all the runs of a second, and compares them with those of an earlier walk.
    function checkTickets(uint256 time) external {
        uint256[] memory owed = new uint256[](count + 1);
        uint256 total;
        for (uint256 id = 1; id < owed.length; id++) {
            (owed[id],) = powerAt(id, time);
            total += owed[id];
        }
        require(escrow.totalAt(time) == total, "wrong total");
        bytes32 deal;
        uint256 runs;
        for (uint256 ticket; ticket < total; runs++) {
            require(runs < 10 * (calls + count), "too many runs"); // withdrawals are calls too
            (uint256 id, uint256 first, uint256 size) = escrow.draw(time, ticket);
            require(first == ticket && size != 0, "a run does not start where the last one ended");
            require(id < owed.length && size <= owed[id], "a lock holds more tickets than it has power");
            owed[id] -= size;
            ticket += size;
            deal = keccak256(abi.encode(deal, id, size));
            uint256 inside = uint256(deal) % 3 == 0 ? first + uint256(deal) % size : ticket - 1;
            if (dealt[time] == 0) checkRun(time, inside, keccak256(abi.encode(id, first, size)));
        }
        (bool drawn,) = address(escrow).staticcall(abi.encodeCall(IEscrow.draw, (time, total)));
        require(!drawn, "a ticket beyond the total is drawn");
        require(dealt[time] == 0 || dealt[time] == deal, "the runs of a past second have changed");
        dealt[time] = deal;
    }

    function checkRun(uint256 time, uint256 ticket, bytes32 run) private view {
        (uint256 id, uint256 first, uint256 size) = escrow.draw(time, ticket);
        require(keccak256(abi.encode(id, first, size)) == run, "tickets of one run give different answers");
    }

    function powerAt(uint256 id, uint256 time) private view returns (uint256, address) {
        State[] storage list = states[id];
        for (uint256 i = list.length; i > 0; i--) {
            State storage state = list[i - 1];
            if (state.since <= time) return (state.end > time ? amountOf[id] * (state.end - time) : 0, state.delegatee);
        }
        return (0, address(0));
    }
}
