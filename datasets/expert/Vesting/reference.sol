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
        uint256 amount; // Cut down to the vested part on revocation.
        uint256 released;
    }

    address private immutable owner = msg.sender;
    address private immutable token;
    Grant[] private grants;

    event GrantCreated(uint256 indexed id, address indexed beneficiary, uint256 amount);
    event Released(uint256 indexed id, uint256 amount);
    event Revoked(uint256 indexed id, uint256 refund);

    modifier onlyOwner() {
        require(msg.sender == owner, "not the owner");
        _;
    }

    constructor(address token_) {
        require(token_.code.length != 0, "not a contract");
        token = token_;
    }

    function createGrant(
        address beneficiary,
        uint256 amount,
        uint64 start,
        uint64 cliff,
        uint64 duration,
        bool revocable
    ) external onlyOwner {
        require(beneficiary != address(0), "no beneficiary");
        require(amount != 0, "no amount");
        require(duration != 0, "no duration");
        require(cliff <= duration, "cliff after the end");
        emit GrantCreated(grants.length, beneficiary, amount);
        grants.push(Grant(beneficiary, revocable, false, start, cliff, duration, amount, 0));
        callToken(abi.encodeCall(IERC20.transferFrom, (owner, address(this), amount)));
    }

    function release(uint256 id) external {
        Grant storage grant = grants[id];
        require(msg.sender == grant.beneficiary, "not the beneficiary");
        uint256 amount = releasable(id);
        require(amount != 0, "nothing to release");
        grant.released += amount;
        emit Released(id, amount);
        callToken(abi.encodeCall(IERC20.transfer, (grant.beneficiary, amount)));
    }

    function revoke(uint256 id) external onlyOwner {
        Grant storage grant = grants[id];
        require(grant.revocable, "not revocable");
        // A revoked grant has no unvested part either.
        uint256 refund = grant.amount - vested(id);
        require(refund != 0, "nothing unvested");
        grant.amount -= refund;
        grant.revoked = true;
        emit Revoked(id, refund);
        callToken(abi.encodeCall(IERC20.transfer, (owner, refund)));
    }

    function grantCount() external view returns (uint256) {
        return grants.length;
    }

    function releasable(uint256 id) public view returns (uint256) {
        return vested(id) - grants[id].released;
    }

    function vested(uint256 id) public view returns (uint256) {
        Grant storage grant = grants[id];
        if (grant.revoked) return grant.amount;
        if (block.timestamp < uint256(grant.start) + grant.cliff) return 0;
        uint256 elapsed = block.timestamp - grant.start;
        if (elapsed > grant.duration) return grant.amount;
        return scale(grant.amount, elapsed, grant.duration);
    }

    function callToken(bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        require(ok, "transfer reverted");
        if (result.length != 0) require(abi.decode(result, (bool)), "transfer refused");
    }

    // amount * part / whole, split so that nothing overflows while part <= whole < 2^64.
    function scale(uint256 amount, uint256 part, uint256 whole) private pure returns (uint256) {
        return (amount / whole) * part + ((amount % whole) * part) / whole;
    }
}
