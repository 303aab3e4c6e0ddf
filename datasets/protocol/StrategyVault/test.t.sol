// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {IToken, Market} from "../src/Market.sol";
import {Throttle} from "../src/Throttle.sol";

interface Vault {
    function totalAssets() external view returns (uint256);
    function deposit(uint256 assets, address receiver) external returns (uint256);
    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256);
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
    function maxDeposit(address receiver) external view returns (uint256);
    function maxRedeem(address owner) external view returns (uint256);
    function previewWithdraw(uint256 assets) external view returns (uint256);
}

contract StrategyVaultTest is Test {
    PlainToken token = new PlainToken(18);
    Market[] markets;
    Vault vault;
    uint256 shares;

    function setUp() public {
        Market.Terms memory terms;
        terms.supplyCap = 100e18;
        for (uint256 i; i < 2; i++) {
            markets.push(new Market(IToken(address(token)), Throttle(address(0)), 1e18));
            markets[i].setTerms(terms);
        }
        vault = Vault(deploy("StrategyVault", abi.encode(token, markets)));
        token.endow(alice, 150e18, address(vault));
        vm.prank(alice);
        shares = vault.deposit(150e18, alice);
    }

    function testDepositFillsTheMarketsInOrder() public view {
        assertNear(shares, 150e24, 4e6, 0, "shares");
        assertEq(markets[0].unitsOf(address(vault)), 100e18, "units of the first market");
        assertEq(markets[1].unitsOf(address(vault)), 50e18, "units of the second market");
        assertEq(vault.totalAssets(), 150e18, "totalAssets");
        assertEq(vault.maxDeposit(alice), 50e18, "maxDeposit");
    }

    function testWithdrawDoesAsPreviewed() public {
        uint256 previewed = vault.previewWithdraw(120e18);
        vm.prank(alice);
        assertEq(vault.withdraw(120e18, bob, alice), previewed, "shares burned");
        assertEq(token.balanceOf(bob), 120e18, "assets paid");
        assertEq(vault.totalAssets(), 30e18, "totalAssets");
    }

    function testRedeemEverything() public {
        assertNear(vault.maxRedeem(alice), shares, 3e9, 0, "maxRedeem");
        shares = vault.maxRedeem(alice);
        vm.prank(alice);
        vault.redeem(shares, alice, alice);
        assertNear(token.balanceOf(alice), 150e18, 3000, 0, "assets paid");
    }
}
