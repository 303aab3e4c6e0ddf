// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Throttle} from "src/Throttle.sol";

interface IToken {
    function balanceOf(address holder) external view returns (uint256);
    function approve(address spender, uint256 amount) external returns (bool);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// A money market. Suppliers hold units, and the governor lends their assets out. Fractions are scaled by 1e18.
contract Market {
    enum Code {
        Ok,
        RateTooHigh,
        Paused,
        OverCap,
        TooSmall,
        NotEnoughUnits,
        NotEnoughCash,
        Throttled
    }

    struct Terms {
        uint64 baseRate; // a second
        uint64 slope;
        uint64 reserveFactor;
        uint64 targetUtilization;
        uint64 exitFee;
        uint64 stressFee;
        bool supplyPaused;
        bool redeemPaused;
        uint128 supplyCap;
        uint128 minPosition;
    }

    uint256 public constant MAX_BORROW_RATE = 1e12;

    address public immutable governor = msg.sender;
    IToken public immutable asset;
    Throttle public immutable throttle;
    uint256 public immutable initialRate;

    Terms private _terms;
    uint256 public borrows;
    uint256 public reserves;
    uint256 public accruedAt = block.timestamp;
    uint256 public totalUnits;
    mapping(address => uint256) public unitsOf;

    modifier governed() {
        require(msg.sender == governor, "not the governor");
        accrue();
        _;
    }

    constructor(IToken asset_, Throttle throttle_, uint256 initialRate_) {
        require(initialRate_ >= 1e12 && initialRate_ <= 1e27, "bad rate");
        asset = asset_;
        throttle = throttle_;
        initialRate = initialRate_;
    }

    function terms() external view returns (Terms memory) {
        return _terms;
    }

    function cash() public view returns (uint256) {
        return asset.balanceOf(address(this));
    }

    function equity() public view returns (uint256) {
        return cash() + borrows - reserves;
    }

    function exchangeRate() public view returns (uint256) {
        return totalUnits == 0 ? initialRate : equity() * 1e18 / totalUnits;
    }

    function borrowRate() public view returns (uint256) {
        return _terms.baseRate + _terms.slope * _utilization(equity()) / 1e18;
    }

    function accrue() public returns (Code) {
        if (accruedAt == block.timestamp) return Code.Ok;
        uint256 rate = borrowRate();
        if (rate > MAX_BORROW_RATE) return Code.RateTooHigh;
        uint256 interest = borrows * rate * (block.timestamp - accruedAt) / 1e18;
        borrows += interest;
        reserves += interest * _terms.reserveFactor / 1e18;
        accruedAt = block.timestamp;
        return Code.Ok;
    }

    function supply(uint256 amount) external returns (Code code) {
        if ((code = accrue()) != Code.Ok) return code;
        if (_terms.supplyPaused) return Code.Paused;
        if (equity() + amount > _terms.supplyCap) return Code.OverCap;
        uint256 rate = exchangeRate();
        uint256 units = amount * 1e18 / rate;
        if (units == 0 || _isDust(unitsOf[msg.sender] + units, rate)) return Code.TooSmall;

        unitsOf[msg.sender] += units;
        totalUnits += units;
        require(asset.transferFrom(msg.sender, address(this), amount), "transfer failed");
    }

    function redeem(uint256 units) external returns (Code code) {
        if ((code = accrue()) != Code.Ok) return code;
        if (_terms.redeemPaused) return Code.Paused;
        if (units > unitsOf[msg.sender]) return Code.NotEnoughUnits;
        uint256 rate = exchangeRate();
        uint256 amount = units * rate / 1e18;
        if (amount + reserves > cash()) return Code.NotEnoughCash;
        uint256 fee = _fee(amount);
        if (amount == fee || _isDust(unitsOf[msg.sender] - units, rate)) return Code.TooSmall;
        if (address(throttle) != address(0) && !throttle.pass(amount - fee)) return Code.Throttled;

        unitsOf[msg.sender] -= units;
        totalUnits -= units;
        reserves += fee;
        require(asset.transfer(msg.sender, amount - fee), "transfer failed");
    }

    function setTerms(Terms calldata next) external governed {
        require(next.reserveFactor <= 0.5e18 && next.targetUtilization <= 1e18, "bad terms");
        require(next.exitFee <= 0.05e18 && next.stressFee <= 0.25e18 && next.supplyCap <= 1e30, "bad terms");
        _terms = next;
    }

    function lend(uint256 amount) external governed {
        require(amount + reserves <= cash(), "not enough cash");
        borrows += amount;
        require(asset.transfer(msg.sender, amount), "transfer failed");
    }

    function repay(uint256 amount) external governed {
        borrows -= amount;
        require(asset.transferFrom(msg.sender, address(this), amount), "transfer failed");
    }

    function writeOff(uint256 amount) external governed {
        borrows -= amount;
        reserves -= amount < reserves ? amount : reserves;
    }

    function _utilization(uint256 equity_) private view returns (uint256) {
        return borrows == 0 ? 0 : borrows * 1e18 / equity_;
    }

    function _fee(uint256 amount) private view returns (uint256) {
        uint256 fraction = _terms.exitFee;
        if (_utilization(equity() - amount) > _terms.targetUtilization) fraction += _terms.stressFee;
        return (amount * fraction + 1e18 - 1) / 1e18;
    }

    function _isDust(uint256 units, uint256 rate) private view returns (bool) {
        return units != 0 && units * rate / 1e18 < _terms.minPosition;
    }
}
