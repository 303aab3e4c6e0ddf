// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {Coin} from "src/Coin.sol";

interface IOrderBook {
    function place(bool buy, uint64 price, uint64 size) external returns (uint256);
    function take(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote) external returns (uint256, uint256);
    function cancel(uint256 id, uint64 units) external returns (uint256);
    function evict(bool bids, uint64 limit) external returns (uint256);
    function claim(address owner, bool bids) external returns (uint256, uint256);
    function preview(bool buy, uint64 limit, uint128 units, uint256 maxQuote) external view returns (uint256, uint256);
    function claimable(address owner, bool bids) external view returns (uint256, uint256);
    function order(uint256 id) external view returns (uint256, uint256);
    function ahead(uint256 id) external view returns (uint256);
    function best(bool bids) external view returns (uint256);
}

bool constant BUY = true;
bool constant SELL = false;
uint64 constant TOP = type(uint64).max;
uint64 constant MOST = type(uint64).max;
uint128 constant ALL = type(uint128).max;
uint256 constant ANY = type(uint256).max;

// A book with its two coins.
abstract contract Market is Test {
    Coin public base;
    Coin public quote;
    IOrderBook public book;

    function openMarket() internal {
        base = new Coin();
        quote = new Coin();
        book = IOrderBook(deploy("OrderBook", abi.encode(base, quote, admin)));
    }

    function fund(address who, uint128 inBase, uint128 inQuote) public {
        base.mint(who, inBase);
        quote.mint(who, inQuote);
        vm.prank(who);
        base.approve(address(book), ALL);
        vm.prank(who);
        quote.approve(address(book), ALL);
    }
}
