// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Curve} from "./Curve.sol";
import {Kind, Registry} from "./Registry.sol";
import {Governed, Token} from "./Token.sol";
import {Wrapper} from "./Wrapper.sol";

interface PoolCaller {
    // Must send the pool these amounts of its two coins.
    function pay(uint256[2] calldata amounts, bytes calldata data) external;
    // Must leave the pool an allowance for what is owed.
    function useLoan(Token coin, uint256 owed, bytes calldata data) external;
}

// An exchange of two coins within a range of prices. The curve counts each coin in units: its amount, with 18
// decimals, times its rate. So the range keeps up with a coin that earns. Rates and fractions have 18 decimals.
contract Pool is Token, Governed {
    struct Leg {
        Token coin;
        Kind kind;
        uint256 scale;
        uint256 reserve;
        uint256 lent;
        uint256 rate;
        uint256 ratedAt;
    }

    uint256 private constant DEAD_SHARES = 1e9;

    uint256 public immutable low;
    uint256 public immutable high;

    uint256 public fee; // on swaps and loans
    uint256 public cut; // the governor's part of the holders' gains
    uint256 public mark = 1e18; // the virtual price up to which the cut has been paid
    uint256 public rateInterval = 1 hours;

    Leg[2] private legs;
    bool private busy;

    event Joined(address indexed to, uint256 shares, uint256[2] amounts);
    event Exited(address indexed from, uint256 shares, uint256[2] amounts);
    event Swapped(address indexed to, uint256 indexed out, uint256 amountOut, uint256 amountIn);
    event Lent(address indexed to, uint256 indexed i, uint256 amount);
    event Rated(uint256 indexed i, uint256 rate);

    modifier alone() {
        require(!busy, "busy");
        busy = true;
        _;
        busy = false;
    }

    constructor(Registry registry, Token[2] memory coins, uint256 low_, uint256 high_) Token(18) {
        require(low_ >= 1e15 && high_ <= 1e21 && high_ * 1000 >= low_ * 1001, "range");
        require(coins[0] != coins[1], "one coin");
        (low, high) = (low_, high_);
        for (uint256 i; i < 2; i++) {
            Kind kind = registry.kindOf(address(coins[i]));
            require(kind != Kind.Unlisted, "unlisted");
            if (kind == Kind.Share) require(i == 0 && Pool(address(coins[i])).leg(0).kind != Kind.Share, "nesting");
            legs[i] = Leg(coins[i], kind, 10 ** (18 - coins[i].decimals()), 0, 0, 0, block.timestamp);
            legs[i].rate = _liveRate(legs[i]);
        }
    }

    // ---- Views

    function leg(uint256 i) external view returns (Leg memory) {
        return legs[i];
    }

    function liquidity() public view returns (uint256) {
        return Curve.liquidity(_units(legs[0], legs[0].reserve), _units(legs[1], legs[1].reserve), low, high);
    }

    // The liquidity behind one whole share.
    function virtualPrice() external view returns (uint256) {
        require(!busy, "busy");
        uint256 l = liquidity();
        return l * 1e18 / (totalSupply + _sharesOwed(l));
    }

    function quote(uint256 out, uint256 amountOut) public view returns (uint256 amountIn) {
        Leg storage other = legs[1 - out];
        uint256 left = _units(legs[out], legs[out].reserve - amountOut);
        uint256 needed = out == 0 ? Curve.yAt(liquidity(), left, low, high) : Curve.xAt(liquidity(), left, low, high);
        amountIn = Curve.excess(needed * 1e18 / (other.rate * other.scale), other.reserve) + 1;
        amountIn += _up(amountIn * fee, 1e18);
    }

    // ---- Holders

    function join(uint256 shares, address to, bytes calldata data) external alone returns (uint256[2] memory amounts) {
        _settle();
        for (uint256 i; i < 2; i++) {
            amounts[i] = _up(legs[i].reserve * shares, totalSupply);
        }
        _mint(to, shares);
        _charge(amounts, data);
        emit Joined(to, shares, amounts);
    }

    function exit(uint256 shares, address to) external alone returns (uint256[2] memory amounts) {
        _settle();
        for (uint256 i; i < 2; i++) {
            amounts[i] = legs[i].reserve * shares / totalSupply;
            legs[i].reserve -= amounts[i];
            legs[i].coin.transfer(to, amounts[i]);
        }
        _burn(msg.sender, shares);
        emit Exited(msg.sender, shares, amounts);
    }

    // ---- Traders

    function swap(uint256 out, uint256 amountOut, address to, bytes calldata data) external alone returns (uint256) {
        uint256[2] memory amounts;
        amounts[1 - out] = quote(out, amountOut);
        legs[out].reserve -= amountOut;
        legs[out].coin.transfer(to, amountOut);
        _charge(amounts, data);
        emit Swapped(to, out, amountOut, amounts[1 - out]);
        return amounts[1 - out];
    }

    function flashLoan(uint256 i, uint256 amount, bytes calldata data) external alone {
        require(amount != 0, "nothing to lend");
        Leg storage it = legs[i];
        uint256 interest = _up(amount * fee, 1e18);
        it.lent = amount;
        it.coin.transfer(msg.sender, amount);
        PoolCaller(msg.sender).useLoan(it.coin, amount + interest, data);
        it.coin.transferFrom(msg.sender, address(this), amount + interest);
        it.lent = 0;
        it.reserve += interest;
        emit Lent(msg.sender, i, amount);
    }

    // ---- Upkeep

    function updateRate(uint256 i) external alone {
        Leg storage it = legs[i];
        require(block.timestamp >= it.ratedAt + rateInterval, "too soon");
        (it.rate, it.ratedAt) = (_liveRate(it), block.timestamp);
        emit Rated(i, it.rate);
    }

    function sync(uint256 i) external alone {
        legs[i].reserve = _held(i);
    }

    function skim(uint256 i, address to) external alone {
        legs[i].coin.transfer(to, Curve.excess(_held(i), legs[i].reserve));
    }

    function payCut() external alone {
        _payCut();
    }

    // ---- The governor

    function open(uint256[2] calldata amounts, address to) external onlyGovernor alone {
        require(totalSupply == 0, "open");
        for (uint256 i; i < 2; i++) {
            legs[i].coin.transferFrom(msg.sender, address(this), amounts[i]);
            legs[i].reserve = amounts[i];
        }
        _mint(address(0), DEAD_SHARES);
        _mint(to, liquidity() - DEAD_SHARES);
    }

    function setFee(uint256 fee_) external onlyGovernor alone {
        require(fee_ <= 0.01e18, "fee");
        fee = fee_;
    }

    function setCut(uint256 cut_) external onlyGovernor alone {
        require(cut_ <= 0.5e18, "cut");
        _payCut();
        cut = cut_;
    }

    function setRateInterval(uint256 interval) external onlyGovernor alone {
        require(interval <= 7 days, "interval");
        rateInterval = interval;
    }

    // ---- Internals

    function _settle() private {
        require(totalSupply != 0, "not open");
        (legs[0].reserve, legs[1].reserve) = (_held(0), _held(1));
        _payCut();
    }

    function _payCut() private {
        if (totalSupply == 0) return;
        uint256 l = liquidity();
        _mint(governor, _sharesOwed(l));
        if (l * 1e18 / totalSupply > mark) mark = l * 1e18 / totalSupply;
    }

    function _sharesOwed(uint256 l) private view returns (uint256) {
        uint256 owed = Curve.excess(l, totalSupply * mark / 1e18) * cut / 1e18;
        return owed == 0 ? 0 : totalSupply * owed / (l - owed);
    }

    function _charge(uint256[2] memory amounts, bytes calldata data) private {
        uint256[2] memory before = [_held(0), _held(1)];
        PoolCaller(msg.sender).pay(amounts, data);
        for (uint256 i; i < 2; i++) {
            require(_held(i) >= before[i] + amounts[i], "unpaid");
            legs[i].reserve += amounts[i];
        }
    }

    function _liveRate(Leg storage it) private view returns (uint256) {
        if (it.kind == Kind.Wrapped) return Wrapper(address(it.coin)).rate();
        return it.kind == Kind.Share ? Pool(address(it.coin)).virtualPrice() : 1e18;
    }

    function _held(uint256 i) private view returns (uint256) {
        return legs[i].coin.balanceOf(address(this));
    }

    function _units(Leg storage it, uint256 amount) private view returns (uint256) {
        return amount * it.scale * it.rate / 1e18;
    }

    function _up(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }
}
