// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Feed} from "./Feed.sol";
import {Governed} from "./Token.sol";

enum Kind {
    Unlisted,
    Plain,
    Wrapped,
    Share
}

contract Registry is Governed {
    struct Source {
        Feed feed; // the price of one whole coin
        address quote; // in whole coins of this plain coin, or in dollars if it is zero
        uint256 heartbeat;
    }

    mapping(address token => Kind) public kindOf;
    mapping(address coin => Source) public sourceOf;

    event Listed(address indexed token, Kind kind);

    function listPlain(address coin, Feed feed, address quote, uint256 heartbeat) external onlyGovernor {
        sourceOf[coin] = Source(feed, quote, heartbeat);
        _list(coin, Kind.Plain);
    }

    function listWrapper(address wrapper) external onlyGovernor {
        _list(wrapper, Kind.Wrapped);
    }

    function listPool(address pool) external onlyGovernor {
        _list(pool, Kind.Share);
    }

    function delist(address token) external onlyGovernor {
        _list(token, Kind.Unlisted);
    }

    function _list(address token, Kind kind) private {
        kindOf[token] = kind;
        emit Listed(token, kind);
    }
}
