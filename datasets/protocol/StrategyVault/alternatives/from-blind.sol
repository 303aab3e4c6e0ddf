// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IToken, Market} from "src/Market.sol";
import {ShareToken} from "src/ShareToken.sol";
import {Throttle} from "src/Throttle.sol";

// Keeps one asset in up to four money markets.
//
// A payout comes from idle cash and from a route, which may use a market in one of two ways:
//  - Close it: redeem every unit. This is the only way past the market's minimum position.
//  - Draw on it: redeem from a cheap tranche, which pays the exit fee, then from one that also pays the stress fee.
//
// The cost of a payout is the worth of the shares that it burns, and is never less than the fall in totalAssets. The
// set of routes depends only on the state, and on each route the cost rises with the amount. So the least cost rises
// with the amount too, and one search gives exact previews and limits in both directions.
contract StrategyVault is ShareToken {
    struct Position {
        // The market as it would be just after `accrue`.
        Market market;
        Market.Terms terms;
        bool live; // whether `accrue` would succeed
        uint256 borrows;
        uint256 equity;
        uint256 freeCash;
        uint256 totalUnits;
        uint256 rate;
        uint256 units;
        uint256 worth;
        // Filled in only for payouts.
        Throttle throttle;
        uint256 pool; // index of its throttle's quota
        uint256 margin; // an eighth of its slack, and more than rounding can add to one call
        uint256 peers; // bit set of the markets whose margin ranks no higher
        uint256 closeNet; // what closing in one call brings in
        uint256 maxBonus; // how much more closing in two calls can bring in
        bool wholeBonus; // whether that bonus is all or nothing
        uint256 bonus; // the bonus on the route at hand
    }

    struct State {
        Position[] positions;
        uint256 idle;
        uint256 assets; // totalAssets + 1
        uint256 shares; // totalSupply + 1e6
    }

    struct Tranche {
        uint256 index; // of its market
        uint256 pool;
        uint256 margin; // throttle quota set aside for rounding
        uint256 pad; // cost added for rounding
        uint256 size; // after fees
        uint256 keep; // the fraction that is left after fees
        uint256 taken;
    }

    struct Search {
        // The question: the most that can be paid, up to `want`, at a cost of at most `budget`.
        uint256 want;
        uint256 budget;
        // What the markets offer.
        uint256 closable;
        uint256 drawable;
        uint256[4] quota;
        Tranche[8] tranches; // cheapest first
        uint256 count;
        // The route at hand, after idle cash and closings.
        uint256[4] quotaLeft;
        uint256 baseAmount;
        uint256 baseCost;
        uint256 baseReach;
        // The answer.
        uint256 closed;
        uint256 drawn;
        uint256 amount;
        uint256 cost;
        uint256 liquidity;
    }

    uint256 private constant WAD = 1e18;
    uint256 private constant VIRTUAL_SHARES = 1e6;
    uint256 private constant MAX_BORROW_RATE = 1e12;
    uint256 private constant UNLIMITED = type(uint128).max;
    uint256 private constant SPLIT_LOSS = 3; // the most that rounding loses when a closing is split in two

    address public immutable asset;

    uint256 private immutable _marketCount;
    address private immutable _market0;
    address private immutable _market1;
    address private immutable _market2;
    address private immutable _market3;

    event Deposit(address indexed caller, address indexed receiver, uint256 assets, uint256 shares);
    event Withdraw(
        address indexed caller, address indexed receiver, address indexed owner, uint256 assets, uint256 shares
    );

    constructor(address asset_, address[] memory markets) {
        uint256 n = markets.length;
        require(n >= 1 && n <= 4, "bad market count");
        for (uint256 i; i < n; ++i) {
            require(address(Market(markets[i]).asset()) == asset_, "wrong asset");
            for (uint256 j; j < i; ++j) {
                require(markets[j] != markets[i], "duplicate market");
            }
            require(IToken(asset_).approve(markets[i], type(uint256).max), "approve failed");
        }
        asset = asset_;
        _marketCount = n;
        _market0 = markets[0];
        _market1 = n > 1 ? markets[1] : address(0);
        _market2 = n > 2 ? markets[2] : address(0);
        _market3 = n > 3 ? markets[3] : address(0);
    }

    // ---------------------------------------------------------------- Value

    function totalAssets() external view returns (uint256) {
        return _load().assets - 1;
    }

    function convertToShares(uint256 assets) external view returns (uint256) {
        return _toShares(_load(), assets);
    }

    function convertToAssets(uint256 shares) external view returns (uint256) {
        return _toAssets(_load(), shares);
    }

    // ---------------------------------------------------------------- Coming in

    function maxDeposit(address) external view returns (uint256) {
        return _room(_load());
    }

    function maxMint(address) external view returns (uint256) {
        State memory v = _load();
        return _depositShares(v, _room(v));
    }

    function previewDeposit(uint256 assets) external view returns (uint256) {
        return _depositShares(_load(), assets);
    }

    function previewMint(uint256 shares) external view returns (uint256) {
        return _mintAssets(_load(), shares);
    }

    function deposit(uint256 assets, address receiver) external returns (uint256 shares) {
        State memory v = _load();
        shares = _depositShares(v, assets);
        _enter(v, assets, shares, receiver);
    }

    function mint(uint256 shares, address receiver) external returns (uint256 assets) {
        State memory v = _load();
        assets = _mintAssets(v, shares);
        _enter(v, assets, shares, receiver);
    }

    // ---------------------------------------------------------------- Going out

    function maxWithdraw(address owner) external view returns (uint256) {
        State memory v = _load();
        return _search(v, UNLIMITED, _toAssets(v, balanceOf[owner])).amount;
    }

    function maxRedeem(address owner) external view returns (uint256) {
        State memory v = _load();
        return _min(balanceOf[owner], _toSharesUp(v, _search(v, UNLIMITED, UNLIMITED).cost));
    }

    function previewWithdraw(uint256 assets) external view returns (uint256) {
        State memory v = _load();
        Search memory s = _search(v, assets, UNLIMITED);
        require(s.amount == assets, "not enough liquidity");
        return _toSharesUp(v, s.cost);
    }

    function previewRedeem(uint256 shares) external view returns (uint256) {
        State memory v = _load();
        return _search(v, UNLIMITED, _toAssets(v, shares)).amount;
    }

    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256 shares) {
        State memory v = _load();
        Search memory s = _search(v, assets, UNLIMITED);
        require(s.amount == assets, "not enough liquidity");
        shares = _toSharesUp(v, s.cost);
        _exit(v, s, shares, receiver, owner);
    }

    function redeem(uint256 shares, address receiver, address owner) external returns (uint256 assets) {
        State memory v = _load();
        Search memory s = _search(v, UNLIMITED, _toAssets(v, shares));
        assets = s.amount;
        // Shares that cannot buy all of the liquidity are fewer than `withdraw` would burn for it.
        require(assets < s.liquidity || shares <= _toSharesUp(v, s.cost), "not enough liquidity");
        _exit(v, s, shares, receiver, owner);
    }

    // ---------------------------------------------------------------- Reading the markets

    function _load() private view returns (State memory v) {
        v.positions = new Position[](_marketCount);
        v.idle = IToken(asset).balanceOf(address(this));
        v.assets = v.idle + 1;
        v.shares = totalSupply + VIRTUAL_SHARES;
        for (uint256 i; i < _marketCount; ++i) {
            Position memory p = v.positions[i];
            p.market = Market(i == 0 ? _market0 : i == 1 ? _market1 : i == 2 ? _market2 : _market3);
            _read(p);
            v.assets += p.worth;
        }
    }

    // Mirrors Market.accrue.
    function _read(Position memory p) private view {
        Market market = p.market;
        p.terms = market.terms();
        uint256 cash = IToken(asset).balanceOf(address(market));
        uint256 borrows = market.borrows();
        uint256 reserves = market.reserves();
        uint256 elapsed = block.timestamp - market.accruedAt();

        p.live = true;
        if (elapsed != 0) {
            uint256 utilization = borrows == 0 ? 0 : borrows * WAD / (cash + borrows - reserves);
            uint256 borrowRate = p.terms.baseRate + p.terms.slope * utilization / WAD;
            if (borrowRate > MAX_BORROW_RATE) {
                p.live = false;
            } else {
                uint256 interest = borrows * borrowRate * elapsed / WAD;
                borrows += interest;
                reserves += interest * p.terms.reserveFactor / WAD;
            }
        }

        p.borrows = borrows;
        p.equity = cash + borrows - reserves;
        p.freeCash = _excess(cash, reserves);
        p.totalUnits = market.totalUnits();
        p.rate = p.totalUnits == 0 ? market.initialRate() : p.equity * WAD / p.totalUnits;
        p.units = market.unitsOf(address(this));
        p.worth = p.units * p.rate / WAD;
    }

    // ---------------------------------------------------------------- Supplying

    // Each supply loses at most one wei to rounding, so whoever comes in pays one wei for each market.
    function _depositShares(State memory v, uint256 assets) private view returns (uint256) {
        return _toShares(v, _excess(assets, _marketCount));
    }

    function _mintAssets(State memory v, uint256 shares) private view returns (uint256) {
        return shares == 0 ? 0 : _divUp(shares * v.assets, v.shares) + _marketCount;
    }

    function _room(State memory v) private pure returns (uint256 room) {
        for (uint256 i; i < v.positions.length; ++i) {
            Position memory p = v.positions[i];
            if (_buyable(p, UNLIMITED) != 0) room += p.terms.supplyCap - p.equity;
        }
    }

    // The most units that one supply of at most `amount` would get.
    function _buyable(Position memory p, uint256 amount) private pure returns (uint256) {
        if (!p.live || p.terms.supplyPaused || p.rate == 0) return 0;
        uint256 units = _min(amount, _excess(p.terms.supplyCap, p.equity)) * WAD / p.rate;
        return (p.units + units) * p.rate / WAD < p.terms.minPosition ? 0 : units;
    }

    function _enter(State memory v, uint256 assets, uint256 shares, address receiver) private {
        require(assets != 0, "zero amount");
        require(assets <= _room(v), "not enough room");
        require(IToken(asset).transferFrom(msg.sender, address(this), assets), "transfer failed");

        uint256 left = assets;
        for (uint256 i; i < v.positions.length; ++i) {
            Position memory p = v.positions[i];
            uint256 units = _buyable(p, left);
            if (units == 0) continue;
            // Pay the least that buys these units. Anything more would be a gift to the market.
            uint256 amount = _divUp(units * p.rate, WAD);
            left -= amount;
            require(p.market.supply(amount) == Market.Code.Ok, "supply failed");
        }

        _mint(receiver, shares);
        emit Deposit(msg.sender, receiver, assets, shares);
    }

    // ---------------------------------------------------------------- Planning a payout

    // Tries every set of markets to close. With each, it draws on the other markets up to each rank of margin, so
    // that a market with coarse rounding never burdens a payout that finer markets can raise.
    function _search(State memory v, uint256 want, uint256 budget) private view returns (Search memory s) {
        s.want = want;
        s.budget = _min(budget, UNLIMITED);
        for (uint256 i; i < v.positions.length; ++i) {
            Position memory p = v.positions[i];
            if (!p.live || p.terms.redeemPaused || p.worth == 0) continue;
            p.margin = (p.rate + p.totalUnits) / WAD + 10;
            _readThrottle(v, s, i);
            _survey(s, p, i);
        }
        _rank(v.positions);

        uint256 closed;
        do {
            if (_close(v, s, closed)) {
                uint256 open = s.drawable & ~closed;
                if (open == 0) _consider(s, closed, 0);
                for (uint256 i; (open >> i) != 0; ++i) {
                    if (((open >> i) & 1) != 0) _consider(s, closed, v.positions[i].peers & open);
                }
            }
            unchecked {
                closed = (closed - s.closable) & s.closable; // the next subset
            }
        } while (closed != 0);
    }

    // Markets that share a throttle share one quota.
    function _readThrottle(State memory v, Search memory s, uint256 i) private view {
        Position memory p = v.positions[i];
        Throttle throttle = p.market.throttle();
        p.throttle = throttle;
        p.pool = i;
        if (address(throttle) == address(0)) {
            s.quota[i] = UNLIMITED;
            return;
        }
        for (uint256 j; j < i; ++j) {
            if (address(v.positions[j].throttle) == address(throttle)) {
                p.pool = j;
                return;
            }
        }
        uint256 gone = (block.timestamp - throttle.updatedAt()) * throttle.decayPerSecond();
        uint256 used = _excess(throttle.used(), gone);
        s.quota[i] = _excess(throttle.limit(), used);
    }

    // Works out what a market offers, its throttle aside.
    function _survey(Search memory s, Position memory p, uint256 i) private pure {
        // The most that can leave the market without the stress fee.
        uint256 calm = p.freeCash;
        if (p.borrows != 0 && p.terms.stressFee != 0) {
            uint256 leastEquity = p.borrows * WAD / (uint256(p.terms.targetUtilization) + 1) + 1;
            calm = _min(calm, _excess(p.equity, leastEquity));
        }

        // The most units that can go while the rest are neither dust nor too few to redeem.
        uint256 most = p.terms.minPosition < 2 ? 2 : uint256(p.terms.minPosition);
        most = _excess(p.units, _divUp(most * WAD, p.rate));
        most = _min(most, _unitsWithin(p, p.freeCash));

        uint256 cheap = _min(most, _unitsWithin(p, calm)) * p.rate / WAD;
        uint256 stressed = _excess(most * p.rate / WAD, cheap + p.margin);
        uint256 keep = WAD - p.terms.exitFee;
        _addTranche(s, p, i, cheap, keep);
        _addTranche(s, p, i, stressed, keep - p.terms.stressFee);

        if (p.worth > p.freeCash) return;
        if (p.worth > calm) {
            keep -= p.terms.stressFee;
            _surveySplit(p, calm, cheap);
        }
        p.closeNet = p.worth * keep / WAD;
        if (p.closeNet != 0) s.closable |= 1 << i;
    }

    // A stressed closing can save the stress fee on a first call of up to `cheap`. The saving is the bonus.
    function _surveySplit(Position memory p, uint256 calm, uint256 cheap) private pure {
        // Rounding can make two calls take a little more cash than one.
        if (p.worth + p.margin > p.freeCash) return;
        // It can also make them take one wei less. If that wei decides the fee of the second call, split only so
        // that this call is too small for the stress fee to matter.
        if (p.worth == calm + 1) {
            if ((calm - cheap) * p.terms.stressFee >= WAD) return;
            p.wholeBonus = true;
        }
        p.maxBonus = _excess(cheap * p.terms.stressFee / WAD, SPLIT_LOSS);
    }

    // The insertion is stable, so a market's cheap tranche always comes before its stressed one.
    function _addTranche(Search memory s, Position memory p, uint256 i, uint256 gross, uint256 keep) private pure {
        uint256 size = gross * keep / WAD;
        if (size == 0) return;
        s.drawable |= 1 << i;

        uint256 k = s.count++;
        Tranche memory t = s.tranches[k];
        t.index = i;
        t.pool = p.pool;
        t.margin = p.margin;
        t.pad = p.margin / 2;
        t.size = size;
        t.keep = keep;
        unchecked {
            for (; k != 0 && s.tranches[k - 1].keep < keep; --k) {
                s.tranches[k] = s.tranches[k - 1];
            }
        }
        s.tranches[k] = t;
    }

    function _rank(Position[] memory positions) private pure {
        for (uint256 i; i < positions.length; ++i) {
            Position memory p = positions[i];
            p.peers |= 1 << i;
            for (uint256 j; j < i; ++j) {
                Position memory other = positions[j];
                if (other.margin <= p.margin) p.peers |= 1 << j;
                else other.peers |= 1 << i;
            }
        }
    }

    // Starts a route with the idle cash and the closing of a set of markets. False if the throttles forbid it.
    function _close(State memory v, Search memory s, uint256 closed) private pure returns (bool) {
        uint256[4] memory left = _copy(s.quota);
        uint256 reach = v.idle;
        uint256 charge;
        unchecked {
            for (uint256 i; (closed >> i) != 0; ++i) {
                if (((closed >> i) & 1) == 0) continue;
                Position memory p = v.positions[i];
                uint256 needed = p.closeNet + p.margin;
                if (needed > left[p.pool]) return false;
                left[p.pool] -= needed;
                reach += p.closeNet;
                // The margin makes drawing the cheaper way when fees are equal, which keeps assets at work.
                charge += p.worth - p.closeNet + p.margin;
            }
            // A bonus both brings in more and costs less, so it has the first claim on the quota that is left.
            for (uint256 i; (closed >> i) != 0; ++i) {
                if (((closed >> i) & 1) == 0) continue;
                Position memory p = v.positions[i];
                uint256 bonus = p.maxBonus;
                if (bonus > left[p.pool]) bonus = p.wholeBonus ? 0 : left[p.pool];
                p.bonus = bonus;
                left[p.pool] -= bonus;
                reach += bonus;
                charge -= bonus;
            }

            s.quotaLeft = left;
            s.baseReach = reach;
            // A route that is over budget pays nothing, so it is never chosen. It still counts for the liquidity.
            s.baseAmount = _min(_min(reach, s.want), _excess(s.budget, charge));
            s.baseCost = s.baseAmount + charge;
        }
        return true;
    }

    // Finishes the route by drawing on a set of markets, cheapest tranche first. `reach` is the most that the route
    // could pay, whatever is wanted or budgeted.
    function _draw(Search memory s, uint256 drawn) private pure returns (uint256 amount, uint256 cost, uint256 reach) {
        uint256[4] memory left = _copy(s.quotaLeft);
        amount = s.baseAmount;
        cost = s.baseCost;
        reach = s.baseReach;
        unchecked {
            for (uint256 k; k < s.count; ++k) {
                Tranche memory t = s.tranches[k];
                if (((drawn >> t.index) & 1) == 0) continue;
                uint256 size = left[t.pool];
                if (size <= t.margin) continue;
                size -= t.margin;
                if (size > t.size) size = t.size;
                left[t.pool] -= size + t.margin;

                // A tranche is used only if everything before it was used in full.
                if (amount == reach && cost + t.pad < s.budget) {
                    uint256 take = (s.budget - cost - t.pad) * t.keep / WAD;
                    if (take > size) take = size;
                    if (take > s.want - amount) take = s.want - amount;
                    if (take != 0) {
                        t.taken = take;
                        amount += take;
                        cost += (take * WAD - 1) / t.keep + 1 + t.pad;
                    }
                }
                reach += size;
            }
        }
    }

    // Keeps the route that pays the most and, of those, costs the least.
    function _consider(Search memory s, uint256 closed, uint256 drawn) private pure {
        (uint256 amount, uint256 cost, uint256 reach) = _draw(s, drawn);
        if (reach > s.liquidity) s.liquidity = reach;
        if (amount > s.amount || (amount == s.amount && cost < s.cost)) {
            s.closed = closed;
            s.drawn = drawn;
            s.amount = amount;
            s.cost = cost;
        }
    }

    // ---------------------------------------------------------------- Making a payout

    function _exit(State memory v, Search memory s, uint256 shares, address receiver, address owner) private {
        require(shares != 0, "zero amount");
        if (msg.sender != owner) _spendAllowance(owner, msg.sender, shares);
        _burn(owner, shares);

        if (s.amount != 0) {
            _raise(v, s);
            // Cash sent to a market lowers the rate on the interest that it has yet to accrue, and so could lower
            // the price. Settle that interest first.
            for (uint256 i; i < v.positions.length; ++i) {
                if (address(v.positions[i].market) == receiver) Market(receiver).accrue();
            }
            require(IToken(asset).transfer(receiver, s.amount), "transfer failed");
        }
        emit Withdraw(msg.sender, receiver, owner, s.amount, shares);
    }

    // Replays the chosen route and makes its calls. Whatever they bring in beyond the payout stays idle.
    function _raise(State memory v, Search memory s) private {
        for (uint256 k; k < s.count; ++k) {
            s.tranches[k].taken = 0;
        }
        _close(v, s, s.closed);
        _draw(s, s.drawn);

        for (uint256 i; (s.closed >> i) != 0; ++i) {
            if (((s.closed >> i) & 1) == 0) continue;
            Position memory p = v.positions[i];
            uint256 first;
            if (p.bonus != 0) {
                first = _unitsFor(p, p.bonus + SPLIT_LOSS, p.terms.stressFee);
                _redeemUnits(p, first);
            }
            _redeemUnits(p, p.units - first);
        }
        for (uint256 k; k < s.count; ++k) {
            Tranche memory t = s.tranches[k];
            if (t.taken == 0) continue;
            Position memory p = v.positions[t.index];
            _redeemUnits(p, _unitsFor(p, t.taken, t.keep));
        }
    }

    function _redeemUnits(Position memory p, uint256 units) private {
        require(p.market.redeem(units) == Market.Code.Ok, "redeem failed");
    }

    // ---------------------------------------------------------------- Arithmetic

    // The most units that are worth no more than `amount`.
    function _unitsWithin(Position memory p, uint256 amount) private pure returns (uint256) {
        return ((amount + 1) * WAD - 1) / p.rate;
    }

    // The fewest units such that `fraction` of their worth is at least `amount`.
    function _unitsFor(Position memory p, uint256 amount, uint256 fraction) private pure returns (uint256) {
        return _divUp(_divUp(amount * WAD, fraction) * WAD, p.rate);
    }

    function _toShares(State memory v, uint256 assets) private pure returns (uint256) {
        return assets * v.shares / v.assets;
    }

    function _toSharesUp(State memory v, uint256 assets) private pure returns (uint256) {
        return _divUp(assets * v.shares, v.assets);
    }

    function _toAssets(State memory v, uint256 shares) private pure returns (uint256) {
        return shares * v.assets / v.shares;
    }

    function _copy(uint256[4] memory a) private pure returns (uint256[4] memory b) {
        b[0] = a[0];
        b[1] = a[1];
        b[2] = a[2];
        b[3] = a[3];
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        unchecked {
            return a == 0 ? 0 : (a - 1) / b + 1;
        }
    }

    function _excess(uint256 a, uint256 b) private pure returns (uint256) {
        unchecked {
            return a > b ? a - b : 0;
        }
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
