// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Cheats} from "./Test.sol";
import {Coin} from "src/Coin.sol";
import {Curve} from "src/Curve.sol";
import {Pool} from "src/Pool.sol";
import {Kind} from "src/Registry.sol";
import {Token} from "src/Token.sol";
import {Wrapper} from "src/Wrapper.sol";

// A trader with endless plain coins. It finds the lowest worth of a share by making real calls in several orders,
// measuring what each leaves, and undoing them. So every price that the tests ask for is one that strangers can reach.
contract Strangers {
    Cheats private constant vm = Cheats(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);

    mapping(Token => uint256) public dollars;
    mapping(Token => Kind) private kindOf;

    error Reached(uint256 worth);

    function learn(Token token, Kind kind, uint256 dollars_) external {
        (kindOf[token], dollars[token]) = (kind, dollars_);
    }

    // ---- Ordinary use. `then` is empty, or a target and a call to make from within the pool's callback.

    function give(Token token, address to, uint256 amount) public {
        uint256 lack = Curve.excess(amount, token.balanceOf(address(this)));
        if (lack != 0 && kindOf[token] == Kind.Share) {
            Pool(address(token)).join(lack, address(this), "");
        } else if (lack != 0 && kindOf[token] == Kind.Wrapped) {
            Wrapper wrapper = Wrapper(address(token));
            Token asset = wrapper.asset();
            uint256 assets = lack * wrapper.rate() / 10 ** (18 + token.decimals() - asset.decimals()) + 1;
            give(asset, address(this), assets);
            asset.approve(address(wrapper), assets);
            wrapper.wrap(assets, address(this));
        } else if (lack != 0) {
            vm.prank(Coin(address(token)).governor());
            Coin(address(token)).issue(address(this), lack);
        }
        token.transfer(to, amount);
    }

    function buy(Pool pool, uint256 i, uint256 percent, bytes memory then) public {
        Pool.Leg memory leg = pool.leg(i);
        uint256 held = leg.coin.balanceOf(address(pool));
        uint256 amount = (held < leg.reserve ? held : leg.reserve) * percent / 100;
        if (amount != 0) pool.swap(i, amount, address(this), then);
    }

    function join(Pool pool, uint256 shares, bytes memory then) external {
        pool.join(shares, address(this), then);
    }

    function exit(Pool pool, uint256 shares) external {
        give(pool, address(this), shares);
        pool.exit(shares, address(this));
    }

    function borrow(Pool pool, uint256 i, uint256 amount, bytes memory then) external {
        pool.flashLoan(i, amount, then);
    }

    function rush(Wrapper wrapper) public {
        if (wrapper.dailyQuota() == 0) return;
        uint256 amount = 2 * wrapper.dailyQuota() * 10 ** (18 + wrapper.decimals() - wrapper.asset().decimals());
        amount = amount / wrapper.rate() + 1;
        give(wrapper, address(this), amount);
        give(wrapper.asset(), address(wrapper), amount * wrapper.rate());
        wrapper.unwrap(amount, address(this));
    }

    function pay(uint256[2] calldata amounts, bytes calldata then) external {
        follow(then);
        for (uint256 i; i < 2; i++) {
            if (amounts[i] != 0) give(Pool(msg.sender).leg(i).coin, msg.sender, amounts[i]);
        }
    }

    function useLoan(Token coin, uint256 owed, bytes calldata then) external {
        follow(then);
        give(coin, address(this), owed);
        coin.approve(msg.sender, owed);
    }

    function follow(bytes calldata then) private {
        if (then.length == 0) return;
        (address target, bytes memory data) = abi.decode(then, (address, bytes));
        (bool ok, bytes memory reason) = target.call(data);
        if (!ok) assembly { revert(add(reason, 32), mload(reason)) }
    }

    // ---- The search. Bits 0 and 1 of a plan are choices for the pool's legs, and 2 and 3 for those of the inner pool.

    function lowest(Pool pool) external returns (uint256 least) {
        uint256 open = choices(pool);
        if (inner(pool) != pool) open |= choices(inner(pool)) << 2;
        least = type(uint256).max;
        for (uint256 plan; plan <= open; plan++) {
            if (plan & open != plan) continue;
            try this.attempt(pool, plan) {}
            catch (bytes memory reason) {
                if (bytes4(reason) != Reached.selector) assembly { revert(add(reason, 32), mload(reason)) }
                uint256 found;
                assembly { found := mload(add(reason, 36)) }
                if (found < least) least = found;
            }
        }
    }

    function attempt(Pool pool, uint256 plan) external {
        Pool base = inner(pool);
        prepare(pool);
        if (base != pool) prepare(base);
        updateEarly(pool, 0, plan);
        if (base != pool) {
            writeDown(base, plan >> 2);
            updateEarly(base, 0, plan >> 2);
            updateEarly(base, 1, plan >> 2);
        }
        updateEarly(pool, 1, plan);
        writeDown(pool, plan);
        if (base != pool) finish(base);
        finish(pool);
        revert Reached(worth(pool));
    }

    function inner(Pool pool) private view returns (Pool) {
        Pool.Leg memory leg = pool.leg(0);
        return leg.kind == Kind.Share ? Pool(address(leg.coin)) : pool;
    }

    function choices(Pool pool) private view returns (uint256 open) {
        if (isShort(pool, 0) && isShort(pool, 1)) return 1;
        for (uint256 i; i < 2; i++) {
            if (pool.rateInterval() != 0 && move(pool, i) > 0) open |= 1 << i;
        }
    }

    function isShort(Pool pool, uint256 i) private view returns (bool) {
        Pool.Leg memory leg = pool.leg(i);
        return leg.coin.balanceOf(address(pool)) < leg.reserve;
    }

    // How much an update would change the leg's rate. Zero if there can be none.
    function move(Pool pool, uint256 i) private view returns (int256) {
        Pool.Leg memory leg = pool.leg(i);
        if (leg.kind == Kind.Plain || block.timestamp < leg.ratedAt + pool.rateInterval()) return 0;
        address coin = address(leg.coin);
        return int256(leg.kind == Kind.Share ? Pool(coin).virtualPrice() : Wrapper(coin).rate()) - int256(leg.rate);
    }

    function prepare(Pool pool) private {
        vm.prank(pool.governor());
        pool.setFee(0);
        pool.skim(0, address(this));
        pool.skim(1, address(this));
        pool.payCut();
    }

    function updateEarly(Pool pool, uint256 i, uint256 plan) private {
        if (move(pool, i) <= 0 || (pool.rateInterval() != 0 && plan >> i & 1 == 0)) return;
        buy(pool, i, 100, "");
        pool.updateRate(i);
    }

    function writeDown(Pool pool, uint256 plan) private {
        for (uint256 k; k < 2; k++) {
            uint256 i = k ^ (plan & 1);
            if (!isShort(pool, i)) continue;
            buy(pool, i, 100, "");
            pool.sync(i);
        }
    }

    function finish(Pool pool) private {
        for (uint256 i; i < 2; i++) {
            Pool.Leg memory leg = pool.leg(i);
            if (leg.kind == Kind.Wrapped) {
                Wrapper wrapper = Wrapper(address(leg.coin));
                if (wrapper.auditFactor() < 1e18) try wrapper.applyAudit() {} catch {}
                rush(wrapper);
            }
            int256 change = move(pool, i);
            if (change == 0) continue;
            buy(pool, change > 0 ? i : 1 - i, 100, "");
            pool.updateRate(i);
        }
        arbitrage(pool);
    }

    function arbitrage(Pool pool) private {
        Pool.Leg[2] memory legs = [pool.leg(0), pool.leg(1)];
        uint256 root = Curve.sqrt(worth(legs[0].coin) * 1e36 / worth(legs[1].coin) * legs[1].rate / legs[0].rate);
        uint256 l = pool.liquidity();
        uint256[2] memory units =
            [Curve.excess(l * 1e18 / root, l * 1e18 / pool.high()), Curve.excess(root, pool.low()) * l / 1e18];
        for (uint256 i; i < 2; i++) {
            uint256 spare = Curve.excess(legs[i].reserve, units[i] * 1e18 / (legs[i].rate * legs[i].scale));
            if (spare == 0) continue;
            pool.swap(i, spare, address(this), "");
            return;
        }
    }

    // Of one whole token, as things stand.
    function worth(Token token) public returns (uint256 sum) {
        if (kindOf[token] == Kind.Plain) return dollars[token];
        if (kindOf[token] == Kind.Wrapped) {
            Wrapper wrapper = Wrapper(address(token));
            return dollars[wrapper.asset()] * wrapper.rate() / 1e18 * (1e18 - wrapper.exitFee()) / 1e18;
        }
        Pool pool = Pool(address(token));
        pool.exit(0, address(this));
        for (uint256 i; i < 2; i++) {
            Pool.Leg memory leg = pool.leg(i);
            sum += leg.reserve * leg.scale * worth(leg.coin) / pool.totalSupply();
        }
    }
}
