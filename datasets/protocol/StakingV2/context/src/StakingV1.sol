// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken} from "./IToken.sol";

// Stake a token and earn more of it. When an epoch ends, its pot is shared among the stake that was in for all of it.
contract StakingV1 {
    struct Account {
        uint96 active;
        uint96 joining;
        uint32 epoch;
        uint32 lockEnd;
        uint96 leaving; // on notice
        uint160 index;
        uint96 released;
        uint96 owed;
    }

    struct Epoch {
        uint128 pot;
        uint128 unlocking;
    }

    struct Totals {
        uint96 active;
        uint96 joining;
        uint32 epoch;
        uint96 leaving;
        uint160 index;
        uint96 carry;
    }

    uint256 public constant EPOCH = 7 days;
    uint256 public constant HORIZON = 52;
    uint256 private constant ONE = 1e18;

    IToken public immutable token;
    uint256 public immutable genesis;

    Totals public totals;
    mapping(address => Account) public accounts;
    mapping(uint256 => Epoch) public epochs;
    mapping(uint256 => uint160) private closingIndex;

    constructor(IToken token_, uint256 genesis_) {
        token = token_;
        genesis = genesis_;
    }

    function stake(uint256 amount) external {
        require(amount != 0, "nothing to stake");
        require(token.transferFrom(msg.sender, address(this), amount));
        Account storage a = touch();
        a.joining += uint96(amount);
        totals.joining += uint96(amount);
        if (a.lockEnd > a.epoch) epochs[a.lockEnd].unlocking += uint128(amount);
    }

    // Governance, off chain, counts only locked stake.
    function lock(uint256 duration) external {
        require(duration != 0 && duration <= HORIZON, "bad duration");
        Account storage a = touch();
        uint96 amount = a.active + a.joining;
        uint32 end = a.epoch + uint32(duration);
        require(amount != 0, "nothing to lock");
        require(end > a.lockEnd, "not an extension");
        if (a.lockEnd > a.epoch) epochs[a.lockEnd].unlocking -= amount;
        epochs[end].unlocking += amount;
        a.lockEnd = end;
    }

    function unstake(uint256 amount) external {
        Account storage a = touch();
        require(amount != 0 && amount <= a.active + a.joining, "bad amount");
        require(a.lockEnd <= a.epoch, "locked");
        uint96 fresh = amount < a.joining ? uint96(amount) : a.joining;
        uint96 rest = uint96(amount) - fresh;
        a.joining -= fresh;
        a.released += fresh;
        a.active -= rest;
        a.leaving += rest;
        totals.joining -= fresh;
        totals.active -= rest;
        totals.leaving += rest;
    }

    function withdraw() external {
        Account storage a = touch();
        uint256 amount = a.released;
        a.released = 0;
        require(token.transfer(msg.sender, amount));
    }

    function claim() external {
        Account storage a = touch();
        uint256 amount = a.owed;
        a.owed = 0;
        require(token.transfer(msg.sender, amount));
    }

    function fund(uint256 epoch, uint256 amount) external {
        roll();
        require(amount != 0, "nothing to fund");
        require(epoch >= totals.epoch && epoch <= totals.epoch + HORIZON, "bad epoch");
        require(token.transferFrom(msg.sender, address(this), amount));
        epochs[epoch].pot += uint128(amount);
    }

    function currentEpoch() public view returns (uint256) {
        return (block.timestamp - genesis) / EPOCH;
    }

    function stakeOf(address user) external view returns (uint256) {
        return accounts[user].active + accounts[user].joining;
    }

    function lockEndOf(address user) external view returns (uint256) {
        return accounts[user].lockEnd;
    }

    function withdrawable(address user) external view returns (uint256) {
        return preview(user).released;
    }

    function earned(address user) external view returns (uint256) {
        return preview(user).owed;
    }

    function touch() private returns (Account storage) {
        roll();
        accounts[msg.sender] = preview(msg.sender);
        return accounts[msg.sender];
    }

    function roll() private {
        (Totals memory t, uint160 first) = project();
        if (t.epoch == totals.epoch) return;
        if (totals.joining != 0 || totals.leaving != 0) closingIndex[totals.epoch] = first;
        totals = t;
    }

    function project() private view returns (Totals memory t, uint160 first) {
        t = totals;
        uint32 open = t.epoch;
        for (uint256 last = currentEpoch(); t.epoch < last; t.epoch++) {
            uint256 pot = t.carry + epochs[t.epoch].pot;
            uint256 sharing = t.active + t.leaving;
            if (sharing != 0) {
                uint256 step = pot * ONE / sharing;
                t.index += uint160(step);
                pot -= (step * sharing + ONE - 1) / ONE;
            }
            t.carry = uint96(pot);
            t.active += t.joining;
            t.joining = 0;
            t.leaving = 0;
            if (t.epoch == open) first = t.index;
        }
    }

    function preview(address user) private view returns (Account memory a) {
        a = accounts[user];
        (Totals memory t, uint160 first) = project();
        if (a.epoch < t.epoch && (a.joining != 0 || a.leaving != 0)) {
            credit(a, a.epoch == totals.epoch ? first : closingIndex[a.epoch]);
            a.active += a.joining;
            a.released += a.leaving;
            a.joining = 0;
            a.leaving = 0;
        }
        credit(a, t.index);
        a.epoch = t.epoch;
    }

    function credit(Account memory a, uint160 index) private pure {
        a.owed += uint96(uint256(a.active + a.leaving) * (index - a.index) / ONE);
        a.index = index;
    }
}
