// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Governed, Token} from "./Token.sol";

// A claim on a plain coin that the governor invests. It earns at a steady pace, and audits correct the estimate.
contract Wrapper is Token, Governed {
    uint256 public constant AUDIT_WINDOW = 3 days;

    Token public immutable asset;

    uint256 public baseRate = 1e18;
    uint256 public basedAt = block.timestamp;
    uint256 public growth; // a second; this and all other fractions have 18 decimals

    uint256 public auditFactor;
    uint256 public auditDueAt;

    uint256 public baseFee;
    uint256 public rushFee;
    uint256 public dailyQuota;
    mapping(uint256 day => uint256) public outflow;

    event Wrapped(address indexed to, uint256 assets, uint256 amount);
    event Unwrapped(address indexed from, uint256 assets, uint256 amount);
    event Audited(uint256 rate);

    constructor(Token asset_, uint8 decimals_) Token(decimals_) {
        asset = asset_;
    }

    // Whole assets for one whole wrapped coin.
    function rate() public view returns (uint256) {
        return baseRate + baseRate * growth * (block.timestamp - basedAt) / 1e18;
    }

    function exitFee() public view returns (uint256) {
        bool rush = dailyQuota != 0 && outflow[block.timestamp / 1 days] >= dailyQuota;
        return rush ? baseFee + rushFee : baseFee;
    }

    function wrap(uint256 assets, address to) external returns (uint256 amount) {
        amount = assets * 10 ** (18 + decimals - asset.decimals()) / rate();
        asset.transferFrom(msg.sender, address(this), assets);
        _mint(to, amount);
        emit Wrapped(to, assets, amount);
    }

    function unwrap(uint256 amount, address to) external returns (uint256 assets) {
        assets = amount * rate() / 10 ** (18 + decimals - asset.decimals()) * (1e18 - exitFee()) / 1e18;
        outflow[block.timestamp / 1 days] += assets;
        _burn(msg.sender, amount);
        asset.transfer(to, assets);
        emit Unwrapped(msg.sender, assets, amount);
    }

    function applyAudit() external {
        require(block.timestamp >= auditDueAt && block.timestamp < auditDueAt + AUDIT_WINDOW, "no audit is due");
        _rebase(rate() * auditFactor / 1e18);
        auditDueAt = 0;
        emit Audited(baseRate);
    }

    function postAudit(uint256 factor, uint256 notice) external onlyGovernor {
        require(factor >= 0.5e18 && factor <= 1.5e18, "factor");
        (auditFactor, auditDueAt) = (factor, block.timestamp + notice);
    }

    function setGrowth(uint256 growth_) external onlyGovernor {
        require(growth_ <= 1e11, "growth");
        _rebase(rate());
        growth = growth_;
    }

    function setFees(uint256 baseFee_, uint256 rushFee_, uint256 dailyQuota_) external onlyGovernor {
        require(baseFee_ + rushFee_ <= 0.1e18 && dailyQuota_ <= 1e30, "fees");
        (baseFee, rushFee, dailyQuota) = (baseFee_, rushFee_, dailyQuota_);
    }

    function _rebase(uint256 to) private {
        (baseRate, basedAt) = (to, block.timestamp);
    }
}
