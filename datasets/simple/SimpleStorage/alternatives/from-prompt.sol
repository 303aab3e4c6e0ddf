// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract SimpleStorage {
    struct Entry {
        bool stored;
        uint256 value;
    }

    uint256 public count;
    mapping(address => Entry) private _entries;

    event ValueSet(address indexed account, uint256 value);
    event ValueCleared(address indexed account);

    error NothingStored(address account);

    function set(uint256 value) external {
        if (!has(msg.sender)) count++;
        _entries[msg.sender] = Entry(true, value);
        emit ValueSet(msg.sender, value);
    }

    function clear() external {
        if (!has(msg.sender)) revert NothingStored(msg.sender);
        delete _entries[msg.sender];
        count--;
        emit ValueCleared(msg.sender);
    }

    function get(address account) external view returns (uint256) {
        if (!has(account)) revert NothingStored(account);
        return _entries[account].value;
    }

    function has(address account) public view returns (bool) {
        return _entries[account].stored;
    }
}
