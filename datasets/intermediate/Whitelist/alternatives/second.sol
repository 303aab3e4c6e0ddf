// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

library AddressSet {
    struct Set {
        address[] items;
        mapping(address => uint256) position;
    }

    function contains(Set storage set, address item) internal view returns (bool) {
        return set.position[item] != 0;
    }

    function insert(Set storage set, address item) internal returns (bool) {
        if (contains(set, item)) return false;
        set.items.push(item);
        set.position[item] = set.items.length;
        return true;
    }

    function erase(Set storage set, address item) internal returns (bool) {
        uint256 position = set.position[item];
        if (position == 0) return false;
        address last = set.items[set.items.length - 1];
        set.items[position - 1] = last;
        set.position[last] = position;
        set.items.pop();
        delete set.position[item];
        return true;
    }
}

contract Whitelist {
    using AddressSet for AddressSet.Set;

    address public immutable owner;
    uint256 public immutable capacity;
    AddressSet.Set private _members;

    event Added(address indexed account);
    event Removed(address indexed account);

    error NotOwner();
    error ZeroCapacity();
    error ZeroAddress();
    error Full();
    error NotMember(address account);

    modifier onlyOwner() {
        if (msg.sender != owner) revert NotOwner();
        _;
    }

    constructor(uint256 capacity_) {
        if (capacity_ == 0) revert ZeroCapacity();
        owner = msg.sender;
        capacity = capacity_;
    }

    function add(address[] calldata accounts) external onlyOwner {
        for (uint256 i; i < accounts.length; ++i) {
            address account = accounts[i];
            if (account == address(0)) revert ZeroAddress();
            if (_members.insert(account)) emit Added(account);
        }
        if (count() > capacity) revert Full();
    }

    function remove(address account) external onlyOwner {
        _remove(account);
    }

    function removeMany(address[] calldata accounts) external onlyOwner {
        for (uint256 i; i < accounts.length; ++i) {
            _remove(accounts[i]);
        }
    }

    function resign() external {
        _remove(msg.sender);
    }

    function count() public view returns (uint256) {
        return _members.items.length;
    }

    function isMember(address account) external view returns (bool) {
        return _members.contains(account);
    }

    function members(uint256 offset, uint256 limit) external view returns (address[] memory page) {
        uint256 total = count();
        uint256 size = offset < total ? total - offset : 0;
        if (size > limit) size = limit;
        page = new address[](size);
        for (uint256 i; i < size; ++i) {
            page[i] = _members.items[offset + i];
        }
    }

    function _remove(address account) private {
        if (!_members.erase(account)) revert NotMember(account);
        emit Removed(account);
    }
}
