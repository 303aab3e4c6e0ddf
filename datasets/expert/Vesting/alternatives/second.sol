// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract Vesting {
    struct Grant {
        address beneficiary;
        bool revocable;
        bool revoked;
        uint64 start;
        uint64 cliff;
        uint64 duration;
        uint256 amount;
        uint256 released;
    }

    address public immutable token;
    address public immutable owner;
    Grant[] private _grants;

    event GrantCreated(uint256 indexed id, address indexed beneficiary, uint256 amount);
    event Released(uint256 indexed id, uint256 amount);
    event Revoked(uint256 indexed id, uint256 refund);

    error NotAContract();
    error Unauthorized();
    error InvalidGrant();
    error NoSuchGrant(uint256 id);
    error NothingToRelease();
    error NotRevocable();
    error TransferFailed();

    modifier onlyOwner() {
        if (msg.sender != owner) revert Unauthorized();
        _;
    }

    constructor(address token_) {
        if (token_.code.length == 0) revert NotAContract();
        token = token_;
        owner = msg.sender;
    }

    function createGrant(
        address beneficiary,
        uint256 amount,
        uint64 start,
        uint64 cliff,
        uint64 duration,
        bool revocable
    ) external onlyOwner returns (uint256 id) {
        if (beneficiary == address(0) || amount == 0 || duration == 0 || cliff > duration) revert InvalidGrant();
        _callToken(abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
        id = _grants.length;
        _grants.push(Grant(beneficiary, revocable, false, start, cliff, duration, amount, 0));
        emit GrantCreated(id, beneficiary, amount);
    }

    function release(uint256 id) external {
        Grant storage grant = _grant(id);
        if (msg.sender != grant.beneficiary) revert Unauthorized();
        uint256 amount = _vested(grant) - grant.released;
        if (amount == 0) revert NothingToRelease();
        grant.released += amount;
        emit Released(id, amount);
        _callToken(abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function revoke(uint256 id) external onlyOwner {
        Grant storage grant = _grant(id);
        uint256 kept = _vested(grant);
        uint256 refund = grant.amount - kept;
        if (!grant.revocable || grant.revoked || refund == 0) revert NotRevocable();
        grant.revoked = true;
        grant.amount = kept;
        emit Revoked(id, refund);
        _callToken(abi.encodeCall(IERC20.transfer, (owner, refund)));
    }

    function grantCount() external view returns (uint256) {
        return _grants.length;
    }

    function getGrant(uint256 id) external view returns (Grant memory) {
        return _grant(id);
    }

    function vested(uint256 id) external view returns (uint256) {
        return _vested(_grant(id));
    }

    function releasable(uint256 id) external view returns (uint256) {
        Grant storage grant = _grant(id);
        return _vested(grant) - grant.released;
    }

    function _callToken(bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        if (!ok || (result.length > 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }

    function _grant(uint256 id) private view returns (Grant storage) {
        if (id >= _grants.length) revert NoSuchGrant(id);
        return _grants[id];
    }

    function _vested(Grant storage grant) private view returns (uint256) {
        uint256 amount = grant.amount;
        if (grant.revoked) return amount;
        if (block.timestamp < uint256(grant.start) + grant.cliff) return 0;

        uint256 elapsed = block.timestamp - grant.start;
        uint256 duration = grant.duration;
        if (elapsed >= duration) return amount;
        // Split so that amount * elapsed cannot overflow.
        return amount / duration * elapsed + amount % duration * elapsed / duration;
    }
}
