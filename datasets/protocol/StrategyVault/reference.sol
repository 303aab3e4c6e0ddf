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
        uint256 minUnits; // the smallest position that is not dust
        // The rest is filled in for payouts only, given that earlier markets have paid all that they can.
        Throttle throttle;
        uint256 allowed; // what the throttle lets through
        Tier[2] tiers;
        uint256 most;
    }

    // Redemptions of `least` to `most` units, which all leave the vault the fraction `kept`. The stress fee falls on
    // the whole amount, so proceeds grow with the units only within a tier.
    struct Tier {
        uint256 least;
        uint256 most;
        uint256 kept;
    }

    struct State {
        Book[] books;
        uint256 idle;
        uint256 assets; // with the virtual wei
        uint256 shares; // with the virtual shares
    }

    uint256 private constant ONE = 1e18;
    // Trading whole units never lowers a market's rate, and rounds away at most a wei of each position.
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
        asset = asset_;
        markets = markets_;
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
        State memory s = _payoutState();
        require(assets <= _liquidity(s), "not liquid");
        shares = _sharesCharged(s, assets);
        _leave(s, assets, shares, receiver, owner);
    }

    function redeem(uint256 shares, address receiver, address owner) external returns (uint256 assets) {
        State memory s = _payoutState();
        require(shares <= _liquidShares(s), "not liquid");
        assets = _payout(s, shares);
        _leave(s, assets, shares, receiver, owner);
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
        return _payout(_payoutState(), balanceOf[owner]);
    }

    function maxRedeem(address owner) external view returns (uint256) {
        return _min(balanceOf[owner], _liquidShares(_payoutState()));
    }

    function previewDeposit(uint256 assets) external view returns (uint256) {
        return _sharesBought(_state(), assets);
    }

    function previewMint(uint256 shares) external view returns (uint256) {
        return _assetsCharged(_state(), shares);
    }

    function previewWithdraw(uint256 assets) external view returns (uint256) {
        return _sharesCharged(_payoutState(), assets);
    }

    function previewRedeem(uint256 shares) external view returns (uint256) {
        return _payout(_payoutState(), shares);
    }

    // ---- Reading the markets

    function _state() private view returns (State memory s) {
        s.books = new Book[](markets.length);
        s.idle = asset.balanceOf(address(this));
        s.assets = s.idle + 1;
        s.shares = totalSupply + 1e6;
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            _read(b, markets[i]);
            s.assets += b.held * b.rate / ONE;
        }
    }

    function _read(Book memory b, Market market) private view {
        b.market = market;
        b.terms = market.terms();
        b.borrows = market.borrows();
        b.equity = market.equity();
        b.held = market.unitsOf(address(this));

        // A market that cannot accrue keeps its old rate and refuses all business.
        uint256 elapsed = block.timestamp - market.accruedAt();
        uint256 borrowRate = elapsed > 0 ? market.borrowRate() : 0;
        bool accrues = borrowRate <= market.MAX_BORROW_RATE();
        if (accrues) {
            uint256 interest = b.borrows * borrowRate * elapsed / ONE;
            b.borrows += interest;
            b.equity += interest - _part(interest, b.terms.reserveFactor);
        }
        uint256 units = market.totalUnits();
        b.rate = units > 0 ? b.equity * ONE / units : market.initialRate();
        b.live = accrues && b.rate > 0;
        if (b.live) b.minUnits = _divUp(b.terms.minPosition * ONE, b.rate);
    }

    function _payoutState() private view returns (State memory s) {
        s = _state();
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            if (!b.live || b.terms.redeemPaused) continue;
            b.throttle = b.market.throttle();
            b.allowed = type(uint128).max;
            if (address(b.throttle) != address(0)) {
                b.allowed = _allowed(b.throttle);
                for (uint256 j; j < i; j++) {
                    if (s.books[j].throttle == b.throttle) b.allowed -= s.books[j].most;
                }
            }
            _setTiers(b);
            b.most = _max(_mostOf(b, b.tiers[0]), _mostOf(b, b.tiers[1]));
        }
    }

    function _allowed(Throttle throttle) private view returns (uint256) {
        uint256 gone = (block.timestamp - throttle.updatedAt()) * throttle.decayPerSecond();
        return _less(throttle.limit(), _less(throttle.used(), gone));
    }

    function _setTiers(Book memory b) private pure {
        // Equity less borrows is the cash that is not reserved.
        uint256 top = _min(b.held, _unitsWorth(b, _less(b.equity, b.borrows) + 1) - 1);
        // The least equity at which utilization, rounded down, is within the target.
        uint256 calmEquity = b.borrows > 0 ? b.borrows * ONE / (b.terms.targetUtilization + 1) + 1 : 0;
        uint256 stressed = _unitsWorth(b, _less(b.equity, calmEquity) + 1);
        b.tiers[0] = Tier(0, _min(top, stressed - 1), ONE - b.terms.exitFee);
        b.tiers[1] = Tier(stressed, top, ONE - b.terms.exitFee - b.terms.stressFee);
    }

    // ---- Coming in

    function _enter(State memory s, uint256 assets, uint256 shares, address receiver) private {
        require(assets <= _room(s), "no room");
        _mint(receiver, shares);
        emit Deposit(msg.sender, receiver, assets, shares);
        require(asset.transferFrom(msg.sender, address(this), assets));
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            uint256 units = _unitsSold(b, _min(assets, _underCap(b)));
            if (units > 0) {
                // The market would keep the change.
                uint256 price = _divUp(units * b.rate, ONE);
                assets -= price;
                require(b.market.supply(price) == Market.Code.Ok);
            }
        }
    }

    function _room(State memory s) private pure returns (uint256 room) {
        for (uint256 i; i < s.books.length; i++) {
            uint256 amount = _underCap(s.books[i]);
            if (_unitsSold(s.books[i], amount) > 0) room += amount;
        }
    }

    function _underCap(Book memory b) private pure returns (uint256) {
        return _less(b.terms.supplyCap, b.equity);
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

    // ---- Going out

    function _leave(State memory s, uint256 assets, uint256 shares, address receiver, address owner) private {
        if (msg.sender != owner) _spendAllowance(owner, msg.sender, shares);
        _burn(owner, shares);
        emit Withdraw(msg.sender, receiver, owner, assets, shares);
        uint256 missing = _less(assets, s.idle);
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            uint256 part = _min(missing, b.most);
            missing -= part;
            (uint256 units,) = _draw(b, part);
            if (units > 0) require(b.market.redeem(units) == Market.Code.Ok);
        }
        require(asset.transfer(receiver, assets));
    }

    function _liquidity(State memory s) private pure returns (uint256 total) {
        total = s.idle;
        for (uint256 i; i < s.books.length; i++) total += s.books[i].most;
    }

    function _cost(State memory s, uint256 assets) private pure returns (uint256 cost) {
        cost = assets;
        uint256 missing = _less(assets, s.idle);
        for (uint256 i; i < s.books.length; i++) {
            uint256 part = _min(missing, s.books[i].most);
            missing -= part;
            (, uint256 fee) = _draw(s.books[i], part);
            cost += fee;
        }
    }

    function _sharesCharged(State memory s, uint256 assets) private pure returns (uint256) {
        return _divUp((_cost(s, assets) + MARGIN) * s.shares, s.assets);
    }

    // The most shares whose worth, rounded down, is within the cost of the whole liquidity.
    function _liquidShares(State memory s) private pure returns (uint256) {
        return _divUp((_cost(s, _liquidity(s)) + 1) * s.shares, s.assets) - 1;
    }

    // The largest payout that the shares can pay for.
    function _payout(State memory s, uint256 shares) private pure returns (uint256 assets) {
        uint256 budget = _less(shares * s.assets / s.shares, MARGIN);
        assets = _min(budget, s.idle);
        budget -= assets;
        for (uint256 i; i < s.books.length; i++) {
            Book memory b = s.books[i];
            (, uint256 fee) = _draw(b, b.most);
            if (b.most + fee > budget) return assets + _affordable(b, budget);
            assets += b.most;
            budget -= b.most + fee;
        }
    }

    // The cost of a part jumps at each unit, at the dust limit and at the stress fee, but it never falls.
    function _affordable(Book memory b, uint256 budget) private pure returns (uint256 low) {
        uint256 high = b.most;
        while (high - low > 1) {
            uint256 middle = (low + high) / 2;
            (, uint256 fee) = _draw(b, middle);
            if (middle + fee > budget) high = middle;
            else low = middle;
        }
    }

    // The fewest units that bring in `part`, which is at most `b.most`, and the fee on them.
    function _draw(Book memory b, uint256 part) private pure returns (uint256 units, uint256 fee) {
        if (part < 1) return (0, 0);
        Tier memory tier = b.tiers[0];
        units = _fewestOf(b, tier, part);
        if (units > tier.most || _proceeds(b, tier, units) > b.allowed) {
            tier = b.tiers[1];
            units = _fewestOf(b, tier, part);
        }
        fee = _part(units, b.rate) - _proceeds(b, tier, units);
    }

    function _fewestOf(Book memory b, Tier memory tier, uint256 part) private pure returns (uint256 units) {
        units = _max(tier.least, _unitsPaying(b, tier, part));
        // Rather than leave dust, leave nothing.
        if (units + b.minUnits > b.held) units = _max(units, b.held);
    }

    function _mostOf(Book memory b, Tier memory tier) private pure returns (uint256) {
        uint256 units = _min(tier.most, _unitsPaying(b, tier, b.allowed + 1) - 1);
        if (units < b.held) units = _min(units, _less(b.held, b.minUnits));
        return units < tier.least ? 0 : _proceeds(b, tier, units);
    }

    function _proceeds(Book memory b, Tier memory tier, uint256 units) private pure returns (uint256) {
        return _part(_part(units, b.rate), tier.kept);
    }

    function _unitsPaying(Book memory b, Tier memory tier, uint256 proceeds) private pure returns (uint256) {
        return _unitsWorth(b, _divUp(proceeds * ONE, tier.kept));
    }

    function _unitsWorth(Book memory b, uint256 amount) private pure returns (uint256) {
        return _divUp(amount * ONE, b.rate);
    }

    // ---- Arithmetic

    function _part(uint256 amount, uint256 fraction) private pure returns (uint256) {
        return amount * fraction / ONE;
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }

    function _less(uint256 a, uint256 b) private pure returns (uint256) {
        return a - _min(a, b);
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function _max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }
}
