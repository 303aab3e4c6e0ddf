// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Reports a price that is always a set number of seconds old.
contract MockOracle {
    uint256 private price;
    uint256 private age;
    bool private broken;

    function set(uint256 newPrice, uint256 newAge) external {
        price = newPrice;
        age = newAge;
    }

    function breakDown() external {
        broken = true;
    }

    function latestPrice() external view returns (uint256, uint256) {
        require(!broken, "broken");
        return (price, block.timestamp - age);
    }
}
