// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Whitelist {
    address private immutable owner = msg.sender;
    uint256 public immutable capacity;

    address[] private list;
    // A member's index in the list, plus one; 0 for anyone else.
    mapping(address => uint256) private position;

    event Added(address indexed account);
    event Removed(address indexed account);

    modifier onlyOwner() {
        require(msg.sender == owner, "not the owner");
        _;
    }

    constructor(uint256 capacity_) {
        require(capacity_ != 0, "zero capacity");
        capacity = capacity_;
    }

    function add(address[] calldata accounts) external onlyOwner {
        for (uint256 i = 0; i < accounts.length; i++) {
            address account = accounts[i];
            require(account != address(0), "zero address");
            if (isMember(account)) continue;
            list.push(account);
            position[account] = list.length;
            emit Added(account);
        }
        require(list.length <= capacity, "over capacity");
    }

    function remove(address account) external onlyOwner {
        drop(account);
    }

    function resign() external {
        drop(msg.sender);
    }

    function count() external view returns (uint256) {
        return list.length;
    }

    function members(uint256 offset, uint256 limit) external view returns (address[] memory page) {
        uint256 remaining = list.length - min(offset, list.length);
        page = new address[](min(limit, remaining));
        for (uint256 i = 0; i < page.length; i++) {
            page[i] = list[offset + i];
        }
    }

    function isMember(address account) public view returns (bool) {
        return position[account] != 0;
    }

    function drop(address account) private {
        address last = list[list.length - 1];
        // Checked subtraction refuses an account that is not a member.
        list[position[account] - 1] = last;
        position[last] = position[account];
        list.pop();
        delete position[account];
        emit Removed(account);
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
