// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

interface IQueue {
    function deposit(uint256 assets) external returns (uint256 shares);
    function request(uint256 lane, uint256 shares) external returns (uint256 id);
    function cancel(uint256 id, uint256 most) external returns (uint256 returned);
    function claim(uint256 id) external returns (uint256 assets);
    function report(uint256 assets) external;
    function fill(uint256 limit) external returns (uint256 assets);
    function price() external view returns (uint256);
    function balanceOf(address holder) external view returns (uint256);
    function freeShares() external view returns (uint256);
    function waitingShares() external view returns (uint256);
    function head(uint256 lane) external view returns (uint256 id);
    function needed(uint256 id) external view returns (uint256 limit);
    function status(uint256 id) external view returns (address owner, uint256 shares, uint256 rate, uint256 claimable);
}
