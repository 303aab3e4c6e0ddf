// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ElasticToken} from "../../src/ElasticToken.sol";

// What a transfer into or out of the pool would do.
abstract contract Transfers {
    struct Terms {
        uint256 held;
        uint256 shares;
        uint256 supply;
        uint256 balance;
        uint256 edge;
        uint256[2] bps;
    }

    ElasticToken internal token;
    address internal pool;

    function net(address who) internal view returns (uint256) {
        return token.sharesOf(who) - token.levyDue(who);
    }

    function terms(address from, address to) internal view returns (Terms memory t) {
        t.held = net(from);
        t.shares = token.totalShares() - token.levyDue(from) - token.levyDue(to);
        t.supply = token.totalSupply();
        t.balance = t.held * t.supply / t.shares;
        t.edge = token.largeFrom();
        t.bps = [token.feeBps(from, to, 0), token.feeBps(from, to, t.edge)];
    }

    function effect(Terms memory t, uint256 amount) internal pure returns (uint256 cost, uint256 arrives) {
        uint256 shares = amount == t.balance ? t.held : (amount * t.shares + t.supply - 1) / t.supply;
        uint256 fee = (shares * t.bps[amount < t.edge ? 0 : 1] + 9999) / 10_000;
        return amount == t.balance ? (shares, shares - fee) : (shares + fee, shares);
    }

    // Zero if the deposit must revert.
    function arrival(address from, uint256 amount) internal view returns (uint256) {
        if (amount == 0 || token.blocked(from) || token.blocked(pool)) return 0;
        Terms memory t = terms(from, pool);
        (uint256 cost, uint256 arrives) = effect(t, amount);
        return cost > t.held ? 0 : arrives;
    }

    // Searches the whole balance, then the large amounts, then the small.
    function best(address owner, address to, uint256 budget) internal view returns (uint256 amount) {
        if (to == address(0) || to == pool || token.blocked(owner) || token.blocked(to)) return 0;
        Terms memory t = terms(pool, to);
        if (token.blocked(pool) || t.balance == 0) return 0;
        if (t.held <= budget) return t.balance;
        uint256 above = budget * t.supply / t.shares + 1;
        if (above > t.balance) above = t.balance;
        if (t.edge < above && fits(t, t.edge, budget)) amount = t.edge;
        else if (t.edge < above) above = t.edge;
        while (amount + 1 < above) {
            uint256 middle = (amount + above) / 2;
            if (fits(t, middle, budget)) amount = middle;
            else above = middle;
        }
    }

    function fits(Terms memory t, uint256 amount, uint256 budget) private pure returns (bool) {
        (uint256 cost,) = effect(t, amount);
        return cost <= budget;
    }
}
