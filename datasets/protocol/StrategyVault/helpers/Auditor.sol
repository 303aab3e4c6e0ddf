// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {IVault} from "./IVault.sol";
import {Model, Picture, Sheet} from "./Model.sol";
import {PlainToken} from "./PlainToken.sol";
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

    function auditExit() external returns (uint256 liquidity) {
        Picture memory p = picture();
        uint256 owned = vault.balanceOf(address(this));
        uint256 assets = limitOf(Op.Withdraw);
        assertLe(assets, p.liquidity, "maxWithdraw");
        require(!affords(p, owned, assets + 1), "maxWithdraw is too low");
        tryLimit(p, Op.Withdraw, assets);
        uint256 shares = Model.min(owned, p.toSharesUp(p.costOf(p.liquidity) + 1) - 1);
        assertEq(limitOf(Op.Redeem), shares, "maxRedeem");
        tryLimit(p, Op.Redeem, shares);
        return p.liquidity;
    }

    // Tries the payouts on both sides of a point where the first market that can pay changes its behaviour.
    function auditEdge(uint256 seed) external {
        reseed(seed);
        Picture memory p = picture();
        uint256 i;
        while (i + 1 < p.sheets.length && p.sheets[i].most == 0) i++;
        Sheet memory s = p.sheets[i];
        uint256 units = [s.firstStressed, s.firstDust, s.unitsForMost + 1][between(0, 2)];
        uint256 edge = p.idle + Model.min(s.most, s.proceeds(Model.less(units, 1)));
        uint256 owned = vault.balanceOf(address(this));
        for (uint256 assets = edge; assets <= edge + 1; assets++) {
            if (assets > 0 && affords(p, owned, assets)) trial(p, Op.Withdraw, assets);
        }
        if (affords(p, owned, edge + 1)) {
            uint256 shares = p.toSharesUp(between(p.costOf(edge), p.costOf(edge + 1) + 4));
            if (shares > 0 && p.toAssets(shares) <= p.costOf(p.liquidity)) trial(p, Op.Redeem, shares);
        }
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
        for (uint256 i; i < markets.length; i++) {
            markets[i].accrue();
            assets += markets[i].unitsOf(address(vault)) * markets[i].exchangeRate() / 1e18;
        }
        revert Undone(abi.encode(assets));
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

    function affords(Picture memory p, uint256 shares, uint256 assets) private pure returns (bool) {
        return assets <= p.liquidity && p.costOf(assets) + 4 <= p.toAssets(shares);
    }

    function check(Picture memory p, Op op, uint256 amount) private returns (uint256 result) {
        uint256 owned = vault.balanceOf(address(this));
        uint256 wallet = token.balanceOf(address(this));
        result = callAsPreviewed(op, amount);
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
            uint256 cost = checkRedemptions(p, assets);
            if (op == Op.Withdraw) assertLe(shares, p.toSharesUp(cost + 4), "shares burned");
            else require(!affords(p, shares, assets + 1), "redeem pays too little");
        }
        checkPrice(p);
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

    function checkRedemptions(Picture memory p, uint256 assets) private view returns (uint256) {
        assertLe(assets, p.liquidity, "assets paid, against the liquidity");
        (uint256[4] memory units, uint256 cost) = p.route(assets);
        uint256 cash = p.idle;
        for (uint256 i; i < p.sheets.length; i++) {
            assertEq(markets[i].unitsOf(address(vault)), p.sheets[i].held - units[i], "units after redeeming");
            cash += p.sheets[i].proceeds(units[i]);
        }
        assertEq(token.balanceOf(address(vault)), cash - assets, "idle cash");
        return cost;
    }

    function checkPrice(Picture memory p) private {
        uint256 assets = abi.decode(undone(abi.encodeCall(this.valueAndUndo, ())), (uint256));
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
