// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface ConstantProductPool {
    function getReserves() external view returns (uint256, uint256);
    function totalShares() external view returns (uint256);
    function sharesOf(address account) external view returns (uint256);
    function addLiquidity(uint256 max0, uint256 max1, uint256 minShares) external returns (uint256);
    function removeLiquidity(uint256 shares, uint256 min0, uint256 min1) external returns (uint256, uint256);
    function swapExactIn(address tokenIn, uint256 amountIn, uint256 minOut) external returns (uint256);
    function swapExactOut(address tokenIn, uint256 amountOut, uint256 maxIn) external returns (uint256);
}

// The stranger may trade, and profit from others' trades. What it may not do is lower the worth of a share.
contract Trading is Scene {
    ConstantProductPool pool;
    Token gold;
    Token silver;
    uint256 worth;

    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        (gold, silver) = (coin("gold", Hooks.Both), coin("silver", Hooks.Both));
        pool = ConstantProductPool(deploy("ConstantProductPool", party("deployer"), abi.encode(gold, silver)));

        step("alice adds liquidity", alice);
        uint256 most = pool.totalShares() == 0 ? amount(1e20, 1e24) : FUNDS / 4;
        uint256 shares = known(pool.addLiquidity(most, most / 2, 1));
        strangerMayGain(address(gold), 2 * FUNDS);
        strangerMayGain(address(silver), 2 * FUNDS);
        (int256 herGold, int256 herSilver) = (gained(alice, address(gold)), gained(alice, address(silver)));
        expectSound();

        step("bob sells gold", bob);
        expectSound();
        (uint256 golds, uint256 silvers) = pool.getReserves();
        uint256 sold = known(golds / 10 + 1);
        uint256 bought = sold * 997 * silvers / (golds * 1000 + sold * 997);
        if (bought > 0) pool.swapExactIn(address(gold), sold, bought);
        expectGain(bob, address(silver), bought, "a swap pays by the formula");

        step("alice takes her liquidity out", alice);
        expectSound();
        expect(pool.sharesOf(alice) >= shares, "alice keeps her shares");
        expect(pool.sharesOf(stranger) + shares + 1000 <= pool.totalShares(), "every share is counted");
        (golds, silvers) = pool.getReserves();
        (golds, silvers) = (shares * golds / pool.totalShares(), shares * silvers / pool.totalShares());
        if (golds == 0 || silvers == 0) return;
        pool.removeLiquidity(shares, golds, silvers);
        expect(gained(alice, address(gold)) >= herGold + int256(golds), "alice gets her part of the gold");
        expect(gained(alice, address(silver)) >= herSilver + int256(silvers), "alice gets her part of the silver");
        expectLoss(bob, address(gold), sold, "bob pays only what he sold");
    }

    function expectSound() private {
        (uint256 golds, uint256 silvers) = pool.getReserves();
        expect(gold.balanceOf(address(pool)) >= golds, "the reserve of gold is there");
        expect(silver.balanceOf(address(pool)) >= silvers, "the reserve of silver is there");
        uint256 squared = golds * silvers * 1e18 / pool.totalShares() / pool.totalShares();
        expect(squared >= worth && squared >= 1e18, "a share never loses worth");
        worth = squared;
    }
}
