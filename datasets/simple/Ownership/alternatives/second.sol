// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

abstract contract Owned {
    address private _owner;

    event OwnershipTransferred(address indexed previousOwner, address indexed newOwner);

    error Unauthorized(address caller);

    constructor() {
        _setOwner(msg.sender);
    }

    modifier onlyOwner() {
        if (_owner == address(0) || msg.sender != _owner) revert Unauthorized(msg.sender);
        _;
    }

    function owner() public view returns (address) {
        return _owner;
    }

    function _setOwner(address next) internal {
        emit OwnershipTransferred(_owner, next);
        _owner = next;
    }
}

contract Ownership is Owned {
    error InvalidOwner(address candidate);

    function transferOwnership(address newOwner) external onlyOwner {
        if (newOwner == address(0) || newOwner == owner()) revert InvalidOwner(newOwner);
        _setOwner(newOwner);
    }

    function renounceOwnership() external onlyOwner {
        _setOwner(address(0));
    }
}
