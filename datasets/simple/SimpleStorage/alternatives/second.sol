// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SimpleStorage {
    mapping(address => uint256) private values;
    mapping(address => bool) public has;
    uint256 public count;

    event ValueSet(address indexed account, uint256 value);
    event ValueCleared(address indexed account);

    error NothingStored(address account);

    modifier stored(address account) {
        if (!has[account]) revert NothingStored(account);
        _;
    }

    function set(uint256 value) external {
        if (!has[msg.sender]) {
            has[msg.sender] = true;
            ++count;
        }
        values[msg.sender] = value;
        emit ValueSet(msg.sender, value);
    }

    function clear() external stored(msg.sender) {
        delete has[msg.sender];
        delete values[msg.sender];
        --count;
        emit ValueCleared(msg.sender);
    }

    function get(address account) external view stored(account) returns (uint256) {
        return values[account];
    }

    function tryGet(address account) external view returns (bool found, uint256 value) {
        return (has[account], values[account]);
    }
}
