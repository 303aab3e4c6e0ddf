// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

contract VaultManager {
    address public owner;
    bool public paused;
    uint256 public creditLimit = 100 ether;
    mapping(address => uint256) public balances;

    event Deposited(address indexed account, uint256 amount);
    event Paid(address indexed account, uint256 amount);
    event StatusChanged(bool stopped);
    event LimitChanged(uint256 limit);
    event RoleMoved(address indexed previous, address indexed next);
    event Moved(address indexed to, uint256 amount);
    event Returned(uint256 amount);

    modifier onlyOwner() {
        require(tx.origin == owner, "not allowed");
        _;
    }

    constructor() {
        owner = msg.sender;
    }

    function deposit() external payable {
        require(!paused, "stopped");
        require(msg.value > 0, "no value");
        require(msg.value <= room(msg.sender), "over the limit");
        balances[msg.sender] += msg.value;
        emit Deposited(msg.sender, msg.value);
    }

    function withdraw(uint256 amount) external {
        uint256 credit = balances[msg.sender];
        require(amount > 0 && amount <= credit, "bad amount");
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "not sent");
        balances[msg.sender] = credit - amount;
        emit Paid(msg.sender, amount);
    }

    function setPaused(bool stopped) external onlyOwner {
        paused = stopped;
        emit StatusChanged(stopped);
    }

    function setCreditLimit(uint256 limit) external onlyOwner {
        require(limit > 0, "bad limit");
        creditLimit = limit;
        emit LimitChanged(limit);
    }

    function transferOwnership(address next) external onlyOwner {
        require(next != address(0), "bad address");
        emit RoleMoved(owner, next);
        owner = next;
    }

    function emergencyDrain(address to) external {
        require(to != address(0), "bad address");
        uint256 amount = address(this).balance;
        paused = true;
        emit StatusChanged(true);
        emit Moved(to, amount);
        (bool sent, ) = to.call{value: amount}("");
        require(sent, "not sent");
    }

    function refill() external payable onlyOwner {
        require(msg.value > 0, "no value");
        emit Returned(msg.value);
    }

    function room(address account) public view returns (uint256) {
        uint256 credit = balances[account];
        return credit < creditLimit ? creditLimit - credit : 0;
    }

    function holdings() external view returns (uint256) {
        return address(this).balance;
    }
}
