// SPDX-License-Identifier: MIT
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
        uint256 amount; // Cut to the vested part on revocation.
        uint256 released;
    }

    address private immutable token;
    address private immutable owner;
    Grant[] private grants;
    bool private entered;

    event GrantCreated(uint256 indexed id, address indexed beneficiary, uint256 amount);
    event Released(uint256 indexed id, uint256 amount);
    event Revoked(uint256 indexed id, uint256 refund);

    error InvalidToken();
    error InvalidGrant();
    error UnknownGrant();
    error Unauthorized();
    error NothingToRelease();
    error CannotRevoke();
    error Reentered();
    error TransferFailed();

    modifier onlyOwner() {
        if (msg.sender != owner) revert Unauthorized();
        _;
    }

    modifier nonReentrant() {
        if (entered) revert Reentered();
        entered = true;
        _;
        entered = false;
    }

    constructor(address token_) {
        if (token_.code.length == 0) revert InvalidToken();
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
    ) external onlyOwner nonReentrant {
        if (beneficiary == address(0) || amount == 0 || duration == 0 || cliff > duration) {
            revert InvalidGrant();
        }
        emit GrantCreated(grants.length, beneficiary, amount);
        grants.push(Grant(beneficiary, revocable, false, start, cliff, duration, amount, 0));
        _callToken(abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
    }

    function release(uint256 id) external nonReentrant {
        Grant storage grant = _grant(id);
        if (msg.sender != grant.beneficiary) revert Unauthorized();
        uint256 amount = releasable(id);
        if (amount == 0) revert NothingToRelease();
        grant.released += amount;
        emit Released(id, amount);
        _callToken(abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function revoke(uint256 id) external onlyOwner nonReentrant {
        Grant storage grant = _grant(id);
        uint256 refund = grant.amount - vested(id);
        if (!grant.revocable || grant.revoked || refund == 0) revert CannotRevoke();
        grant.revoked = true;
        grant.amount -= refund;
        emit Revoked(id, refund);
        _callToken(abi.encodeCall(IERC20.transfer, (owner, refund)));
    }

    function grantCount() external view returns (uint256) {
        return grants.length;
    }

    function vested(uint256 id) public view returns (uint256) {
        Grant storage grant = _grant(id);
        uint256 amount = grant.amount;
        if (grant.revoked) return amount;
        if (block.timestamp < uint256(grant.start) + grant.cliff) return 0;
        uint256 elapsed = block.timestamp - grant.start;
        uint256 duration = grant.duration;
        if (elapsed >= duration) return amount;
        // Split so that neither product can overflow.
        return (amount / duration) * elapsed + (amount % duration) * elapsed / duration;
    }

    function releasable(uint256 id) public view returns (uint256) {
        return vested(id) - grants[id].released;
    }

    function _grant(uint256 id) private view returns (Grant storage) {
        if (id >= grants.length) revert UnknownGrant();
        return grants[id];
    }

    function _callToken(bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }
}
