// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract PaymentSplit {
    uint256 public totalShares;
    uint256 public totalReleased;
    mapping(address => uint256) public sharesOf;
    mapping(address => uint256) public released;
    bool private _releasing;

    event PaymentReceived(address indexed from, uint256 amount);
    event PaymentReleased(address indexed to, uint256 amount);

    error InvalidLengths();
    error InvalidPayee(address payee);
    error ZeroShares();
    error NothingDue();
    error TransferFailed();
    error Reentry();

    modifier nonReentrant() {
        if (_releasing) revert Reentry();
        _releasing = true;
        _;
        _releasing = false;
    }

    constructor(address[] memory payees, uint256[] memory shares) {
        if (payees.length == 0 || payees.length != shares.length) revert InvalidLengths();
        for (uint256 i = 0; i < payees.length; i++) {
            address payee = payees[i];
            if (payee == address(0) || sharesOf[payee] != 0) revert InvalidPayee(payee);
            if (shares[i] == 0) revert ZeroShares();
            sharesOf[payee] = shares[i];
            totalShares += shares[i];
        }
    }

    receive() external payable {
        emit PaymentReceived(msg.sender, msg.value);
    }

    function release() external nonReentrant {
        uint256 amount = releasable(msg.sender);
        if (amount == 0) revert NothingDue();
        released[msg.sender] += amount;
        totalReleased += amount;
        emit PaymentReleased(msg.sender, amount);
        (bool sent, ) = msg.sender.call{value: amount}("");
        if (!sent) revert TransferFailed();
    }

    function releasable(address account) public view returns (uint256) {
        // The balance also counts ether that arrived without a call.
        uint256 totalReceived = address(this).balance + totalReleased;
        return (totalReceived * sharesOf[account]) / totalShares - released[account];
    }
}
