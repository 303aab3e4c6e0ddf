// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Logs each callback, and makes the planned call, if any, during the next one.
contract MockBorrower {
    bytes32 private answer = keccak256("ERC3156FlashBorrower.onFlashLoan");
    address private plannedTarget;
    bytes private plannedData;

    event Called(address initiator, address token, uint256 amount, uint256 fee, bytes data);
    event Returned(bytes result);

    function setAnswer(bytes32 value) external {
        answer = value;
    }

    function plan(address target, bytes calldata data) external {
        plannedTarget = target;
        plannedData = data;
    }

    function relay(address target, bytes memory data) public {
        (bool ok, bytes memory result) = target.call(data);
        require(ok, "the call failed");
        emit Returned(result);
    }

    function onFlashLoan(
        address initiator,
        address token,
        uint256 amount,
        uint256 fee,
        bytes calldata data
    ) external returns (bytes32) {
        emit Called(initiator, token, amount, fee, data);
        address target = plannedTarget;
        delete plannedTarget;
        if (target != address(0)) relay(target, plannedData);
        return answer;
    }
}
