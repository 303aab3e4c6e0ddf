// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SimpleStorage {
    mapping(address => uint256) private values;
    mapping(address => bool) public has;
    uint256 public count;

    event ValueSet(address indexed account, uint256 value);
    event ValueCleared(address indexed account);

    function set(uint256 value) external {
        if (!has[msg.sender]) {
            has[msg.sender] = true;
            count += 1;
        }
        values[msg.sender] = value;
        emit ValueSet(msg.sender, value);
    }

    function clear() external {
        require(has[msg.sender], "nothing stored");
        has[msg.sender] = false;
        count -= 1;
        emit ValueCleared(msg.sender);
    }

    function get(address account) external view returns (uint256) {
        require(has[account], "nothing stored");
        return values[account];
    }
}
