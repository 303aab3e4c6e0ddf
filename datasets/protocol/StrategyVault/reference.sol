// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken, Market} from "src/Market.sol";
import {ShareToken} from "src/ShareToken.sol";
import {Throttle} from "src/Throttle.sol";

contract StrategyVault is ShareToken {
    // A market as the vault's next call to it would find it.
    struct Book {
        Market market;
        Market.Terms terms;
        bool live;
        uint256 borrows;
        uint256 equity;
        uint256 rate;
        uint256 held;
        uint256 underCap;
        uint256 minUnits; // the smallest position that is not dust
        uint256 grain; // bounds what whole units, and the rate's rise between two calls, add to a redemption
        // The rest is filled in for payouts only.
        Throttle throttle;
        uint256 group; // the first market with the same throttle
        uint256 calmKept; // the fractions that the fees leave
        uint256 stressKept;
        uint256 calm; // the most that a first call brings without the stress fee, leaving a position
        uint256 whole; // the worth of the position
        uint256 exit; // what it brings in one call, or zero if the market refuses
        uint256 saving; // how much of the stress fee on it a calm first call can avoid
    }

    // Up to `size` wei from a market in which a position remains, at a fee that leaves the fraction `kept`.
    struct Leg {
        uint256 book;
        uint256 group;
        uint256 kept;
        uint256 size;
    }

    // Once it is settled which positions are given up whole, the cheapest legs first are the best choice.
    struct Route {
        uint256 exits; // a bit for each position given up
        uint256 payout;
        uint256 cost;
        uint256[4] parts; // the saving on a position given up, or else the proceeds
    }

    struct State {
        Book[] books;
        uint256 idle;
        uint256 assets; // with the virtual wei
        uint256 shares; // with the virtual shares
        // The rest is filled in for payouts only.
        Leg[8] legs; // cheapest first
        uint256 legCount;
        uint256 exits; // a bit for each position that could be given up
        uint256[4] allowed; // by each group's throttle
        uint256 margin; // the grains of the markets admitted
        uint256 liquidity; // known after a search
    }

    uint256 private constant ONE = 1e18;
    uint256 private constant ANY = type(uint128).max;
    // Buying whole units never lowers a market's rate, and rounds away at most a wei of each position.
    uint256 private constant MARGIN = 4;

    IToken public immutable asset;
    Market[] private markets;

    event Deposit(address indexed caller, address indexed receiver, uint256 assets, uint256 shares);
    event Withdraw(
        address indexed caller, address indexed receiver, address indexed owner, uint256 assets, uint256 shares
    );

    constructor(IToken asset_, Market[] memory markets_) {
        require(markets_.length > 0 && markets_.length <= 4, "one to four markets");
        for (uint256 i; i < markets_.length; i++) {
            require(markets_[i].asset() == asset_, "another asset");
            for (uint256 j; j < i; j++) require(markets_[j] != markets_[i], "listed twice");
            require(asset_.approve(address(markets_[i]), type(uint256).max));
        }
        (asset, markets) = (asset_, markets_);
    }

    function deposit(uint256 assets, address receiver) external returns (uint256 shares) {
        State memory s = _state();
        shares = _sharesBought(s, assets);
        _enter(s, assets, shares, receiver);
    }

    function mint(uint256 shares, address receiver) external returns (uint256 assets) {
        State memory s = _state();
        assets = _assetsCharged(s, shares);
        _enter(s, assets, shares, receiver);
    }

    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256 shares) {
        State memory s = _state();
        Route memory route = _best(s, assets, ANY);
        require(route.payout == assets, "not liquid");
        shares = _sharesCharged(s, route);
        _leave(s, route, shares, receiver, owner);
    }

    function redeem(uint256 shares, address receiver, address owner) external returns (uint256) {
        State memory s = _state();
        Route memory route = _bestFor(s, shares);
        require(route.payout < s.liquidity || shares <= _sharesCharged(s, route), "not liquid");
        _leave(s, route, shares, receiver, owner);
        return route.payout;
    }

    function totalAssets() external view returns (uint256) {
        return _state().assets - 1;
    }

    function convertToShares(uint256 assets) external view returns (uint256) {
        State memory s = _state();
        return assets * s.shares / s.assets;
    }

    function convertToAssets(uint256 shares) external view returns (uint256) {
        State memory s = _state();
        return shares * s.assets / s.shares;
    }

    function maxDeposit(address) external view returns (uint256) {
        return _room(_state());
    }

    function maxMint(address) external view returns (uint256) {
        State memory s = _state();
        return _sharesBought(s, _room(s));
    }

    function maxWithdraw(address owner) external view returns (uint256) {
        return _bestFor(_state(), balanceOf[owner]).payout;
    }

    function maxRedeem(address owner) external view returns (uint256) {
        State memory s = _state();
        return _min(balanceOf[owner], _sharesCharged(s, _best(s, ANY, ANY)));
    }

    function previewDeposit(uint256 assets) external view returns (uint256) {
        return _sharesBought(_state(), assets);
    }

    function previewMint(uint256 shares) external view returns (uint256) {
        return _assetsCharged(_state(), shares);
    }

    function previewWithdraw(uint256 assets) external view returns (uint256) {
        State memory s = _state();
        return _sharesCharged(s, _best(s, assets, ANY));
    }

    function previewRedeem(uint256 shares) external view returns (uint256) {
        return _bestFor(_state(), shares).payout;
    }

    function _state() private view returns (State memory s) {
        s.books = new Book[](markets.length);
        s.idle = asset.balanceOf(address(this));
        (s.assets, s.shares) = (s.idle + 1, totalSupply + 1e6);
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            _read(b, markets[i]);
            s.assets += b.held * b.rate / ONE;
        }
    }

    function _read(Book memory b, Market market) private view {
        (b.market, b.terms) = (market, market.terms());
        (b.borrows, b.equity, b.held) = (market.borrows(), market.equity(), market.unitsOf(address(this)));
        // A market that cannot accrue keeps its old rate and refuses all business.
        uint256 elapsed = block.timestamp - market.accruedAt();
        uint256 borrowRate = elapsed > 0 ? market.borrowRate() : 0;
        bool accrues = borrowRate <= 1e12;
        uint256 interest = accrues ? b.borrows * borrowRate * elapsed / ONE : 0;
        b.borrows += interest;
        b.equity += interest - _part(interest, b.terms.reserveFactor);
        uint256 units = market.totalUnits();
        b.rate = units > 0 ? b.equity * ONE / units : market.initialRate();
        b.grain = (b.rate + units) / ONE + 10;
        b.underCap = _less(b.terms.supplyCap, b.equity);
        b.live = accrues && b.rate > 0;
        if (b.live) b.minUnits = _divUp(b.terms.minPosition * ONE, b.rate);
    }

    // Lets the next market take part in payouts, if it can pay.
    function _admit(State memory s, uint256 i) private view returns (bool) {
        for (uint256 j = i + 1; j < s.books.length; j++) {
            if (s.books[j].grain < s.books[i].grain) (s.books[i], s.books[j]) = (s.books[j], s.books[i]);
        }
        Book memory b = s.books[i];
        if (!b.live || b.terms.redeemPaused || b.held == 0) return false;
        Throttle t = b.throttle = b.market.throttle();
        while (b.group < i && (address(t) == address(0) || s.books[b.group].throttle != t)) b.group++;
        if (address(t) == address(0)) s.allowed[i] = ANY;
        else if (b.group == i) {
            s.allowed[i] = _less(t.limit(), _less(t.used(), (block.timestamp - t.updatedAt()) * t.decayPerSecond()));
        }
        // A market may bring a grain more than planned, and cost a grain more.
        s.allowed[b.group] = _less(s.allowed[b.group], b.grain);
        s.margin += b.grain;
        _survey(s, b, i);
        return true;
    }

    function _survey(State memory s, Book memory b, uint256 index) private pure {
        // Equity less borrows is the cash that is not reserved.
        uint256 cash = _less(b.equity, b.borrows);
        // What can go before utilization, rounded down, exceeds the target.
        uint256 unstressed = b.equity;
        if (b.borrows > 0) unstressed = _less(b.equity, b.borrows * ONE / (b.terms.targetUtilization + 1) + 1);
        uint256 first = _part(_min(_less(b.held, b.minUnits), _unitsWorth(b, _min(cash, unstressed) + 1) - 1), b.rate);
        b.calmKept = ONE - b.terms.exitFee;
        b.stressKept = b.calmKept - b.terms.stressFee;
        b.whole = _part(b.held, b.rate);
        b.calm = _part(first, b.calmKept);
        _addLeg(s, Leg(index, b.group, b.calmKept, b.calm));
        uint256 second = _less(_min(cash, _less(b.whole, b.terms.minPosition)), first + b.grain);
        _addLeg(s, Leg(index, b.group, b.stressKept, _part(second, b.stressKept)));

        if (b.whole <= cash) b.exit = _part(b.whole, b.whole > unstressed ? b.stressKept : b.calmKept);
        if (b.exit > 0) s.exits |= 1 << index;
        // Two calls take a little more or less than one. The second must still be covered, and still be stressed.
        if (b.whole + b.grain <= cash && b.whole > unstressed + b.grain) {
            b.saving = _less(_part(first, b.terms.stressFee), MARGIN);
        }
    }

    function _addLeg(State memory s, Leg memory leg) private pure {
        if (leg.size == 0) return;
        uint256 i = s.legCount++;
        for (; i > 0 && s.legs[i - 1].kept < leg.kept; i--) s.legs[i] = s.legs[i - 1];
        s.legs[i] = leg;
    }

    function _enter(State memory s, uint256 assets, uint256 shares, address receiver) private {
        require(assets <= _room(s), "no room");
        _mint(receiver, shares);
        emit Deposit(msg.sender, receiver, assets, shares);
        require(asset.transferFrom(msg.sender, address(this), assets));
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            uint256 units = _unitsSold(b, _min(assets, b.underCap));
            uint256 price = _divUp(units * b.rate, ONE); // the market would keep any change
            assets -= price;
            if (units > 0) require(b.market.supply(price) == Market.Code.Ok);
        }
    }

    function _room(State memory s) private pure returns (uint256 room) {
        for (uint256 i; i < s.books.length; i++) {
            uint256 amount = s.books[i].underCap;
            if (_unitsSold(s.books[i], amount) > 0) room += amount;
        }
    }

    function _unitsSold(Book memory b, uint256 amount) private pure returns (uint256) {
        if (!b.live || b.terms.supplyPaused) return 0;
        uint256 units = amount * ONE / b.rate;
        return b.held + units < b.minUnits ? 0 : units;
    }

    function _sharesBought(State memory s, uint256 assets) private pure returns (uint256) {
        return _less(assets, MARGIN) * s.shares / s.assets;
    }

    function _assetsCharged(State memory s, uint256 shares) private pure returns (uint256) {
        return _divUp(shares * s.assets, s.shares) + MARGIN;
    }

    function _leave(State memory s, Route memory route, uint256 shares, address receiver, address owner) private {
        if (msg.sender != owner) _spendAllowance(owner, msg.sender, shares);
        _burn(owner, shares);
        emit Withdraw(msg.sender, receiver, owner, route.payout, shares);
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            // Cash sent to a market would lower the interest that it has yet to accrue.
            if (receiver == address(b.market)) b.market.accrue();
            if (route.exits >> i & 1 == 1) _giveUp(b, route.parts[i]);
            else if (route.parts[i] > 0) _draw(b, route.parts[i]);
        }
        require(asset.transfer(receiver, route.payout));
    }

    // Saving all of the stress fee that can be saved might bring more than the throttle lets through.
    function _giveUp(Book memory b, uint256 saving) private {
        uint256 first = saving > 0 ? _unitsWorth(b, _divUp((saving + MARGIN) * ONE, b.terms.stressFee)) : 0;
        _redeem(b, first);
        _redeem(b, b.held - first);
    }

    function _draw(Book memory b, uint256 part) private {
        _redeem(b, _unitsWorth(b, _divUp(_min(part, b.calm) * ONE, b.calmKept)));
        _redeem(b, _unitsWorth(b, _divUp(_less(part, b.calm) * ONE, b.stressKept)));
    }

    function _redeem(Book memory b, uint256 units) private {
        if (units > 0) require(b.market.redeem(units) == Market.Code.Ok);
    }

    function _sharesCharged(State memory s, Route memory route) private pure returns (uint256) {
        return _divUp(route.cost * s.shares, s.assets);
    }

    function _bestFor(State memory s, uint256 shares) private view returns (Route memory) {
        return _best(s, ANY, shares * s.assets / s.shares);
    }

    // The largest payout within `most` and `budget`, at its least cost. Each route's cost grows with its payout and
    // is inverted exactly, so limits and previews agree with the calls. The slack of a plan's coarsest market covers
    // the grains of all finer ones, so markets are admitted finest first, and no other subsets of them are tried.
    function _best(State memory s, uint256 most, uint256 budget) private view returns (Route memory best) {
        s.liquidity = s.idle;
        best.payout = best.cost = _min(s.idle, _min(most, budget));
        for (uint256 i; i < s.books.length; i++) {
            if (!_admit(s, i)) continue;
            for (uint256 exits; exits <= s.exits; exits++) {
                if (exits & s.exits != exits) continue;
                Route memory r = _route(s, exits, most, _min(budget, ANY));
                if (r.payout > best.payout || (r.payout == best.payout && r.cost < best.cost)) best = r;
            }
        }
    }

    function _route(State memory s, uint256 exits, uint256 most, uint256 budget) private pure returns (Route memory r) {
        uint256[4] memory left = [s.allowed[0], s.allowed[1], s.allowed[2], s.allowed[3]];
        uint256 raised = s.idle;
        (r.exits, r.cost) = (exits, s.margin);
        unchecked {
            for (uint256 i; exits >> i > 0; i++) {
                if (exits >> i & 1 == 0) continue;
                Book memory b = s.books[i];
                if (b.exit > left[b.group]) return r;
                left[b.group] -= b.exit;
            }
            for (uint256 i; exits >> i > 0; i++) {
                if (exits >> i & 1 == 0) continue;
                Book memory b = s.books[i];
                uint256 saving = r.parts[i] = _min(b.saving, left[b.group]);
                left[b.group] -= saving;
                raised += b.exit + saving;
                r.cost += b.whole - b.exit - saving;
            }
            r.payout = _min(_min(raised, most), _less(budget, r.cost));
            r.cost += r.payout;
            for (uint256 i; i < s.legCount; i++) {
                Leg memory leg = s.legs[i];
                if (exits >> leg.book & 1 == 1) continue;
                uint256 part = _min(leg.size, left[leg.group]);
                left[leg.group] -= part;
                raised += part;
                part = _min(_min(part, most - r.payout), _less(budget, r.cost) * leg.kept / ONE);
                r.parts[leg.book] += part;
                r.payout += part;
                r.cost += (part * ONE + leg.kept - 1) / leg.kept;
            }
        }
        if (raised > s.liquidity) s.liquidity = raised;
    }

    function _unitsWorth(Book memory b, uint256 amount) private pure returns (uint256) {
        return _divUp(amount * ONE, b.rate);
    }

    function _part(uint256 amount, uint256 fraction) private pure returns (uint256) {
        return amount * fraction / ONE;
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }

    function _less(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a - b : 0;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
