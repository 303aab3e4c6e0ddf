// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Flawed on purpose, to show what sol-review reports. Do not deploy it.
contract Token {
    mapping(address => uint256) public balanceOf;
    address public owner = msg.sender;

    function deposit() external payable {
        balanceOf[msg.sender] += msg.value;
    }

    function withdraw() external {
        (bool sent, ) = msg.sender.call{value: balanceOf[msg.sender]}("");
        require(sent, "not sent");
        balanceOf[msg.sender] = 0;
    }

    function upgradeTo(address logic) external {
        (bool done, ) = logic.delegatecall(abi.encodeWithSignature("migrate()"));
        require(done, "not migrated");
    }

    function tip(uint256 amount) external {
        balanceOf[msg.sender] -= amount;
        owner.call{value: amount}("");
    }
}
