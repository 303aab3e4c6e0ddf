// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract Whitelist {
    address private immutable _owner;
    uint256 public immutable capacity;
    address[] private _members;
    // Index in _members plus one; 0 means not a member.
    mapping(address => uint256) private _position;

    event Added(address indexed account);
    event Removed(address indexed account);

    error ZeroCapacity();
    error ZeroAddress();
    error NotOwner();
    error NotMember(address account);
    error Full();

    modifier onlyOwner() {
        if (msg.sender != _owner) revert NotOwner();
        _;
    }

    constructor(uint256 capacity_) {
        if (capacity_ == 0) revert ZeroCapacity();
        _owner = msg.sender;
        capacity = capacity_;
    }

    function add(address[] calldata accounts) external onlyOwner {
        for (uint256 i = 0; i < accounts.length; i++) {
            address account = accounts[i];
            if (account == address(0)) revert ZeroAddress();
            if (isMember(account)) continue;
            if (_members.length == capacity) revert Full();
            _members.push(account);
            _position[account] = _members.length;
            emit Added(account);
        }
    }

    function remove(address account) external onlyOwner {
        _remove(account);
    }

    function resign() external {
        _remove(msg.sender);
    }

    function count() external view returns (uint256) {
        return _members.length;
    }

    // Pages run from the end of the array to its start.
    function members(uint256 offset, uint256 limit) external view returns (address[] memory page) {
        uint256 remaining = offset < _members.length ? _members.length - offset : 0;
        page = new address[](limit < remaining ? limit : remaining);
        for (uint256 i = 0; i < page.length; i++) {
            page[i] = _members[remaining - 1 - i];
        }
    }

    function isMember(address account) public view returns (bool) {
        return _position[account] != 0;
    }

    function _remove(address account) private {
        uint256 position = _position[account];
        if (position == 0) revert NotMember(account);
        address last = _members[_members.length - 1];
        _members[position - 1] = last;
        _position[last] = position;
        _members.pop();
        delete _position[account];
        emit Removed(account);
    }
}
