// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

interface IPool {
    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external;
    function withdraw(uint256 shares) external returns (uint256 amount0, uint256 amount1);
    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result);
    function quote(Kind kind, address token, uint256 amount) external view returns (uint256 result);
    function reserves() external view returns (uint256 reserve0, uint256 reserve1);
    function totalShares() external view returns (uint256);
    function sharesOf(address holder) external view returns (uint256);
}
