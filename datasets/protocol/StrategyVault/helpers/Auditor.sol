// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {IVault} from "./IVault.sol";
import {Model, Outcome, Picture, Sheet} from "./Model.sol";
import {PlainToken} from "./PlainToken.sol";
import {Planner} from "./Planner.sol";
import {Test} from "./Test.sol";

enum Op {
    Deposit,
    Mint,
    Withdraw,
    Redeem
}

// A holder that checks each of its calls against the model.
contract Auditor is Test {
    using Model for Picture;
    using Model for Sheet;

    error Undone(bytes result);

    PlainToken private immutable token;
    IVault private immutable vault;
    Market[] private markets;

    constructor(PlainToken token_, IVault vault_, Market[] memory markets_) {
        token = token_;
        vault = vault_;
        markets = markets_;
        token.endow(address(this), 1e40, address(vault));
    }

    // A checked call that stays.
    function run(Op op, uint256 amount) external returns (uint256) {
        return check(picture(), op, amount);
    }

    // A checked call that stays, for a random amount within the limit.
    function runAny(Op op, uint256 seed) external {
        reseed(seed);
        Picture memory p = picture();
        uint256 limit = limitOf(op);
        // Keeps the number of shares in range.
        if (op == Op.Deposit) limit = Model.min(limit, p.toAssets(1e42));
        if (op == Op.Mint) limit = Model.min(limit, 1e42);
        if (limit > 0) check(p, op, between(0, 3) == 0 ? anyScale(1, limit) : between(1, limit));
    }

    // Checked calls for each amount of a range, each undone.
    function sweep(Op op, uint256 least, uint256 most) external {
        Picture memory p = picture();
        assertGe(limitOf(op), most, "the limit");
        for (uint256 amount = least; amount <= most; amount++) trial(p, op, amount);
    }

    function auditEntry() external returns (uint256 room) {
        Picture memory p = picture();
        assertEq(vault.totalAssets(), p.assets, "totalAssets");
        assertEq(vault.convertToShares(p.assets / 3 + 7), p.toShares(p.assets / 3 + 7), "convertToShares");
        assertEq(vault.convertToAssets(p.supply / 3 + 7), p.toAssets(p.supply / 3 + 7), "convertToAssets");
        assertEq(limitOf(Op.Deposit), p.room, "maxDeposit");
        uint256 shares = limitOf(Op.Mint);
        assertGe(shares, p.toShares(Model.less(p.room, 4)), "maxMint");
        if (p.toShares(p.room) < 1e43) {
            tryLimit(p, Op.Deposit, p.room);
            tryLimit(p, Op.Mint, shares);
        }
        return p.room;
    }

    function auditExit() external returns (uint256 assets) {
        Picture memory p = picture();
        assets = limitOf(Op.Withdraw);
        tryLimit(p, Op.Withdraw, assets);
        uint256 shares = limitOf(Op.Redeem);
        if (shares != vault.balanceOf(address(this))) {
            assertEq(shares, assets > 0 ? vault.previewWithdraw(assets) : 0, "maxRedeem");
        }
        uint256 ceiling = p.idle;
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            if (s.accrued && !s.terms.redeemPaused) ceiling += Model.less(s.cash, s.reserves) + s.slack;
        }
        assertLe(shares, p.toSharesUp(ceiling), "maxRedeem");
        tryLimit(p, Op.Redeem, shares);
        rival(p, Outcome(0, 0, 0));
        rival(p, Planner.best(p, 1e33, 15));
    }

    // Holds the vault to the best plan found for a payout from the markets with a bit in `chosen`.
    function auditPayout(uint256 assets, uint256 chosen) external {
        Picture memory p = picture();
        uint256 payout = rival(p, Planner.best(p, Model.less(assets, p.idle), chosen));
        if (payout > 0) trial(p, Op.Withdraw, payout);
    }

    // Holds the vault to a given plan: the units of two calls for each market.
    function auditPlan(uint256[2][4] memory plan) external returns (uint256) {
        Picture memory p = picture();
        Outcome memory o = p.judge(plan);
        uint256 payout = rival(p, o);
        require(o.raised > 0 && payout > 0, "the plan does not count");
        trial(p, Op.Withdraw, payout);
        trial(p, Op.Redeem, vault.previewWithdraw(payout));
        return o.raised;
    }

    // Checks the largest payout that a plan vouches for and this holder can afford.
    function rival(Picture memory p, Outcome memory o) private view returns (uint256 payout) {
        uint256 worth = p.toAssets(vault.balanceOf(address(this)));
        payout = Model.less(Model.min(p.idle + o.raised, Model.less(worth, o.fees)), o.slack);
        if (payout == 0) return 0;
        assertGe(limitOf(Op.Withdraw), payout, "maxWithdraw, against a plan");
        assertLe(vault.previewWithdraw(payout), p.toSharesUp(payout + o.fees + o.slack), "shares, against a plan");
    }

    // A withdrawal to another receiver, undone.
    function payAndUndo(uint256 assets, address receiver) external {
        Picture memory p = picture();
        uint256 shares = vault.previewWithdraw(assets);
        assertEq(vault.withdraw(assets, receiver, address(this)), shares, "withdraw against its preview");
        checkPrice(p);
        revert Undone("");
    }

    function auditReceiver(uint256 assets, address receiver) external {
        undone(abi.encodeCall(this.payAndUndo, (assets, receiver)));
    }

    // What an owner of just these shares can withdraw.
    function limitAndUndo(uint256 shares) external {
        vault.transfer(carol, shares);
        uint256 assets = vault.maxWithdraw(carol);
        vm.prank(carol);
        (bool ok,) = address(vault).call(abi.encodeCall(IVault.withdraw, (assets + 1, carol, carol)));
        require(!ok, "withdraw succeeds above its limit");
        if (assets > 0) assertLe(vault.previewWithdraw(assets), shares, "shares burned at the limit");
        revert Undone(abi.encode(assets));
    }

    function checkAndUndo(Picture memory p, Op op, uint256 amount) external {
        check(p, op, amount);
        revert Undone("");
    }

    function readAndUndo() external {
        Picture memory p;
        p.sheets = new Sheet[](markets.length);
        for (uint256 i; i < markets.length; i++) p.sheets[i] = Model.read(markets[i], address(vault));
        p.idle = token.balanceOf(address(vault));
        p.supply = vault.totalSupply();
        revert Undone(abi.encode(p));
    }

    function valueAndUndo() external {
        uint256 assets = token.balanceOf(address(vault));
        uint256 reserves;
        for (uint256 i; i < markets.length; i++) {
            markets[i].accrue();
            assets += markets[i].unitsOf(address(vault)) * markets[i].exchangeRate() / 1e18;
            reserves += markets[i].reserves();
        }
        revert Undone(abi.encode(assets, reserves));
    }

    function picture() private returns (Picture memory p) {
        p = abi.decode(undone(abi.encodeCall(this.readAndUndo, ())), (Picture));
        p.complete();
    }

    function trial(Picture memory p, Op op, uint256 amount) private {
        undone(abi.encodeCall(this.checkAndUndo, (p, op, amount)));
    }

    function undone(bytes memory data) private returns (bytes memory) {
        (, bytes memory reason) = address(this).call(data);
        if (bytes4(reason) != Undone.selector) {
            assembly ("memory-safe") { revert(add(reason, 32), mload(reason)) }
        }
        // Past the length, the selector and the offset.
        assembly ("memory-safe") { reason := add(reason, 68) }
        return reason;
    }

    function tryLimit(Picture memory p, Op op, uint256 limit) private {
        if (limit > 0) trial(p, op, limit);
        (bool ok,) = address(vault).call(callOf(op, limit + 1));
        if (ok) revert(string.concat(nameOf(op), " succeeds above its limit"));
    }

    function check(Picture memory p, Op op, uint256 amount) private returns (uint256 result) {
        uint256 owned = vault.balanceOf(address(this));
        uint256 wallet = token.balanceOf(address(this));
        if (op == Op.Redeem) {
            result = abi.decode(undone(abi.encodeCall(this.limitAndUndo, (amount))), (uint256));
            assertEq(callAsPreviewed(op, amount), result, "redeem against maxWithdraw");
        } else {
            result = callAsPreviewed(op, amount);
        }
        (uint256 assets, uint256 shares) = op == Op.Deposit || op == Op.Withdraw ? (amount, result) : (result, amount);
        if (op <= Op.Mint) {
            assertEq(token.balanceOf(address(this)), wallet - assets, "the caller's assets");
            assertEq(vault.balanceOf(address(this)), owned + shares, "the caller's shares");
            assertEq(vault.totalSupply(), p.supply + shares, "totalSupply");
            if (op == Op.Deposit) assertGe(shares, p.toShares(Model.less(assets, 4)), "shares given");
            else assertLe(assets, p.toAssetsUp(shares) + 4, "assets taken");
            checkSupplies(p, assets);
        } else {
            assertEq(token.balanceOf(address(this)), wallet + assets, "the caller's assets");
            assertEq(vault.balanceOf(address(this)), owned - shares, "the caller's shares");
            assertEq(vault.totalSupply(), p.supply - shares, "totalSupply");
        }
        uint256 extra = checkPrice(p);
        if (op == Op.Withdraw) assertLe(shares, p.toSharesUp(assets + extra), "shares burned");
    }

    function callAsPreviewed(Op op, uint256 amount) private returns (uint256 previewed) {
        previewed = [vault.previewDeposit, vault.previewMint, vault.previewWithdraw, vault.previewRedeem][uint256(op)](
            amount
        );
        (bool ok, bytes memory result) = address(vault).call(callOf(op, amount));
        if (!ok) revert(string.concat(nameOf(op), " reverts for ", vm.toString(amount)));
        assertEq(abi.decode(result, (uint256)), previewed, string.concat(nameOf(op), " against its preview"));
    }

    function checkSupplies(Picture memory p, uint256 left) private view {
        assertLe(left, p.room, "assets taken, against the room");
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            assertEq(markets[i].unitsOf(address(vault)), s.held + s.unitsSold(left), "units after supplying");
            left -= token.balanceOf(address(markets[i])) - s.cash;
        }
        assertEq(token.balanceOf(address(vault)), p.idle + left, "idle cash");
    }

    // Returns the fees and the slack of the redemptions since the picture was taken.
    function checkPrice(Picture memory p) private returns (uint256 fees) {
        uint256 assets;
        (assets, fees) = abi.decode(undone(abi.encodeCall(this.valueAndUndo, ())), (uint256, uint256));
        for (uint256 i; i < p.sheets.length; i++) {
            fees -= p.sheets[i].reserves;
            if (markets[i].unitsOf(address(vault)) != p.sheets[i].held) fees += p.sheets[i].slack;
        }
        require((assets + 1) * (p.supply + 1e6) >= (p.assets + 1) * (vault.totalSupply() + 1e6), "the price falls");
    }

    function limitOf(Op op) private view returns (uint256) {
        return [vault.maxDeposit, vault.maxMint, vault.maxWithdraw, vault.maxRedeem][uint256(op)](address(this));
    }

    function callOf(Op op, uint256 amount) private view returns (bytes memory) {
        if (op == Op.Deposit) return abi.encodeCall(IVault.deposit, (amount, address(this)));
        if (op == Op.Mint) return abi.encodeCall(IVault.mint, (amount, address(this)));
        if (op == Op.Withdraw) return abi.encodeCall(IVault.withdraw, (amount, address(this), address(this)));
        return abi.encodeCall(IVault.redeem, (amount, address(this), address(this)));
    }

    function nameOf(Op op) private pure returns (string memory) {
        return ["deposit", "mint", "withdraw", "redeem"][uint256(op)];
    }
}
