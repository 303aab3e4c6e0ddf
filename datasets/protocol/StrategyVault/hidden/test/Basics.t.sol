// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken, Market} from "src/Market.sol";
import {Op} from "../helpers/Auditor.sol";
import {PlainToken} from "../helpers/PlainToken.sol";
import {Setting} from "../helpers/Setting.sol";

contract BasicsTest is Setting {
    event Deposit(address indexed caller, address indexed receiver, uint256 assets, uint256 shares);
    event Withdraw(
        address indexed caller, address indexed receiver, address indexed owner, uint256 assets, uint256 shares
    );

    function deploys() private returns (bool) {
        return tryDeploy("StrategyVault", abi.encode(token, markets)) != address(0);
    }

    function testConstructorChecksTheMarkets() public {
        require(!deploys(), "no markets are accepted");
        for (uint256 i = 1; i <= 5; i++) {
            add(1e18, capped(100), NONE);
            require(deploys() == (i <= 4), "one to four markets, and no more, must be accepted");
        }
        markets.pop();
        Market foreign = new Market(IToken(address(new PlainToken(18))), NONE, 1e18);
        for (uint256 i; i < 4; i++) {
            Market kept = markets[i];
            markets[i] = foreign;
            require(!deploys(), "a market of another asset is accepted");
            for (uint256 j; j < i; j++) {
                markets[i] = markets[j];
                require(!deploys(), "a market is accepted twice");
            }
            markets[i] = kept;
        }
        open(0);
        require(vault.asset() == address(token), "asset");
        assertEq(vault.convertToShares(3), 3e6, "convertToShares when empty");
        expectRoom(400);
        auditor.auditExit();
    }

    function testCallerPaysAndReceiverGetsShares() public {
        add(1e18, capped(1e24), NONE);
        open(5e18);
        token.endow(alice, 10e18, address(vault));
        uint256 shares = vault.previewDeposit(3e18);
        vm.expectEmit(address(vault));
        emit Deposit(alice, bob, 3e18, shares);
        vm.prank(alice);
        vault.deposit(3e18, bob);
        uint256 assets = vault.previewMint(2e24);
        vm.expectEmit(address(vault));
        emit Deposit(alice, carol, assets, 2e24);
        vm.prank(alice);
        vault.mint(2e24, carol);
        assertEq(vault.balanceOf(alice), 0, "the caller's shares");
        assertEq(vault.balanceOf(bob), shares, "shares from deposit");
        assertEq(vault.balanceOf(carol), 2e24, "shares from mint");
        assertEq(token.balanceOf(alice), 7e18 - assets, "the caller's assets");

        token.mint(address(vault), 5e18);
        vm.prank(mallory);
        vm.expectRevert();
        vault.deposit(1e18, mallory);
        vm.prank(mallory);
        vm.expectRevert();
        vault.mint(1e23, mallory);
    }

    function testOthersSpendAllowanceForTheSharesBurned() public {
        Market.Terms memory terms = capped(1e24);
        terms.exitFee = 0.01e18;
        add(1e18, terms, NONE);
        open(10e18);
        giveShares(alice, 6e24);
        uint256 shares = vault.previewWithdraw(1e18);
        vm.prank(alice);
        vault.approve(bob, shares - 1);
        vm.prank(bob);
        vm.expectRevert();
        vault.withdraw(1e18, carol, alice);
        vm.prank(alice);
        vault.approve(bob, shares + 2e24);
        vm.expectEmit(address(vault));
        emit Withdraw(bob, carol, alice, 1e18, shares);
        vm.prank(bob);
        vault.withdraw(1e18, carol, alice);
        assertEq(vault.allowance(alice, bob), 2e24, "allowance after withdraw");

        vm.prank(bob);
        vm.expectRevert();
        vault.redeem(2e24 + 1, carol, alice);
        uint256 assets = vault.previewRedeem(2e24);
        vm.expectEmit(address(vault));
        emit Withdraw(bob, carol, alice, assets, 2e24);
        vm.prank(bob);
        vault.redeem(2e24, carol, alice);
        assertEq(vault.allowance(alice, bob), 0, "allowance after redeem");
        assertEq(vault.balanceOf(alice), 4e24 - shares, "the owner's shares");
        assertEq(token.balanceOf(carol), 1e18 + assets, "the receiver's assets");
        assertEq(vault.maxWithdraw(bob), 0, "maxWithdraw without shares");
        assertEq(vault.maxRedeem(bob), 0, "maxRedeem without shares");
    }

    function testIdleCashCostsNoFeeAndIsNeverSupplied() public {
        Market.Terms memory terms = capped(5000);
        terms.exitFee = 0.05e18;
        add(1e18, terms, NONE);
        open(1000);
        token.mint(address(vault), 300);
        expectRoom(4000);
        auditor.auditExit();
        auditor.run(Op.Deposit, 500);
        auditor.auditPayout(250, 0);
        auditor.sweep(Op.Withdraw, 299, 302);
    }

    function testAnySharesAreRedeemedFromIdleCashWhenNoMarketPays() public {
        Market.Terms memory terms = capped(5000);
        terms.redeemPaused = true;
        add(1e18, terms, NONE);
        open(1000);
        token.mint(address(vault), 300);
        auditor.sweep(Op.Redeem, 1, 1);
        auditor.sweep(Op.Redeem, 100e6, 100e6 + 1);
    }
}
