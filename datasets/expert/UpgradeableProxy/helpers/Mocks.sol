// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

contract MockCounter {
    uint256 public count;
    uint256 private immutable step;

    constructor(uint256 step_) {
        step = step_;
    }

    function set(uint256 value) external payable {
        count = value;
    }

    function increment() external {
        count += step;
    }

    function store(uint256 position, uint256 value) external {
        assembly {
            sstore(position, value)
        }
    }

    // Records a storage slot as it is at the time of the call.
    function copy(uint256 position) external {
        assembly {
            sstore(count.slot, sload(position))
        }
    }
}

// Reports whatever call it gets, in a log and by returning the calldata.
contract MockEcho {
    event Called(address caller, uint256 value, bytes data);

    fallback(bytes calldata data) external payable returns (bytes memory) {
        emit Called(msg.sender, msg.value, data);
        return data;
    }
}

// Reverts with the calldata.
contract MockRejecter {
    fallback() external payable {
        bytes memory data = msg.data;
        assembly {
            revert(add(data, 32), mload(data))
        }
    }
}
